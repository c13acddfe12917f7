import { analyseCourse } from "../../jobs/report.ts";
import { folder } from "../../testing/run.ts";
import { nameOf, simulate, weeklyQuizzes } from "../../testing/simulate.ts";

const course = (options = {}) =>
  simulate({
    size: 6,
    lastDay: 27,
    quizzes: weeklyQuizzes(3),
    score: (student, quiz) => 4 + student + quiz / 2,
    ...options,
  });
const keeping = (files, pattern) => Object.fromEntries(Object.entries(files).filter(([name]) => pattern.test(name)));
const analyse = (files, options = {}) => analyseCourse([folder(files)], options);
const scoresOf = ({ quizzes }, student) => quizzes.map(({ name, cells }) => [name, cells[student].score]);
const sheet = (header, students, cells) =>
  [`Name,${header}`, ...students.map((student) => `${nameOf(student)},${cells(student)}`), ""].join("\n");
const LOG = keeping(course({ quizzes: [] }), /^logs_/);

test("one test out of 10 for one group and out of 20 for another is one column, on one scale", async () => {
  const result = await analyse({
    ...LOG,
    "a.csv": sheet("Test 1 (2026-09-16) /10", [0, 1, 2], (student) => 5 + student),
    "b.csv": sheet("Test 1 (2026-09-16) /20", [3, 4, 5], (student) => 10 + student),
  });
  expect(result.quizzes).toHaveLength(1);
  expect(result.students.map(({ meanPercent }) => Math.round(meanPercent))).toEqual([50, 60, 70, 65, 70, 75]);
});

test("a group that sits a test two days later has not missed it meanwhile", async () => {
  const files = {
    ...LOG,
    "a.csv": sheet("Test 1 (2026-09-18) /10", [0, 1], () => 5),
    "b.csv": sheet("Test 1 (2026-09-16) /10", [2, 3, 4, 5], (student) => student),
  };
  expect((await analyse(files, { asOf: "2026-09-17" })).quizzes[0].cells[0]).toMatchObject({
    score: null,
    status: "unknown",
  });
  expect((await analyse(files, { asOf: "2026-09-18" })).quizzes[0].cells[0].score).toBe(5);
});

test("a column of zeros is in nobody's mean", async () => {
  const all = [0, 1, 2, 3, 4, 5];
  const result = await analyse({
    ...LOG,
    "a.csv": sheet("Test 1 (2026-09-16) /10,Test 2 (2026-09-23) /10", all, (one) => `${5 + one},0`),
  });
  expect([result.quizzes.length, result.students[0].meanPercent, result.openQuizzes, result.warnings]).toEqual([
    1,
    50,
    [],
    [],
  ]);
});

test("quizzes that share a name each get their own column of the gradebook", async () => {
  const quizzes = weeklyQuizzes(3).map((quiz) => ({ ...quiz, name: "Weekly" }));
  expect(scoresOf(await analyse(keeping(course({ quizzes }), /^logs_| Grades/)), 0)).toEqual([
    ["Weekly (1)", 4],
    ["Weekly (2)", 4.5],
    ["Weekly (3)", 5],
  ]);
});

test("a newer gradebook with fewer items leaves the others, and one with a renamed item does not count it twice", async () => {
  const older = keeping(course({ lastDay: 26 }), / Grades/);
  const fewer = keeping(course({ quizzes: weeklyQuizzes(1) }), / Grades/);
  expect(
    scoresOf(await analyse({ ...keeping(course(), /^logs_/), ...older, ...fewer }), 0).map(([, score]) => score),
  ).toEqual([4, 4.5, 5]);
  const renamed = weeklyQuizzes(3).map((quiz) => ({ ...quiz, name: `New ${quiz.name}` }));
  const result = await analyse(
    { ...older, ...keeping(course({ quizzes: renamed }), /^logs_| Grades/) },
    { assessments: ["all"] },
  );
  expect(result.account.inferences.map(({ id }) => id)).toContain("older-copy");
  expect(result.quizzes.map(({ name }) => name)).toEqual(["New Quiz 1", "New Quiz 2", "New Quiz 3"]);
});

test("a gradebook from before the latest quizzes is reported, and one from after them is not", async () => {
  const warningsWith = async (lastDay) =>
    (await analyse({ ...keeping(course(), /^logs_/), ...keeping(course({ lastDay }), / Grades/) })).warnings.map(
      ({ message }) => message,
    );
  expect(await warningsWith(12)).toEqual([expect.stringMatching(/gradebook of 19 Sep 2026.*Quiz 2 and Quiz 3/)]);
  expect(await warningsWith(24)).toEqual([]);
});
