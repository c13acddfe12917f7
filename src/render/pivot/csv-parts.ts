// Tables too large to hold as rows. Each function gives the bytes that `csvOf` would, a part at a time.

import { type CsvStyle, csvOf } from "../csv.ts";
import type { DataTable, Field, Value } from "../data-table.ts";

export type CsvParts = (style?: CsvStyle, bom?: boolean) => Generator<Uint8Array>;

/** A row that is mostly whole numbers, which need no quoting in any style. */
export interface WideRow {
  labels: Value[];
  numbers: (number | null)[];
}

/** While a cell is being made into text it takes about a hundred bytes, and afterwards two or three. */
const CELLS_AT_ONCE = 20_000;

function* inParts(items: number, cellsEach: number, text: (from: number, to: number) => string): Generator<Uint8Array> {
  const step = Math.ceil(CELLS_AT_ONCE / Math.max(1, cellsEach));
  for (let from = 0; from < items; from += step) yield Buffer.from(text(from, Math.min(items, from + step)));
}

/** Makes the writer of rows without their header. */
function bodyWriter(fields: Field[], style?: CsvStyle): (rows: Value[][]) => string {
  const header = csvOf({ fields, rows: [] }, style);
  return (rows) => csvOf({ fields, rows }, style).slice(header.length);
}

/** `part` gives the table of the items from one place up to another. */
export function longCsv(items: number, part: (from: number, to: number) => DataTable): CsvParts {
  return function* (style, bom) {
    const { fields, rows } = part(0, Math.min(1, items));
    const bodyOf = bodyWriter(fields, style);
    yield Buffer.from(csvOf({ fields, rows: [] }, style, bom));
    yield* inParts(items, rows.length * fields.length, (from, to) => bodyOf(part(from, to).rows));
  };
}

/** `rowOf` gives an item's row, which has a cell for each field. */
export function wideCsv<Item>(fields: Field[], items: Item[], rowOf: (item: Item) => WideRow): CsvParts {
  return function* (style, bom) {
    yield Buffer.from(csvOf({ fields, rows: [] }, style, bom));
    let bodyOf: ReturnType<typeof bodyWriter> | undefined;
    const lineOf = ({ labels, numbers }: WideRow): string => {
      bodyOf ??= bodyWriter(fields.slice(0, labels.length + 1), style);
      // An empty cell after the labels leaves the style's delimiter at the end of their line.
      const start = bodyOf([[...labels, null]]).slice(0, -1);
      return `${start}${numbers.join(start.at(-1))}\n`;
    };
    yield* inParts(items.length, fields.length, (from, to) => items.slice(from, to).map(rowOf).map(lineOf).join(""));
  };
}

export const csvBytes = (parts: CsvParts, style?: CsvStyle): Uint8Array => Buffer.concat([...parts(style)]);
