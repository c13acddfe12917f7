import { range } from "../core/collections.ts";
import { clockTime, DAY } from "../core/time.ts";
import type { Slot } from "../settings/slots.ts";
import type { Messages } from "./catalogue.ts";
import { figuresIn, type Notation } from "./figures.ts";

/** What `Intl` does not know of a language. */
interface Habits {
  /** What ends a list that is cut short: "7 more". */
  more(count: string): string;
  /** What stands between labels, between sentences, and after the name of what a remark is about. */
  comma?: string;
  space?: string;
  colon?: string;
}

const dayOf = (iso: string): Date => new Date(`${iso.slice(0, 10)}T00:00:00Z`);
const datesIn = (locale: string, parts: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(locale, { timeZone: "UTC", ...parts });

function notationOf(locale: string): Notation {
  const marks = new Intl.NumberFormat(locale).formatToParts(1_000_000.5);
  const mark = (wanted: string): string => marks.find(({ type }) => type === wanted)?.value ?? "";
  const short = datesIn(locale, { day: "numeric", month: "short" });
  const partsIn = (month: number): Intl.DateTimeFormatPart[] => short.formatToParts(Date.UTC(2001, month));
  return {
    decimal: mark("decimal"),
    thousands: mark("group"),
    months: range(12).map((month) => partsIn(month).find(({ type }) => type === "month")?.value ?? ""),
    dayAndMonth: partsIn(0)
      .map(({ type, value }) => (type === "literal" ? value : `{${type}}`))
      .join(""),
  };
}

/** How a locale writes figures, dates and lists. */
export function formatIn(
  locale: string,
  { more, comma = ", ", space = " ", colon = ": " }: Habits,
): Messages["format"] {
  const notation = notationOf(locale);
  const figures = figuresIn(notation);
  const long = datesIn(locale, { day: "numeric", month: "short", year: "numeric" });
  const weekday = datesIn(locale, { weekday: "short" });
  // 1 January 2001 was a Monday.
  const weekdays = range(7).map((day) => weekday.format(Date.UTC(2001, 0, 1 + day)));
  const shares = new Intl.NumberFormat(locale, { style: "percent" });
  const lists = new Intl.ListFormat(locale);
  return {
    notation,
    ...figures,
    longDate: (iso) => long.format(dayOf(iso)),
    weekdays,
    slot: ({ weekday: day, from, to }: Slot) =>
      `${weekdays[day]} ${clockTime(from)}–${to === DAY ? "24:00" : clockTime(to)}`,
    percent: (share) => shares.format(Math.round(share * 100) / 100),
    list: (items, most = 10) =>
      lists.format(items.length > most ? [...items.slice(0, most), more(figures.number(items.length - most))] : items),
    series: (items) => items.join(comma),
    sentences: (items) => items.join(space),
    about: (name, remark) => name + colon + remark,
  };
}

/** The words that suit a number in some language. */
export interface Plurals {
  /** `one` or `many`, with no number. */
  form(count: number, one: string, many: string): string;
  /** "1 Test", "3 Tests". */
  plural(count: number, one: string, many: string): string;
}

export function pluralsIn(locale: string, { number }: Messages["format"]): Plurals {
  const rules = new Intl.PluralRules(locale);
  const form: Plurals["form"] = (count, one, many) => (rules.select(count) === "one" ? one : many);
  return { form, plural: (count, one, many) => `${number(count)} ${form(count, one, many)}` };
}
