import { anaExplainedOn, days, listOn, tiny } from "../../testing/tiny.ts";

/** Ana is last seen on day 30, in a class of ten in which `worse` classmates have been in less. */
const quiet = (worse, Ana = {}) =>
  tiny({
    Ana: { visits: days(0, 30), ...Ana },
    Worse: { copies: worse, visits: days(0, 70, 3) },
    Rest: { copies: 9 - worse },
  });

test.each([
  [1, 40, true],
  [2, 40, false],
  [2, "44 11:59:59", false],
  [4, "44 12:00", true],
])("silent, with %i of ten at more risk, on day %s, she is listed: %s", (worse, when, isListed) => {
  const course = quiet(worse);
  expect(anaExplainedOn(course, when).verdict.join().includes("just one mild sign")).toBe(!isListed);
  expect(listOn(course, when).change.Ana !== undefined).toBe(isListed);
});

test("a reason that is set aside is still given, with her place in the class", () => {
  expect(anaExplainedOn(quiet(2), 40)).toMatchObject({
    verdict: [expect.any(String), expect.stringContaining("does not list them: Silent for 10 days")],
    // Two of ten have been in less, and she came on days 13 to 30 of the last 28.
    ranking: [
      "Overall they are at more risk than most of the class, but not in the fifth at most risk.",
      "They have lately come to Moodle on about 18 days in 28: lower than most of the class.",
    ],
  });
});

test.each([
  [{ notes: [{ on: 35, excusedUntil: 50 }] }, "They are excused"],
  [{ left: 33 }, "no longer active"],
  [{ visits: days(0) }, "Nothing in their visits"],
])("%j is not listed: %s", (Ana, verdict) => expect(anaExplainedOn(quiet(0, Ana), 40).verdict[0]).toContain(verdict));

test("what is not held against her is named, and her own facts have their source", () => {
  const later = { gradebook: null, due: 50 };
  const course = tiny({
    Ana: { joined: 6, visits: days(6, 31), scores: [null, 90, later] },
    Rest: { copies: 4, scores: [70, 70, 70] },
  });
  expect(anaExplainedOn(course, 40)).toMatchObject({
    allowances: [
      "Not seen for 9 days, but their recent marks are good, so it counts only after two weeks of teaching.",
      "“Quiz 1” does not count as missed: they were not enrolled in time for it.",
      "“Quiz 3” does not count as missed: their deadline is 20 Oct.",
    ],
    known: [
      "Enrolled on 6 Sep 2026 (from the log).",
      "Their own deadline for “Quiz 3” is 20 Oct 2026 (from Moodle's record).",
    ],
  });
});

test.each([
  [2, false],
  [3, true],
])("back after a silence, with %i of ten at more risk, she is recovered: %s", (worse, isRecovered) => {
  const course = quiet(worse, { visits: [...days(0, 20), ...days(36)] });
  expect(listOn(course, 42).recovered.includes("Ana")).toBe(isRecovered);
});

test.each([true, false])("her mean score says that it leaves out a team's mark, if there is one: %s", (team) => {
  const students = { Ana: { scores: [40, 90] }, Rest: { copies: 5, scores: [60, 70] } };
  const course = tiny(students, { quizzes: [{ essay: true }, { essay: true, team }] });
  const ranking = anaExplainedOn(course, 40).ranking.join(" ");
  expect(ranking).toContain(`mean score is ${team ? 40 : 65}%`);
  expect(ranking.includes("team work are left out")).toBe(team);
});
