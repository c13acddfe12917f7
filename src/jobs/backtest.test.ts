import { join } from "node:path";
import { backtest } from "../index.ts";
import { folder } from "../testing/run.ts";
import { dateOf, nameOf, simulate } from "../testing/simulate.ts";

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
