import { count, leaders } from "../../core/collections.ts";
import { DAY, endOfDay, isoDate, isoTime, type Time } from "../../core/time.ts";
import { DateColumn } from "../../read/date-column.ts";
import { DATE_ORDERS, readDate, splitStamp } from "../../read/date-text.ts";
import type { Problems } from "../../read/problems.ts";
import type { InputContext } from "./context.ts";

/** How far from the log a typed date may be and still be the course's. */
const SLACK = 7 * DAY;

/** Gives a date typed without its year, such as "7 Oct" or "7/10", the year that puts it nearest the log. */
function withYear(text: string, context: InputContext): string {
  const { span } = context;
  const numbers = (splitStamp(text)?.date ?? "").match(/\d+/g) ?? [];
  if (
    !span ||
    !numbers.length ||
    numbers.length > (/\p{L}{3}/u.test(text) ? 1 : 2) ||
    numbers.some((number) => number.length > 2)
  )
    return text;
  const last = Number(isoDate(span.to).slice(0, 4));
  const inYear = (year: number): string =>
    text.endsWith("日") ? `${year}年${text}` : `${text}${/^\d+\/\d+$/.test(text) ? "/" : " "}${year}`;
  const candidates = [last, last - 1, last + 1].map(inYear);
  const distance = (candidate: string): number => {
    const readings = readDate(splitStamp(candidate)?.date ?? "", context.months([candidate]));
    return Math.min(
      ...DATE_ORDERS.map((order) => readings[order] ?? 0).map((day) => Math.max(0, span.from - day, day - span.to)),
    );
  };
  return candidates.toSorted((a, b) => distance(a) - distance(b))[0]!;
}

/**
 * Reads the dates that a person typed in one file, settling their order together.
 * A date with no time gets the time of day `bare`. Unreadable ones are reported and give null.
 * They are expected no further `ahead` of the log than this.
 */
export function typedDates(
  file: string,
  cells: { text: string; line: number; bare: number; isDateCell?: boolean }[],
  context: InputContext,
  problems: Problems,
  ahead = SLACK,
): (Time | null)[] {
  const { span } = context;
  const column = new DateColumn();
  const provisional = cells.map(({ text, line, bare, isDateCell }) => {
    const value = column.add(isDateCell ? text + isoTime(bare).slice(10) : withYear(text, context), line, bare);
    if (value < 0) problems.add({ line, value: text, expected: "a date", remedy: "Write it as YYYY-MM-DD." });
    return value;
  });
  const timeOf = column.settle({
    file,
    given: context.dateOrder,
    confirms: (time) => !!span && time >= span.from - SLACK && time <= span.to + ahead,
    months: context.months,
    typed: true,
    logOrder: context.logOrder,
    span: span ?? undefined,
    problems,
    notices: context.notices,
  });
  return provisional.map((value) => (value < 0 ? null : timeOf(value)));
}

/**
 * The last second of the day in each text that is a date, in the order that reads most of them, or else the log's.
 * It is for cells that need not be dates at all, so it reports nothing.
 */
export function looseDates(texts: (string | null)[], context: InputContext): (Time | null)[] {
  if (!texts.some(Boolean)) return [];
  const dates = texts.map((text) => (text && splitStamp(withYear(text, context))?.date) || "");
  const monthOf = context.months(dates.filter(Boolean), true);
  const readings = dates.map((date) => readDate(date, monthOf));
  const orders = [context.dateOrder, context.logOrder, ...DATE_ORDERS].filter((order) => !!order);
  const [order = "dmy"] = leaders(orders, (one) => count(readings, (reading) => reading[one]));
  return readings.map(({ [order]: day }) => (day ? endOfDay(day) : null));
}
