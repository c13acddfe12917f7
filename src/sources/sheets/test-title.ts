import { count } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import { cleanText } from "../../read/cells.ts";
import type { InputContext } from "./context.ts";

const MAXIMUM =
  /[([]?\s*(?:(?<![\d/])\/|\s\/|out of|\b(?:sur|sobre|von) |max\.?:?)\s*(\d+(?:[.,]\d+)?)\s*[)\]]?|[([]\s*(\d+)\s*(?:pts?|points|marks|punkte|puntos|punti|pontos|点満点|点)\s*[)\]]|(?<=[)–-] +)(\d\d+) (?:pts|points|marks)$|\[(\d+0)\]/i;
const WEEKDAY = "\\b(?:[Mm]on|[Tt]ues?|[Ww]ed(?:nes)?|[Tt]hu(?:rs?)?|[Ff]ri|[Ss]atur|[Ss]un)(?:day)?\\.?,? ";
/** A share of the course's grade, such as "(15%)" or "weight 15%". */
const WEIGHT = /(?:weight(?:ing)?:?|worth)?\s*(?<![\d.,/])(\d{1,2}(?:[.,]\d+)?)\s*%/i;
const MONTH = "\\p{L}{3,}\\.?";
/** Only English puts the month first, and "Problem set 1" is not in Portuguese. */
const ENGLISH_MONTH =
  "\\b(?:[Jj]an|[Ff]eb|[Mm]a[ry]|[Aa]pr|[Jj]u[nl]|[Aa]ug|[Ss]ep|[Oo]ct|[Nn]ov|[Dd]ec|[A-Z]{3})\\p{L}*\\.?";
