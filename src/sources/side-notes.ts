import { count, range } from "../core/collections.ts";
import { fold } from "../core/text.ts";
import { isNumeric } from "../read/numbers.ts";
import { bodyOf, isEmptyRow, type Line, type Row, type Table } from "../read/table.ts";
import type { Offered } from "./kind.ts";
import { labelsStatistic } from "./remarks.ts";
import { personColumns } from "./sheets/contacted-columns.ts";
import { NOTE_HEADER } from "./sheets/contacted-words.ts";
import { relaid } from "./short-lists.ts";

const KEY = /^(key|legend|codes|colou?r(key|code)s?|leyenda|legende|legenda|凡例)$/;
/** A block with no such header or label is known by running unbroken from the top rows, for at most this share of the table. */
const BLOCK = { startsBy: 3, fewest: 3, share: 0.5 };

const firstOf = (cells: Row): string => cells.find((cell) => cell.trim()) ?? "";

/** Whether these columns, under `titles`, are a key or some statistics, and say nothing of the students on their rows. */
function isBlock(titles: Row, rows: Row[]): boolean {
  const filled = [...rows.keys()].filter((row) => !isEmptyRow(rows[row] ?? []));
  const labels = filled.map((row) => firstOf(rows[row] ?? []));
  if ([firstOf(titles), labels[0] ?? ""].some((label) => KEY.test(fold(label)))) return true;
  if (count(labels, labelsStatistic) >= Math.max(2, labels.length / 2) && new Set(labels).size > 1) return true;
  const [first = 0, last = 0] = [filled[0], filled.at(-1)];
  const isUnbroken = first < BLOCK.startsBy && last - first < filled.length && filled.length >= BLOCK.fewest;
  const areLabels = new Set(labels).size === labels.length && !labels.some(isNumeric);
  return isUnbroken && areLabels && last < BLOCK.share * rows.length && !NOTE_HEADER.test(fold(firstOf(titles)));
}

/** Some cells as one note, in the column of names. */
function asNote(cells: Row, line: number, people: number[]): Line[] {
  const [label, ...rest] = cells.filter((cell) => cell.trim());
  const note = `${label}${rest.length ? " = " : ": -"}${rest.join(" ")}`;
  return label ? [{ line, cells: [...range(Math.min(...people)).map(() => ""), note] }] : [];
}

/** The table with the key from another of its workbook's `tabs` below it. */
export async function withKeyTab(offered: Offered, tabs: Table[]): Promise<Offered> {
  const [key, people] = [tabs.find(({ tab = "" }) => KEY.test(fold(tab))), personColumns(offered.layout)];
  if (!key || key === offered.table || !people.length) return offered;
  const lines = await bodyOf(offered.table, -1);
  const below = (lines.at(-1)?.line ?? 0) + 2;
  return relaid(offered, [...lines, ...key.head.flatMap((cells, row) => asNote(cells, below + row, people))]);
}

/** The table with any key or statistics that stand beside it moved below it, as notes like "E = Excused". */
export async function withSideNotesBelow(offered: Offered): Promise<Offered> {
  const { table, layout } = offered;
  const people = personColumns(layout);
  if (!people.length) return offered;
  const rows = table.head.slice(layout.index + 1).filter((row) => !isEmptyRow(row));
  const isGap = (column: number): boolean => [layout.header, ...rows].every((row) => !row[column]?.trim());
  const start = range(Math.max(...table.head.map(({ length }) => length))).findLast(
    (column) =>
      column > Math.max(...people) &&
      !isGap(column) &&
      (isGap(column - 1) || KEY.test(fold(layout.header[column] ?? ""))) &&
      isBlock(
        layout.header.slice(column),
        rows.map((row) => row.slice(column)),
      ),
  );
  if (start === undefined) return offered;
  const lines = await bodyOf(table, -1);
  const notes = lines.flatMap(({ cells, line }) => asNote(cells.slice(start), line, people));
  const own = lines.map(({ cells, line }) => ({ line, cells: cells.slice(0, start) }));
  return withSideNotesBelow(relaid(offered, [...own.filter(({ cells }) => !isEmptyRow(cells)), ...notes]));
}
