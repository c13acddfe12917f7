import { analyseCourse } from "../../jobs/report.ts";
import { folder } from "../../testing/run.ts";
import { nameOf, simulate, weeklyQuizzes } from "../../testing/simulate.ts";
import { ALL, downloads, sheet } from "../../testing/typed-sheets.ts";

// Moodle's marks rise with a student's number.
const MOODLE = downloads({ score: (student) => 4 + student / 2 });
const analyse = (files) => analyseCourse([folder({ ...MOODLE, ...files })], {});
const typed = ({ quizzes }) => quizzes.filter(({ name }) => !name.startsWith("Quiz"));
const warned = ({ warnings }) => warnings.map(({ id }) => id);
const first = ({ students }) => students.findIndex(({ name }) => name === nameOf(0));
const unrelated = (student) => [14, 8, 17, 11, 9, 16, 15, 10, 12, 18, 7, 13][student];

test.each([
  ["trip.csv", "Payment 2026-09-23", unrelated, 0],
  ["merits.csv", "Points 2026-09-23", unrelated, 0],
  ["Lab benches.csv", "2026-09-23", unrelated, 0],
  ["Grade 7 trip.csv", "Lab deposit 2026-09-23", unrelated, 0],
  ["Lab benches.csv", "Lab 2026-09-23", unrelated, 0],
  ["Budget report.csv", "Behaviour score 2026-09-23", unrelated, 0],
  ["class.csv", "Essay 1 reader", unrelated, 0],
  ["class.csv", "Optics 2026-09-23", unrelated, 0],
  ["class.csv", "Optics 2026-09-23", (student) => 7 + student, 1],
  ["marks.csv", "Optics 2026-09-23", unrelated, 1],
  ["class.csv", "Optics test 2026-09-23", unrelated, 1],
  ["class.csv", "Optics 2026-09-23 /20", unrelated, 1],
])("in %s, %s counts only on evidence (%#)", async (file, title, cells, tests) => {
  const result = await analyse({ [file]: sheet(title, cells) });
  expect([typed(result).length, warned(result)]).toEqual([tests, tests ? [] : ["unread-column/no-evidence"]]);
});

describe("a test in two sheets", () => {
  const marks = (own, title = "Test 2") => sheet(`${title} (2026-09-23) /20`, (one) => (one ? unrelated(one) : own));
  test.each([
    ["ABS", "Test 2 (2026-09-23) /20", []],
    ["", "Test 2", []],
    ["EX", "Test 2 (2026-09-30) /20", []],
    ["ABS", "Test 2 make-up /20", []],
    [0, "Test 2 /20", ["two-marks"]],
  ])("has the mark that replaces %j, under %s", async (own, title, warnings) => {
    for (const file of ["a.csv", "z.csv"]) {
      const result = await analyse({ "marks.csv": marks(own), [file]: sheet(title, () => 16, [0]) });
      expect(typed(result).map(({ cells }) => cells[first(result)].score)).toEqual([16]);
      expect([typed(result)[0].windowEnd.slice(0, 10), warned(result)]).toEqual(["2026-09-23", warnings]);
    }
  });

  test.each([
    ["late.csv", "Test,Mark", "Test 2,16"],
    ["Test 2 make-up.csv", "Mark", "16"],
  ])("is found in %s under %s", async (file, header, cells) => {
    const result = await analyse({ "marks.csv": marks("ABS"), [file]: sheet(header, () => cells, [0]) });
    expect([typed(result).map((one) => one.cells[first(result)].score), warned(result)]).toEqual([[16], []]);
  });

  test("is found in a list with two rows for each student", async () => {
    const list = [0, 1].flatMap((one) => ["Test 2", "Test 3"].map((title) => `${nameOf(one)},${title},8`));
    const result = await analyse({
      "marks.csv": marks("ABS"),
      "late.csv": ["Name,Test,Mark /20", ...list, ""].join("\n"),
    });
    expect(typed(result)[0].cells[first(result)].score).toBe(8);
  });

  test("needs no word for a test in the second", async () => {
    const result = await analyse({ "marks.csv": marks("ABS", "Optics"), "a.csv": sheet("Optics", () => 16, [0]) });
    expect([typed(result)[0].cells[first(result)].score, warned(result)]).toEqual([16, []]);
  });
});

