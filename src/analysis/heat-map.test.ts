import { analyseCourse } from "../index.ts";
import { fixture, records } from "../testing/run.ts";
import { emailOf } from "../testing/simulate.ts";
import { cellOf, reasonsOf, simulated } from "../testing/simulated-results.ts";
import { heatMapOn, tiny } from "../testing/tiny.ts";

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
  ["a class of one", { size: 1 }, /one student/, {}],
  ["equal scores", { score: () => 7 }, /same score/, {}],
  ["no clicks at all", {}, /same number of clicks/, { materials: ["book"] }],
])("%s says what could not be computed", async (_, options, message, settings) => {
  const result = await simulated(options)(undefined, settings);
  expect(result.quizzes[0].notApplicable.join()).toMatch(message);
  expect(numbersIn(result).filter((value) => !Number.isFinite(value))).toEqual([]);
  expect(result.contacts).toEqual([]);
});

describe("one quiz", () => {
  /** The heat map of students "0", "1" and so on, who have these clicks and scores. */
  const cells = (field, clicks, scores, centre?) => {
    const students = scores.map((score, index) => ({ scores: [score], clicks: Array(clicks[index]).fill(3) }));
    return Object.values(heatMapOn(tiny({ ...students }, { centre }), 10)).map((row) => row[field][0]);
  };

  test.each([
    ["each quadrant", [3, 1, 1, 3], [80, 80, 40, 40], "mean", ["QI", "QII", "QIII", "QIV"]],
    ["a tie counts as above", [1, 2, 3], [59, 60, 61], "mean", ["QIII", "QI", "QI"]],
    ["so does a tie that rounding would break", [1, 1, 1], [0.1, 0.2, 0.3], "mean", ["QIV", "QI", "QI"]],
    ["no clicks is never above the mean", [0, 0], [80, 40], "mean", ["QII", "QIII"]],
    ["no clicks is never above the median", [0, 0, 9], [80, 40, 60], "median", ["QII", "QIII", "QI"]],
    ["an absentee's clicks are not in the mean", [1, 3, 50], [40, 80, null], "mean", ["QIII", "QI", null]],
  ])("%s", (_, clicks, scores, centre, quadrants) => {
    expect(cells("quadrants", clicks, scores, centre)).toEqual(quadrants);
  });

  test.each([
    ["one click away", [1, 3], [20, 80], [false, false]],
    ["half a click away", [1, 2], [20, 80], [true, true]],
    ["one answer of 5 away", [1, 1, 9], [45, 50, 55], [false, true, false]],
    ["10 away, the most that an answer is worth", [1, 9], [40, 60], [false, false]],
    ["9.5 away", [1, 9], [40, 59], [true, true]],
    ["2.5 away, the least that an answer is worth", [1, 1, 9, 9], [47.5, 48, 52, 52.5], [false, true, true, false]],
  ])("near a boundary: %s", (_, clicks, scores, near) => {
    expect(cells("near", clicks, scores)).toEqual(near);
  });
});

test("the term sets the clicks up to the last quiz's end against the mean of the scores", () => {
  const course = tiny({
    Ana: { clicks: [1, 9, "21 10:00:59", "21 10:01"], scores: [40, null, 80] },
    Ben: { scores: [70, 70, 70] },
  });
  expect(heatMapOn(course, 30).Ana.term).toMatchObject({ clicks: 3, score: expect.closeTo(60, 9), quadrant: "QIV" });
});

test.each([
  ["QII QII", []],
  ["QII QII QII", ["never-qi"]],
  ["QI QII QII", []],
  ["QI QII QII QII", ["left-qi"]],
  ["QIII QIV", []],
  ["QI QIII QIV", []],
  ["QII QIII QIV", ["never-qi"]],
  ["QI QIII QIV - QIII", ["left-qi", "low-run"]],
  ["- QI", []],
  ["- - QI QI QI QI QI QI", ["many-absences"]],
  ["- - QI QI QI QI QI QI QI", []],
])("the warning signs of %s are %j", (row, signs) => {
  const quadrants = row.split(" ");
  const Ana = {
    scores: quadrants.map((quadrant) => ({ QI: 90, QII: 90, QIII: 10, QIV: 10 })[quadrant] ?? null),
    clicks: quadrants.flatMap((quadrant, week) => (["QI", "QIV"].includes(quadrant) ? [7 * week + 3] : [])),
  };
  const course = tiny({ Ana, Rest: { copies: 2, scores: quadrants.map(() => 50) } });
  expect(heatMapOn(course, 70).Ana.signs).toEqual(signs);
});

test.each([
  [["unknown", "unknown"], "unknown"],
  [[null, "unknown"], "unknown"],
  [[null, {}], "unmarked"],
  [[null, null], "absent"],
])("with quizzes of %j, the term's cell is %s", (scores, status) => {
  const course = tiny({ Ana: { scores }, Rest: { copies: 6, scores: [60, 70] } });
  expect(heatMapOn(course, 30).Ana.term.status).toBe(status);
});

test("a student who sat nothing heads the heat map, above one who is always low", async () => {
  const low = (student) => student === 1;
  const result = await simulated({
    away: (student) => student === 7,
    clicks: (student) => (low(student) ? 0 : 2),
    score: (student) => (low(student) ? 1 : undefined),
  })();
  expect(result.heatMapOrder.slice(0, 2)).toEqual([emailOf(7), emailOf(1)]);
});
