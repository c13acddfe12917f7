import { parse } from "csv-parse/sync";
import { isEmptyRow, type Row, type Table } from "./table.ts";

/** Fewer parts than this may be a name with a comma in it. */
const FEWEST_COLUMNS = 3;

function split([text = ""]: Row, delimiter: string): Row {
  try {
    return (parse(text, { delimiter, relax_quotes: true }) as Row[])[0] ?? [];
  } catch {
    return [text];
  }
}

/** A spreadsheet that expects another separator puts each whole row in one cell, and saves it so. This undoes that. */
export function withColumns(table: Table): Table {
  const filled = table.head.filter((row) => !isEmptyRow(row));
  if (filled.length < 2 || !filled.every((row) => isEmptyRow(row.slice(1)))) return table;
  const delimiter = [",", ";"].find((mark) => {
    const widths = filled.map((row) => split(row, mark).length);
    return widths.every((width) => width >= FEWEST_COLUMNS && width === widths[0]);
  });
  if (!delimiter) return table;
  const splitAll = (rows: Row[]): Row[] => rows.map((row) => split([row.filter(Boolean).join(" ")], delimiter));
  return {
    ...table,
    head: splitAll(table.head),
    stretch: undefined,
    async *batches() {
      for await (const batch of table.batches()) yield { ...batch, rows: splitAll(batch.rows) };
    },
  };
}
