import { join } from "node:path";
import { backtest } from "../index.ts";
import { folder } from "../testing/run.ts";
import { dateOf, emailOf, nameOf, simulate, weeklyQuizzes } from "../testing/simulate.ts";

// Students 0 to 4 fall apart from the fourth quiz, on day 30.
const term = { score: (student, quiz) => (student < 5 && quiz >= 3 ? 1 : 8), visits: () => true };

function replay(options, outcomeOf, extra = "") {
  const rows = [...Array(30).keys()].flatMap((student) =>
    outcomeOf(student) ? `${nameOf(student)},${outcomeOf(student)}\n` : [],
  );
  const path = folder({ ...simulate(options), "outcomes.csv": `student,outcome\n${rows.join("")}${extra}` });
  return backtest([path], { outcomes: join(path, "outcomes.csv"), dateOrder: "dmy" });
}

const firstFiveFail = (student) => (student < 5 ? "fail" : "pass");
const weekEnding = ({ weeks }, day) => weeks.find(({ asOf }) => asOf === dateOf(day));

test("a fall is seen once it has happened, and not before", async () => {
  const result = await replay(term, firstFiveFail);
  expect(result).toMatchObject({ students: 30, failed: 5, warnings: [] });
  expect(weekEnding(result, 27)).toMatchObject({ listed: 0, auc: { classheat: 0.5, meanScore: 0.5 } });
  expect(weekEnding(result, 41)).toMatchObject({ listed: 5, auc: { classheat: 1 }, precision: { classheat: 1 } });
});

test("someone who left counts as failing, in the weeks when they were still there", async () => {
  const result = await replay(
    { ...term, left: (student) => (student === 29 ? 30 : null) },
    (student) => student < 29 && firstFiveFail(student),
  );
  expect(weekEnding(result, 27)).toMatchObject({ students: 30, failed: 6 });
  expect(weekEnding(result, 34)).toMatchObject({ students: 29, failed: 5 });
});

test("an outcome that matches nobody is named in a warning", async () => {
  expect(JSON.stringify((await replay(term, firstFiveFail, "Nobody Atall,fail\n")).warnings)).toContain("Nobody Atall");
});

test("outcomes that are all alike are refused", async () => {
  await expect(replay(term, () => "pass")).rejects.toThrow(/all alike/);
});

test("--final keeps the final out of the replay", async () => {
  const path = folder(simulate({ ...term, score: (student, quiz) => (student < 5 && quiz === 5 ? 1 : 8) }));
  const result = await backtest([path], { final: "Quiz 6", passMark: 5, dateOrder: "dmy" });
  expect(result).toMatchObject({ failed: 5, meanAuc: { classheat: 0.5, meanScore: 0.5 } });
  expect(result.weeks.at(-1)!.asOf).toBe(dateOf(41));
  await expect(backtest([path], { final: "Quiz 6" })).rejects.toThrow(/--pass-mark/);
});

