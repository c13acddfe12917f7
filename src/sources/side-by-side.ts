import { count } from "../core/collections.ts";
import { fold } from "../core/text.ts";
import { bodyOf, isEmptyRow, type Table, withLines } from "../read/table.ts";
import { findLayout } from "./moodle/header.ts";
import { personColumns } from "./sheets/contacted-columns.ts";

/** A table in which lists of different students stand side by side, with each of them moved below the one before. */
export async function withListsStacked(table: Table): Promise<Table> {
  const layout = findLayout(table.head);
  const keys = layout.header.map(fold);
  const title = keys[Math.min(...personColumns(layout))];
  const starts = [...keys.keys()].filter((column) => title && keys[column] === title);
  const [first = 0, second] = starts;
  if (second === undefined) return table;
  // A wide sheet may give each student's name again, to be seen beside its last columns.
  const rows = table.head.slice(layout.index + 1).filter((row) => row[first] && row[second]);
  if (count(rows, (row) => row[first] !== row[second]) <= rows.length / 2) return table;

  const lines = await bodyOf(table, -1);
  const header = lines.findIndex(({ cells }) => cells.join() === layout.header.join());
  const lists = starts.flatMap((start, place) => {
    const end = (starts[place + 1] ?? Infinity) - first;
    const own = lines
      .slice(place ? header : 0)
      .map(({ cells, line }) => ({ line, cells: cells.slice(start - first, end) }));
    const width = Math.min(end, keys.length) - (start - first) - Number(end < Infinity && !keys[end - 1]);
    return own
      .map(({ line, cells }) => ({ line, cells: cells.slice(0, width) }))
      .filter(({ cells }) => !isEmptyRow(cells));
  });
  return withLines(table, lists);
}
