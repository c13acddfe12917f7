import { days, marksOn, reasonsOn, tiny } from "../../testing/tiny.ts";

const sat = (when) => ({ at: when, score: 70 });

/** Checks Ana's mark in the latest quiz, and that an end date in the settings leaves her no grace. */
function expectMark(students, when, mark) {
  expect(marksOn(tiny(students), when).Ana.at(-1)).toBe(mark);
  expect(marksOn(tiny(students, { quizzes: [{ end: 6 }, { end: 13 }] }), when).Ana.at(-1)).toBe("absent");
}

test.each([
  [3, 30, "11 09:59:59", "pending"],
  [3, 30, "11 10:00:00", "absent"],
  [3, 31, 10, "absent"],
  [2, 10, 10, "pending"],
  [1, 10, 10, "absent"],
])("still being taken: %i of %i finish on day 10 at 10:00, so on day %s she is %s", (late, size, when, mark) => {
  const Late = { copies: late, scores: [sat(10)] };
  expectMark({ Ana: {}, Late, Rest: { copies: size - late - 1, scores: [70] } }, when, mark);
});

test.each([
  [days(2, 20, 2), "25 09:59:59", "pending"],
  [days(2, 20, 2), "25 10:00:00", "absent"],
  // Two on one day are a fifth of ten takers, and under a fifth of eleven.
  [[4, ...days(4, 20, 2)], 22, "absent"],
  [[4, ...days(2, 20, 2)], 22, "pending"],
])("no rush: with finishes on days %j, on day %s she is %s", (finishes, when, mark) => {
  expectMark({ Ana: {}, ...finishes.map((day) => ({ scores: [sat(day)] })) }, when, mark);
});

test.each([
  [2, 20, 10, "pending"],
  [2, 19, 10, "absent"],
  [0, 15, 10, "pending"],
  [0, 14, 10, "excused"],
  [1, 14, 10, "absent"],
  [0, 2, 10, "absent"],
  [0, 3, 10, "excused"],
  [0, 5, 10, "excused"],
  [0, 20, "14 10:00:58", "pending"],
  [0, 20, "14 10:00:59", "excused"],
  [2, 20, "14 10:00:59", "absent"],
])("by group: %i of her group of %i in a class of 100 have sat, so on day %s she is %s", (takers, size, when, mark) => {
  const groups = ["Later"];
  const students = {
    Ana: { groups },
    Sat: { copies: takers, groups, scores: [70] },
    Waiting: { copies: size - takers - 1, groups },
    Rest: { copies: 100 - size, groups: ["Monday"], scores: [70] },
  };
  expectMark(students, when, mark);
});

test.each([
  [17, days(0), "excused"],
  [16, days(0), "absent"],
  [17, ["0 09:00"], "absent"],
])(
  "her group of three has not touched what %i of 20 others sat, and she came on days %j: %s",
  (takers, visits, mark) => {
    const groups = ["Distance"];
    const students = {
      Ana: { groups, visits },
      Mate: { copies: 2, groups },
      Sat: { copies: takers, scores: [70] },
      Away: { copies: 20 - takers },
    };
    expect(marksOn(tiny(students), 16).Ana).toEqual([mark]);
  },
);

test.each([
  [[4, 4, 4, 4], 33, "pending"],
  [[4, 4, 4, 4], 35, "absent"],
  [[7, 4, 4, 3], 33, "pending"],
  [[8, 4, 4, 4], 33, "absent"],
])("by turns: with %j finishing in successive weeks, on day %i she is %s", (turns, when, mark) => {
  expectMark({ Ana: {}, ...turns.map((copies, week) => ({ copies, scores: [sat(7 + 7 * week)] })) }, when, mark);
});

// The class sits at 10:00 on days 7 and 14.
test.each([
  [15, "7 22:00:01", "15 12:00", "pending"],
  [15, "7 22:00:00", "15 12:00", "absent"],
  [14, "9 10:00:00", "15 12:00", "absent"],
  [15, "9 10:00:00", "17 09:59:59", "pending"],
  [15, "9 10:00:00", "17 10:00:00", "absent"],
  [15, "13 22:00:00", "21 10:00:58", "pending"],
  [15, "13 22:00:00", "21 10:00:59", "absent"],
])("by habit: %i of 100 sat the first quiz on day %s, so on day %s she is %s", (size, habit, when, mark) => {
  const scores = [sat(habit)];
  const Rest = { copies: 100 - size, scores: [70, 70] };
  expectMark({ Ana: { scores }, Late: { copies: size - 1, scores }, Rest }, when, mark);
});

describe.each([
  ["with groups", ["Monday"], ["Later"]],
  ["without groups", [], []],
])("two sections, %s", (_, first, second) => {
  test.each([2, 5])("the section that sits %i days later misses nothing while it waits", (lag) => {
    const course = tiny({
      First: { copies: 18, groups: first, scores: days(7, 35, 7).map(sat) },
      Second: { copies: 12, groups: second, scores: days(7 + lag, 35 + lag, 7).map(sat) },
    });
    for (const day of [7, 8, 6 + lag, 14, 15, 13 + lag, 36, 46]) {
      expect([day, reasonsOn(course, day)]).toEqual([day, {}]);
      // Before the second section has ever sat, only its group can tell it from absentees.
      if (day > 12 || second.length) expect(marksOn(course, day)["Second 1"]).not.toContain("absent");
    }
  });
});

test("students who are each in a team of one are no section that has yet to sit", () => {
  const alone = (name) => [name, { groups: [name] }];
  const students = { ...Object.fromEntries(["Ana", "Ben", "Cy"].map(alone)), Rest: { copies: 9, scores: [70] } };
  expect(marksOn(tiny(students), 10).Ana).toEqual(["absent"]);
});
