import { analyseCourse } from "../index.ts";
import { fixture, records } from "../testing/run.ts";
import { cellOf, reasonsOf, simulated } from "../testing/simulated-results.ts";

const numbersIn = (value) =>
  value && typeof value === "object"
    ? Object.values(value).flatMap(numbersIn)
    : typeof value === "number"
      ? [value]
      : [];

test("the paper's Figure 3 is reproduced, with T² and p as SciPy gives them", async () => {
  const { quizzes, students } = await analyseCourse([fixture("paper")]);
  const [{ clicks, score, cells, placed }] = quizzes;
  expect([clicks.mean, score.mean, clicks.sd, score.sd].map((value) => value!.toFixed(3))).toEqual([
    "57.200",
    "6.950",
    "12.696",
    "2.480",
  ]);
  const truth = records(fixture("truth", "paper", "hotelling.csv"));
  expect(placed).toBe(truth.length);
  for (const row of truth) {
    const cell = cells[students.findIndex(({ email }) => email === `${row.student.toLowerCase()}@example.org`)];
    const close = (key) => expect.closeTo(Number(row[key]), 8);
    expect(cell).toMatchObject({
      clicks: Number(row.clicks),
      score: Number(row.score),
      clicksDeviation: close("dev_clicks"),
      scoreDeviation: close("dev_score"),
      quadrant: row.quadrant,
      t2: { clicks: close("t2_clicks"), score: close("t2_score"), joint: close("t2_both") },
      p: { clicks: close("p_beta_clicks"), score: close("p_beta_score"), joint: close("p_beta_both") },
    });
  }
});

test("every cell of the semester equals Moodle's database", async () => {
  const { quizzes, students } = await analyseCourse([fixture("semester")]);
  const truth = records(fixture("truth", "semester", "cells.csv")).filter(({ status }) => status !== "unenrolled");
  expect(truth).toHaveLength(611);
  const found = truth.map((row) => {
    const cell = quizzes[row.quiz_no - 1].cells[students.findIndex(({ email }) => email === row.email)];
    return [row.quiz, row.email, cell.clicks, cell.score, cell.quadrant];
  });
  expect(found).toEqual(
    truth.map((row) => [
      row.quiz,
      row.email,
      Number(row.clicks_dedup),
      row.grade ? expect.closeTo(Number(row.grade), 2) : null,
      row.quadrant_dedup || null,
    ]),
  );
});

test("--centre median stops one heavy clicker from putting the class below", async () => {
  const course = simulated({ visits: (_, day) => day % 7 === 0, clicks: (student) => (student ? 2 : 90) });
  const above = ({ quizzes: [{ quadrants }] }) => quadrants.QI + quadrants.QIV;
  expect(above(await course())).toBe(1);
  expect(above(await course(undefined, { centre: "median" }))).toBe(30);
});

test("an outlier is shown with its direction, and is no reason for contact", async () => {
  const result = await simulated({ clicks: (student) => (student ? 2 : 20) })();
  expect(result.outliers[0].directions).toContain("many clicks");
  expect(reasonsOf(result)).toEqual({});
});

test("--final replaces that quiz's column with the term's clicks against its score", async () => {
  const course = simulated({
    visits: (_, day) => day % 7 === 0,
    clicks: () => 1,
    score: (student, quiz) => (quiz === 5 ? student % 10 : 8),
  });
  const result = await course(undefined, { final: "Quiz 6" });
  expect(result.quizzes).toHaveLength(5);
  expect(cellOf(result, result.term, 3)).toMatchObject({ clicks: 7, score: 3 });
  expect((await course(30, { final: "Quiz 6" })).term!.name).toBe("Term");
});

test.each([
  ["a class of one", { size: 1 }, /one student/],
  ["equal scores", { score: () => 7 }, /same score/],
  ["no clicks at all", { visits: () => false }, /same number of clicks/],
])("%s says what could not be computed", async (_, options, message) => {
  const result = await simulated(options)();
  expect(result.quizzes[0].notApplicable.join()).toMatch(message);
  expect(numbersIn(result).filter((value) => !Number.isFinite(value))).toEqual([]);
  expect(result.contacts).toEqual([]);
});
