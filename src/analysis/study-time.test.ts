import { analyseCourse, pivot } from "../index.ts";
import { folder } from "../testing/run.ts";
import { studyTimeOf } from "./study-time.ts";

test.each([
  [[], 0, 0],
  [[100], 1, 0],
  [[100, 1900], 1, 30],
  [[100, 1901], 2, 0],
  [[100, 100, 700, 9000, 9090], 2, 12],
])("events at %j seconds make %i sittings and %i minutes", (times, sittings, minutes) => {
  expect(studyTimeOf(Uint32Array.from(times), 0, Infinity)).toEqual({ sittings, minutes });
});

test("only events within the period count", () => {
  expect(studyTimeOf(Uint32Array.from([60, 120, 240, 480]), 60, 479)).toEqual({ sittings: 1, minutes: 2 });
});

describe("a log", () => {
  const row = (time, name, id, page) =>
    page
      ? `"${time}",${name},-,Page: P${page},Page,Course module viewed,The user with id '${id}' viewed the 'page' activity with course module id '${page}'.,web,`
      : `"${time}",${name},-,Course: Maps,System,Course viewed,The user with id '${id}' viewed the course with id '2'.,web,`;
  const log = [
    "Time,User full name,Affected user,Event context,Component,Event name,Description,Origin,IP address",
    row("15/09/26, 09:00:00", "Ana Ruiz", 5, 1),
    row("15/09/26, 00:15:00", "Ana Ruiz", 5, 0),
    row("15/09/26, 00:10:00", "Ana Ruiz", 5, 2),
    row("14/09/26, 23:55:00", "Ben Cole", 6, 1),
    row("14/09/26, 23:50:00", "Ana Ruiz", 5, 1),
    row("14/09/26, 23:48:00", "Ana Ruiz", 5, 0),
  ].join("\n");
  const table = async (options) => {
    const { rows, totals } = await pivot([folder({ "log.csv": log })], { by: "day", ...options });
    return Object.fromEntries([...rows, totals].map(({ label, counts, total }) => [label, [...counts, total]]));
  };

  test("a sitting over midnight is in both days, and once in the total", async () => {
    expect(await table({ value: "sittings" })).toEqual({
      "Ana Ruiz": [1, 2, 2],
      "Ben Cole": [1, 0, 1],
      Total: [2, 2, 3],
    });
  });

  test("minutes go to the earlier event, whatever the filter", async () => {
    expect((await table({ value: "minutes" }))["Ana Ruiz"]).toEqual([22, 5, 27]);
    expect((await table({ value: "minutes", material: ["P1"] }))["Ana Ruiz"]).toEqual([20, 0, 20]);
    expect((await table({ value: "minutes", from: "2026-09-15" }))["Ana Ruiz"]).toEqual([5, 5]);
    expect((await table({ value: "minutes", asOf: "2026-09-14" }))["Ana Ruiz"]).toEqual([2, 2]);
  });

  test("the report has the same estimate", async () => {
    const { students } = await analyseCourse([folder({ "log.csv": log })]);
    expect(students[0].studyTime.soFar).toEqual({ sittings: 2, minutes: 27 });
  });
});
