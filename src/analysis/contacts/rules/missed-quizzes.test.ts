import { anaAgainst, anaCodesOn, anaStandingOn, reasonsOn, tiny } from "../../../testing/tiny.ts";

const dayAfterLatest = (course) => 7 * course.assessments.length + 12;
const missed = (course) => anaCodesOn(course, dayAfterLatest(course)).includes("missed-quizzes");

test("one missed quiz counts for three weeks, and with a log alone never lists by itself", () => {
  const course = anaAgainst([null], 70);
  expect([anaCodesOn(course, 27), anaCodesOn(course, 28)]).toEqual([["missed-quizzes"], []]);
  expect(anaCodesOn(tiny({ Ana: { scores: [null] }, Rest: { copies: 9, scores: [{ at: 7 }] } }), 12)).toEqual([]);
});

test.each([
  [[90, 90, null], 70, false],
  [[90, null, null], 70, true],
  [[null, 90, null], 70, true],
  [[null, 90, 90, null], 70, false],
  [[null, null, 90], 70, false],
  [[null], 70, true],
  [[59.9, null], 70, true],
  [[60, null], 70, false],
  [[50, null], 50.1, true],
  [[50, null], 50, false],
])("%j against a class mean of %d: %s", (scores, mean, expected) => {
  expect(missed(anaAgainst(scores, mean))).toBe(expected);
});

test.each([
  [[90, 90, null], true],
  [[null, null, 90], true],
  [[90, null, 90], false],
  [[null, null, 90, 90], false],
])("beside silence, %j: %s", (scores, expected) => {
  expect(missed(anaAgainst(scores, 70, { visits: [0] }))).toBe(expected);
});

/** A class of 100, of whom `takers` sit every quiz. */
const turnout = (takers, sitting, quizzes) =>
  tiny(
    { Ana: {}, Sat: { copies: takers, scores: quizzes.map(() => sitting) }, Absent: { copies: 99 - takers } },
    { quizzes },
  );
const SELF_PACED = { selfPaced: true };

test.each([
  ["one quiz", 74, false, 70, [{}]],
  ["one quiz", 75, true, 70, [{}]],
  ["two quizzes", 50, true, 70, [{}, {}]],
  ["two self-paced quizzes", 74, false, 70, [SELF_PACED, SELF_PACED]],
  ["two self-paced quizzes", 75, true, 70, [SELF_PACED, SELF_PACED]],
  ["two undated quizzes", 74, false, { score: 70 }, [{}, {}]],
  ["two undated quizzes", 75, true, { score: 70 }, [{}, {}]],
])("missing %s that %i of 100 took: %s", (_, takers, expected, sitting, quizzes) => {
  expect(missed(turnout(takers, sitting, quizzes))).toBe(expected);
});

test.each([
  [[null], "Missed “Quiz 1”, which 80% of the class took."],
  [[null, 55, 55, null], "Missed “Quiz 4”, which 80% of the class took, and 2 of 4 in all."],
  [[null, null], "Missed both quizzes so far."],
  [[null, null, null, null], "Missed all 4 quizzes so far."],
  [[null, 90, null], "Missed 2 of the last 3 quizzes (“Quiz 1” and “Quiz 3”)."],
  [[90, null, null, null], "Missed the last 3 quizzes (“Quiz 2”, “Quiz 3” and “Quiz 4”)."],
  [[null, 90, null, null], "Missed 2 of the last 3 quizzes (“Quiz 3” and “Quiz 4”), and 3 of 4 in all."],
])("the sentence for %j", (scores, sentence) => {
  expect(reasonsOn(anaAgainst(scores, 70), 7 * scores.length + 12).Ana["missed-quizzes"]).toBe(sentence);
});

test.each([
  [[null, null], "listed"],
  [[null, 50], "recovered"],
])("with %j against 70 she is %s on day 17", (scores, standing) => {
  expect(anaStandingOn(anaAgainst(scores, 70), 17)).toBe(standing);
});

test("a reason that lapses while she has still not sat the latest quiz is no recovery", () => {
  // A make-up of Quiz 1 on day 20 leaves one missed quiz and a good score.
  const course = tiny({ Ana: { scores: [{ at: 20, score: 90 }, null] }, Rest: { copies: 9, scores: [70, 70] } });
  expect([anaStandingOn(course, 17), anaStandingOn(course, 24)]).toEqual(["listed", "neither"]);
});

test.each([
  [12, 22, false],
  [22, 23, true],
])("quizzes on days 14 and 21, with an excuse from day %i to %i, are missed: %s", (on, excusedUntil, expected) => {
  const course = tiny({
    Ana: { scores: [70, null, null], notes: [{ on, excusedUntil }] },
    Rest: { copies: 4, scores: [70, 70, 70] },
  });
  expect(anaCodesOn(course, 26).includes("missed-quizzes")).toBe(expected);
});

test.each([
  ["dbb", "Has no finished attempt at “Quiz 2” and “Quiz 3”, though they began each."],
  ["b-b", "Has no finished attempt at “Quiz 1”, “Quiz 2” and “Quiz 3”, though they began 2 of them."],
  ["ddb", undefined],
  ["bdb", undefined],
  ["bbd", undefined],
])("quizzes that she did, began or skipped as %s give %s", (pattern, text) => {
  const scores = [...pattern].map(
    (sign, quiz) => ({ d: 90, b: { at: 7 * quiz + 7, unfinished: true }, "-": null })[sign],
  );
  const course = tiny({ Ana: { scores }, Rest: { copies: 7, scores: [70, 70, 70] } });
  expect(reasonsOn(course, 30).Ana?.["missed-quizzes"]).toBe(text);
});

test("a quiz that she has sat is her latest, even while it is open", () => {
  const course = tiny({ Ana: { scores: [null, null, 50] }, Rest: { copies: 5, scores: [80, 80, null] } });
  expect([20, 22].map((day) => anaCodesOn(course, day).includes("missed-quizzes"))).toEqual([true, false]);
});
