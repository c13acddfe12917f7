import { rowsByGroup, rowsStillToMark } from "./still-to-mark.ts";

/** A digit is a score, "a" is ABS and a dot is an empty cell. */
function waiting(column, groups = "") {
  const cells = [...column].map((cell) => cell.replace(".", ""));
  const entries = cells.map((cell) => (/\d/.test(cell) ? Number(cell) : "blank"));
  return [...rowsStillToMark(cells, entries, rowsByGroup([...groups]))];
}

test.each([
  ["5.73.....", [4, 5, 6, 7, 8]],
  ["5.73....", []],
  [".....37.5", [4, 3, 2, 1, 0]],
  ["....37.5", []],
  [".....7.....", []],
  ["573aaaaa", []],
  ["753.....", []],
  ["357.....", []],
  [`${"57".repeat(10)}.....`, [20, 21, 22, 23, 24]],
  [`${"57".repeat(22)}5.....`, [45, 46, 47, 48, 49]],
  [`${"57".repeat(23)}.....`, []],
  [".....", []],
])("in the column %s, the rows %j are still to mark", (column, rows) => expect(waiting(column)).toEqual(rows));

test.each([
  ["5.7.3.", "ABABAB", [1, 3, 5]],
  ["5.7.3.", "ABABAC", []],
  ["5.7a3.", "ABABAB", []],
])("in the column %s of the groups %s, the rows %j are", (column, groups, rows) =>
  expect(waiting(column, groups)).toEqual(rows),
);