test.each([
  ["slots", (one) => (one < 3 ? ",," : one % 2 ? `${unrelated(one)},,` : `,${unrelated(one)},`), false],
  ["weekly tests", (one) => (one < 1 ? ",," : `${unrelated(one)},${unrelated(one) + 1},`), true],
])("with %s and an empty column to come, a blank is judged", async (_, cells, missed) => {
  const result = await analyse({
    "a.csv": sheet("Oral 2026-09-09 /20,Oral 2026-09-23 /20,Oral 2026-10-14 /20", cells),
  });
  expect(typed(result).map((one) => one.cells[first(result)].status === "absent")).toEqual(
    missed ? [true, true] : [false],
  );
});

test("a reason that rests on a sheet names its tests", async () => {
  const result = await analyse({
    "a.csv": sheet("Test 1 (2026-09-28) /20,Test 2 (2026-09-30) /20", (one) =>
      one ? `${unrelated(one)},${8 + one}` : "1,2",
    ),
  });
  const { reasons } = result.contacts.find(({ student }) => student === result.students[first(result)].key);
  expect(reasons.find(({ code }) => code.endsWith("low-scores")).text).toContain("“Test 1” and “Test 2”)");
});

describe("a register", () => {
  const DATES = ["2026-09-16", "2026-09-23", "2026-09-30"];
  const sign = (student, place) => (student || !place ? "Present" : "Absent");
  const long = DATES.flatMap((date, place) => ALL.map((one) => `${date},${nameOf(one)},${sign(one, place)}`));
  const down = DATES.map((date, place) => [date, ...ALL.map((one) => sign(one, place))].join());
  test.each([
    ["a row for each student and class", ["Date,Name,Status", ...long]],
    ["dates down the side", [["Date", ...ALL.map((one) => nameOf(one))].join(), ...down]],
  ])("is read with %s", async (_, rows) => {
    const result = await analyse({ "class.csv": `${rows.join("\n")}\n` });
    expect(result.students[first(result)].attendance).toEqual({ present: 1, late: 0, excused: 0, absent: 2 });
    expect(warned(result)).toEqual([]);
  });

  test("with no dates gets a warning", async () => {
    const result = await analyse({ "class.csv": sheet("Week 1,Week 2", (one) => (one ? "P,P" : "A,A")) });
    expect(warned(result)).toEqual(["unread-attendance/layout"]);
  });
});

test.each([
  [5, ["unused-sheet/layout"]],
  [4, ["unused-sheet/list"]],
  [0, []],
])("an unused table that names %i of the class gives %j", async (size, warnings) => {
  expect(warned(await analyse({ "lunch.csv": sheet("Meal", () => "soup", ALL.slice(0, size)) }))).toEqual(warnings);
});

const reasonsOf = ({ contacts, students }, student = 0) => {
  const { key } = students.find(({ name }) => name === nameOf(student));
  return (contacts.find((one) => one.student === key)?.reasons ?? []).map(({ code }) => code);
};

