import Papa from "papaparse";
import { type CsvTable, type DataTable, distinct, type Value } from "./data-table.ts";

/** "semicolon" also writes decimal commas, as Excel expects in much of Europe. */
export type CsvStyle = "comma" | "semicolon" | "tab";

const DELIMITERS = { comma: ",", semicolon: ";", tab: "\t" };
/** Text that a spreadsheet would take for a formula. A negative number with a decimal comma is none. */
const FORMULA = /^(?!-\d+(,\d+)?(e[-+]\d+)?$)[=+\-@\t\r]/;

/** A table as CSV. The byte-order mark makes Excel read accents; text that looks like a formula gets an apostrophe. */
export function csvOf(
  { fields, rows }: Pick<DataTable, "fields" | "rows">,
  style: CsvStyle = "comma",
  bom = true,
): string {
  const times = fields.map(({ kind }) => kind === "time");
  const convert = (value: Value, column: number): Value => {
    if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
    if (typeof value === "string") return times[column] ? value.replace("T", " ") : value;
    return style === "semicolon" && value !== null ? String(value).replace(".", ",") : value;
  };
  const lines = [distinct(fields.map(({ key }) => key)), ...rows.map((row) => row.map(convert))];
  const text = Papa.unparse(lines, { delimiter: DELIMITERS[style], newline: "\n", escapeFormulae: FORMULA });
  return `${bom ? "\uFEFF" : ""}${text}\n`;
}

/** Each table as a file, by name. */
export function csvFiles(tables: CsvTable[], style?: CsvStyle): [string, string][] {
  return tables.map((table) => [`${table.key}.csv`, csvOf(table, style)]);
}
