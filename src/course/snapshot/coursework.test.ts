import { dueSoonOn, marksOn, statesOn, tiny } from "../../testing/tiny.ts";

const own = (more) => ({ gradebook: null, ...more });
const handedIn = (at, more = {}) => own({ attempts: [{ at }], ...more });
const DRAFT = { at: 5, unfinished: true };

/** An essay that the rest hand in on day 7. */
const course = (ana, essay = {}, student = {}) =>
  tiny(
    { Ana: { scores: [ana], ...student }, Rest: { copies: 7, scores: [{ at: 7 }] } },
    { quizzes: [{ essay: true, ...essay }] },
  );

test.each([
  ["handed in during the deadline's minute", handedIn("8 17:00:59"), 20, "on time"],
  ["handed in the minute after", handedIn("8 17:01"), 20, "late"],
  ["handed in, then again after the deadline", own({ attempts: [{ at: 8 }, { at: 9 }] }), 20, "on time"],
  ["nothing, just before the deadline", null, "8 16:59:59", "not due"],
  ["nothing, at the deadline", null, "8 17:00", "missing"],
  ["a draft, before the deadline", DRAFT, 6, "not due"],
  ["a draft, after it", DRAFT, 9, "draft"],
  ["handed in after the report's date", handedIn(12), 10, "missing"],
  ["an extension to day 12, on day 11", own({ due: 12 }), 11, "not due"],
  ["an extension to day 12, on day 13", own({ due: 12 }), 13, "missing"],
  ["an extension to day 12, met", handedIn(12, { due: 12 }), 20, "on time"],
  ["more time with no date", own({ moreTime: 6 }), 60, "unknown"],
  ["more time that was given after the report's date", own({ moreTime: 11 }), 10, "missing"],
  ["more time with no date, and handed in after the class", handedIn(12, { moreTime: 6 }), 20, "unknown"],
  ["a mark for work on paper", own({ gradebook: 60 }), 20, "unknown"],
  ["a 0 for work that never came", own({ gradebook: 0 }), 20, "missing"],
  ["excused", own({ gradebook: "excused" }), 20, "excused"],
])("due on day 8 at 17:00: %s", (_, ana, when, state) => {
  expect(statesOn(course(ana, { due: "8 17:00" }), when).Ana).toEqual([state]);
});

test.each([
  [{ joined: "6 16:59" }, {}, "missing"],
  [{ joined: "6 17:01" }, {}, "not enrolled"],
  [{ left: 7 }, {}, "not enrolled"],
  [{ left: 2, rejoined: "6 16:59" }, {}, "missing"],
  [{ left: 2, rejoined: "6 17:01" }, {}, "not enrolled"],
  [{}, { optional: true }, "unknown"],
])("a student %j and an essay %j give %s", (student, essay, state) => {
  expect(statesOn(course(null, { due: "8 17:00", ...essay }, student), 20).Ana).toEqual([state]);
});

test.each([
  [null, "10 10:00:58", "not due"],
  [null, "10 10:00:59", "missing"],
  [handedIn(6), 20, "unknown"],
  [handedIn(12), 20, "unknown"],
])("with no known deadline, %j on day %s is %s", (ana, when, state) => {
  expect(statesOn(course(ana), when).Ana).toEqual([state]);
});

test.each([
  ["70 23:59:59", "missing"],
  ["71 00:00", "unknown"],
])("with a log to day 70, nothing handed in by a deadline on day %s is %s", (due, state) => {
  expect(statesOn(course(null, { due }), 75).Ana).toEqual([state]);
  const quiz = tiny({ Ana: {}, Rest: { copies: 7, scores: [70] } }, { quizzes: [{ due }] });
  expect(marksOn(quiz, 75).Ana).toEqual([state === "missing" ? "absent" : state]);
});

test.each([
  [9, "not due"],
  [10, "missing"],
])("the three days' wait after an inferred end needs a log to show it: one to day %i gives %s", (last, state) => {
  const students = { Ana: {}, Rest: { copies: 7, scores: [{ at: 7 }] } };
  expect(statesOn(tiny(students, { quizzes: [{ essay: true }], log: [0, last] }), 20).Ana).toEqual([state]);
});

test.each([
  ["highest", 90],
  ["first", 30],
  ["last", 60],
  ["average", 60],
])("a quiz marked by its %s attempt gives %i", (method, score) => {
  const attempts = [
    { at: 9, score: 60 },
    { at: 7, score: 30 },
    { at: 8, score: 90 },
  ];
  const quiz = tiny(
    { Ana: { scores: [own({ attempts })] }, Rest: { copies: 3, scores: [70] } },
    { quizzes: [{ method }] },
  );
  expect(marksOn(quiz, 20).Ana).toEqual([score]);
});

test("what is due in the coming week names who has not begun, by their own deadlines", () => {
  const students = {
    Ana: { scores: [null] },
    Ben: { scores: [DRAFT] },
    Cy: { scores: [own({ due: 30 })] },
    Di: { scores: [{ at: 4 }] },
  };
  const essay = tiny(students, { quizzes: [{ essay: true, due: 14 }] });
  expect(dueSoonOn(essay, 6)).toEqual([]);
  expect(dueSoonOn(essay, 7)).toEqual([
    { name: "Essay 1", assignment: true, due: "2026-09-14T23:59:59", notStarted: ["Ana"], begun: ["Ben"] },
  ]);
});

test("two deadlines in the coming week each name their own students", () => {
  const essay = tiny({ Ana: { scores: [own({ due: 16 })] }, Ben: {} }, { quizzes: [{ essay: true, due: 14 }] });
  expect(dueSoonOn(essay, 10).map(({ due, notStarted }) => [due, notStarted])).toEqual([
    ["2026-09-14T23:59:59", ["Ben"]],
    ["2026-09-16T23:59:59", ["Ana"]],
  ]);
});

test("a 0 is not missing work for a namesake whom the log cannot trace", () => {
  const untraced = course(own({ gradebook: 0 }), { due: "8 17:00" }, { linked: false });
  expect(statesOn(untraced, 20).Ana).toEqual(["unknown"]);
});
