import { QUADRANTS, type StudentResult } from "../../analysis/result.ts";
import { longDate } from "../../core/time.ts";
import { type DataTable, type Field, field, type Value } from "../data-table.ts";
import { QUADRANT_STYLE, SIGN_TEXT, STATUS_TEXT } from "../format.ts";
import { draftFor, noteText } from "./drafts.ts";
import type { View } from "./view.ts";

const WHO = [field("Student key"), field("Student")];
const COUNTS = [...QUADRANTS.map((quadrant) => field(quadrant, "integer")), field("Absences", "integer")];
const TESTS = ["clicks", "score", "joint"] as const;
const TEST_FIELDS = [
  ...TESTS.map((test) => field(`T² ${test}`, "decimal")),
  ...TESTS.map((test) => field(`p ${test}`, "p")),
];

const who = ({ key, label }: StudentResult): Value[] => [key, label];
const counts = ({ quadrants, absences }: StudentResult): Value[] => [
  ...QUADRANTS.map((quadrant) => quadrants[quadrant]),
  absences,
];
const named = (label: string, kind: Field["kind"]): Field => ({ key: label, label, kind });

function contacts(view: View): DataTable {
  return {
    name: "Contacts",
    about: "Everyone with a reason for contact, most urgent first, and whether they were on last week's list.",
    fields: [
      ...WHO,
      field("Rank", "integer"),
      field("Change"),
      field("Reasons", "prose"),
      field("Email"),
      field("Groups"),
      field("Last seen", "time"),
      field("Risk", "decimal"),
      field("Last contact", "prose"),
    ],
    rows: view.listed.map(({ student: key, change, reasons }, index) => {
      const student = view.student(key);
      const note = student.note && noteText(student.note, student.linked);
      return [
        ...who(student),
        index + 1,
        change,
        reasons.map(({ text }) => text).join(" "),
        student.email,
        student.groups.join(", "),
        student.lastSeen,
        student.risk,
        note,
      ];
    }),
  };
}

function heatMap({ result, columns, order }: View): DataTable {
  return {
    name: "Heat map",
    about:
      "Each student's quadrant in each quiz and for the term, those most often in QIII first. A blank is a missed quiz.",
    fields: [...WHO, ...columns.map(({ name }) => named(name, "quadrant")), ...COUNTS, field("Warning signs")],
    rows: order.map((index) => {
      const student = result.students[index]!;
      const cells = columns
        .map(({ cells: all }) => all[index]!)
        .map(
          ({ quadrant, status }) =>
            quadrant ?? (status === "absent" || status === "unfinished" ? null : STATUS_TEXT[status]),
        );
      return [...who(student), ...cells, ...counts(student), student.signs.map((sign) => SIGN_TEXT[sign]).join(", ")];
    }),
  };
}

function deviations({ result, columns }: View): DataTable {
  return {
    name: "Deviations",
    about: `A row for each student in each quiz: clicks and score, how far each is from the class ${result.course.centre}, the quadrant, and T² with its p-value.`,
    fields: [
      ...WHO,
      field("Quiz"),
      field("Status"),
      field("Clicks", "integer"),
      field("Score", "decimal"),
      field("Clicks deviation", "decimal"),
      field("Score deviation", "decimal"),
      field("Quadrant", "quadrant"),
      field("Near boundary"),
      ...TEST_FIELDS,
    ],
    rows: columns.flatMap(({ name, cells }) =>
      cells.map(
        ({ status, clicks, score, clicksDeviation, scoreDeviation, quadrant, nearBoundary, t2, p }, index): Value[] => {
          const { key, label } = result.students[index]!;
          return [
            key,
            label,
            name,
            status,
            clicks,
            score,
            clicksDeviation,
            scoreDeviation,
            quadrant,
            quadrant && nearBoundary,
            t2?.clicks ?? null,
            t2?.score ?? null,
            t2?.joint ?? null,
            p?.clicks ?? null,
            p?.score ?? null,
            p?.joint ?? null,
          ];
        },
      ),
    ),
  };
}

function outliers(view: View): DataTable {
  return {
    name: "Outliers",
    about: `Students who are unusual over the term (p below ${view.result.course.alpha}), and those who were never in QI and end in QIII. Being unusual is no reason for contact.`,
    fields: [
      ...WHO,
      field("Unusual for"),
      field("Never QI and term QIII"),
      field("Clicks", "integer"),
      field("Score", "decimal"),
      ...COUNTS,
      ...TEST_FIELDS,
    ],
    rows: view.result.outliers.map(({ student: key, directions, neverQiAndLow }) => {
      const { clicks, score, t2, p } = view.result.term!.cells[view.indexOf(key)]!;
      return [
        ...who(view.student(key)),
        directions.join(", "),
        neverQiAndLow,
        clicks,
        score,
        ...counts(view.student(key)),
        ...TESTS.map((test) => t2?.[test] ?? null),
        ...TESTS.map((test) => p?.[test] ?? null),
      ];
    }),
  };
}

