import { fold } from "../core/text.ts";
import { calendarDay, DAY, type DateOrder, HOUR, isoDate, MINUTE, type Time } from "../core/time.ts";

/** The month, 1 to 12, that a folded word names. */
export type MonthOf = (word: string) => number | undefined;

/** The day that a text means under each order that could have written it. Null where that day does not exist. */
export type Readings = Partial<Record<DateOrder, Time | null>>;

export const DATE_ORDERS: readonly DateOrder[] = ["dmy", "mdy", "ymd"];

const MERIDIEM = "[ap]\\.?\\s?m\\.?|午前|午後|上午|下午|오전|오후";
const CLOCK = new RegExp(
  `(?:(${MERIDIEM})\\s*)?(?<![\\d:])(\\d{1,2})[:h](\\d\\d)(?::(\\d\\d)(?:[.,]\\d+)?)?(?!\\d)\\s*(${MERIDIEM})?(?:\\s*(?:Z|UTC|GMT)?(?:[+-]\\d\\d(?::?\\d\\d)?)?)?`,
  "i",
);
const SPREADSHEET_EPOCH = -25_569 * DAY;

export interface Stamp {
  date: string;
  /** Seconds after midnight, or null for a bare date. */
  second: number | null;
}

/** Splits a date and time into the date's text and the time of day. Null for a time that does not exist. */
export function splitStamp(raw: string): Stamp | null {
  const text = raw
    .normalize("NFKC")
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .trim();
  if (/^[3-6]\d{4}([.,]\d+)?$/.test(text)) {
    // A spreadsheet's date cell that has lost its format.
    const time = SPREADSHEET_EPOCH + Math.round(Number(text.replace(",", ".")) * DAY);
    return { date: isoDate(time), second: text.length > 5 ? time % DAY : null };
  }
  const found = CLOCK.exec(text);
  if (!found) return { date: text, second: null };
  const [minute, second] = [Number(found[3]), Number(found[4] ?? 0)];
  const meridiem = found[1] ?? found[5];
  let hour = Number(found[2]);
  if (hour > 23 || minute > 59 || second > 59) return null;
  // Some of Moodle's languages print "15:45 PM".
  if (meridiem && hour <= 12) hour = (hour % 12) + (/^p|後|下|후/i.test(meridiem) ? 12 : 0);
  const date = text.slice(0, found.index).replace(/(?<=\d)T$/, "") + text.slice(found.index + found[0].length);
  return { date, second: hour * HOUR + minute * MINUTE + second };
}

function day(year: string, month: string | number, date: string): Time | null {
  if (date.length > 2 || (year.length !== 2 && year.length !== 4)) return null;
  return calendarDay(Number(year) + (year.length === 2 ? 2000 : 0), Number(month), Number(date));
}

/** A date that reads alike in all orders. */
export const certain = (time: Time | null): Readings => ({ dmy: time, mdy: time, ymd: time });

/** Every way to read a date. One that names its month, or starts with a full year, reads alike in all orders. */
export function readDate(text: string, monthOf: MonthOf): Readings {
  const numbers = text.match(/\d+/g) ?? [];
  const [a = "", b = "", c = ""] = numbers;
  if (numbers.length === 1 && a.length === 8) return certain(day(a.slice(0, 4), a.slice(4, 6), a.slice(6)));
  if (numbers.length === 2) {
    // The last month name wins, since a weekday such as Spanish "mar." comes before it.
    const month = (text.match(/[\p{L}\p{M}]+/gu) ?? []).map((word) => monthOf(fold(word))).findLast(Boolean);
    if (!month) return {};
    return certain(a.length === 4 ? day(a, month, b) : day(b, month, a));
  }
  if (numbers.length !== 3) return {};
  if (a.length === 4 || /^\D*\d+\s*[年년]/.test(text)) return certain(day(a, b, c));
  if (/^\d+\s+\d+\s*[月월]/.test(text)) return certain(day(c, b, a));
  const dayFirst = day(c, b, a);
  // Nobody writes month.day.year, so dots leave only the place of the year in doubt.
  const readings = { dmy: dayFirst, mdy: /\d\.\s?\d/.test(text) && dayFirst ? dayFirst : day(c, a, b) };
  return c.length === 4 ? readings : { ...readings, ymd: day(a, b, c) };
}
