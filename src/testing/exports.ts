/** A tiny simulated course, as the tables that Moodle exports for it in English. */

export const csv = (rows, separator = ",") =>
  rows
    .map((row) => row.map((cell) => (/[\s",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(separator))
    .map((line) => `${line}\n`)
    .join("");

export const person = (id, first, last, clicks, score) => ({
  id,
  first,
  last,
  name: `${first} ${last}`,
  email: `s${id}@example.org`,
  clicks,
  score,
});

export const TEACHER = person(3, "Tess", "Marlow", 0, null);
/** `clicks` are views of a file before the quiz, one a day from 12 October 2026. Finn misses the quiz. */
export const STUDENTS = [
  person(11, "Ana", "Núñez", 5, 9),
  person(12, "Ben", "Okafor", 1, 8.5),
  person(13, "Chloé", "O'Hara", 2, 3.25),
  person(14, "Dev", "Patel", 6, 4),
  person(15, "Eva", "Lind", 4, 7),
  person(16, "Finn", "Weiß", 3, null),
];

export const LOG_HEADER = [
  ...["Time", "User full name", "Affected user", "Event context", "Component", "Event name", "Description"],
  ...["Origin", "IP address"],
];

export const logRow = (time, who, context, component, event, did, affected = "-") => [
  ...[time, who.name, affected, context, component, event],
  ...[`The user with id '${who.id}' ${did}.`, "web", "203.0.113.7"],
];

export const view = (time, who, type = "resource", module = 20, context = "File: Notes") =>
  logRow(
    time,
    who,
    context,
    context.split(":")[0],
    "Course module viewed",
    `viewed the '${type}' activity with course module id '${module}'`,
  );

export const visit = (time, who, course = 2, name = "Oceans") =>
  logRow(time, who, `Course: ${name}`, "System", "Course viewed", `viewed the course with id '${course}'`);

const attempt = (time, who, verb) =>
  logRow(
    time,
    who,
    "Quiz: Tides",
    "Quiz",
    `Quiz attempt ${verb}`,
    `has ${verb} the attempt with id '${who.id}' for the quiz with course module id '30'`,
    who.name,
  );

const takers = (students) => students.filter(({ score }) => score !== null);

/** The log's rows, newest first. The quiz is sat on 20 October, each student finishing at 10:<their id>. */
export function logRows(students = STUDENTS) {
  return [
    visit("5/10/26, 08:00:00", TEACHER),
    ...students.flatMap((who) =>
      Array.from({ length: who.clicks }, (_, day) => view(`${12 + day}/10/26, 14:${who.id}:05`, who)),
    ),
    ...takers(students).flatMap((who) => [
      attempt("20/10/26, 10:00:10", who, "started"),
      attempt(`20/10/26, 10:${who.id}:20`, who, "submitted"),
    ]),
    logRow(
      "23/10/26, 09:00:00",
      TEACHER,
      "Course: Oceans",
      "Logs",
      "Log report viewed",
      "viewed the log report for the course with id '2'",
    ),
  ].sort((a, b) => b[0].padStart(18, "0").localeCompare(a[0].padStart(18, "0")));
}

export const quizRows = (students = STUDENTS) => [
  ["Last name", "First name", "Email address", "Status", "Started", "Completed", "Duration", "Grade/10.00"],
  ...takers(students).map(({ id, first, last, email, score }) => [
    ...[last, first, email, "Finished", "20 October 2026  10:00 AM", `20 October 2026  10:${id} AM`],
    ...[`${id} mins 10 secs`, score.toFixed(2)],
  ]),
  ["Overall average", "", "", "", "", "", "", "6.35"],
];

export const gradebookRows = (students = STUDENTS) => [
  [
    ...["First name", "Last name", "ID number", "Institution", "Department", "Email address", "Quiz: Tides (Real)"],
    ...["Course total (Real)", "Last downloaded from this course"],
  ],
  ...students.map(({ id, first, last, email, score }) => {
    const grade = score?.toFixed(2) ?? "-";
    return [first, last, `00${id}7`, "", "", email, grade, grade, "1792746000"];
  }),
];

export const LOG = "logs_SEA_20261023-0900.csv";
export const QUIZ = "SEA-Tides-grades.csv";
export const GRADEBOOK = "SEA Grades-20261023_0900-comma_separated.csv";

export const logFile = (rows = logRows()) => csv([LOG_HEADER, ...rows]);

export const courseFiles = (students = STUDENTS) => ({
  [LOG]: logFile(logRows(students)),
  [QUIZ]: csv(quizRows(students)),
  [GRADEBOOK]: csv(gradebookRows(students)),
});

/** One field of a result's column, by student's name. */
export const byName = (result, field, column = result.quizzes[0]) =>
  Object.fromEntries(
    column.cells.map((cell) => [result.students.find(({ key }) => key === cell.student).name, cell[field]]),
  );

/** What `byName` should give for "clicks" or "score". */
export const truth = (field, students = STUDENTS) => Object.fromEntries(students.map((who) => [who.name, who[field]]));

export const codes = ({ warnings }) => warnings.map(({ code }) => code);
