import { count, only, range } from "../core/collections.ts";
import { bodyOf, isEmptyRow, type Row } from "../read/table.ts";
import type { KindContext, Offered } from "./kind.ts";
import { sheetContext } from "./sheets/context.ts";
import { KnownPeople } from "./sheets/known-people.ts";
import { namesMaximum, namesTest } from "./sheets/mark-words.ts";
import { holdDates } from "./sheets/test-title.ts";
import { relaid } from "./short-lists.ts";

/** A table with the students along the top and its dates or tests down the side, turned to give each student a row. */
export async function withNamesDown(offered: Offered, kindContext: KindContext): Promise<Offered> {
  const { table, layout } = offered;
  const known = KnownPeople.in(kindContext.logs);
  const names = only(table.head.filter((row) => known.fill(row)));
  if (!names || table.hidden) return offered;
  const index = table.head.indexOf(names);
  const first = table.head.slice(index + 1).filter((row) => !isEmptyRow(row));
  const cellsIn = (column: number): string[] => first.map((row) => row[column] ?? "");
  const labels = range(names.findIndex((cell) => known.has(cell)));
  const date = labels.find((column) => holdDates(cellsIn(column), sheetContext(layout, kindContext)));
  const test = labels.find((column) => count(cellsIn(column), namesTest) >= first.length / 2);
  const maximum = labels.find((column) => namesMaximum(names[column] ?? ""));
  const title = test ?? date;
  if (title === undefined) return offered;

  const body = (await bodyOf(table, index)).map(({ cells }) => cells);
  const across = (label: string, column: number): Row => [label, ...body.map((cells) => cells[column] ?? "")];
  const people = range(names.length).filter(
    (column) => column > Math.max(title, date ?? 0, maximum ?? 0) && names[column]?.trim(),
  );
  const rows = [
    ...table.head.slice(0, index),
    across("Name", title),
    ...(date === undefined || date === title ? [] : [across("Date", date)]),
    ...(maximum === undefined ? [] : [across("Max", maximum)]),
    ...people.map((column) => across(names[column] ?? "", column)),
  ];
  return relaid(
    offered,
    rows.map((cells) => ({ cells, line: index + 1 })),
  );
}