function weeklyClicks({ result: { students, activity } }: View): DataTable {
  return {
    name: "Weekly clicks",
    about: "Each student's clicks on materials in each week of term, headed by its Monday. Darker is more.",
    thresholds: activity.thresholds,
    fields: [...WHO, ...activity.weeks.map((week) => named(week, "heat")), field("All clicks", "integer")],
    rows: students.map((student) => [
      ...who(student),
      ...(student.weeklyClicks ?? activity.weeks.map(() => null)),
      student.clicks,
    ]),
  };
}

function materials({ result }: View): DataTable {
  return {
    name: "Materials",
    about:
      "How many opened each material, and the mean quiz percentage of those who had and had not opened it. That is an association, not a cause.",
    fields: [
      field("Material key"),
      field("Material"),
      field("Type"),
      field("Clicks", "integer"),
      field("Reach", "share"),
      field("Skipped by most"),
      field("Quiz"),
      field("Reach before quiz", "share"),
      field("Mean if opened", "decimal"),
      field("Mean if not opened", "decimal"),
    ],
    rows: result.materials.map((one) => [
      one.moduleId === null ? one.name : `m${one.moduleId}`,
      one.name,
      one.type,
      one.clicks,
      one.reach,
      one.skipped,
      one.quiz,
      one.reachBeforeQuiz,
      one.openedMean,
      one.notOpenedMean,
    ]),
  };
}

function quizzes({ columns }: View): DataTable {
  return {
    name: "Quizzes",
    about:
      "Each quiz's window, means and standard deviations, the correlation of clicks with scores, and how many students are in each quadrant.",
    fields: [
      field("Quiz key", "integer"),
      field("Quiz"),
      field("Window start", "time"),
      field("Window end", "time"),
      field("Self paced"),
      field("Maximum", "number"),
      field("Students", "integer"),
      ...["Mean clicks", "SD clicks", "Mean score", "SD score", "r"].map((label) => field(label, "decimal")),
      field("p", "p"),
      ...QUADRANTS.map((quadrant) => field(quadrant, "integer")),
    ],
    rows: columns.map((one, index) => [
      index + 1,
      one.name,
      one.windowStart,
      one.windowEnd,
      one.selfPaced,
      one.maximum,
      one.placed,
      one.clicks.mean,
      one.clicks.sd,
      one.score.mean,
      one.score.sd,
      one.correlation?.r ?? null,
      one.correlation?.p ?? null,
      ...QUADRANTS.map((quadrant) => one.quadrants[quadrant]),
    ]),
  };
}

function students({ result }: View): DataTable {
  return {
    name: "Students",
    about: "One row for each student. The key joins the other sheets to this one.",
    fields: [
      ...WHO,
      field("Email"),
      field("Moodle id", "number"),
      field("Groups"),
      field("Active"),
      field("Risk", "decimal"),
      field("Last seen", "time"),
      field("Clicks", "integer"),
      field("Active days in last 28", "integer"),
      field("Mean percent", "decimal"),
    ],
    rows: result.students.map((one) => [
      ...who(one),
      one.email,
      one.moodleId,
      one.groups.join(", "),
      one.active,
      one.risk,
      one.lastSeen,
      one.clicks,
      one.activeDays,
      one.meanPercent,
    ]),
  };
}

/** The workbook's sheets, each of which is also a CSV file. */
export function reportTables(view: View): DataTable[] {
  return [contacts, heatMap, deviations, outliers, weeklyClicks, materials, quizzes, students].map((table) =>
    table(view),
  );
}

/** One message for each name on the list, for a word processor's mail merge. */
export function mailMerge(view: View): DataTable {
  return {
    name: "Mail merge",
    about: "",
    fields: [...WHO, field("Email"), field("First name"), field("Subject"), field("Message")],
    rows: view.result.contacts.map((contact) => {
      const student = view.student(contact.student);
      const { subject, body } = draftFor(student, contact, view.result.course.name);
      return [student.key, student.name, student.email, student.firstName ?? student.name, subject, body];
    }),
  };
}

/** What the workbook's words mean. */
export function glossary({ result: { course, warnings } }: View): [string, string][] {
  return [
    ["Course", `${course.name}, as of ${longDate(course.asOf)}.`],
    [
      "Click",
      `A student opening a material (${course.materials.join(", ")}). Clicks are not effort: someone may download once and study offline.`,
    ],
    [
      "Window",
      "The period whose clicks count for a quiz: since the quiz before, or if it is self-paced, the 7 days before the student's own attempt.",
    ],
    ...QUADRANTS.map((quadrant): [string, string] => [
      quadrant,
      `Against the class ${course.centre}: ${QUADRANT_STYLE[quadrant].meaning}.`,
    ]),
    ["Near boundary", "One answer or one click would move the student to another quadrant."],
    [
      "T² and p",
      "How far a student is from the middle of the class, and the chance of being so far out in an ordinary class.",
    ],
    [
      "Risk",
      "From 0 to 1: the student's place in the class by mean score, latest score and recent active days. It is a rank, not a probability.",
    ],
    ...warnings.map(({ message }): [string, string] => ["Warning", message]),
  ];
}
