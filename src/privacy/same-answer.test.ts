import { join } from "node:path";
import { analyseCourse } from "../index.ts";
import { fixture, folder } from "../testing/run.ts";
import { dateOf, nameOf, simulate, weeklyQuizzes } from "../testing/simulate.ts";

process.env.CLASSHEAT_KEY_FILE = join(folder({ key: "0123456789abcdef".repeat(4) }), "key");

const IDENTITY = ["name", "label", "firstName", "email", "moodleId", "groups"];

/** A result's figures, with each student known only by when they came, and with no order but the contact list's. */
function answerOf(result) {
  const aliases = new Map(result.students.map((one) => [one.key, `${one.lastSeen} ${one.weeklyClicks}`]));
  expect(new Set(aliases.values()).size).toBe(result.students.length);
  const renamed = (_, value) => {
    // Sums taken in another order differ in their last digits.
    if (typeof value === "number") return Number(value.toFixed(7));
    return aliases.get(value) ?? value;
  };
  const { course, account, warnings, ...answer } = JSON.parse(JSON.stringify(result, renamed));
  const by = (field, items) => Object.fromEntries(items.map((item) => [item[field], item]));
  const column = (one) => one && { ...one, cells: by("student", one.cells) };
  const students = by("key", answer.students);
  for (const student of answer.students) for (const field of IDENTITY) delete student[field];
  const contact = ({ reasons, ...rest }) => ({ ...rest, reasons: reasons.map(({ code }) => code) });
  return {
    ...answer,
    students,
    contacts: answer.contacts.map(contact),
    moreContacts: answer.moreContacts.map(contact),
    recovered: answer.recovered.toSorted(),
    excused: answer.excused.toSorted(),
    // Students who tie may come in either order.
    heatMapOrder: answer.heatMapOrder.map((key) => [students[key].quadrants, students[key].risk]),
    quizzes: answer.quizzes.map(column),
    term: column(answer.term),
    coursework: answer.coursework.map(column),
    questions: answer.questions.map((one) => ({ ...one, missedBy: one.missedBy.toSorted() })),
    outliers: by("student", answer.outliers),
    materials: answer.materials.map(({ name, ...figures }) => figures),
    tally: account.tally,
    warnings: warnings.map(({ code }) => code),
  };
}

async function expectSameAnswer(path, options) {
  const named = await analyseCourse([path], options);
  const anonymised = await analyseCourse([path], { ...options, anonymise: true });
  expect(anonymised.students.filter(({ email }) => email !== null)).toEqual([]);
  expect(answerOf(anonymised)).toEqual(answerOf(named));
}

test("the demo gives the same answer when anonymised", () =>
  expectSameAnswer(fixture("semester"), { asOf: "2026-12-06" }));

describe("when one of two groups has yet to sit the latest quiz", () => {
  const sections = (first, second) =>
    folder(
      simulate({
        lastDay: 12,
        name: (student) =>
          [
            ["Ana", "Ruiz"],
            ["Luis", "Vega"],
          ][student] ?? nameOf(student).split(" "),
        group: (student) => (student < 24 ? first : second),
        quizzes: weeklyQuizzes(1, (student, day) => (student < 24 ? day : null)),
      }),
    );
  const options = { dateOrder: "dmy", asOf: dateOf(12) };

  test("groups named after days give the same answer", () =>
    expectSameAnswer(sections("Wednesday", "Monday"), options));

  test("groups named after tutors give the same answer", () =>
    expectSameAnswer(sections("Tutor Ana", "Tutor Luis"), options));
});

test("a group of five is shown, and a group of four is hidden", async () => {
  const path = folder(simulate({ size: 9, lastDay: 12, group: (student) => (student < 5 ? "Five" : "Four") }));
  const { students } = await analyseCourse([path], { dateOrder: "dmy", anonymise: true });
  expect(students.flatMap(({ groups }) => groups)).toEqual(Array(5).fill("Five"));
});
