import { isDeepStrictEqual } from "node:util";
import { ClassheatError } from "../../core/error.ts";
import { Notices } from "../../core/notices.ts";
import { OWN_HEADER } from "../../core/product.ts";
import { noExcuseBeside, recordLine } from "../../core/record.ts";
import { isoDate, type Time } from "../../core/time.ts";
import { cleanText, isDamaged } from "../../read/cells.ts";
import { lastBatch } from "../../read/csv-rows.ts";
import { HEAD_ROWS, type Row, type Table } from "../../read/table.ts";
import type { KindContext } from "../kind.ts";
import { findLayout, type Layout } from "../moodle/header.ts";
import type { PersonRef } from "../people.ts";
import { type ContactRecord, contactedKind } from "./contacted.ts";
import { type RecordColumns, recordColumns } from "./contacted-columns.ts";
import { type Spelling, spellingOf } from "./contacted-spelling.ts";

/** What is to be recorded of one student. */
export interface NewEntry {
  student: { key: string; name: string; email: string | null };
  /** Whether a row's person can only be this student. */
  isStudent(person: PersonRef): boolean;
  date: Time;
  text: string;
  /** The last second of the excuse. */
  excusedUntil: Time | null;
}

/** The text to put after a record, and its rows as they will be read. */
export interface Addition {
  text: string;
  rows: ContactRecord["rows"];
}

type Context = Omit<KindContext, "notices">;

/** A record's text, as it reads under one separator. */
interface Reading {
  separator: string;
  layout: Layout;
  columns: RecordColumns;
  cells: Row[];
  rows: ContactRecord["rows"];
}

const SEPARATORS = [",", ";", "\t", "|"];

async function readingOf(name: string, text: string, separator: string, context: Context): Promise<Reading | null> {
  try {
    const batch = lastBatch(name, text.replace(/^\uFEFF/, ""), separator, 1);
    const table: Table = { name, format: "csv", head: batch.rows.slice(0, HEAD_ROWS), batches: () => [batch] };
    const layout = findLayout(table.head);
    const columns = recordColumns(table, layout);
    const record = await contactedKind.read?.({ table, layout }, { ...context, notices: new Notices() });
    if (!columns || !record || typeof record === "string" || OWN_HEADER.test(layout.header[0] ?? "")) return null;
    return { separator, layout, columns, cells: batch.rows, rows: record.rows };
  } catch (error) {
    if (error instanceof ClassheatError) return null;
    throw error;
  }
}

/** The student goes in by key, since a name that is theirs alone today may not be so next week. */
function cellsOf({ student, date, text, excusedUntil }: NewEntry, { layout, columns }: Reading, spell: Spelling): Row {
  const { email, fullName, firstName, lastName, id, username } = layout.columns;
  const nameColumn = fullName ?? firstName ?? lastName;
  const values = new Map([
    [columns.date, spell(date)],
    [columns.note, text],
    [columns.excused, excusedUntil === null ? noExcuseBeside(text) : spell(excusedUntil)],
  ]);
  if (email !== undefined && student.email) values.set(email, student.email).set(nameColumn ?? -1, student.name);
  else values.set(nameColumn ?? id ?? username ?? -1, student.key);
  return layout.header.map((_, column) => values.get(column) ?? "");
}

/** Whether a row of a record says just what an entry does. */
export function says(row: ContactRecord["rows"][number], entry: NewEntry): boolean {
  const sameDates = row.date === entry.date && row.excusedUntil === entry.excusedUntil && row.excusedFrom === null;
  return sameDates && row.text === cleanText(entry.text.replaceAll("&", "&amp;")) && entry.isStudent(row.person);
}

/**
 * What to put after the CSV record `text` so that it holds `entries` too, in its own separator, columns and dates.
 * Each try is read back. Null if none gives every old row unchanged and every new one whole, as when a column is lacking.
 */
export async function additionTo(
  name: string,
  text: string,
  entries: NewEntry[],
  context: Context,
): Promise<Addition | null> {
  const readings = await Promise.all(SEPARATORS.map((separator) => readingOf(name, text, separator, context)));
  const before = readings.find((reading) => reading !== null);
  if (!before) return null;
  const days = before.rows.flatMap(({ date, excusedUntil }) => [date ?? [], excusedUntil ?? []].flat());
  const lineEnd = /\r\n|\n|\r/.exec(text)?.[0] ?? "\n";
  const opening = /[\r\n]$/.test(text) ? "" : lineEnd;
  for (const spell of [spellingOf(days, new Set(before.cells.flat().map(cleanText))), isoDate]) {
    const lines = entries.map((entry) => recordLine(cellsOf(entry, before, spell), before.separator) + lineEnd);
    const added = opening + lines.join("");
    const wouldMixEncodings = isDamaged(text) && /\P{ASCII}/u.test(added);
    const after = await readingOf(name, text + added, before.separator, context);
    if (!after || wouldMixEncodings) continue;
    const [old, rows] = [after.rows.slice(0, before.rows.length), after.rows.slice(before.rows.length)];
    const areWhole = entries.every((entry, index) => rows[index] && says(rows[index], entry));
    if (areWhole && isDeepStrictEqual(old, before.rows)) return { text: added, rows };
  }
  return null;
}
