import { dateOf, weeklyQuizzes } from "../../testing/simulate.ts";
import { cellOf, reasonsOf, simulated } from "../../testing/simulated-results.ts";

const missed = (result) =>
  result.quizzes.flatMap(({ name, cells }) => cells.filter(({ status }) => status === "absent").map(() => name));

describe.each([
  ["with groups", (student) => (student < 18 ? "Wednesday" : "Later")],
  ["without groups", () => ""],
])("two sections, %s", (_, group) => {
  test.each([2, 5])("the section that sits %i days later misses nothing while it waits", async (lag) => {
    const quizzes = weeklyQuizzes(5, (student, day) => (student < 18 ? day : day + lag));
    const course = simulated({ group, quizzes });
    for (const day of [9, 10, 8 + lag, 16, 17, 15 + lag, 38, 48]) {
      const result = await course(day);
      expect([day, reasonsOf(result)]).toEqual([day, {}]);
      // Before the second section has ever sat, only its group can tell it from absentees.
      if (day > 14 || group(0)) expect([day, missed(result)]).toEqual([day, []]);
    }
  });
});

test("a make-up counts as a score but does not move the end", async () => {
  const result = await simulated({ quizzes: weeklyQuizzes(1, (student, day) => (student ? day : day + 6)) })();
  expect(result.quizzes[0].windowEnd).toBe(`${dateOf(9)}T10:19:59`);
  expect(cellOf(result, result.quizzes[0], 0).status).toBe("scored");
});

test("the grace for a missed quiz ends within a day of the rush", async () => {
  const course = simulated({ quizzes: weeklyQuizzes(1, (student, day) => (student ? day : null)) });
  expect(missed(await course(9))).toEqual([]);
  expect(missed(await course(10))).toEqual(["Quiz 1"]);
});

test("quizzes a day apart are self-paced, and count the 7 days before each attempt", async () => {
  const quizzes = [14, 15, 16].map((day) => ({ name: `Day ${day}`, day: () => day }));
  const result = await simulated({ quizzes, visits: (_, day) => day < 14, clicks: () => 1 })(20);
  expect(result.quizzes.map(({ selfPaced }) => selfPaced)).toEqual([false, true, true]);
  // Days 10 to 13, and day 9 if the click came after that time of day.
  for (const { clicks } of result.quizzes[2].cells) expect([4, 5]).toContain(clicks);
  expect(reasonsOf(result)).toEqual({});
});

test("a quiz that is open all term lists nobody while the class trickles through it", async () => {
  const quizzes = [{ name: "Any time", day: (student) => 3 + Math.floor(1.5 * student) }];
  const course = simulated({ quizzes });
  expect((await course(20)).openQuizzes).toMatchObject([{ name: "Any time", finished: 12, current: true }]);
  for (const day of [20, 27, 34, 41, 48]) expect([day, reasonsOf(await course(day))]).toEqual([day, {}]);
  expect((await course()).quizzes[0].selfPaced).toBe(true);
});

test("an optional quiz stays open, ends no window and is never missed", async () => {
  const optional = { name: "Optional", day: (student) => (student < 6 ? 19 : null) };
  const [plain, result] = [await simulated()(), await simulated({ quizzes: [...weeklyQuizzes(6), optional] })()];
  expect(result.openQuizzes).toMatchObject([{ name: "Optional", finished: 6, current: false }]);
  expect(result.quizzes).toEqual(plain.quizzes);
  expect(reasonsOf(result)).toEqual({});
});

test("an open quiz says who has not started", async () => {
  const result = await simulated({ quizzes: weeklyQuizzes(1, (student, day) => day + (student < 10 ? 0 : 2)) })(9);
  expect(result.openQuizzes[0].notStarted).toHaveLength(20);
});

test("a quiz that nobody took gives no column and no reasons", async () => {
  const result = await simulated({ quizzes: [...weeklyQuizzes(2), { name: "Unused", day: () => null }] })();
  expect(result.quizzes.map(({ name }) => name)).toEqual(["Quiz 1", "Quiz 2"]);
  expect(reasonsOf(result)).toEqual({});
});

test("a quiz that two in five skip is not, on its own, a reason", async () => {
  const quizzes = weeklyQuizzes(6, (student, day, quiz) => (quiz === 5 && student < 12 ? null : day));
  expect(reasonsOf(await simulated({ quizzes })())).toEqual({});
});
