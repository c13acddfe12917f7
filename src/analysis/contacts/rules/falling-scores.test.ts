import { anaAgainst, anaCodesOn, anaStandingOn, days, reasonsOn } from "../../../testing/tiny.ts";

test.each([
  ["a fall of 20.1", [80, 80, 59.9, 59.9], [60, 60, 80, 80], true],
  ["a fall of 20", [80, 80, 60, 60], [60, 60, 80, 80], true],
  ["a fall of 19.9", [80, 80, 60.1, 60.1], [60, 60, 80, 80], false],
  ["a gap grown by 30.1", [80, 80, 40, 40], [80, 80, 70.1, 70.1], true],
  ["a gap grown by 29.9", [80, 80, 40, 40], [80, 80, 69.9, 69.9], false],
  ["15.1 in one of the two", [80, 80, 54.9, 20], [80, 80, 70, 70], true],
  ["14.9 in the first of the two", [80, 80, 55.1, 20], [80, 80, 70, 70], false],
  ["14.9 in the second of the two", [80, 80, 20, 55.1], [80, 80, 70, 70], false],
  ["a gap now of 15.1", [90, 90, 50, 50], [60, 60, 65.1, 65.1], true],
  ["a gap now of 15", [90, 90, 50, 50], [60, 60, 65, 65], true],
  ["a gap now of 14.9", [90, 90, 50, 50], [60, 60, 64.9, 64.9], false],
  ["one earlier score", [90, 20, 20], [70, 70, 70], false],
  ["two hard quizzes for everyone", [80, 80, 20, 20], [80, 80, 30, 30], false],
])("%s, %j against %j: %s", (_, scores, means, expected) => {
  expect(anaCodesOn(anaAgainst(scores, means), 40).includes("falling-scores")).toBe(expected);
});

test("the sentence gives the earlier mean, the last two and the class's", () => {
  expect(reasonsOn(anaAgainst([100, 90, 80, 50, 40], [70, 70, 70, 80, 70]), 40).Ana).toEqual({
    "falling-scores":
      "Falling scores: from 90% earlier in the term to 45% over their last 2 quizzes, against the class's 75%.",
  });
});

test.each([
  [45, "listed"],
  [69.9, "neither"],
  [70.1, "recovered"],
])("after a fall, a score of %d against 80 leaves her %s", (score, standing) => {
  expect(anaStandingOn(anaAgainst([80, 80, 45, 45, score], 80, { clicks: days(0) }), 38)).toBe(standing);
});

// Exactly on the threshold, where rounding error puts the figure on the wrong side.
test.each([
  ["a gap grown by exactly 30", [80, 80, 40, 40]],
  ["exactly 15 in one of the two", [80, 80, 55, 20]],
])("%s is a fall", (_, scores) => {
  expect(anaCodesOn(anaAgainst(scores, [80, 80, 70, 70]), 40)).toContain("falling-scores");
});
