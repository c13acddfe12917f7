import { analyseCourse, inspect } from "../../../index.ts";
import {
  byName,
  codes,
  courseFiles,
  csv,
  GRADEBOOK,
  LOG,
  logFile,
  logRows,
  STUDENTS,
  truth,
  view,
  visit,
} from "../../../testing/exports.ts";
import { folder } from "../../../testing/run.ts";

const FILES = courseFiles();
const analyse = (files) => analyseCourse([folder(files)]);
const retimed = (write) => logFile(logRows().map(([time, ...rest]) => [write(...time.split(/\D+/)), ...rest]));
const october = (from, to, students = STUDENTS, materials = [20, 21]) =>
  Array.from({ length: to - from + 1 }, (_, index) => to - index).flatMap((day) =>
    students.flatMap((who) => [
      ...materials.map((module) => view(`${day}/10/26, 14:${who.id}:${day + 10}`, who, "resource", module)),
      ...(materials.length > 1 ? [visit(`${day}/10/26, 13:${who.id}:${day + 10}`, who)] : []),
    ]),
  );
const [EARLIER, LATER] = ["logs_SEA_20261014-2300.csv", "logs_SEA_20261024-2300.csv"];

test("a log that Excel half converted counts once beside its original", async () => {
  const resaved = retimed((d, m, y, h, min, s) =>
    d <= 12 ? `${d}/${m}/20${y} ${h}:${min}` : `${d}/${m}/${y}, ${h}:${min}:${s}`,
  );
  expect(byName(await analyse({ ...FILES, "copy.csv": resaved }), "clicks")).toEqual(truth("clicks"));
});

test.each([
  ["from a year-first Excel", (d, m, y, h, min) => `20${d.padStart(2, "0")}/${m}/${y} ${h}:${min}`],
  ["with no year", (d, _m, _y, h, min) => `${d} Oct, ${h}:${min}`],
])("dates %s are read", async (_, write) => {
  const { files } = await inspect([folder({ [LOG]: retimed(write) })]);
  expect(files).toMatchObject([{ first: "2026-10-05T08:00:00", last: "2026-10-23T09:00:00" }]);
});

test.each([
  ["no year", "log.csv", (d) => `${d} Oct, 10:00`],
  ["another calendar", LOG, (d) => `${d}/07/05, 10:00`],
  ["another calendar", "log.csv", (d) => `${d}/10/2569, 10:00`],
])("dates with %s in %s are refused", async (cause, name, write) => {
  await expect(inspect([folder({ [name]: retimed(write) })])).rejects.toThrow(cause);
});

test("two time zones are refused, though the logs share only a few rows", async () => {
  const later = logFile(october(14, 24)).replaceAll(" 14:", " 20:").replaceAll(" 13:", " 19:");
  await expect(analyse({ [EARLIER]: logFile(october(1, 14)), [LATER]: later })).rejects.toThrow("time zones");
});

describe("after a full log", () => {
  const after = (rows) => analyse({ [EARLIER]: logFile(october(1, 14)), [LATER]: logFile(rows) });
  test.each([
    ["one student", october(15, 24, STUDENTS.slice(0, 1))],
    ["one group", october(15, 24, STUDENTS.slice(0, 3))],
    ["one group, from the start", october(1, 24, STUDENTS.slice(0, 4))],
    ["one activity", october(15, 24, STUDENTS, [20])],
  ])("a log of %s is left out, and makes nobody silent", async (_, rows) => {
    const result = await after(rows);
    expect(codes(result)).toContain("filtered-log");
    expect(result.account.files.map(({ name }) => name)).toEqual([EARLIER]);
    expect(result.contacts).toEqual([]);
  });
  test.each([
    ["a week in which one student stops", october(15, 24, STUDENTS.slice(1))],
    ["a holiday", [...october(24, 24, STUDENTS.slice(0, 2)), ...october(15, 15, STUDENTS.slice(0, 3))]],
  ])("%s is used", async (_, rows) => expect(codes(await after(rows))).not.toContain("filtered-log"));
});

test.each([
  ["one person", october(1, 24, STUDENTS.slice(0, 1))],
  ["one activity", october(1, 24, STUDENTS, [20])],
  ["one group", logRows(STUDENTS.slice(0, 2))],
])("a log of %s alone is refused", async (cause, rows) => {
  await expect(analyse({ [LOG]: logFile(rows), [GRADEBOOK]: FILES[GRADEBOOK] })).rejects.toThrow(cause);
});

test("each group's log, downloaded apart, makes the whole", async () => {
  const logs = { [LOG]: logFile(logRows(STUDENTS.slice(0, 2))), "b.csv": logFile(logRows(STUDENTS.slice(2))) };
  expect(byName(await analyse({ ...FILES, ...logs }), "clicks")).toEqual(truth("clicks"));
});

test("a forum export with readable dates is read", async () => {
  const posts = csv([
    ["id", "discussion", "parent", "userid", "created"],
    ["1", "4", "0", "11", "Tuesday, 13 October 2026, 9:01 AM"],
    ["2", "4", "1", "12", "Tuesday, 13 October 2026, 9:02 AM"],
  ]);
  const { files } = await inspect([folder({ ...FILES, "discussion.csv": posts })]);
  expect(files).toContainEqual({ name: "discussion.csv", kind: "forum", rows: 2, people: 2 });
});
