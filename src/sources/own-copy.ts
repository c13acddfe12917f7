import { headerKeys } from "../core/headers/keys.ts";
import { isNumeric } from "../read/numbers.ts";
import type { Row, Table } from "../read/table.ts";
import { type OwnTable, ownTableOf } from "./own-tables.ts";

/** Those of classheat's columns that say who a row is about. */
const WHO = ["student", "name", "email", "moodle_id"];
const DATE = /^\d+[/.-]\d+[/.-]\d+/;

/** Whether a column is one that classheat names after the course's own quizzes, weeks or periods. */
function isCourseColumn([header = [], ...rows]: Row[], column: number, { name, columns }: OwnTable): boolean {
  if (column > Math.max(...columns)) return false;
  if (name === "heatMap" || name === "grid") return !rows.some((row) => isNumeric(row[column] ?? ""));
  return name === "weeklyClicks" ? DATE.test(header[column] ?? "") : name === "pivot";
}

/**
 * What a teacher added to one of classheat's tables of students, as a table with no other column but the people.
 * Null if nothing was added.
 */
export function addedTo(table: Table): Table | null {
  const [labels = [], ...below] = table.head;
  const header = headerKeys(labels);
  if (header[0] !== "student_key") return null;
  const own = ownTableOf(header);
  const isInEveryTable = (key: string): boolean => WHO.includes(key) || key.endsWith("_key") || !key.trim();
  const isOwn = (key: string, column: number): boolean =>
    isInEveryTable(key) || own.columns.includes(column) || isCourseColumn([header, ...below], column, own);
  if (header.every(isOwn)) return null;
  const dropped = header.map((key, column) => isOwn(key, column) && !WHO.includes(key));
  const renamed = labels.map((label, column) => WHO.find((key) => key === header[column]) ?? label);
  const cut = (rows: Row[]): Row[] =>
    rows.map((row) => (row[0] === labels[0] ? renamed : row).filter((_, column) => !dropped[column]));
  return {
    ...table,
    stretch: undefined,
    isOwnCopy: true,
    head: cut(table.head),
    async *batches() {
      for await (const batch of table.batches()) yield { ...batch, rows: cut(batch.rows) };
    },
  };
}
