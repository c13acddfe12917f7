import { marksOn, tiny } from "../../testing/tiny.ts";

/** Ana's mark in a quiz that her classmates sat on day 7, and which ended at 10:00:59. */
const markOn = (when, ana) => marksOn(tiny({ Ana: ana, Rest: { copies: 9, scores: [70] } }), when).Ana[0];
const attempts = [
  { at: 7, score: 40 },
  { at: 12, score: 90 },
  { at: 15, score: 60 },
];

test.each([
  ["the highest attempt", 20, 90, { attempts, gradebook: null }],
  ["the highest attempt so far", "12 09:59:59", 40, { attempts, gradebook: null }],
  ["the highest attempt so far", "12 10:00:00", 90, { attempts, gradebook: null }],
  ["the gradebook's score", "15 10:00:00", 63, { attempts, gradebook: 63 }],
  ["an attempt, while the gradebook knows of a later one", "15 09:59:59", 90, { attempts, gradebook: 63 }],
  ["an attempt, until the grade is given", "18 11:59:59", 90, { attempts, gradebook: 63, marked: 18 }],
  ["the grade once given", "18 12:00:00", 63, { attempts, gradebook: 63, marked: 18 }],
  ["a gradebook score with no attempt", 20, 63, { gradebook: 63 }],
  ["a real zero", 20, 0, 0],
  ["a finished attempt with no score", 20, "unmarked", { at: 7 }],
  ["work that the gradebook has yet to mark", 20, "unmarked", { gradebook: "unmarked" }],
  ["an attempt that was never finished", 20, "unfinished", { at: 7, unfinished: true }],
  ["an attempt that has yet to start", 10, "absent", { at: 12, unfinished: true }],
  ["a make-up that has yet to happen", 10, "absent", { attempts: [{ at: 12, score: 90 }], gradebook: 90 }],
  ["no attempt", 20, "absent", null],
  ["a blank in the gradebook", 20, "absent", { gradebook: "blank" }],
  ["no attempt yet", 7, "pending", null],
  ["an exemption", 20, "excused", { gradebook: "excused" }],
  ["no word in any file", 20, "unknown", "unknown"],
])("%s, on day %s: %s", (_, when, mark, sitting) => {
  expect(markOn(when, { scores: [sitting] })).toBe(mark);
});

test.each([
  [{ joined: "5 10:00:59" }, "absent"],
  [{ joined: "5 10:01:00" }, "not enrolled"],
  [{ joined: 6, scores: [55] }, 55],
  [{ left: "7 10:00:59" }, "not enrolled"],
  [{ left: "7 10:01:00" }, "absent"],
])("with %j: %s", (ana, mark) => {
  expect(markOn(20, ana)).toBe(mark);
});

test.each([
  ["2 00:00:00", "absent"],
  ["2 00:00:01", "not enrolled"],
])("an enrolment in the log's first two days is not late: on day %s, %s from a quiz on day 3", (joined, mark) => {
  const course = tiny({ Ana: { joined }, Rest: { copies: 4, scores: [70] } }, { quizzes: [{ day: 3 }] });
  expect(marksOn(course, 20).Ana).toEqual([mark]);
});
