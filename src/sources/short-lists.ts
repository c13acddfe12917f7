import { range } from "../core/collections.ts";
import { fold } from "../core/text.ts";
import { DAY, isoDate } from "../core/time.ts";
import { bodyOf, isEmptyRow, type Line, labelsOf, withLines } from "../read/table.ts";
import type { KindContext, Offered } from "./kind.ts";
import { findLayout } from "./moodle/header.ts";
import { personColumns } from "./sheets/contacted-columns.ts";
import { BARE_END_HEADER } from "./sheets/contacted-words.ts";
import { sheetContext } from "./sheets/context.ts";
import { KnownPeople } from "./sheets/known-people.ts";
import { namesExcuses, namesLeavers } from "./sheets/plain-words.ts";
import { looseDates } from "./sheets/typed-dates.ts";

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

const DAY_ALONE = /^\d\d?(st|nd|rd|th)?$/;

/** The days or periods in "5, 10 and 12 Nov" or "Nov 10 & 12", each with its month. Any other text is one. */
function daysIn(cell: string): string[] {
  const parts = cell.split(/,|&|;|\+| and /).map((part) => part.trim());
  if (parts.length < 2 || !parts.every((part) => /(?<!\d)\d\d?(?!\d)/.test(part))) return [cell];
  return parts.map((part, place) => {
    const whole = [...parts.slice(place), ...parts].find((one) => !DAY_ALONE.test(one)) ?? "";
    return DAY_ALONE.test(part) ? whole.replace(/\d\d?(st|nd|rd|th)?(-\d\d?)?/, part) : part;
  });
}

/** The two ends of "26 Oct - 20 Nov" or "26-30 Oct". One day is both. */
function endsOf(cell: string): string[] {
  const [, from = cell, to = cell] = PERIOD.exec(cell) ?? [];
  return [/^\d\d?$/.test(from) ? to.replace(/^\d\d?/, from) : from, to];
}

/** A list of excuses that gives each period in one cell, or as a first day and a number of days, with its ends in a column each. */
export async function withPeriodsApart(offered: Offered, context: KindContext): Promise<Offered> {
  const { table, layout } = offered;
  if (!labelsOf(table).some(namesExcuses)) return offered;
  const keys = layout.header.map(fold);
  const column = keys.findIndex((key) =>
    /^(dates?|period|when|absent|away|from|start)(absent|off|away|date|covered|missed)?$/.test(key),
  );
  const length = keys.findIndex((key) => /^(noof|numberof)?days(off|absent)?$/.test(key));
  const hasPeriods =
    length >= 0 || table.head.some(({ [column]: cell = "" }) => PERIOD.test(cell) || daysIn(cell).length > 1);
  if (column < 0 || !hasPeriods || keys.some((key) => BARE_END_HEADER.test(key))) return offered;
  const body = (await bodyOf(table, -1)).flatMap(({ cells, line }) =>
    daysIn(cells[column] ?? "").map((day) => ({
      line,
      cells: cells.length > column ? cells.with(column, day) : cells,
    })),
  );
  const ends = body.map(({ cells }) => endsOf(cells[column] ?? ""));
  const starts = looseDates(
    ends.map(([from = ""]) => from),
    sheetContext(layout, context),
  );
  const lines = body.map(({ cells, line }, row) => {
    const [[from = "", to = ""] = [], start, days] = [ends[row], starts[row], Number(cells[length])];
    // A length that is no number of days leaves the end open, and so gets a warning.
    const counted = start && days >= 1 ? isoDate(start + (days - 1) * DAY) : "";
    const own =
      cells.join() === layout.header.join() ? ["From", "To"] : [from, from === to && cells[length] ? counted : to];
    return { line, cells: cells.length > column ? cells.toSpliced(column, 1, ...own) : cells };
  });
  return relaid(offered, lines);
}
