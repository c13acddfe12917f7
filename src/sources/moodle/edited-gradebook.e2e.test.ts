import { nameOf, weeklyQuizzes } from "../../testing/simulate.ts";
import { ADA, downloads, edited, HEALTHY, outcome } from "../../testing/typed-sheets.ts";
import { impliedMaximum, outOfHundred } from "./gradebook-percentages.ts";

const usual = (student) => 60 + 3 * student;

/** The files, with more columns before the gradebook's last. `cells` gives a student's. */
const withColumns = (titles, cells, files = HEALTHY) =>
  edited(files, / Grades/, (text) =>
    text.replace(/^(.*),(.*)$/gm, (_, start, last) => {
      const student = /Pupil(\d+)/.exec(start)?.[1];
      return [start, student ? cells(Number(student)) : titles, last].join();
    }),
  );
const logRow = (time, actor, action) =>
  `"${time}","${actor}","-","Course: Simulated course","System","Event","${action}","web",""\n`;
const withLogRows = (files, ...rows) => edited(files, /^logs_/, (text) => text.replace("\n", `\n${rows.join("")}`));

describe("points beside percentages", () => {
  const points = [8.75, 1.25, 5, 6.25, 7.5];
  const percentages = points.map((one) => 10 * one);
  test.each([
    [points, percentages, []],
    [points.with(0, 1), percentages, [0]],
    [points, percentages.with(1, 90), [1]],
    [points.map(Math.round), percentages, []],
  ])("give the maximum that most rows imply (%#)", (own, shares, rows) => {
    const { maximum, edited } = impliedMaximum(own, shares);
    expect([Math.round(maximum), edited]).toEqual([10, rows]);
  });

  test("may have been saved as fractions", () => {
    expect(outOfHundred([0.875, "blank", 1], ["0.875", "-", "1"])).toEqual([87.5, "blank", 100]);
    expect(outOfHundred([0.5, 1], ["0.50 %", "1.00 %"])).toEqual([0.5, 1]);
    expect(outOfHundred([0.5, 40], ["0.5", "40"])).toEqual([0.5, 40]);
  });
});

test.each([
  ["Midterm exam (Real)", (one) => (one ? usual(one) : 12), [ADA]],
  ["Lesson: Cells (Real),Lesson: Tides (Real)", (one) => (one ? `${usual(one)},${95 - (one % 5)}` : "10,15"), [ADA]],
  ["Midterm exam (Real),Participation (Real)", (one) => (one ? `${usual(one)},${80 + (one % 3)}` : "12,95"), [ADA]],
  [
    "Workshop: Essay 1 (submission) (Real),Workshop: Essay 1 (assessment) (Real)",
    (one) => (one ? `${usual(one)},${80 + (one % 3)}` : "12,95"),
    [ADA],
  ],
  [
    "Unit test (Real),Unit test (Percentage)",
    (one) => (one ? ["Distinction,100 %", "Merit,50 %"][one % 2] : "Pass,0 %"),
    [],
  ],
  [
    "Field test (Real),Field test (Percentage)",
    (one) => (one ? ["Fair,50 %", "Good,25 %", "Poor,100 %"][one > 10 ? 2 : one % 2] : "Excellent,0 %"),
    [nameOf(11)],
  ],
  [
    "Field test (Real),Field test (Percentage)",
    (one) => (one ? ["Good,50 %", "Excellent,100 %"][one % 2] : "Not assessed,0 %"),
    [],
  ],
  ["Participation (Real)", (one) => (one ? usual(one) : 12), []],
  ["Test 1 (Real),Test 1 resit (Real)", (one) => (one ? `${usual(one)},-` : "12,85"), []],
  ["Viva (Real),Viva (Percentage)", (one) => (one ? ["Distinction,0 %", "Merit,33 %"][one % 2] : "Fail,100 %"), [ADA]],
  ["Extra credit test (Real)", (one) => (one ? usual(one) : 0), []],
  ["Lab form (Real)", (one) => (one < 3 ? 0 : 1), []],
])("beside good quizzes, a low mark under %s", async (titles, cells, names) => {
  const { listed, warned } = await outcome(withColumns(titles, cells));
  expect([listed, warned]).toEqual([names, []]);
});

