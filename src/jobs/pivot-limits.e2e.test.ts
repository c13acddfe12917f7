import { existsSync } from "node:fs";
import { join } from "node:path";
import { logOf, opens } from "../testing/log.ts";
import { folder } from "../testing/run.ts";
import { pivot } from "./pivot.ts";

const START = Date.UTC(2026, 8, 1);
const minute = (number) => new Date(START + number * 60_000).toISOString().slice(0, 19);

/** A log in which each student opens something, and each material is opened. */
function course(students, materials = 1) {
  const rows = Array.from({ length: Math.max(students, materials) }, (_, row) =>
    opens(minute(0), 100 + (row % students), 1 + (row % materials)),
  );
  return folder({ "log.csv": logOf([...rows, opens(minute(20_000), 100, 1)]) });
}

function table(students, minutes, options = {}) {
  const to = minute(minutes).slice(0, 16);
  return pivot([course(students)], { by: "minute", from: "2026-09-01", to, ...options });
}

const sizeOf = ({ rows, columns }) => [rows.length, columns.length];

test("16,370 columns", async () => {
  expect(sizeOf(await table(2, 16_370))).toEqual([2, 16_370]);
  await expect(table(2, 16_371)).rejects.toThrow(/more than Excel's 16,384 columns.*--by 15min/);
});

test("1,048,000 rows, with their subtotals", async () => {
  // A page holds fewer cells than that, so a table of just so many rows gets as far as the next refusal.
  const out = join(folder(), "pivot.html");
  const refusalOf = (materials) => pivot([course(1000, materials)], { rows: "student,material", by: "year", out });
  await expect(refusalOf(1047)).rejects.toThrow("more than 1,000,000 cells");
  await expect(refusalOf(1048)).rejects.toThrow(/more than 1,048,000 rows.*--group/);
});

test("20,000,000 cells when printed", async () => {
  expect(sizeOf(await table(2000, 10_000))).toEqual([2000, 10_000]);
  await expect(table(2000, 10_001)).rejects.toThrow("more than 20,000,000 cells");
});

test("1,048,575 cells with --long", async () => {
  expect(sizeOf(await table(1023, 1025, { long: true }))).toEqual([1023, 1025]);
  await expect(table(1024, 1024, { long: true })).rejects.toThrow("more than 1,048,575 cells");
});

test("1,000,000 cells in a page", async () => {
  const out = join(folder(), "pivot.html");
  await expect(table(101, 9901, { out })).rejects.toThrow("more than 1,000,000 cells");
  expect(existsSync(out)).toBe(false);
  expect(sizeOf(await table(1000, 1000, { out }))).toEqual([1000, 1000]);
});

// Files at these limits take too long to write in a test. The count is the one that is tested from both sides above.
test.each([
  ["xlsx", 300, "3,000,000"],
  ["csv", 2000, "20,000,000"],
  ["tsv", 2000, "20,000,000"],
])("a column past the limit of an %s file", async (extension, students, limit) => {
  const out = join(folder(), `pivot.${extension}`);
  await expect(table(students, 10_001, { out })).rejects.toThrow(`more than ${limit} cells`);
});
