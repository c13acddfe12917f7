import type { CsvError, Options } from "csv-parse";
import { parse } from "csv-parse/sync";
import { inferSchema, initParser } from "udsv";
import { entry } from "../core/collections.ts";
import { ClassheatError } from "../core/error.ts";
import { type Batch, cutOff, type Row, startLines } from "./table.ts";

interface Split {
  rows: Row[];
  /** The text stops inside a quoted cell, whose row is left out. */
  unclosed: boolean;
}

/** How csv-parse reads every file, adding to `rows`. A quotation mark that is out of place is kept as text. */
function parserOptions(delimiter: string, rows: Row[]): Options {
  return {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    on_record: (row: Row) => void rows.push(row),
  };
}

function split(text: string, delimiter: string, most = Infinity): Split {
  const rows: Row[] = [];
  try {
    parse(text, { ...parserOptions(delimiter, rows), to: Number.isFinite(most) ? most : -1 });
    return { rows, unclosed: false };
  } catch (error) {
    if ((error as CsvError).code !== "CSV_QUOTE_NOT_CLOSED") throw error;
    return { rows, unclosed: true };
  }
}

/** What splits the regular rows: those that have one number of cells, and every quotation mark in its place. */
interface Shape {
  /** Matches one such row. */
  row: RegExp;
  split(text: string): Row[];
}

const shapes = new Map<string, Shape>();

function shapeOf(delimiter: string, width: number): Shape {
  return entry(shapes, delimiter + width, () => {
    const cell = `(?:"[^"]*(?:""[^"]*)*"|[^"\\n${delimiter}][^\\n${delimiter}]*|)`;
    const sample = `${Array(width).fill("cell").join(delimiter)}\n`;
    const parser = initParser(inferSchema(sample, { col: delimiter, row: "\n", encl: '"', header: () => [] }));
    return {
      row: new RegExp(`(?:${cell}[${delimiter}]){${width - 1}}${cell}\\n`, "y"),
      split: (text) => parser.stringArrs<Row>(text),
    };
  });
}

function regularLength(text: string, { row }: Shape, most: number): number {
  let length = 0;
  row.lastIndex = 0;
  for (let rows = 0; rows < most && row.test(text); rows++) length = row.lastIndex;
  return length;
}

/**
 * The rows that csv-parse gives for whole lines that end in LF. udsv is many times faster, but misreads a row of
 * another width or a misplaced quotation mark without a word, so it gets only the regular rows at the start.
 */
export function splitQuickly(text: string, delimiter: string, most = Infinity): Row[] {
  const firstLine = text.slice(0, text.indexOf("\n"));
  const width = firstLine.replace(/"[^"]*"/g, "").split(delimiter).length;
  // udsv would drop the empty rows of a single column, and a byte-order mark.
  if (width === 1 || text.startsWith("\uFEFF")) return split(text, delimiter, most).rows;
  const shape = shapeOf(delimiter, width);
  const length = regularLength(text, shape, most);
  const regular = shape.split(text.slice(0, length));
  if (length === text.length || regular.length === most) return regular;
  return regular.concat(split(text.slice(length), delimiter, most - regular.length).rows);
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