test("a blank in an assignment whose hand-ins the log hides is unknown and warned of, and its total's 0 is no mark", async () => {
  const cells = (one) => (one ? `${usual(one)},${usual(one) / 5}` : "-,0");
  const { listed, warned, result } = await outcome(withColumns("Assignment: Lab 1 (Real),Labs (Real)", cells));
  const { state } = result.coursework[0].cells.find(({ done }) => !done);
  expect([listed, warned, state]).toEqual([[], ["scores-missing/blanks"], "unknown"]);
});

test.each([
  [41, ["odd-score/far-above"]],
  [40, []],
])("with no maximum, a top mark of %i where the next is 10", async (top, warnings) => {
  const { result, warned } = await outcome(
    withColumns("Test 1 (Real)", (one) => (one ? 7 + (one % 4) : top)),
    { assessments: ["Test 1"] },
  );
  expect([warned, result.term.cells[0].score]).toEqual([warnings, warnings.length ? null : 100]);
});

test.each([
  ["Quiz 3", "Quiz 4", [ADA]],
  ["Optional quiz 3", "Quiz 4 (not graded)", []],
  ["Practice quiz 1", "Practice quiz 2", []],
])("%s and %s are missed only if they were set", async (third, fourth, names) => {
  const quizzes = weeklyQuizzes(4, (student, day, quiz) => (student === 0 && quiz > 1 ? null : day));
  [quizzes[2].name, quizzes[3].name] = [third, fourth];
  expect((await outcome(downloads({ quizzes, lastDay: 34 }))).listed).toEqual(names);
});

describe("a student who missed the last two quizzes", () => {
  const quizzes = weeklyQuizzes(3, (student, day, quiz) => (student === 0 && quiz ? null : day));
  const files = downloads({ quizzes });

  test("has not missed one that was deleted", async () => {
    const deleted = "The user with id '3' deleted the 'quiz' activity with course module id '502'.";
    const withDeletion = withLogRows(files, logRow("4/10/26, 23:50:00", "Tess Teacher", deleted));
    expect((await outcome(withDeletion)).listed).toEqual([]);
    expect((await outcome(withDeletion, { asOf: "2026-10-03" })).listed).toEqual([ADA]);
  });

  test("has not sat them because the gradebook has zeros", async () => {
    const { result } = await outcome(edited(files, / Grades/, (text) => text.replaceAll('"-"', '"0.00"')));
    expect(result.contacts[0].reasons.map(({ code }) => code)).toEqual(["missed-quizzes"]);
  });
});

test("a tutor who also holds the student role is no student", async () => {
  const files = downloads({ away: (student) => student === 0 });
  const rows = [
    logRow(
      "4/10/26, 23:50:00",
      ADA,
      "The user with id '100' viewed the report 'overview' for the quiz with course module id '500'.",
    ),
    logRow(
      "4/10/26, 23:50:00",
      "Tess Teacher",
      "The user with id '3' assigned the role with id '4' to the user with id '100'.",
    ),
  ];
  expect((await outcome(withLogRows(files, ...rows))).listed).toEqual([]);
  expect((await outcome(withLogRows(files, rows[1]))).listed).toEqual([]);
  expect((await outcome(withLogRows(files, rows[1].replace("id '4'", "id '9'")))).listed).toEqual([ADA]);
});

