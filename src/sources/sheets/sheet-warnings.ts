import { count } from "../../core/collections.ts";
import { isNumeric } from "../../read/numbers.ts";
import type { Table } from "../../read/table.ts";
import { personOf } from "../people.ts";
import type { Heading, InputContext } from "./context.ts";

/** Warns of students whom sorting has moved above the header. A single row there is usually weights or maxima. */
export function warnOfRowsAbove(table: Table, heading: Heading, columns: number[], context: InputContext): void {
  const above = count(
    table.head.slice(0, heading.index),
    (row) => personOf(row, heading.columns) && columns.some((column) => isNumeric(row[column])),
  );
  if (above > 1) context.notices.warn("rows-above-header", { file: table.name, count: above });
}
