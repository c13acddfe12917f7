import { count } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import { isNumeric } from "../../read/numbers.ts";
import type { Table } from "../../read/table.ts";
import { personOf } from "../people.ts";
import type { Heading, InputContext } from "./context.ts";
import { speaksOfExcuse } from "./excuse-words.ts";
import { labelsDate, labelsMaximum } from "./over-header.ts";
import type { SheetRows } from "./sheet-rows.ts";

/** Warns of students whom sorting has moved above the header. A single row there is usually weights or maxima. */
export function warnOfRowsAbove(table: Table, heading: Heading, columns: number[], context: InputContext): void {
  const above = count(
    table.head.slice(0, heading.index),
    (row) =>
      personOf(row, heading.columns) &&
      !row.some((cell) => labelsDate(cell) || labelsMaximum(cell)) &&
      columns.some((column) => isNumeric(row[column])),
  );
  if (above > 1) context.notices.warn("rows-above-header", { file: table.name, count: above });
}

const COLOUR = /\b(yellow|green|red|blue|orange|gr[ae]y|pink|purple|amber|highlight\w*|shad(ed|ing)|bold|italics?)\b/i;

/** Warns of a key that gives an excuse by a cell's colour, which is not read. */
export function warnOfColours(file: string, { above, others, nameless }: SheetRows, notices: Notices): void {
  const notes = [...above, ...[...others, ...nameless].map(({ cells }) => cells.join(" "))];
  if (notes.some((text) => COLOUR.test(text) && (speaksOfExcuse(text) || /\b(a|has|with) note\b/i.test(text))))
    notices.warn("date-in-note/colour", { file });
}