/** What comes before the last day of a period, as "9/11/2026 -" and "9 to" do. */
const PERIOD_START =
  /(?:(?<=\()\d\d?(?:st|nd|rd|th)?|\d\d?[/.]\d[\d/.]*|\d{4}-\d\d-\d\d|\d\d?(?:st|nd|rd|th)? (\p{L}{3,})(?: \d{4})?) ?(?:[-–]|to) ?(?=\d)/u;
/** After a day and month, "2026/27" leaves the year to be found from the log. */
const SCHOOL_YEAR = /(?<=\d(?:st|nd|rd|th)? \p{L}{3,}) 20\d\d\/\d[1-46-9]\b/u;
const WEEK_OF = /\b(w\/[cb]|w[cb]\b|week (?:commencing|beginning|starting|of)\b|(?<=\()from (?=\)))\.? ?/i;
const DATES = [
  /(?<!\d)20\d\d([ _])\d\d\1\d\d(?!\d)/g,
  /\d{4}[-/.]\d\d?[-/.]\d\d?(?:[T ]\d\d?:\d\d(?::\d\d)?)?/g,
  /(?<!\d)\d\d?([-/.])\d\d?\1(?:\d{4}|\d\d)(?!\d)(?:,? \d\d?:\d\d)?/g,
  /(?:\d{4}年\s*)?\d\d?月\s*\d\d?日/g,
  new RegExp(
    `(?<!\\d)\\d\\d?(?:st|nd|rd|th|\\.)?[ -](?:de )?${MONTH}[ ,-]+(?:de )?(?:\\d{4}|(?<=-)\\d\\d)(?!\\d)`,
    "gu",
  ),
  new RegExp(`${MONTH} \\d\\d?(?:st|nd|rd|th)?,? \\d{4}`, "gu"),
  new RegExp(
    `(?<=^|[(,:–-] ?|[\\d\\p{L})] )(?:\\d\\d?(?:st|nd|rd|th)?[ -]${MONTH}|\\d\\d?${ENGLISH_MONTH.slice(2)}|${ENGLISH_MONTH} \\d\\d?)(?=$|[),]| ?[(/[%]| [–-] | out of| max)`,
    "gu",
  ),
  new RegExp(`^\\d\\d?(?:st|nd|rd|th)? ${ENGLISH_MONTH}(?=:? )|(?<=${WEEKDAY})\\d\\d?/\\d\\d?(?![\\d/])`, "gu"),
  /(?<=\()\d\d?\/\d\d?(?=\))|^\d\d?\/\d\d?$|(?<![\d.])\d\d?\.\d\d?\.(?!\d)/g,
  // "Test 12/10" may be the twelfth test, out of 10. A leading zero or a number of the test's own shows a date.
  /(?<=\d |\b(?:du|del|vom|on|due|set|sat) )(?:[12]?\d|3[01])\/(?:[12]?\d|3[01])(?![\d/])|(?<= )(?:0\d\/\d\d?|\d\d?\/0\d)(?![\d/])/g,
  // So does a maximum after it.
  /(?<= )(?:[12]?\d|3[01])\/(?:[12]?\d|3[01])(?= \(?(?:\/|out of) ?\d| \(\d+ ?(?:pts|points|marks))/g,
];

export interface Title {
  name: string;
  date: string | null;
  /** Its date is the first of a week in which it is sat. */
  lastsWeek?: boolean;
  maximum: number | null;
  weighted: boolean;
}

/** Splits a header such as "Test 1 (7 Oct 2026) /20 (15%)" into its parts. */
export function parseTitle(cell: string, context: InputContext): Title {
  const whole = cleanText(cell)
    .replace(/T00:00:00$/, "")
    .replace(SCHOOL_YEAR, "")
    .replaceAll("（", "(")
    .replaceAll("）", ")");
  // In "Test 1 %" the number is the test's.
  const weight = WEIGHT.exec(whole.replace(/(?<=\p{L} \d\d?) %/u, ""))?.[0];
  const unweighted = weight ? whole.replace(weight, "") : whole;
  const namesMonth = (text: string): boolean =>
    (text.match(/\p{L}{3,}/gu) ?? []).every((word) => context.months([`1 ${word} 2000`], true)(fold(word)));
  const dateIn = (text: string): string | null =>
    DATES.flatMap((pattern) => text.match(pattern) ?? []).find(namesMonth) ?? null;
  // Work that is sat over a period is dated by its last day.
  const [start = "", month = ""] = PERIOD_START.exec(unweighted) ?? [];
  const end =
    start && namesMonth(month) ? dateIn(`(${unweighted.slice(unweighted.indexOf(start) + start.length)}`) : null;
  const title = end && unweighted.includes(start + end) ? unweighted.replace(start, "") : unweighted;
  const date = dateIn(/\bdue .*/.exec(title)?.[0] ?? "") ?? dateIn(title);
  const undated = date
    ? title
        .replace(date, "\n")
        .replace(new RegExp(`(?<=[,–-] )${WEEKDAY}\\n|\\n`), "")
        .replace(WEEK_OF, "")
        .replace(new RegExp(`\\(${WEEKDAY}\\)`), "()")
        .replace(/\((, |(set [^)]*)?(set|sat|due|on) (?=\)))/, "(")
    : title;
  const [outOf = "", ...maxima] = MAXIMUM.exec(undated) ?? [];
  const name = undated
    .replace(outOf, "")
    .replace(/[([]\W*[)\]]/g, "")
    .replace(/^[\s,:–-]+|[\s,:(–-]+$/g, "")
    .replace(/\s+/g, " ");
  return {
    name: name || whole,
    date,
    ...(date && WEEK_OF.test(title) && { lastsWeek: true }),
    weighted: !!weight,
    maximum: Number(maxima.find(Boolean)?.replace(",", ".")) || null,
  };
}

/** Whether most of the filled cells have a date in them. */
export function holdDates(cells: string[], context: InputContext): boolean {
  const filled = cells.filter((cell) => cell.trim());
  return count(filled, (cell) => parseTitle(cell, context).date) > filled.length / 2;
}
