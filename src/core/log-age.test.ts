import { isOldLog } from "./log-age.ts";

const daysAgo = (days) => new Date(Date.now() - days * 864e5).toISOString();

test("a log is old after eight whole days", () => {
  expect([isOldLog(daysAgo(8.5)), isOldLog(daysAgo(9.5))]).toEqual([false, true]);
});
