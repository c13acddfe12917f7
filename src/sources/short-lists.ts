import { count, range } from "../core/collections.ts";
import { fold } from "../core/text.ts";
import { bodyOf, isEmptyRow, type Line, labelsOf, withLines } from "../read/table.ts";
import type { KindContext, Offered } from "./kind.ts";
import { findLayout } from "./moodle/header.ts";
import { personColumns } from "./sheets/contacted-columns.ts";
import { KnownPeople } from "./sheets/known-people.ts";
import { namesExcuses, namesLeavers } from "./sheets/plain-words.ts";

// A list of a few students is jotted down with less care than a mark sheet, so its layout is put right before it is read.

export function relaid(offered: Offered, lines: Line[]): Offered {
  const table = withLines(offered.table, lines);
  return { ...offered, table, layout: findLayout(table.head) };
}

/** A list of those who have left, with a header where it has none or only a title. */
export async function withHeader(offered: Offered, { logs }: KindContext): Promise<Offered> {
  const { table, layout } = offered;
  if (personColumns(layout).length || !labelsOf(table).some(namesLeavers)) return offered;
  const known = KnownPeople.in(logs);
  const [first = [], ...rest] = table.head.filter((row) => !isEmptyRow(row));
  const isHeaded = !known.has(first[0]);
  if (isHeaded && !(namesLeavers(first[0] ?? "") && rest.some(([name]) => known.has(name)))) return offered;
  const lines = (await bodyOf(table, -1)).slice(Number(isHeaded));
  const titles = range(Math.max(...table.head.map(({ length }) => length))).map(
    (column) => (isHeaded && first[column]) || "",
  );
  return relaid(offered, [{ line: 1, cells: titles.with(0, "Name") }, ...lines]);
}

const PERIOD = /^\s*(\d.*?)(?: ?– ?| - | to | until |(?<=^\s*\d\d?(?:\/\d\d?| \p{L}+)?)-(?=\d\d?[ /]))(\d.*?)\s*$/u;

/** The two ends of "26 Oct - 20 Nov" or "26-30 Oct". One day is both. */
function endsOf(cell: string): string[] {
  const [, from = cell, to = cell] = PERIOD.exec(cell) ?? [];
  return [/^\d\d?$/.test(from) ? to.replace(/^\d\d?/, from) : from, to];
}

/** A list of excuses that gives each period in one cell, with its ends in a column each. */
export async function withPeriodsApart(offered: Offered): Promise<Offered> {
  const { table, layout } = offered;
  const column = layout.header.findIndex((title) =>
    /^(dates?|period|when|days|absent|away)(absent|off|away)?$/.test(fold(title)),
  );
  const hasPeriods = count(table.head, (row) => PERIOD.test(row[column] ?? "")) > 0;
  if (!hasPeriods || !labelsOf(table).some(namesExcuses)) return offered;
  const lines = (await bodyOf(table, -1)).map(({ cells, line }) => {
    const ends = cells.join() === layout.header.join() ? ["From", "To"] : endsOf(cells[column] ?? "");
    return { line, cells: cells.length > column ? cells.toSpliced(column, 1, ...ends) : cells };
  });
  return relaid(offered, lines);
}
