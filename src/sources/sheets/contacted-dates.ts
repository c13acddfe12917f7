import { leaders, only } from "../../core/collections.ts";
import { NEAR_LOG } from "../../core/record.ts";
import { fold } from "../../core/text.ts";
import { DAY, type DateOrder, isoDate, parseIso, type Span, startOfDay, type Time } from "../../core/time.ts";
import { cleanText, isBlank } from "../../read/cells.ts";
import { DATE_ORDERS, type MonthOf, readDate, splitStamp } from "../../read/date-text.ts";
import type { Line, Row } from "../../read/table.ts";
import { LENGTH_HEADER } from "./contacted-words.ts";

/** An excuse may be written down this long after it ended. */
const BACKDATED = 30 * DAY;
/** "10 and 12 Nov" would pass for a day, a month and a year. */
const SEVERAL_DAYS = /\d(st|nd|rd|th)? ?(&|\+|and |, ?(?=\d\d?\b(?![:.h]| ?[ap]m)))/;
const YEAR = 366 * DAY;
const TO = " ?(?:[-–—]| to | until ) ?";
const ONE_DAY = "\\d\\d?(?:st|nd|rd|th)?";
/** The ways to write a period, and how each gives its first and last days. */
const PERIODS: [pattern: RegExp, ends: string][] = [
  [new RegExp(`^(${ONE_DAY})${TO}(${ONE_DAY})( \\p{L}{3,}\\.?(?: \\d{4})?|/\\d\\d?(?:/\\d+)?)$`, "u"), "$1$3|$2$3"],
  [new RegExp(`^(\\p{L}{3,}\\.? )(${ONE_DAY})${TO}(${ONE_DAY})(,? \\d{4})?$`, "u"), "$1$2$4|$1$3$4"],
  [/^(.*\d.*?)(?: - | ?[–—] ?| to | until )(.*\d.*)$/, "$1|$2"],
  [/^(\d\d?[/ ][^-]+)-(\d\d?[/ ][^-]+)$/, "$1|$2"],
];

/** The first and last days in a text such as "1-16 Oct" or "28/9 to 2/10". Null for any other. */
export function periodIn(text: string): string[] | null {
  const [pattern, ends = ""] = PERIODS.find(([one]) => one.test(text)) ?? [];
  // A meeting's hours are no period of days.
  return pattern && !/\d(:\d\d| ?[ap]m\b)/i.test(text) ? text.replace(pattern, ends).split("|") : null;
}

const DAYS_IN = { d: 1, t: 1, j: 1, w: 7, s: 7, m: 31 };

/** How many days a row lasts by a column like "Duration" or "Weeks". 1 with none, and null if it cannot be read. */
export function daysUnder(header: Row, cells: Row): number | null {
  const column = header.findIndex((title) => LENGTH_HEADER.test(fold(title)));
  if (isBlank(cells[column])) return 1;
  const text = `${cleanText(cells[column])} ${/days|weeks/i.exec(header[column] ?? "") ?? ""}`.toLowerCase();
  const [, number, unit] = /^(\d+) ?(d(?:ay|[ií]a)|tag|jour|w(?:ee)?k|woche|sema|month)/.exec(text) ?? [];
  return unit ? Number(number) * DAYS_IN[unit[0] as keyof typeof DAYS_IN] : null;
}

export interface RecordClock {
  monthOf: MonthOf;
  /** The period of the log. */
  span: Span | null;
  /** From `--date-order`. */
  given?: DateOrder;
  logOrder?: DateOrder;
}

interface Reading {
  order: DateOrder;
  day: Time;
}

/** A day, "either" where day and month cannot be told apart, or null for text that is no date. */
export type TypedDay = Time | "either" | null;

/** The cells of one row that hold dates. */
export type RowDates = Record<"contact" | "start" | "end", string>;

const ORDERS = ["dmy", "mdy"] as const;
const isWithin = (day: Time, { from, to }: Span): boolean => from <= day && day <= to;

const DATE_CELL = /^(\d{4})-(\d\d)-(\d\d)(?=T[\d:]{8}$)/;

/** A record's rows with day and month swapped in each of its spreadsheet's dates, if that brings them all from before the log to near it. */
export function swappedBack(lines: Line[], span: Span | null): Line[] | null {
  const swap = (cell: string): string => cell.replace(DATE_CELL, "$1-$3-$2");
  const dates = lines.flatMap(({ cells }) => cells.filter((cell) => DATE_CELL.test(cell)));
  if (!span || !dates.some((cell) => Number(parseIso(cell)) < span.from - BACKDATED)) return null;
  const near = { from: span.from - BACKDATED, to: span.to + NEAR_LOG };
  if (!dates.every((cell) => isWithin(parseIso(swap(cell)) ?? 0, near))) return null;
  return lines.map((line) => ({ ...line, cells: line.cells.map(swap) }));
}

/**
 * Reads the dates of one record, in the one order that fits all its columns together, or else in the log's. A record
 * grows over a term and by several hands, so where no order fits, each date is read by what is possible for its row.
 */
export class RecordDates {
  private readonly habit: DateOrder | undefined;
  /** The record's own dates, or the settings, rule out any other order. */
  private readonly isSure: boolean;

