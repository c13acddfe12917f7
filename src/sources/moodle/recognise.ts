import { count } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import type { Row } from "../../read/table.ts";
import { EMAIL } from "../people.ts";
import type { Field, Layout } from "./header.ts";
import { findLayout, recognisedColumns } from "./header.ts";

// What the readers of Moodle's exports share in telling which table is theirs.

export const isDescription = (cell: string): boolean => /^\s*The user with (the )?id /i.test(cell);
export const isEventClass = (cell = ""): boolean => /^\\+\w+\\+event\\+\w+$/.test(cell);

/** Whether a row has all of these headers, once folded. */
export const hasHeaders = (row: Row, names: string[]): boolean =>
  names.every((name) => row.some((cell) => fold(cell) === name));

export const hasAny = ({ columns }: Layout, ...fields: Field[]): boolean =>
  fields.some((field) => columns[field] !== undefined);

export const namesPeople = (layout: Layout): boolean => hasAny(layout, "firstName", "lastName", "fullName", "email");

/** A table from a database, whose readers find its columns by their own names. */
export const rawLayout = (index: number, header: Row): Layout => ({ index, header, columns: {}, language: null });

/** In an unknown language, a score export still has two name columns and then an email column. Gives its first row too. */
export function layoutByEmail(head: Row[]): { layout: Layout; email: number; first: Row } | null {
  const emailIn = (row: Row): number => row.findIndex((cell) => EMAIL.test(cell));
  const index = head.findIndex((row) => emailIn(row) >= 2) - 1;
  const [header, first] = [head[index], head[index + 1]];
  if (!header || !first) return null;
  const email = emailIn(first);
  return { layout: { index, header, columns: { email }, language: null }, email, first };
}

/** Sorting in a spreadsheet can move the header down among the rows. Those above it are then data, and not a title. */
export function withRowsAbove(head: Row[], layout: Layout): Layout {
  const { time, started, email } = layout.columns;
  const filled = (row: Row): number => count(row, Boolean);
  const isData = (row: Row): boolean =>
    filled(row) > filled(layout.header) / 2 &&
    (/\d:\d\d/.test(row[time ?? started ?? -1] ?? "") || EMAIL.test(row[email ?? -1] ?? ""));
  const first = head.slice(0, Math.max(0, layout.index)).findIndex(isData);
  return first < 0 ? layout : { ...layout, index: first - 1 };
}

/** Rates a table's first rows, so that the separator which makes them recognisable is chosen. */
export function judge(head: Row[]): number {
  if (head.some((row) => row.slice(1).some(isDescription) || isEventClass(row[1]))) return 4;
  const layout = findLayout(head);
  const widths = head.map((row) => row.length).sort((a, b) => a - b);
  // With no known header at all, the separator that makes columns of most rows is the best guess.
  return recognisedColumns(layout) * Math.min(1, layout.header.length - 1) + 1 - 1 / (widths[widths.length >> 1] ?? 1);
}