describe("a student with no mark in the latest two tests", () => {
  const marks = (title, own, rest = "") =>
    sheet(`Test 1 (2026-09-29) /20,Oral exam (2026-09-30) /20,${title}`, (one) =>
      one === 11 ? `,,${own}` : `${unrelated(one)},${unrelated(one)},${rest}`,
    );
  const hasMissedBoth = (result) => reasonsOf(result, 11).includes("missed-quizzes");

  test.each([
    ["Oral date", "07/10/2026", "30/09/2026", false],
    ["Date", "7 Oct", "", false],
    ["Notes", "sits it on 2026-10-07", "", false],
    ["Oral date", "2026-10-02", "", true],
    ["Test 3 date", "2026-10-07", "", true],
    ["Next class", "2026-10-07", "2026-10-07", true],
  ])("with %s %s, where others have %j, has missed both: %s", async (title, own, rest, expected) => {
    expect(hasMissedBoth(await analyse({ "marks.csv": marks(title, own, rest) }))).toBe(expected);
  });

  test("is listed with a date that has passed", async () => {
    const { students } = await analyse({ "marks.csv": marks("Oral date", "2026-10-02") });
    expect(students.flatMap(({ note }) => note?.remarks ?? [])).toEqual(["Oral date: 2026-10-02"]);
  });

  test.each([
    ["make-ups.csv", "Test,Date", "Oral exam,2026-10-07", false],
    ["make-ups.csv", "Date,Notes", "2026-10-07,room 4 at noon", false],
    ["Oral exam slots.csv", "Date", "2026-10-07", false],
    ["agreed.csv", "Exam,Date,Notes", "Oral exam,2026-10-07,agreed by email", false],
    ["make-ups.csv", "Make-up date,Booked on", "2026-10-07,2026-10-01", false],
    ["make-ups.csv", "Test,Date", "Oral exam,2026-10-02", true],
    ["make-ups.csv", "Test,Date,Approved", "Oral exam,2026-10-07,no", true],
  ])("and a row in %s under %s of %s has missed both: %s", async (file, header, cells, expected) => {
    const result = await analyse({ "marks.csv": marks("Notes", ""), [file]: sheet(header, () => cells, [11]) });
    expect([hasMissedBoth(result), warned(result)]).toEqual([expected, []]);
  });
});

test.each([
  [[9, 9, 9], true],
  [[10, 10, 10], false],
  [[16, 16, 7], true],
  [[16, 16, 8], false],
  [[1, 16, 16], false],
  [[16, 16, 16, 7], false],
])("the best student in Moodle, with %j of 20 on paper, has low scores: %s", async (own, expected) => {
  const header = own.map((_, test) => `Test ${test + 1} (2026-09-${20 + test}) /20`).join();
  const result = await analyse({
    "marks.csv": sheet(header, (one) => (one === 11 ? own : own.map(() => 15 + (one % 4)))),
  });
  expect(reasonsOf(result, 11).some((code) => code.endsWith("low-scores"))).toBe(expected);
});

test.each([
  ["rounded", (student) => Math.round(4 + student / 2), 2],
  ["in percent", (student) => 40 + 5 * student, 2],
  ["of other marks", unrelated, 3],
])("a column named as a Moodle quiz, %s, leaves the right number of quizzes", async (_, cells, expected) => {
  const result = await analyse({ "marks.csv": sheet("Quiz 1 (2026-09-23)", cells) });
  expect([result.quizzes.length, warned(result)]).toEqual([expected, []]);
});

test.each([
  [0, null],
  [1, 0],
])("where the rest of a group has 0 and one has %i, a 0 counts as %s", async (last, expected) => {
  const cells = (one) => (one < 4 ? `A,${one === 3 ? last : 0}` : `B,${unrelated(one)}`);
  const result = await analyse({ "marks.csv": sheet("Group,Test 1 (2026-09-23) /20", cells) });
  expect(typed(result)[0].cells[first(result)].score).toBe(expected);
});

test("a test dated after the log is put down to its sheet", async () => {
  const { warnings } = await analyse({ "marks.csv": sheet("Test 1 (2026-10-09) /20", unrelated) });
  expect(warnings.map(({ id, figures }) => [id, figures.file])).toEqual([["dated-ahead", "marks.csv"]]);
});

test.each([
  [3, true],
  [4, false],
])("a low first quiz that %i good tests follow is still a reason: %s", async (tests, expected) => {
  const days = [...Array(tests).keys()];
  const header = days.map((day) => `Test ${day + 1} (2026-09-${25 + day}) /20`).join();
  const moodle = simulate({
    size: 12,
    lastDay: 27,
    quizzes: weeklyQuizzes(1),
    score: (one) => (one ? 5 + one / 4 : 1),
  });
  const marks = sheet(header, (one) => days.map(() => 18 - (one % 4)));
  const result = await analyseCourse([folder({ ...moodle, "marks.csv": marks })], {});
  expect(reasonsOf(result).some((code) => code.endsWith("low-scores"))).toBe(expected);
});

