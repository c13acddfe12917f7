import { anaCodesOn, reasonsOn, tiny } from "../../testing/tiny.ts";

const isLow = (course) => anaCodesOn(course, 25).includes("low-scores");

test.each([
  [8, true],
  [7, false],
])("a last score that %i of nine classmates share leaves her low: %s", (alike, expected) => {
  const course = tiny({
    Ana: { scores: [20, 20, 75] },
    Alike: { copies: alike, scores: [80, 80, 75] },
    Other: { copies: 9 - alike, scores: [70, 70, 70] },
  });
  expect(isLow(course)).toBe(expected);
});

// With Ana's 20, the first two class means are 70% where the rest have 680 between them, and just over with 681.
test.each([
  [680, 85, true],
  [681, 85, false],
  [500, 84, false],
])("after the rest's %i points, her share of a class mean of %i leaves her low: %s", (points, mean, expected) => {
  const rest = (last) => ({ copies: 3, scores: [points / 9, points / 9, last] });
  const course = tiny({ Ana: { scores: [20, 20, mean] }, A: rest(mean - 5), B: rest(mean), C: rest(mean + 5) });
  expect(isLow(course)).toBe(expected);
});

test("scores on both sides of an easy quiz are named, and not called the last", () => {
  const rest = (last) => ({ copies: 3, scores: [70, last, 70, 70] });
  const course = tiny({ Ana: { scores: [20, 100, 30, 40] }, A: rest(85), B: rest(90), C: rest(95) });
  expect(Object.values(reasonsOn(course, 32).Ana).join()).toContain(
    "30% on average in “Quiz 1”, “Quiz 3” and “Quiz 4”",
  );
});
