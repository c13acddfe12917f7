import { anaAgainst, anaCodesOn, anaStandingOn, days, reasonsOn, tiny } from "../../../testing/tiny.ts";

/** Ana is last seen at noon on day 3. Of her 100 classmates some keep coming, some stop that night and some never come. */
const classOf = (coming, stopped) =>
  tiny({
    Ana: { visits: days(0, 3) },
    Coming: { copies: coming },
    Stopped: { copies: stopped, visits: [0, 1, 2, "3 23:59:59"] },
    Never: { copies: 100 - coming - stopped, visits: [] },
  });

test.each([
  [100, 0, "8 12:00:00", []],
  [100, 0, "10 11:59:59", []],
  [100, 0, "10 12:00:00", ["silent"]],
  [79, 21, 11, []],
  [80, 20, 11, ["silent"]],
  // From the third week, 80% of those ever seen is enough, if they are half of the class.
  [50, 0, "14 11:59:59", []],
  [50, 0, "14 12:00:00", ["silent"]],
  [49, 0, 15, []],
  [60, 15, 15, ["silent"]],
  [59, 15, 15, []],
  // After 14 whole days, half of the class is enough.
  [60, 40, "17 23:00:00", []],
  [60, 40, "18 01:00:00", ["silent"]],
])("with %i coming and %i stopped, on day %s: %j", (coming, stopped, when, codes) => {
  expect(anaCodesOn(classOf(coming, stopped), when)).toEqual(codes);
});

test.each([
  [[0, 80, 80, 80], 90, 35, false],
  [[100, 79, 80, 80], 90, 35, true],
  [[60, 60, 60, 60], 60, 35, false],
  [[60, 60, 60, 60], 61, 35, true],
  [[90, 90, 90, null], 70, 35, true],
  [[90, 90, 90, 90], 70, "42 11:59:59", false],
  [[90, 90, 90, 90], 70, "42 12:00:00", true],
])("last seen on day 28 with %j against %i, on day %s: silent is %s", (scores, mean, when, silent) => {
  expect(anaCodesOn(anaAgainst(scores, mean, { visits: days(0, 28) }), when).includes("silent")).toBe(silent);
});

test.each([
  ["27 11:59:59", []],
  ["27 12:00:00", ["silent"]],
])("enrolled again at noon on day 20, on day %s: %j", (when, codes) => {
  expect(anaCodesOn(tiny({ Ana: { visits: [3], left: 5, rejoined: 20 }, Rest: { copies: 4 } }), when)).toEqual(codes);
});

test("a typed quiz mark is no visit, unless the log may lack the attempt", () => {
  const course = tiny(
    { Ana: { visits: days(0, 10), scores: [{ gradebook: 70 }] }, Rest: { copies: 4, scores: [70] } },
    { quizzes: [{ day: 28 }], log: [0, 33] },
  );
  expect(anaCodesOn(course, 33)).toContain("silent");
  expect(anaCodesOn({ ...course, newestDownload: course.span.to + 2 * 86400 }, 33)).not.toContain("silent");
});

test("the sentence gives the days, the date and the share of the class", () => {
  expect(reasonsOn(classOf(85, 15), 12).Ana).toEqual({
    silent: "Silent for 9 days: last seen on 3 Sep, and 85% of the class has been in since.",
  });
});

test.each([
  [2, false],
  [4, true],
])("last seen on day 3, with her enrolment edited on day %i: a suspension is suggested is %s", (edited, suggested) => {
  const { silent } = reasonsOn(tiny({ Ana: { visits: [3], edited }, Rest: { copies: 4 } }), 12).Ana;
  expect(silent.includes("check that they are not suspended")).toBe(suggested);
});

test.each([
  [[3], "listed"],
  [[3, 18], "recovered"],
])("with visits on days %j she is %s on day 20", (visits, standing) => {
  expect(anaStandingOn(tiny({ Ana: { visits }, Rest: { copies: 4, visits: [3, 12, 19] } }), 20)).toBe(standing);
});

test("a reason that lapses without a visit is no recovery", () => {
  // By day 20 so many have joined and not come that under half of the class has been in.
  const course = tiny({ Ana: { visits: [3] }, Rest: { copies: 4 }, New: { copies: 5, joined: 19, visits: [] } });
  expect([anaStandingOn(course, 13), anaStandingOn(course, 20)]).toEqual(["listed", "neither"]);
});
