import { anaAgainst, anaCodesOn, anaStandingOn, reasonsOn, tiny } from "../../../testing/tiny.ts";

const low = (course) => anaCodesOn(course, 40).includes("low-scores");

test.each([
  [[49.9, 49.9], 80, true],
  [[50, 50], 80, false],
  [[40, 40], 60.1, true],
  [[40, 40], 59.9, false],
  // A single score must be lower, and further behind.
  [[39.9], 80, true],
  [[40], 80, false],
  [[30], 60.1, true],
  [[30], 60, true],
  [[30], 59.9, false],
  // Only the last three scores among the last four quizzes count.
  [[100, 45, 45, 45], 70, true],
  [[0, 70, 45, 45], 70, false],
  [[100, 45, null, null, 45], 70, true],
  [[10, null, null, null, null], 70, false],
  // A latest score at the class mean ends it.
  [[0, 0, 69.9], 70, true],
  [[0, 0, 70], 70, false],
])("%j against a class mean of %d: %s", (scores, mean, expected) => {
  expect(low(anaAgainst(scores, mean))).toBe(expected);
});

test.each([
  [[20, 30, 40], [6, 13], "reading-low-scores"],
  [[20, 30, 40], [6], "low-scores"],
  [[20, 30], [6], "low-scores"],
  [[20], [6], "reading-low-scores"],
])("%j, with the class's only clicks on days %j: %s", (scores, clicks, code) => {
  expect(anaCodesOn(anaAgainst(scores, 70, { clicks }), 40)).toEqual([code]);
});

test.each([
  [[20], [], "Low scores: 20% in their latest quiz, against the class's 60%."],
  [[20, 30], [], "Low scores: 25% over their last 2 quizzes, against the class's 65%."],
  [
    [20, 30, 40],
    [6, 13],
    "Opens more material than most, but scores low: 30% over their last 3 quizzes, against the class's 70%.",
  ],
])("the sentence for %j against 60, 70 and 80", (scores, clicks, sentence) => {
  expect(Object.values(reasonsOn(anaAgainst(scores, [60, 70, 80], { clicks }), 40).Ana)).toEqual([sentence]);
});

test("scores with no dates are judged by their mean, whatever their order", () => {
  const undated = (...scores) => scores.map((gradebook) => ({ gradebook }));
  const course = tiny({
    Ana: { scores: undated(0, 0, 0, 10, 90) },
    Ben: { scores: undated(100, 100, 100, 0, 0) },
    Rest: { copies: 3, scores: undated(90, 90, 90, 90, 90) },
  });
  // The class mean is (20 + 60 + 3 × 90) / 5.
  expect(reasonsOn(course, 40)).toEqual({
    Ana: { "low-scores": "Low scores: 20% over 5 assessments, against the class's 70%." },
  });
});

test.each([
  [40, 80, "listed"],
  [70, 79.9, "recovered"],
  [70, 80.1, "neither"],
])("after 35 against 70, a score of %d against %d leaves her %s", (score, mean, standing) => {
  expect(anaStandingOn(anaAgainst([35, score], [70, mean]), 17)).toBe(standing);
});

// Exactly on the threshold, where rounding error puts the figure on the wrong side.
test("a gap of exactly 20 is low", () => {
  expect(low(anaAgainst([40, 40], 60))).toBe(true);
});

test("a gap of exactly 10 is a recovery", () => {
  expect(anaStandingOn(anaAgainst([35, 70], [70, 80]), 17)).toBe("recovered");
});

test.each([
  [[60], true],
  [[60, 60], true],
  [[60, 60, 60], false],
  [[70], false],
])("four undated zeros beside the dated scores %j, where the class has 70: %s", (dated, expected) => {
  const undated = (gradebook) => Array(4).fill({ gradebook });
  const course = tiny({
    Ana: { scores: [...undated(0), ...dated] },
    Ben: { copies: 2, scores: [...undated(80), ...dated.map(() => 60)] },
    Rest: { copies: 2, scores: [...undated(90), ...dated.map(() => 80)] },
  });
  expect(anaCodesOn(course, 55).includes("low-scores")).toBe(expected);
});

test("tests that a student was never set do not age their own scores", () => {
  const course = tiny({
    Ana: { scores: [100, 30, 30, "unknown", "unknown"] },
    Rest: { copies: 2, scores: [70, 70, 70, 70, 70] },
    Other: { copies: 2, scores: [80, 80, 80, 80, 80] },
  });
  expect(low(course)).toBe(false);
});

test.each([
  [70, []],
  [69, ["Low scores: 20% on average in “Quiz 1” and “Quiz 2”, against the class's 70%."]],
])("%i in a quiz that is still open, after two low scores, leaves %j", (score, texts) => {
  const course = tiny({ Ana: { scores: [20, 20, score] }, Rest: { copies: 5, scores: [80, 80, null] } });
  expect(Object.values(reasonsOn(course, 22).Ana ?? {})).toEqual(texts);
});