test.each([
  ["Test 1 (remarked)", 12, [16]],
  ["Test 1 moderated", 12, [16]],
  ["Test 1 by Ms Ito", 3, [16]],
  ["Test 1 by Ms Ito", 4, [4]],
  ["Test 1 part two", 3, [4]],
])("beside Test 1, a column %s with %i marks leaves the scores %j", async (title, filled, scores) => {
  const cells = (student) => `${student ? 10 + (student % 7) : 4},${student < filled ? 16 : ""}`;
  const result = await analyse({ "marks.csv": sheet(`Test 1 (2026-09-23) /20,${title} /20`, cells) });
  expect(typed(result).map((test) => test.cells[first(result)].score)).toEqual(scores);
});

test("a test that is still to come and filled with zeros is passed over", async () => {
  const cells = (student) => `${unrelated(student)},0`;
  const result = await analyse({ "marks.csv": sheet("Test 1 (2026-09-23) /20,Test 2 (2026-10-21) /20", cells) });
  expect(typed(result).map(({ name }) => name)).toEqual(["Test 1"]);
});

test("an excuse with both of its dates may be recorded long after it", async () => {
  const record = `student,date,note,excused from,excused until\n${nameOf(0)},2026-10-04,ill,2026-08-01,2026-08-08\n`;
  const result = await analyse({ "contacted.csv": record });
  expect(result.students[first(result)].note.text).toBe("ill");
});

test("a list of absences with a column of yes is read as sick notes, and not as a register", async () => {
  const list = sheet("From,To,Reason,Approved", () => "2026-09-25,2026-10-30,Illness,yes", [0, 1]);
  expect((await analyse({ "absences.csv": list })).excused).toHaveLength(2);
});

test("an extension in the wrong year is refused, and one in the course's year is not", async () => {
  const until = (date) =>
    analyse({ "classheat.yaml": `quizzes:\n  Quiz 1:\n    extensions:\n      ${nameOf(0)}: ${date}\n` });
  await expect(until("2025-09-30")).rejects.toThrow("ends on 30 Sep 2025, long before the log begins");
  expect(warned(await until("2026-09-30"))).toEqual([]);
});

test.each([
  ["X = excused", "excused"],
  ["X = no show", "absent"],
])("under the key %s, an X for a test is %s", async (key, status) => {
  const marks = sheet("Test 1 (2026-09-23) /20", (student) => (student ? unrelated(student) : "X"));
  const result = await analyse({ "marks.csv": `${key}\n${marks}` });
  expect(typed(result)[0].cells[first(result)].status).toBe(status);
});

test.each([
  ["0 = online", 0],
  ["0 = absent", 1],
])("under the key %s, a register's 0 is %i absences", async (key, absent) => {
  const register = sheet("2026-09-16,2026-09-23", (student) => (student ? "P,P" : "P,0"));
  const result = await analyse({ "register.csv": `${key}\n${register}` });
  expect(result.students[first(result)].attendance.absent).toBe(absent);
});

test.each([
  [5, "unmarked"],
  [4, "scored"],
])("a run of %i zeros that starts a column of twelve is %s", async (zeros, status) => {
  const marks = sheet("Test 1 (2026-09-23) /20", (student) => (student < zeros ? 0 : unrelated(student)));
  const result = await analyse({ "marks.csv": marks });
  expect(typed(result)[0].cells[first(result)].status).toBe(status);
});

test.each([
  [-1, "unmarked"],
  [0, "scored"],
])("a typed %i is %s", async (mark, status) => {
  const marks = sheet("Test 1 (2026-09-23) /20", (student) => (student ? unrelated(student) : mark));
  const result = await analyse({ "marks.csv": marks });
  expect(typed(result)[0].cells[first(result)].status).toBe(status);
});

test("a column of penalties is no test", async () => {
  const cells = (student) => `${unrelated(student)},${student % 3}`;
  const result = await analyse({ "marks.csv": sheet("Test 1 (2026-09-23) /20,Late penalty (2026-09-23) /20", cells) });
  expect(typed(result).map(({ name }) => name)).toEqual(["Test 1"]);
});

test.each([
  ["yes", 1],
  ["no", 0],
])("a sick list whose Note received is %s excuses %i", async (answer, excused) => {
  const list = sheet("From,To,Reason,Note received", () => `2026-09-25,2026-10-30,sick,${answer}`, [0]);
  expect((await analyse({ "sick notes.csv": list })).excused).toHaveLength(excused);
});
