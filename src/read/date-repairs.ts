import { count } from "../core/collections.ts";
import { calendarDay, DAY, type Span, type Time, WEEK } from "../core/time.ts";
import { certain, type Readings } from "./date-text.ts";

// What a spreadsheet does to dates in an order that it does not expect, and how to undo it.

/** One distinct date of a column. */
export interface WrittenDate {
  date: string;
  /** It is a spreadsheet's date cell, and not text. */
  isCell: boolean;
  readings: Readings;
}

export interface RepairHints {
  /** A person typed the dates, so one that is text means what it says. */
  typed?: boolean;
  /** The period of the course's log. */
  span?: Span;
  /** The time in the file's name. */
  downloaded?: Time | null;
}

type Repair = (year: number, month: number, day: number) => Time | null;

const swap: Repair = (year, month, day) => calendarDay(year, day, month);
const yearForDay: Repair = (year, month, day) => calendarDay(2000 + day, month, year % 100);

/** Fewer dates than this can lie close together by chance. */
const ENOUGH_DATES = 3;

const isYearFirst = ({ date }: WrittenDate): boolean => /^\d{4}[/.-]\d\d?[/.-]\d\d?T?\s*$/.test(date);
const spanOf = (days: Time[]): Span => ({ from: Math.min(...days), to: Math.max(...days) });
const lengthOf = (days: Time[]): number => spanOf(days).to - spanOf(days).from;
const distance = (days: Time[], { from, to }: Span): number =>
  days.reduce((sum, day) => sum + Math.max(0, from - day, day - to), 0);

/** Repairs all the dates in place, if every one then exists and the result is better. */
function repair(dates: WrittenDate[], how: Repair, isBetter: (after: Time[], before: Time[]) => boolean): boolean {
  const before = dates.flatMap(({ readings }) => readings.ymd ?? []);
  const after = dates.flatMap(({ date }) => {
    const [year = 0, month = 0, day = 0] = date.split(/\D/).map(Number);
    return how(year, month, day) ?? [];
  });
  if (!before.length || after.length < dates.length || !isBetter(after, before)) return false;
  for (const [index, date] of dates.entries()) date.readings = certain(after[index] ?? null);
  return true;
}

/** A month-first spreadsheet turns 4/09 into 9 April, and leaves 24/09 as text. That mix is put right, and so are typed dates that thereby move from before the log into it. */
function undoHalfSwap(dates: WrittenDate[], { typed, span }: RepairHints): boolean {
  const converted = dates.filter((date) => (typed ? date.isCell : isYearFirst(date)));
  const left = dates.filter(({ date }) => /^\d\d?[/.-]\d\d?[/.-]\d+[\s,]*$/.test(date));
  const hasLog = span && Number.isFinite(span.from);
  if (typed && hasLog && !left.length) {
    const early = (days: Time[]): number => count(days, (day) => day < span.from - WEEK);
    return repair(converted, swap, (after, before) => early(before) > 1 && distance(after, span) < WEEK);
  }
  if (!left.length || left.some(({ readings }) => !readings.dmy === !readings.mdy)) return false;
  const period = hasLog ? span : spanOf(left.flatMap(({ readings }) => readings.dmy ?? readings.mdy ?? []));
  return repair(converted, swap, (after, before) => distance(after, period) < distance(before, period));
}

/**
 * Puts right, in place, the dates that a spreadsheet misread, and says how it had. A year-first one turns
 * 19/10/26 into 2019/10/26, which scatters a term over decades.
 */
export function undoSpreadsheet(dates: WrittenDate[], hints: RepairHints): "swapped" | "year-first" | null {
  if (undoHalfSwap(dates, hints)) return "swapped";
  const { typed, downloaded } = hints;
  if (typed || !dates.every(isYearFirst)) return null;
  const fitsBetter = (after: Time[], before: Time[]): boolean => {
    if (!downloaded) return after.length >= ENOUGH_DATES && lengthOf(after) < lengthOf(before);
    const sinceLast = (days: Time[]): number => Math.abs(downloaded - spanOf(days).to);
    const isPossible = spanOf(after).to <= downloaded + DAY;
    const isCloser =
      before.length < after.length ||
      lengthOf(after) < lengthOf(before) ||
      (after.length === 1 && sinceLast(after) < DAY);
    return isPossible && isCloser && sinceLast(after) <= Math.max(sinceLast(before), 366 * DAY);
  };
  if (repair(dates, yearForDay, fitsBetter)) return "year-first";
  const allCells = dates.length >= ENOUGH_DATES && dates.every(({ isCell }) => isCell);
  return downloaded && allCells && repair(dates, swap, fitsBetter) ? "swapped" : null;
}
