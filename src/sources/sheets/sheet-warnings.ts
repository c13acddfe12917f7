import { at, count } from "../../core/collections.ts";
import { isNumeric } from "../../read/numbers.ts";
import type { Line, Table } from "../../read/table.ts";
import { personOf } from "../people.ts";
import type { ScoreItem } from "../scores.ts";
import type { Heading, InputContext } from "./context.ts";

/** Warns of students whom sorting has moved above the header. A single row there is usually weights or maxima. */
export function warnOfRowsAbove(table: Table, heading: Heading, columns: number[], context: InputContext): void {
  const above = count(
    table.head.slice(0, heading.index),
    (row) => personOf(row, heading.columns) && columns.some((column) => isNumeric(row[column])),
  );
  if (above > 1) context.notices.warn("rows-above-header", { file: table.name, count: above });
}

/** Warns of a score that looks like a slip of the finger: above the maximum, or with none, far above all others. */
export function warnOfOddScore(
  file: string,
  { name, entries, maximum, total }: ScoreItem,
  lines: Line[],
  { notices }: InputContext,
): void {
  const scores = entries.filter((entry) => typeof entry === "number").sort((a, b) => b - a);
  const [highest = 0, next = 0] = scores;
  if (total || !scores.length) return;
  const figures = { file, line: at(lines, entries.indexOf(highest)).line, score: highest, personal: [name] };
  const farAbove = scores.length >= 5 && next > 0 && highest > 4 * next;
  if (maximum && highest > maximum) notices.warn("odd-score/above-maximum", { ...figures, maximum });
  if (!maximum && farAbove) notices.warn("odd-score/far-above", { ...figures, next });
}
