import { contentsOf, records } from "../../testing/run.ts";
import { emailOf, weeklyQuizzes } from "../../testing/simulate.ts";
import { ADA, downloads, edited, outcome, sheet } from "../../testing/typed-sheets.ts";

describe.each([
  ["the gradebook", /^logs_| Grades/],
  ["quiz reports too", /./],
])("with %s", (_, kept) => {
  const course = (title, { sitsFirst = false, score = () => undefined } = {}) => {
    const quizzes = weeklyQuizzes(3, (student, day, quiz) => (student === 0 && quiz && !sitsFirst ? null : day));
    quizzes[2].name = "Quiz 3: Water";
    const second = { name: title, day: (student) => (student === 0 ? 25 : null) };
    return downloads({ quizzes: [...quizzes, second], score }, kept);
  };

  test.each([
    ["Quiz 3 make-up", []],
    ["Quiz 3: Water (25% extra time)", []],
    ["Quiz 3: Water (copy)", []],
    ["Quiz 3 (paper version)", []],
    ["Supplementary quiz 3", []],
    ["Quiz 3 - late submissions", []],
    ["Quiz 4 make-up", [ADA]],
    ["Quiz 4", []],
    ["Library induction", [ADA]],
  ])("one student's %s stands for the quiz that it is named after", async (title, names) => {
    const { listed, warned } = await outcome(course(title));
    expect([listed, warned]).toEqual([names, []]);
  });

  test.each([
    [9, 9, []],
    [1, 2, [ADA]],
  ])("after 2, a resit of %i gives %i", async (again, best, names) => {
    const score = (student, quiz) => (student ? undefined : [5, 5, 2, again][quiz]);
    const { result, listed } = await outcome(course("Quiz 3 resit", { sitsFirst: true, score }));
    expect([result.quizzes.at(-1).cells[0].score, listed]).toEqual([best, names]);
  });

  test.each([
    ["Recuperatorio Quiz 3", 2, 9],
    ["Quiz 3: Water, one more go", 2, 9],
    ["Resit", 2, 9],
    ["Quiz 3: Water, one more go", 7, 7],
    ["Quiz 3: Water revision", 2, 2],
  ])("9 in %s, after %i, gives %i", async (title, first, best) => {
    const score = (student, quiz) => (student ? undefined : [8, 8, first, 9][quiz]);
    const { result } = await outcome(course(title, { sitsFirst: true, score }));
    expect(result.quizzes.at(-1).cells[0].score).toBe(best);
  });
});

test.each(["Quiz 3: Pay and bonus schemes", "Quiz 3 (includes bonus question)", "Quiz 3 + bonus"])(
  "%s is not optional",
  async (title) => {
    const quizzes = weeklyQuizzes(3, (student, day, quiz) => (student === 0 && quiz ? null : day));
    quizzes[2].name = title;
    expect((await outcome(downloads({ quizzes }))).listed).toEqual([ADA]);
  },
);

