// A simulated course, written as Moodle's downloads. Students are numbered from 0, and day 0 is Monday 7 September 2026.

const DAY_ZERO = Date.UTC(2026, 8, 7);
const MONTHS = "January February March April May June July August September October November December".split(" ");
const LOG_HEADER = "Time,User full name,Affected user,Event context,Component,Event name,Description,Origin,IP address";
const COURSE = "Course: Simulated course";

const at = (day, minutes = 0) => new Date(DAY_ZERO + day * 864e5 + minutes * 6e4);
const two = (value) => String(value).padStart(2, "0");
const clock = (time) => time.toISOString().slice(11, 19);
const logTime = (time) =>
  `${time.getUTCDate()}/${two(time.getUTCMonth() + 1)}/${time.getUTCFullYear() % 100}, ${clock(time)}`;
const quizTime = (time) =>
  `${time.getUTCDate()} ${MONTHS[time.getUTCMonth()]} ${time.getUTCFullYear()}  ${clock(time).slice(0, 5)}`;
const csv = (rows) =>
  rows.map((row) => `${row.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(",")}\n`).join("");

export const dateOf = (day) => at(day).toISOString().slice(0, 10);
export const nameOf = (student) => `Ada Pupil${two(student)}`;
export const emailOf = (student) => `pupil${two(student)}@example.org`;

/** A number from 0 up to 1 that depends on its arguments alone, so that changing one student changes no other. */
export function chance(...keys) {
  let state = 0x9e3779b9;
  for (const key of keys) {
    state = Math.imul(state ^ (key + 0x7f4a7c15), 0x85ebca6b);
    state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
    state ^= state >>> 16;
  }
  return (state >>> 0) / 2 ** 32;
}

/** A quiz each Wednesday from the second week. `sits` may move a student's day, or give null for absence. */
export const weeklyQuizzes = (count, sits = (_student, day, _quiz): number | null => day) =>
  Array.from({ length: count }, (_, quiz) => ({
    name: `Quiz ${quiz + 1}`,
    day: (student) => sits(student, 9 + 7 * quiz, quiz),
  }));

/**
 * The downloads of a course, by file name, made at the end of `lastDay`. Unless told otherwise the class is healthy:
 * everyone comes at least twice a week, sits every quiz, and scores 7 to 10 out of 10.
 */
export function simulate(options = {}) {
  const {
    seed = 1,
    size = 30,
    lastDay = 48,
    quizzes = weeklyQuizzes(6),
    logOnly = false,
    away = () => false,
    visits = (student, day) => (day + student) % 4 === 0 || chance(seed, student, day) < 0.4,
    clicks = (student, day) => 1 + Math.floor(3 * chance(seed, student, day, 1)),
    score = () => undefined,
    group = () => "",
    joined = () => -3,
    left = () => null,
    name = (student) => nameOf(student).split(" "),
    material = (week) => `Week ${week + 1} notes`,
  } = options;
  const students = [...Array(size).keys()].filter((student) => joined(student) <= lastDay);
  const hasLeft = (student, day) => day >= (left(student) ?? Infinity);
  const present = (student, day) =>
    day >= joined(student) && day <= lastDay && !hasLeft(student, day) && !away(student, day);
  const events = [];
  const log = (time, [id, actor], affected, context, component, event, action) =>
    events.push([time, actor, affected, context, component, event, `The user with id '${id}' ${action}.`]);
  const teacher = [3, "Tess Teacher"];
  const attempts = quizzes.map(() => new Map());

  for (const student of students) {
    const [id, full] = [100 + student, name(student).join(" ")];
    const enrol = (day, event, verb, word) => {
      const action = `${verb} the user with id '${id}' using the enrolment method 'manual' ${word} the course with id '2'`;
      log(at(day, 480), teacher, full, COURSE, "System", event, action);
    };
    enrol(joined(student), "User enrolled in course", "enrolled", "in");
    const role = `assigned the role with id '5' to the user with id '${id}'`;
    log(at(joined(student), 480), teacher, full, COURSE, "System", "Role assigned", role);
    if (hasLeft(student, lastDay)) enrol(left(student), "User unenrolled from course", "unenrolled", "from");
    for (let day = 0; day <= lastDay; day++) {
      if (!present(student, day) || !visits(student, day)) continue;
      const week = Math.floor(day / 7);
      const action = `viewed the 'resource' activity with course module id '${10 + week}'`;
      for (let click = 0; click < clicks(student, day); click++) {
        const time = at(day, 540 + Math.floor(720 * chance(seed, student, day, 2)) + click);
        log(time, [id, full], "-", `File: ${material(week)}`, "File", "Course module viewed", action);
      }
    }
    quizzes.forEach((quiz, index) => {
      const day = quiz.day(student);
      if (day === null || !present(student, day)) return;
      const [started, finished] = [at(day, 600 + index), at(day, 610 + index + (student % 10))];
      const grade = score(student, index) ?? 7 + Math.floor(4 * chance(seed, student, index, 3));
      attempts[index].set(student, { started, finished, grade: grade.toFixed(2) });
      const attempt = `the attempt with id '${1000 * index + id}' for the quiz with course module id '${500 + index}'`;
      for (const [time, verb] of [
        [started, "started"],
        [finished, "submitted"],
      ])
        log(time, [id, full], full, `Quiz: ${quiz.name}`, "Quiz", `Quiz attempt ${verb}`, `has ${verb} ${attempt}`);
    });
  }
  const downloaded = at(lastDay, 1430);
  log(
    downloaded,
    teacher,
    "-",
    COURSE,
    "Logs",
    "Log report viewed",
    "viewed the log report for the course with id '2'",
  );

  const stamp = dateOf(lastDay).replaceAll("-", "");
  const rows = events
    .sort((a, b) => b[0] - a[0])
    .map(([time, ...rest]) => [logTime(time), ...rest, "web", "203.0.113.77"]);
  const files = { [`logs_SIM_${stamp}-2350.csv`]: `${LOG_HEADER}\n${csv(rows)}` };
  if (logOnly) return files;

  const enrolled = students.filter((student) => !hasLeft(student, lastDay));
  const people = ["First name", "Last name", "Email address"];
  const person = (student) => [...name(student), emailOf(student)];
  files["courseid_2_participants.csv"] = csv([
    [...people, "Groups"],
    ...enrolled.map((student) => [...person(student), group(student)]),
  ]);
  files[`SIM Grades-${stamp}_2350-comma_separated.csv`] = csv([
    [...people, ...quizzes.map((quiz) => `Quiz: ${quiz.name} (Real)`), "Last downloaded from this course"],
    ...enrolled.map((student) => [
      ...person(student),
      ...attempts.map((taken) => taken.get(student)?.grade ?? "-"),
      downloaded.getTime() / 1000,
    ]),
  ]);
  quizzes.forEach((_, index) => {
    const taken = enrolled.flatMap((student) => {
      const one = attempts[index].get(student);
      return one
        ? [[...person(student), "Finished", quizTime(one.started), quizTime(one.finished), "10 mins", one.grade]]
        : [];
    });
    if (taken.length)
      files[`SIM-Quiz ${index + 1}-grades.csv`] = csv([
        [...people, "Status", "Started", "Completed", "Duration", "Grade/10.00"],
        ...taken,
      ]);
  });
  return files;
}
