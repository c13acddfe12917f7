import { ClassheatError } from "../core/error.ts";
import { fold, listed } from "../core/text.ts";
import type { Row, Table } from "../read/table.ts";

export interface Found<Name extends string> {
  /** Of the header row. */
  index: number;
  header: Row;
  /** -1 for a column that is not there. */
  columns: Record<Name, number>;
}

/** The first row that has every `required` column. Each pattern is tried against the folded headers. */
export function findColumns<Name extends string>(
  head: Row[],
  patterns: Record<Name, RegExp>,
  required: NoInfer<Name>[],
): Found<Name> | null {
  for (const [index, header] of head.entries()) {
    const keys = header.map(fold);
    const columns = Object.fromEntries(
      Object.entries<RegExp>(patterns).map(([name, pattern]) => [name, keys.findIndex((key) => pattern.test(key))]),
    ) as Record<Name, number>;
    if (required.every((name) => columns[name] >= 0)) return { index, header, columns };
  }
  return null;
}

/** Rates a separator by whether it shows such a header, and otherwise by how many columns it makes. */
export const judgeBy =
  (find: (head: Row[]) => unknown) =>
  (head: Row[]): number =>
    find(head) ? 4 : 1 - 1 / Math.max(1, ...head.map((row) => row.length));

/** The same, or a refusal that names the columns that are missing. */
export function requireColumns<Name extends string>(
  table: Table,
  patterns: Record<Name, RegExp>,
  required: NoInfer<Name>[],
): Found<Name> {
  const found = findColumns(table.head, patterns, required);
  if (found) return found;
  const missing = required.filter((name) => !findColumns(table.head, patterns, [name]));
  throw new ClassheatError(
    `${table.name}: it has no column called ${listed(missing.length ? missing : required)}. Its header needs ${listed(required)}.`,
  );
}

/** A cell that says yes or no, in the ways that people and programs write it. */
export function labelValue(cell: string): boolean | null {
  const text = cell.trim();
  if (/^(\+?1([.,]0+)?|t|true|y|yes|right|correct)$/i.test(text)) return true;
  return /^((0|-1)([.,]0+)?|f|false|n|no|wrong|incorrect)$/i.test(text) ? false : null;
}
