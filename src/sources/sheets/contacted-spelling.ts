import { count, leaders } from "../../core/collections.ts";
import { isoDate, type Time } from "../../core/time.ts";

/** One way to write a day. */
export type Spelling = (day: Time) => string;

const ORDERS = ["dmy", "mdy", "ymd"];
const SEPARATORS = ["/", ".", "-"];
const LOCALES = ["en-GB", "en-US", "es", "pt", "fr", "de", "it", "nl", "ja"];

function inFigures(order: string, separator: string, digits: number, yearDigits: number): Spelling {
  return (day) => {
    const [year = "", month = "", date = ""] = isoDate(day).split("-");
    const padded = (part: string): string => String(Number(part)).padStart(digits, "0");
    const parts: Record<string, string> = { y: year.slice(-yearDigits), m: padded(month), d: padded(date) };
    return [...order].map((part) => parts[part]).join(separator);
  };
}

function inWords(locale: string, month: "short" | "long"): Spelling {
  const style = new Intl.DateTimeFormat(locale, { day: "numeric", month, year: "numeric", timeZone: "UTC" });
  return (day) => style.format(day * 1000);
}

/** The spelling in which most of `days` are among a record's `cells`. It is YYYY-MM-DD where none does better. */
export function spellingOf(days: Time[], cells: Set<string>): Spelling {
  const figures = ORDERS.flatMap((order) =>
    SEPARATORS.flatMap((separator) =>
      [2, 1].flatMap((digits) => [4, 2].map((yearDigits) => inFigures(order, separator, digits, yearDigits))),
    ),
  );
  const words = LOCALES.flatMap((locale) => [inWords(locale, "short"), inWords(locale, "long")]);
  const fits = (spelling: Spelling): number => count(days, (day) => cells.has(spelling(day)));
  return leaders([isoDate, ...figures, ...words], fits)[0] ?? isoDate;
}