describe("copies of the gradebook", () => {
  const [name, text] = Object.entries(HEALTHY).find(([file]) => / Grades/.test(file));

  test("that differ though they are of one download get a warning", async () => {
    const corrected = text.replace(/(pupil00@example.org",)"[\d.]+"/, '$1"6.50"');
    expect((await outcome({ ...HEALTHY, [`Copy of ${name}`]: corrected })).warned).toEqual(["older-copy/differs"]);
    expect((await outcome({ ...HEALTHY, [`Copy of ${name}`]: text })).warned).toEqual([]);
  });

  test("with no date are newer than one with fewer items marked", async () => {
    const files = { ...downloads({}, /^logs_/), ...downloads({ lastDay: 14 }, / Grades/) };
    expect((await outcome(files)).warned).toEqual(["stale-gradebook"]);
    expect((await outcome({ ...files, "new.csv": text.replace(/,[^,\n]*$/gm, "") })).warned).toEqual([]);
  });
});

test("the report of a quiz that a whole log lacks is another course's", async () => {
  const quizzes = [{ name: "Algebra", day: () => 12 }];
  const [report] = Object.values(downloads({ quizzes }, /-grades/));
  await expect(outcome({ ...HEALTHY, "SIM-B-Algebra-grades.csv": report })).rejects.toThrow(/different courses/);
});

test("blanks in two graded items whose hand-ins no file shows are warned of", async () => {
  const titles = "Turnitin Assignment 2: Essay 1 (Real),Turnitin Assignment 2: Essay 2 (Real)";
  const warnedOf = async (own) =>
    (await outcome(withColumns(titles, (one) => (one ? `${usual(one)},${80 + (one % 3)}` : own)))).warned;
  expect([await warnedOf("-,-"), await warnedOf("70,-")]).toEqual([["scores-missing/blanks"], []]);
});

test("a student whom the log lacks has missed the quizzes in which every taker has a mark", async () => {
  const files = downloads({ quizzes: weeklyQuizzes(3, (student, day, quiz) => (student === 0 && quiz ? null : day)) });
  const { listed, warned } = await outcome(edited(files, / Grades/, (text) => text.replace("Pupil00", "Khan")));
  expect([listed, warned]).toEqual([["Ada Khan"], ["unlinked"]]);
});

test("a quiz's column that was sorted alone is refused beside its report", async () => {
  const files = downloads({ score: (student) => student / 2 }, /./);
  const sorted = (text) =>
    text.replace(/(pupil(\d+)@example.org",)"[\d.]+"/g, (_, start, one) => `${start}${(11 - one) / 2}`);
  await expect(outcome(edited(files, / Grades/, sorted))).rejects.toThrow(/sorted alone/);
});

describe("an override with no date, for a student who missed the last two quizzes", () => {
  const files = downloads({ quizzes: weeklyQuizzes(3, (student, day, quiz) => (student === 0 && quiz ? null : day)) });
  const override = (verb, time) =>
    logRow(
      time,
      "Tess Teacher",
      `The user with id '3' ${verb} the override with id '9' for the quiz with course module id '502' for the user with id '100'.`,
    ).replace('"-"', `"${ADA}"`);
  const created = override("created", "4/10/26, 23:50:00");

  test("keeps them off the list, and names them under it", async () => {
    const { listed, relieved } = await outcome(withLogRows(files, created));
    expect([listed, relieved]).toEqual([[], [`${ADA}: extension`]]);
  });

  test("ends when it is deleted", async () => {
    expect((await outcome(withLogRows(files, override("deleted", "4/10/26, 23:51:00"), created))).listed).toEqual([
      ADA,
    ]);
  });
});

test("a gradebook's marks are put on the scale of a report from before the maximum was changed", async () => {
  const files = downloads({ score: (student) => (student ? 5 + student / 4 : 1) }, /./);
  const tenfold = (text) => text.replace(/(@example.org",)"([\d.]+)"/g, (_, start, mark) => `${start}${10 * mark}`);
  const { result, listed } = await outcome(edited(files, / Grades/, tenfold));
  expect([result.quizzes[0].cells.slice(0, 2).map(({ score }) => score), listed]).toEqual([[1, 5.25], [ADA]]);
});

test.each([
  [undefined, []],
  [() => 1, ["other-course"]],
])("a renamed gradebook is this course's if its marks agree with one that is (%#)", async (score, warnings) => {
  const [other] = Object.values(downloads({ score }, / Grades/));
  expect((await outcome({ ...HEALTHY, "geology grades.csv": other })).warned).toEqual(warnings);
});

test("Moodle is not said to give a Pass or Fail item a maximum or a pass mark", async () => {
  const { result, listed } = await outcome(withColumns("Safety test (Real)", (one) => (one ? "Pass" : "Fail")));
  expect([listed, result.account.facts.filter(({ name }) => name === "Safety test")]).toEqual([[ADA], []]);
});
