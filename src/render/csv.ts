import Papa from "papaparse";
import { bytesOfAll } from "../core/bytes.ts";
import { entry, remembered } from "../core/collections.ts";
import { type CsvTable, type DataTable, distinct, type Value } from "./data-table.ts";

/** "semicolon" also writes decimal commas, as Excel expects in much of Europe. */
export type CsvStyle = "comma" | "semicolon" | "tab";

const DELIMITERS = { comma: ",", semicolon: ";", tab: "\t" };
/** Text that a spreadsheet would take for a formula. A negative number with a decimal comma is none. */
const FORMULA = /^(?!-\d+(,\d+)?(e[-+]\d+)?$)[=+\-@\t\r]/;

/** By style. Most texts are names, which come again in every table. */
const escapers = new Map<CsvStyle, (text: string) => string>();

/** A table as CSV. The byte-order mark makes Excel read accents; text that looks like a formula gets an apostrophe. */
function* linesOf(
  { fields, rows }: Pick<DataTable, "fields" | "rows">,
  style: CsvStyle = "comma",
  bom = true,
): Generator<string> {
  const delimiter = DELIMITERS[style];
  const escaped = entry(escapers, style, () =>
    remembered((text) => Papa.unparse([[text]], { delimiter, escapeFormulae: FORMULA })),
  );
  const times = fields.map(({ kind }) => kind === "time");
  const cellOf = (value: Value | undefined, column: number): string => {
    if (typeof value === "string") return escaped(times[column] ? value.replace("T", " ") : value);
    if (typeof value === "number") return style === "semicolon" ? String(value).replace(".", ",") : String(value);
    return typeof value === "boolean" ? (value ? "TRUE" : "FALSE") : "";
  };
  const header = distinct(fields.map(({ key }) => key)).map(escaped);
  yield `${bom ? "\uFEFF" : ""}${header.join(delimiter)}\n`;
  for (const row of rows) yield `${row.map(cellOf).join(delimiter)}\n`;
}

export const csvOf = (...given: Parameters<typeof linesOf>): string => [...linesOf(...given)].join("");

/** Each table as a file, by name. */
export function csvFiles(tables: CsvTable[], style?: CsvStyle): [string, Uint8Array][] {
  return tables.map((table) => [`${table.key}.csv`, bytesOfAll(linesOf(table, style))]);
}
