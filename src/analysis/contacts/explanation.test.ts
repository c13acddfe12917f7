import { anaExplainedOn, days, listOn, tiny } from "../../testing/tiny.ts";

/** Ana is last seen on day 30, in a class of ten in which `worse` classmates have been in less. */
const quiet = (worse, Ana = {}) =>
  tiny({
    Ana: { visits: days(0, 30), ...Ana },
    Worse: { copies: worse, visits: days(0, 70, 3) },
    Rest: { copies: 9 - worse },
  });

test.each([
  [1, 40, "On the list."],
  [2, 40, "only one weak reason"],
  [2, "44 11:59:59", "only one weak reason"],
  [4, "44 12:00", "On the list."],
])("silent, with %i of ten at more risk, on day %s: %s", (worse, when, verdict) => {
  const course = quiet(worse);
  expect(anaExplainedOn(course, when).verdict[0]).toContain(verdict);
  expect(listOn(course, when).change.Ana !== undefined).toBe(verdict === "On the list.");
});

test("a reason that is set aside is still given, with her place in the class", () => {
  expect(anaExplainedOn(quiet(2), 40)).toMatchObject({
    verdict: [expect.any(String), expect.stringContaining("Set aside: Silent for 10 days")],
    ranking: [
      "25% of the class is at more risk, going by these.",
      "Days on Moodle lately, per four weeks of class: 18, ahead of 25% of the class.",
    ],
  });
});

test.each([
  [{ notes: [{ on: 35, excusedUntil: 50 }] }, "because you have excused them"],
  [{ left: 33 }, "because they have left"],
  [{ visits: days(0) }, "no rule gives a reason"],
])("%j is not listed: %s", (Ana, verdict) => expect(anaExplainedOn(quiet(0, Ana), 40).verdict[0]).toContain(verdict));

test("what is not held against her is named, and her own facts have their source", () => {
  const later = { gradebook: null, due: 50 };
  const course = tiny({
    Ana: { joined: 6, visits: days(6, 31), scores: [null, 90, later] },
    Rest: { copies: 4, scores: [70, 70, 70] },
  });
  expect(anaExplainedOn(course, 40)).toMatchObject({
    allowances: [
      "Not seen for 9 days, but their marks are good, so it counts only after two weeks.",
      "“Quiz 1” is not missed: they were not enrolled in time for it.",
      "“Quiz 3” is not missed: their deadline is 20 Oct.",
    ],
    facts: [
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
