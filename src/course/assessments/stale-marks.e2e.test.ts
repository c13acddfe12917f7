import { nameOf, weeklyQuizzes } from "../../testing/simulate.ts";
import { ADA, ALL, downloads, edited, outcome } from "../../testing/typed-sheets.ts";

// The gradebook is from 30 September, and the log runs to 4 October.

const ESSAY = "for the assignment with course module id '70'";
const row = (time, [id, name], affected, context, action) =>
  `"${time}",${name},${affected},${context},System,Event,"The user with id '${id}' ${action}.",web,\n`;
const TESS = [3, "Tess Teacher"];
const forAll = (make) => ALL.map((one) => make(100 + one, nameOf(one))).join("");
const typed = (time) =>
  forAll((id, name) =>
    row(time, TESS, name, "Course: Simulated course", `updated the grade with id '1' for the user with id '${id}'`),
  );
const HAND_INS = forAll((id, name) =>
  row(
    "28/09/26, 12:00:00",
    [id, name],
    "-",
    "Assignment: Essay",
    `has submitted the submission with id '${id}' ${ESSAY}`,
  ),
);
const marked = (time) =>
  forAll((id, name) =>
    row(time, TESS, name, "Assignment: Essay", `has graded the submission '1' for the user with id '${id}' ${ESSAY}`),
  );
const withRows = (rows, options = {}, older = / Grades/) => ({
  ...downloads({ ...options, lastDay: 23 }, older),
  ...edited(downloads(options, /^logs_/), /^logs_/, (text) => text + rows),
});

test.each([
  ["marks typed after it", typed("2/10/26, 12:00:00"), ["stale-gradebook/typed-since"]],
  ["marks typed before it", typed("29/09/26, 12:00:00"), []],
  ["an essay that it lacks, marked", HAND_INS + marked("2/10/26, 12:00:00"), ["stale-gradebook"]],
  ["an essay that it lacks, not marked", HAND_INS, []],
  [
    "an essay that was marked and then deleted",
    HAND_INS +
      marked("29/09/26, 09:00:00") +
      row("29/09/26, 12:00:00", TESS, "-", "Other", "deleted the 'assign' activity with course module id '70'"),
    [],
  ],
  [
    "marks that follow from taking attendance",
    typed("2/10/26, 12:00:00") +
      row(
        "2/10/26, 12:00:01",
        TESS,
        "-",
        "Attendance: Class",
        "viewed the 'attendance' activity with course module id '71'",
      ),
    [],
  ],
])("a gradebook beside %s", async (_, rows, ids) => {
  expect((await outcome(withRows(rows))).warned).toEqual(ids);
});

test.each([
  ["2/10/26, 12:00:00", []],
  [null, [ADA]],
])("a failed attempt that is deleted at %s lists %j", async (time, names) => {
  const action = "deleted the attempt with id '100' belonging to the quiz with the course module id '500'";
  const rows = time ? row(time, TESS, ADA, "Quiz: Quiz 1", `${action} for the user with id '100'`) : "";
  const options = { quizzes: weeklyQuizzes(1), score: (one) => (one ? undefined : 0) };
  expect((await outcome(withRows(rows, options, / Grades|-grades/))).listed).toEqual(names);
});

test("a listed student's attempt just after the log is warned of", async () => {
  const quizzes = weeklyQuizzes(3, (one, day, quiz) => (one || !quiz ? day : quiz === 1 ? null : 28));
  const files = { ...downloads({ quizzes }, /^logs_/), ...downloads({ quizzes, lastDay: 28 }, /-grades/) };
  const { listed, warned } = await outcome(files);
  expect([listed, warned]).toEqual([[ADA], ["stale-log/before-work"]]);
});

test("zeros typed later for missed quizzes do not make a student new", async () => {
  const quizzes = weeklyQuizzes(2, (one, day) => (one ? day : null));
  const files = edited(downloads({ quizzes, lastDay: 25 }), / Grades/, (text) => text.replaceAll('"-"', '"0.00"'));
  expect((await outcome(files, { asOf: "2026-09-25" })).listed).toEqual([ADA]);
});

test("a mark typed for one student after the gradebook names her", async () => {
  const [own] = typed("2/10/26, 12:00:00").split(/(?<=\n)/);
  const { result } = await outcome(withRows(own));
  expect(result.warnings.map(({ message }) => message)).toEqual([expect.stringMatching(/Who: Ada Pupil00\.$/)]);
});

test("one group's log that ends before the others' makes nobody silent", async () => {
  const logOf = (lastDay, isKept) =>
    edited(downloads({ lastDay, quizzes: [] }, /^logs_/), /^logs_/, (text) =>
      text
        .split("\n")
        .filter((line) => !/Pupil/.test(line) || isKept(Number(/Pupil(\d\d)/.exec(line)[1])))
        .join("\n"),
    );
  const { listed, warned } = await outcome({ ...logOf(27, (one) => one > 2), ...logOf(17, (one) => one <= 2) });
  expect([listed, warned]).toEqual([[], expect.arrayContaining(["partial-log"])]);
});

test.each([
  [5, []],
  [6, [ADA]],
])("an essay that %i uploaded, and the rest but one were marked for on paper, lists %j", async (uploads, names) => {
  const rows = HAND_INS.split(/(?<=\n)/).slice(1, 1 + uploads);
  const files = edited(withRows(rows.join("") + marked("29/09/26, 09:00:00").replace(/.*\n/, "")), / Grades/, (text) =>
    text.replace(/^(.*),(.*)$/gm, (_, start, last) => {
      const student = /Pupil(\d+)/.exec(start)?.[1];
      return [
        start,
        student ? (Number(student) ? 60 + Number(student) : "-") : "Assignment: Essay (Real)",
        last,
      ].join();
    }),
  );
  expect((await outcome(files)).listed).toEqual(names);
});

test.each([
  ["a 0 for the first, which she did not hand in", [1, 0], (one) => (one ? [61, 72] : [0, 72])],
  ["the first half marked", [0, 1], (one) => [one < 6 ? 61 : "-", one ? 72 : 0]],
])("assignments that share a name keep their own marks, with %s", async (_, firstTakers, marksOf) => {
  const handIns = firstTakers.map((first, place) =>
    HAND_INS.split(/(?<=\n)/)
      .slice(first)
      .join("")
      .replaceAll("'70'", `'7${place}'`)
      .replaceAll("28/09", `${15 + 7 * place}/09`),
  );
  const files = edited(withRows(handIns.join("")), / Grades/, (text) =>
    text.replace(/^(.*),(.*)$/gm, (_, start, last) => {
      const student = /Pupil(\d+)/.exec(start)?.[1];
      return [start, student ? marksOf(Number(student)) : Array(2).fill("Assignment: Essay (Real)"), last].join();
    }),
  );
  const { coursework, students } = (await outcome(files)).result;
  const { key } = students.find(({ name }) => name === nameOf(1));
  expect(coursework.map(({ cells }) => cells.find(({ student }) => student === key).score)).toEqual([61, 72]);
});
