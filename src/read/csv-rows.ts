import type { CsvError, Options } from "csv-parse";
import { parse } from "csv-parse/sync";
import Papa from "papaparse";
import { ClassheatError } from "../core/error.ts";
import { type Batch, cutOff, type Row, startLines } from "./table.ts";

interface Split {
  rows: Row[];
  /** The text stops inside a quoted cell, whose row is left out. */
  unclosed: boolean;
}

/** How csv-parse reads every file, adding to `rows`. A quotation mark that is out of place is kept as text. */
export function parserOptions(delimiter: string, rows: Row[]): Options {
  return {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    on_record: (row: Row) => void rows.push(row),
  };
}

function split(text: string, delimiter: string): Split {
  const rows: Row[] = [];
  try {
    parse(text, parserOptions(delimiter, rows));
    return { rows, unclosed: false };
  } catch (error) {
    if ((error as CsvError).code !== "CSV_QUOTE_NOT_CLOSED") throw error;
    return { rows, unclosed: true };
  }
}

/** Papa Parse differs from csv-parse, and reports no error, on a leading byte-order mark and on `"a" ,b`. */
function misleadsPapa(text: string, delimiter: string): boolean {
  const spacesAfterQuote = new RegExp(`"[^\\S\\n${delimiter}]+[\\n${delimiter}]`);
  return text.startsWith("\uFEFF") || spacesAfterQuote.test(text);
}

/**
 * The rows that csv-parse gives for whole lines that end in LF. Papa Parse is several times faster,
 * so it splits any text whose quotation marks are all in place.
 */
export function splitQuickly(text: string, delimiter: string): Split {
  if (misleadsPapa(text, delimiter)) return split(text, delimiter);
  const { data: rows, errors } = Papa.parse<Row>(text, { delimiter, newline: "\n" });
  if (errors.some(({ code }) => code !== "MissingQuotes")) return split(text, delimiter);
  // The last row is either the unclosed one, or the nothing after the last line end.
  rows.pop();
  return { rows, unclosed: errors.length > 0 };
}

/** Whether a cell such as `"Too busy` has run on, over line ends, to the opening quotation mark of another. */
function hasRunOn(cell: string, text: string): boolean {
  if (!cell.startsWith('"') || !/[\r\n]/.test(cell)) return false;
  const properlyQuoted = `"${cell.replaceAll('"', '""')}"`;
  return !text.includes(properlyQuoted);
}

/** The `startLines` of rows that were split from `text`. Refuses a row that has swallowed those after it. */
export function checkedLines(name: string, text: string, rows: Row[], first: number): number[] {
  const lines = startLines(rows, first);
  const index = rows.findIndex((row) => row.some((cell) => hasRunOn(cell, text)));
  if (index < 0) return lines;
  throw new ClassheatError(
    `${name}:${lines[index]}: a quotation mark in this row is never closed, so the rows after it would be lost. Close it or remove it.`,
  );
}

/** The rows of a text that runs from line `first` to the end of its file. */
export function lastBatch(name: string, text: string, delimiter: string, first: number): Batch {
  const { rows, unclosed } = split(text, delimiter);
  const lines = checkedLines(name, text, rows, first);
  const lineOf = (index: number): number => lines[index] ?? first;
  if (unclosed) throw cutOff(name, lineOf(rows.length));
  return { rows, lineOf, unterminated: !/[\r\n]$/.test(text) };
}