describe("a results sheet", () => {
  const files = simulate(term);
  const read = (head, rowOf, options = {}) => {
    const rows = [...Array(30).keys()].map((student) => rowOf(student, student < 5));
    const path = folder({ ...files, "results.csv": [head, ...rows].join("\n") });
    return backtest([path], { outcomes: join(path, "results.csv"), dateOrder: "dmy", ...options });
  };
  const named = (bad, good) => (student, fails) => `${nameOf(student)},${fails ? bad : good}`;

  test.each([
    ["Results 2026,\n,\nName,Result", named("Failed", "Pass with merit"), {}, "Result"],
    ["Name,Status", named("Withdrawn", "Passed"), {}, "Status"],
    ["Name,Passed", named("0", "1"), {}, "Passed"],
    ["Name,Final %", named("49.5%", "50%"), { passMark: 50 }, "Final %"],
    ["Name,Grade", named("F", "D-"), {}, "Grade"],
    ["Name,Grade", named("C-", "C"), { passGrade: "c" }, "Grade"],
    ["Name,Mark,Grade,Quiz 1,Notes", named("38,N,90,x", "52,P,10,"), { passMark: 50 }, "Mark"],
    ["Name,Mark,Grade,Quiz 1,Notes", named("38,N,90,x", "52,P,10,"), {}, "Grade"],
    ["Name,Mark,Status", named(",Withdrawn", "60,"), { passMark: 50 }, "Mark"],
    ["Name,Exam,Essay", named("10,90", "90,10"), { passMark: 50, column: "exam" }, "Exam"],
    ["Email,Outcome", (student, fails) => `${emailOf(student)},${fails ? "fail" : "pass"}`, {}, "Outcome"],
    ["Surname,Outcome", (student, fails) => `${nameOf(student).slice(4)},${fails ? "fail" : "pass"}`, {}, "Outcome"],
  ])("%j is read", async (head, rowOf, options, outcome) => {
    expect(await read(head, rowOf, options)).toMatchObject({ students: 30, failed: 5, outcome, warnings: [] });
  });

  test("a result still to come leaves the student out", async () => {
    const result = await read("Name,Result", (student, fails) =>
      named("Fail", student < 8 ? "Deferred" : "Pass")(student, fails),
    );
    expect(result).toMatchObject({ students: 27, failed: 5, withoutOutcome: 3 });
  });

  test.each([
    ["Name,Mark", named("38", "52"), {}, /"Mark" holds numbers.*--pass-mark/],
    ["Name,Mark", named("0.38", "0.52"), { passMark: 50 }, /everyone failed.*from 0.38 to 0.52/],
    ["Name,Grade", named("B", "E"), {}, /results.csv:7: cannot read "E".*--pass-grade/],
    ["Name,Exam,Essay", named("10,90", "90,10"), { passMark: 50 }, /"Exam" and "Essay".*--column/],
    ["Name,Result", (student) => `${nameOf(0)},${student ? "pass" : "fail"}`, {}, /:3: .*another result on line 2/],
    ["Name,Result", (student) => `Zed Other${student},pass`, {}, /none of its rows matches/],
    ["Seat,Result", (student) => `${student},pass`, {}, /no column says who/],
  ])("%j is refused with its cause", async (head, rowOf, options, message) => {
    await expect(read(head, rowOf, options)).rejects.toThrow(message);
  });
});

test.each([
  [40, 40],
  [41, 21],
])("%i weeks are replayed %i times", async (weeks, replays) => {
  const long = { size: 8, lastDay: 7 * weeks, logOnly: true, quizzes: [], visits: (_, day) => day % 7 === 0 };
  const result = await replay(long, (student) => student < 8 && firstFiveFail(student));
  expect(result.weeks).toHaveLength(replays);
  expect(result.weeks.at(-1)!.asOf).toBe(dateOf(7 * weeks - 1));
});

describe("the end of teaching", () => {
  test("is the last graded work, though the class keeps coming", async () => {
    const { until, weeks } = await replay({ ...term, lastDay: 69 }, firstFiveFail);
    expect(until).toEqual({ date: dateOf(44), cause: "last-work" });
    expect(weeks.at(-1)!.asOf).toBe(dateOf(41));
  });

  test.each([
    [57, { date: dateOf(57), cause: "final" }],
    [59, { date: dateOf(44), cause: "last-work" }],
  ])("takes in a final on day %i only if it is within two weeks of the rest", async (day, until) => {
    const quizzes = [...weeklyQuizzes(6), { name: "Exam", day: () => day }];
    const path = folder(simulate({ ...term, lastDay: 69, quizzes }));
    expect((await backtest([path], { final: "Exam", passMark: 5, dateOrder: "dmy" })).until).toEqual(until);
  });

  test("is when the class left, if graded work stopped early", async () => {
    const visits = (student, day) => day < 56 || student < 10;
    const { until } = await replay({ visits, lastDay: 76, quizzes: weeklyQuizzes(1) }, firstFiveFail);
    expect(until).toEqual({ date: dateOf(55), cause: "class-left" });
  });

  const demo = (options) => backtest(["fixtures/semester"], { final: "Course total", passMark: 150, ...options });

  test("comes from the settings, and a total with no date does not stop the replay", async () => {
    const { until, weeks } = await demo({ term: { start: "2026-09-07", end: "2026-10-02" } });
    expect(until).toEqual({ date: "2026-10-02", cause: "term" });
    expect(weeks.map(({ asOf }) => asOf)).toEqual(["2026-09-13", "2026-09-20", "2026-09-27"]);
  });

  test("is named when it leaves no week", async () => {
    await expect(demo({ asOf: "2026-09-10" })).rejects.toThrow(/13 Sep 2026, but --as-of is 10 Sep 2026/);
  });
});