test("a Responses report of a quiz that the log lacks is no second quiz", async () => {
  const files = downloads({ quizzes: weeklyQuizzes(3) }, /./);
  const late = edited(files, /^logs_/, (text) => text.replace(/^"(\d|1\d)\/09.*\n/gm, ""));
  const { result } = await outcome({ ...late, "SIM-Quiz 1-responses.csv": files["SIM-Quiz 1-grades.csv"] });
  expect(result.quizzes.map(({ name }) => name)).toEqual(["Quiz 1", "Quiz 2", "Quiz 3"]);
});

test("quizzes in a gap between logs come after those before it", async () => {
  const options = { quizzes: weeklyQuizzes(3), score: (student, quiz) => (student || quiz ? undefined : 1) };
  const today = edited(downloads(options), /^logs_/, (text) => text.replace(/^"(\d+\/09|1\/10).*\n/gm, ""));
  const { listed, warned } = await outcome({ ...downloads({ ...options, lastDay: 12 }, /^logs_/), ...today });
  expect([listed, warned]).toEqual([[], ["log-gap"]]);
});

test.each([
  [27, [ADA]],
  [14, []],
])("someone unenrolled on day 20 is still there if a gradebook of day %i lists them", async (lastDay, names) => {
  const away = (student, day) => student === 0 && day > 6;
  const log = downloads({ away, left: (student) => (student === 0 ? 20 : null) }, /^logs_/);
  expect((await outcome({ ...log, ...downloads({ away, lastDay }, / Grades/) })).listed).toEqual(names);
});

describe("a row with another's name beside a student's", () => {
  const row = (actor, affected, context, action) =>
    `"4/10/26, 23:50:00","${actor}","${affected}","${context}","System","Event","${action}","web",""\n`;
  const withRows = (files, rows) => edited(files, /^logs_/, (text) => text.replace("\n", `\n${rows}`));

  test("is the student's hand-in where a teacher made it", async () => {
    const action =
      "The user with id '3' has submitted the submission with id '7' for the assignment with course module id '90'.";
    const { result } = await outcome(withRows(downloads(), row("Tess Teacher", ADA, "Assignment: Essay", action)));
    expect(result.coursework[0].cells.map(({ handedIn }) => handedIn).filter(Boolean)).toEqual(["2026-10-04T23:50:00"]);
    expect(result.coursework[0].cells[0].handedIn).toBe("2026-10-04T23:50:00");
  });

  test("is no visit where the site awarded a badge", async () => {
    const files = downloads({ away: (student, day) => student === 0 && day > 10 });
    const action = "The user with id '100' has been awarded the badge with id '2'.";
    const { result } = await outcome(withRows(files, row("-", ADA, "Course: Simulated course", action)));
    expect(result.contacts[0].reasons[0].code).toBe("silent");
  });
});

test("a silent student's mark in a later quiz that the log lacks is warned of", async () => {
  const quizzes = weeklyQuizzes(3);
  const log = downloads({ quizzes, away: (student, day) => student === 0 && day > 10 }, /^logs_/);
  const gradebook = downloads({ quizzes, away: (student, day) => student === 0 && day > 20 }, / Grades/);
  const { listed, warned } = await outcome({ ...log, ...gradebook });
  expect([listed, warned]).toEqual([[ADA], ["partial-log/marks"]]);
});

describe.each([
  ["Midterm exam", [ADA]],
  ["Exam revision quiz", []],
])("after two good quizzes, %s", (name, names) => {
  const withThird = (sits) => weeklyQuizzes(3, sits).map((quiz, place) => (place === 2 ? { ...quiz, name } : quiz));

  test.each([
    ["failed", { quizzes: withThird(), score: (one, quiz) => (one ? undefined : [9, 9, 1][quiz]) }],
    ["missed", { quizzes: withThird((one, day, quiz) => (!one && quiz === 2 ? null : day)) }],
  ])(`%s lists ${names.length}`, async (_, options) => {
    expect((await outcome(downloads(options))).listed).toEqual(names);
  });
});

test("zeros for those who never sat a quiz do not lower the class's mean", async () => {
  const quizzes = weeklyQuizzes(1, (one, day) => (one > 8 ? null : day));
  const files = downloads({ quizzes, score: (one) => (one ? 9 + (one % 2) : 1) });
  const { result } = await outcome(edited(files, / Grades/, (text) => text.replaceAll('"-"', '"0.00"')));
  const own = [...result.contacts].find(({ student }) => student === emailOf(0));
  expect(own.reasons[0].figures.classMean).toBeCloseTo((4 * 9 + 4 * 10 + 1) / 9 / 10);
});

test.each([
  ["marks.csv", "Quiz 3 paper version /10"],
  ["Quiz 3 late sitters.csv", "Mark"],
  ["Quiz 3 paper.csv", "Mark"],
])("a mark in %s under %s is for the quiz that she missed", async (file, header) => {
  const quizzes = weeklyQuizzes(3, (student, day, quiz) => (student === 0 && quiz ? null : day));
  quizzes[2].name = "Quiz 3: Water";
  const { listed, warned } = await outcome({ ...downloads({ quizzes }), [file]: `Name,${header}\n${ADA},8\n` });
  expect([listed, warned]).toEqual([[], []]);
});

test.each(["Field diary late submissions.csv", "Field diary make-up.csv", "Field diary marks.csv"])(
  "a lone mark in %s is for the work of that name",
  async (file) => {
    const quizzes = weeklyQuizzes(3, (student, day, quiz) => (student === 0 && quiz ? null : day));
    quizzes[2].name = "Field diary";
    const { listed, warned } = await outcome({ ...downloads({ quizzes }), [file]: `Name,Mark\n${ADA},8\n` });
    expect([listed, warned]).toEqual([[], []]);
  },
);

test.each([
  ["Test 1 (2026-09-28) /20,Test 1 extra time", "3,15", "15,", [ADA], ["unread-column/not-a-mark"]],
  ["Test 1 (2026-09-28) /100,Test 1 moderation", "78,10", "70,", [], ["unread-column/extra"]],
  ["Midterm (2026-09-28) /20,Midterm corrections /5", "3,5", "15,", [ADA], ["unread-column/extra"]],
  ["Midterm (2026-09-28) /20,Midterm curved /20", "7,9", "14,18", [], []],
  ["Midterm (2026-09-28) /20,Problem set 4 (2026-09-28) /10", "3,9", "15,8", [ADA], []],
  ["Midterm (2026-09-28) /20,Problem set 4 (2026-09-28) /10", "19,1", "15,8", [], []],
  ["Paper 1 (2026-09-28) /20,Paper 2 (2026-09-28) /20", "19,3", "15,16", [], []],
  ["Paper 1 (2026-09-28) /20,Paper 2 (2026-09-28) /20", "3,19", "15,16", [], []],
  ["1st marker /20,2nd marker /20,Agreed mark /20", "9,10,10", "14,16,17", [], []],
  ["Test 1 (2026-09-28) /100,Test 1 moderation", "78,30", "70,", [ADA], []],
  ["Essay 1/10 /100,Essay 2nd marker /100", "78,", "70,71", [], []],
])("under %s, %s among %s lists %j", async (header, own, rest, names, ids) => {
  const varied = (one) => rest.replace(/\d+/, (mark) => Number(mark) + (one % 5));
  const typed = sheet(header, (one) => (one ? varied(one) : own));
  const { listed, warned } = await outcome({ ...downloads(), "marks.csv": typed });
  expect([listed, warned]).toEqual([names, ids]);
});

test.each([
  ["0,13,13", []],
  ["1,4,5", [ADA]],
  ["ABS,ABS,ABS", [ADA]],
])("parts that add up to a Mark are one exam, in which %s lists %j", async (own, names) => {
  const cells = (one) => (one ? `4,${10 + (one % 5)},${14 + (one % 5)}` : own);
  const typed = sheet("Multiple choice /5,Problems /15,Mark /20", cells);
  const { listed, warned } = await outcome({ ...downloads(), "Midterm 28 Sep.csv": typed });
  expect([listed, warned]).toEqual([names, []]);
});

test.each(["Midterm extra time.csv", "Midterm room 2.csv"])(
  "a mark in %s is for the exam that she lacks",
  async (file) => {
    const typed = sheet("Midterm (2026-09-28) /20", (one) => (one ? 12 + (one % 7) : ""));
    expect((await outcome({ ...downloads(), "marks.csv": typed, [file]: `Name,Mark\n${ADA},17\n` })).listed).toEqual(
      [],
    );
  },
);

test("a typed copy of an assignment's marks changes no reason", async () => {
  const files = contentsOf("fixtures/coursework");
  const wanted = Object.entries(files).filter(([name]) => /^logs_| Grades/.test(name));
  const kept = Object.fromEntries(wanted.map(([name, bytes]) => [name, Buffer.from(bytes, "latin1")]));
  const rows = records("fixtures/coursework/ENV101 Grades-20261115_2100-comma_separated.csv");
  const copy = rows.map((row) => `${row["Email address"]},${row["Assignment: Lab report (Real)"]}\n`).join("");
  const [without, withCopy] = [
    await outcome(kept),
    await outcome({ ...kept, "marks.csv": `Email,Lab report /100\n${copy}` }),
  ];
  expect(copy).toMatch(/,89\.00\n/);
  expect(withCopy.result.contacts).toEqual(without.result.contacts);
  expect(withCopy.result.quizzes).toEqual(without.result.quizzes);
});

test.each([
  ["Midterm (large print)", []],
  ["Midterm - Ada", []],
  ["Final exam", [ADA]],
])("one student's %s, on the day of the midterm exam that she lacks, lists %j", async (name, names) => {
  const quizzes = weeklyQuizzes(3, (student, day, quiz) => (student === 0 && quiz === 2 ? null : day));
  quizzes[2].name = "Midterm exam";
  const copy = { name, day: (student) => (student === 0 ? 22 : null) };
  const { result } = await outcome(downloads({ quizzes: [...quizzes, copy] }));
  expect(result.contacts.map(({ student }) => result.students.find(({ key }) => key === student).name)).toEqual(names);
});

test.each([
  ["Cuestionario de práctica", []],
  ["Übungsquiz", []],
  ["Quiz d'entraînement", []],
  ["練習クイズ", []],
  ["Test de autoevaluación", []],
  ["Prueba diagnóstica", []],
  ["Diagnóstico diferencial", [ADA]],
  ["Plan d'entraînement", [ADA]],
  ["Práctica", [ADA]],
  ["Übung", [ADA]],
])("skipping %s twice lists %j", async (title, names) => {
  const quizzes = weeklyQuizzes(3, (student, day, quiz) => (student === 0 && quiz ? null : day));
  for (const quiz of [1, 2]) quizzes[quiz].name = `${title} ${quiz}`;
  expect((await outcome(downloads({ quizzes }))).listed).toEqual(names);
});
