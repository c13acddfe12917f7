import { headerKeys } from "../core/headers/keys.ts";
import { OWN_COLUMNS } from "../core/product.ts";
import { isNumeric } from "../read/numbers.ts";
import type { Row, Table } from "../read/table.ts";

/** Those of classheat's columns that say who a row is about. */
const WHO = ["student", "name", "email", "moodle_id"];
const DATE = /^\d+[/.-]\d+[/.-]\d+/;

/** Whether a column is one that classheat names after the course's own quizzes, weeks or periods, or their score. */
function isCourseColumn([header = [], ...rows]: Row[], column: number): boolean {
  const isBefore = (key: string): boolean => column < header.indexOf(key);
  // Most languages head an assignment's score as they do any other.
  if (header[column] === "score") return isBefore("t2_score") || header[column - 1] === "handed_in";
  const isInGrid = isBefore("active") && !header.includes("moodle_id");
  if (isBefore("warning_signs") || isInGrid) return !rows.some((row) => isNumeric(row[column] ?? ""));
  return isBefore("all_clicks") ? DATE.test(header[column] ?? "") : isBefore("total");
}

/**
 * What a teacher added to one of classheat's tables of students, as a table with no other column but the people.
 * Null if nothing was added.
 */
export function addedTo(table: Table): Table | null {
  const [labels = [], ...below] = table.head;
  const header = headerKeys(labels);
  if (header[0] !== "student_key") return null;
  const isOwn = (key: string, column: number): boolean =>
    OWN_COLUMNS.test(key) || !key.trim() || isCourseColumn([header, ...below], column);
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
