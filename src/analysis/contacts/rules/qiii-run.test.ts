import { anaAgainst, anaCodesOn, anaStandingOn, reasonsOn } from "../../../testing/tiny.ts";

// With no clicks in a quiz's window, a score below the class mean is QIII. With the class's only click, it is QIV.
test.each([
  [[55, 55, 55], 80, [], true],
  [[55, 55], 80, [], false],
  [[55, 55, 55, 55], 80, [6], true],
  [[55, 55, 55, 55], 80, [13], false],
  [[59.9, 59.9, 59.9], 80, [], true],
  [[60, 60, 60], 80, [], false],
  [[55, 55, 55], 70.1, [], true],
  [[55, 55, 55], 69.9, [], false],
  [[55, 55, 55, null], 80, [], true],
  [[55, 55, 55, null, null], 80, [], false],
])("%j against %d, with clicks on days %j: %s", (scores, mean, clicks, expected) => {
  expect(anaCodesOn(anaAgainst(scores, mean, { clicks }), 40).includes("qiii-run")).toBe(expected);
});

test.each([
  [[40, 60, 60, 60], "in the last 4 quizzes they sat, averaging 55% against the class's 80%."],
  // The reason for low scores already gives the figures.
  [[30, 30, 30], "in the last 3 quizzes they sat."],
])("the sentence for %j", (scores, ending) => {
  expect(reasonsOn(anaAgainst(scores, 80), 40).Ana["qiii-run"]).toBe(
    `Below the class in both clicks and score ${ending}`,
  );
});

test.each([
  [65.1, [], "listed"],
  [64.9, [27], "neither"],
  [65.1, [27], "recovered"],
])("after a run, %d against 75 with clicks on days %j leaves her %s", (score, clicks, standing) => {
  expect(anaStandingOn(anaAgainst([55, 55, 55, score], 75, { clicks }), 31)).toBe(standing);
});

// Exactly on the threshold, where rounding error puts the figure on the wrong side.
test("a gap of exactly 15 is a run", () => {
  expect(anaCodesOn(anaAgainst([55, 55, 55], 70), 40)).toContain("qiii-run");
});
