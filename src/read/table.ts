import { ClassheatError } from "../core/error.ts";
import { LIMITS, pastLimit } from "../core/limits.ts";

/** Cells as text. A spreadsheet's dates are ISO text, and its numbers have a decimal point. */
export type Row = string[];

export interface Batch {
  rows: Row[];
  /** The line of the file, or the row of the sheet, on which `rows[index]` starts. The first is 1. */
  lineOf(index: number): number;
  /** The file stopped in the last of these rows, with no line end. */
  unterminated?: boolean;
}

export type Encoding = "utf8" | "utf16le";

/** Some bytes of a CSV file, from `start` up to `end`, and how to split them. */
export interface Stretch {
  path: string;
  name: string;
  delimiter: string;
  encoding: Encoding;
  start: number;
  end: number;
}

/** A range of merged cells, with its ends included. Its rows are lines, and its columns count from 0. */
export interface Merge {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** The comment that a cell is given for having a line through it. */
export const STRUCK = "struck through";

/** A note that is pinned to a cell. */
export interface Comment {
  line: number;
  column: number;
  text: string;
}

/** One CSV file, JSON file or sheet. */
export interface Table {
  /** It is what a teacher added to one of classheat's own tables. */
  isOwnCopy?: boolean;
  /** It is what a teacher added to one of Moodle's downloads, under these titles. */
  addedColumns?: string[];
  /** Its rows are those of a participants list, so some are staff. */
  includesStaff?: boolean;
  /** For a sheet small enough to be kept by hand. Only the first cell of each has its text. */
  merges?: Merge[];
  comments?: Comment[];
  /** The file's name, and the sheet's number where there are several. */
  name: string;
  /** What a workbook calls the sheet. */
  tab?: string;
  format: "csv" | "xlsx" | "ods" | "json";
  /** The first rows, enough to tell what the table is. */
  head: Row[];
  /** A sheet that its workbook does not show. */
  hidden?: boolean;
  /** For a streamed CSV file, where its rows are, so that another thread can read some of them. */
  stretch?: Stretch;
  /** Stops a sheet that is being read ahead, if its rows are not wanted after all. */
  close?(): void;
  /** Every row, the head included. It can be read once. */
  batches(): AsyncIterable<Batch> | Iterable<Batch>;
}

/** The names that may say what a table is for: its file's, and its tab's. */
export const labelsOf = ({ name, tab }: Table): string[] => (tab ? [name, tab] : [name]);

/** The name that is a table's alone: its tab's, unless that is like "Sheet1", or else its file's. */
export function ownLabelOf({ name, tab = "" }: Table): string {
  const isGiven =
    /\p{L}/u.test(tab) && !/^(sheet|hoja|feuille?|tabelle|foglio|planilha|folha|blad|シート)\s*\d*$/i.test(tab);
  return isGiven ? tab : name.replace(/\.\w+( \(.*\))?$/, "").replaceAll("_", " ");
}

export const HEAD_ROWS = 30;

/** Rates how well a table's first rows are understood. 0 means not at all. */
export type Judge = (head: Row[]) => number;

export interface Line {
  cells: Row;
  line: number;
  /** The file stops in this row, with no line end. */
  unterminated?: boolean;
}

/** A table like `source` that holds these lines. */
export function withLines(source: Table, lines: Line[]): Table {
  const rows = lines.map(({ cells }) => cells);
  const batch = { rows, lineOf: (row: number): number => lines[row]?.line ?? 0 };
  return { ...source, stretch: undefined, head: rows.slice(0, HEAD_ROWS), batches: () => [batch] };
}

export const isEmptyRow = (row: Row): boolean => row.every((cell) => cell.trim() === "");

export const OVERFULL = "The row has more cells than the header: put quotes around numbers that hold a comma.";

/** Whether a separator that lacks its quotes has pushed a row's cells out of their columns. */
export const isOverfull = ({ format }: Table, row: Row, header: Row): boolean =>
  format === "csv" && !isEmptyRow(row.slice(header.length));

export const tooLong = (where: string): ClassheatError =>
  pastLimit(
    where,
    LIMITS.fieldLength,
    "characters in a field",
    "Shorten it, or look there for an unclosed quotation mark.",
  );

/** Refuses a row that has a field past the limit. */
export function checkFields(name: string, line: number, row: Row): void {
  if (row.some((cell) => cell.length > LIMITS.fieldLength)) throw tooLong(`${name}:${line}`);
}

export function cutOff(name: string, line: number): ClassheatError {
  return new ClassheatError(
    `${name}:${line}: the file is cut off in the middle of a row, or a quotation mark is never closed. Download it again.`,
  );
}

/**
 * Visits each row below the header, with its line. Given `fullWidth`, a file that stops
 * in a row with fewer cells than that is refused as cut off. Gives whether the last row has no line end.
 */
export async function eachRow(
  table: Table,
  headerIndex: number,
  fullWidth: number,
  visit: (row: Row, line: number) => void,
): Promise<boolean> {
  let above = headerIndex + 1;
  let stopsInRow = false;
  for await (const { rows, lineOf, unterminated } of table.batches()) {
    const last = rows.at(-1);
    if (unterminated && last && last.length < fullWidth && !isEmptyRow(last))
      throw cutOff(table.name, lineOf(rows.length - 1));
    for (let index = above; index < rows.length; index++) visit(rows[index]!, lineOf(index));
    above = Math.max(0, above - rows.length);
    stopsInRow = !!unterminated;
  }
  return stopsInRow;
}

/** The rows below the header that are not empty, for tables small enough to hold. */
export async function bodyOf(table: Table, headerIndex: number, fullWidth = 0): Promise<Line[]> {
  const lines: Line[] = [];
  const stopsInRow = await eachRow(table, headerIndex, fullWidth, (cells, line) => {
    if (!isEmptyRow(cells) && lines.push({ cells, line }) > LIMITS.tableRows) {
      throw pastLimit(table.name, LIMITS.tableRows, "rows", "Split the file.");
    }
  });
  const last = lines.at(-1);
  if (last && stopsInRow) last.unterminated = true;
  return lines;
}

/** Numbers the rows from line `first`, allowing for line breaks inside cells. The last entry is the line after them. */
export function startLines(rows: Row[], first: number): number[] {
  const lines = [first];
  for (const row of rows) lines.push(lines.at(-1)! + row.join(" ").split(/\r\n|\n|\r/).length);
  return lines;
}