  constructor(
    rows: RowDates[],
    private readonly clock: RecordClock,
  ) {
    const provedBy = <T>(items: T[], fits: (item: T, order: DateOrder) => boolean): DateOrder[] =>
      items.flatMap((item) => only(ORDERS.filter((order) => fits(item, order))) ?? []);
    const proved = new Set([
      ...provedBy(rows.flatMap(Object.values), (text, order) => this.daysOf(text, order).length > 0),
      ...provedBy(rows, (row, order) => this.fits(row, order, BACKDATED)),
    ]);
    // Without its year, a day that is past would fit as next year's.
    const withYears = rows.filter(({ end }) => this.readings(end).length <= DATE_ORDERS.length);
    const likely = proved.size ? proved : new Set(provedBy(withYears, (row, order) => this.fits(row, order, 0)));
    this.habit = likely.size ? only([...likely]) : clock.logOrder;
    this.isSure = proved.size === 1 || !!clock.given;
  }

  /** The days that a text could mean in one order. One that is written year first means the same in any. */
  private daysOf(text: string, order: DateOrder): Time[] {
    const all = this.readings(text);
    const isYearFirst = all.every((reading) => reading.order === "ymd");
    return all.filter((reading) => isYearFirst || reading.order === order).map(({ day }) => day);
  }

  /** Whether a row makes sense in one order, with an excuse that ends at most `backdated` before the contact. */
  private fits({ contact, start, end }: RowDates, order: DateOrder, backdated: number): boolean {
    const firstIn = (text: string, likely: Span): Time | null | undefined =>
      this.isDate(text) ? this.daysOf(text, order).find((day) => isWithin(day, likely)) : null;
    const contacted = firstIn(contact, this.nearLog());
    const from = (contacted ?? this.clock.span?.from ?? 0) - backdated;
    const last = firstIn(end, { from, to: this.clock.span ? from + YEAR - DAY : Infinity });
    const first = firstIn(start, { from: from - YEAR / 2, to: last ?? Infinity });
    return ![contacted, last, first].includes(undefined);
  }

  private nearLog(): Span {
    const { from, to } = this.clock.span ?? { from: 0, to: Infinity };
    return { from: from - NEAR_LOG, to: to + NEAR_LOG };
  }

  isDate(text: string): boolean {
    return this.readings(text).length > 0;
  }

  contact(text: string): TypedDay {
    return this.choose(text, this.nearLog());
  }

  /** The last day of an excuse that was given on `contacted`. It is before that only if the dates leave no doubt. */
  excuseEnd(text: string, contacted: Time | null): TypedDay {
    const from = this.earliestEnd(contacted);
    const likely = { from, to: from + YEAR - DAY };
    const day = this.choose(text, likely);
    const written = startOfDay(contacted ?? 0);
    if (this.isSure || typeof day !== "number" || day >= written) return day;
    return this.readings(text).some((other) => isWithin(other.day, { ...likely, from: written })) ? "either" : day;
  }

  /** The first day of an excuse that ends at `end`. */
  excuseStart(text: string, contacted: Time | null, end: Time): TypedDay {
    return this.choose(text, { from: this.earliestEnd(contacted), to: end });
  }

  /** Whether a day is so long before the log that it may have the wrong year. */
  isLongAgo(day: Time): boolean {
    return day < this.earliestEnd(null) - YEAR / 2;
  }

  /** An excuse that ends before this has a slip in its year or month. */
  earliestEnd(contacted: Time | null): Time {
    return (contacted ?? this.clock.span?.from ?? 0) - BACKDATED;
  }

  private choose(text: string, likely: Span): TypedDay {
    const all = this.readings(text);
    const inOrder = (readings: Reading[], wanted?: DateOrder): Reading[] =>
      leaders(readings, ({ order }) => Number(order === wanted));
    const distance = ({ day }: Reading): number => Math.max(0, likely.from - day, day - likely.to);
    const nearestYears = DATE_ORDERS.flatMap((order) =>
      leaders(
        all.filter((reading) => reading.order === order),
        (reading) => -distance(reading),
      ).slice(-1),
    );
    const possible = leaders(inOrder(nearestYears, this.clock.given), (reading) => Number(distance(reading) === 0));
    const yearLast = leaders(inOrder(possible, this.habit), ({ order }) => Number(order !== "ymd"));
    const days = [...new Set(yearLast.map(({ day }) => day))];
    return days.length > 1 ? "either" : (days[0] ?? null);
  }

  /** Every day that a text could mean. One with no year is tried in the years around the log. */
  private readings(text: string): Reading[] {
    const { span, monthOf } = this.clock;
    const date = splitStamp(text)?.date ?? "";
    const numbers = date.match(/\d+/g) ?? [];
    if (SEVERAL_DAYS.test(text) || periodIn(text)) return [];
    const mayLackYear = span && numbers.length <= 2 && numbers.every(({ length }) => length <= 2);
    const read = (whole: string): Reading[] => {
      const days = readDate(whole, monthOf);
      return DATE_ORDERS.flatMap((order) => (days[order] ? [{ order, day: days[order] }] : []));
    };
    const asWritten = read(date);
    if (asWritten.length || !mayLackYear) return asWritten;
    const year = Number(isoDate(span.to).slice(0, 4));
    return [year - 2, year - 1, year, year + 1].flatMap((one) => read(`${date} ${one}`));
  }
}
