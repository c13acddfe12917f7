import { DAY, isoTime } from "../core/time.ts";
import { numberText } from "./sheet.ts";
import { elementsOf } from "./xml.ts";
import type { Part } from "./zip.ts";

/** Gives the text of a number in a cell that has this style. */
export type Formatter = (value: string, style: number) => string;

type Format = "date" | "percent" | "number";

/** The days from the start of each of Excel's calendars to 1970. */
const DAYS_TO_1970 = { from1900: 25_569, from1904: 24_107 };
/** A larger number of days is past the year 9999. */
const MOST_DAYS = 2_950_000;

/** Excel's own formats have numbers that the standard fixes, and no code in the file. */
function builtIn(id: number): Format {
  if (id === 9 || id === 10) return "percent";
  const isDate = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);
  return isDate ? "date" : "number";
}

/** Text in quotes, after a backslash or in brackets (a colour, a locale) says nothing of the number. */
function ofCode(code: string): Format {
  const marks = code.replace(/"[^"]*"|[\\*_].|\[(?![hms]+\])[^\]]*\]|General/gi, "");
  if (marks.includes("%")) return "percent";
  return /[ymdhs]/i.test(marks) ? "date" : "number";
}

export interface Styles {
  /** Dates become ISO text, and percentages what the teacher sees. */
  formatted: Formatter;
  /** By style, whether its text has a line through it. */
  isStruck: boolean[];
}

export async function stylesOf(styles: Part | undefined, isFrom1904: boolean): Promise<Styles> {
  const elements = await elementsOf(styles, "numFmts", "numFmt", "cellXfs", "xf", "fonts", "font", "strike");
  const within = (name: string) => elements.filter(({ parent }) => parent?.name === name).map((one) => one.attributes);
  const own = new Map(within("numFmts").map(({ numFmtId, formatCode = "" }) => [numFmtId, ofCode(formatCode)]));
  const formats = within("cellXfs").map(({ numFmtId }) => own.get(numFmtId) ?? builtIn(Number(numFmtId)));
  const start = isFrom1904 ? DAYS_TO_1970.from1904 : DAYS_TO_1970.from1900;
  const strikes = elements.filter(
    ({ name, attributes }) => name === "strike" && !/^(0|false)$/.test(attributes.val ?? ""),
  );
  const struckFonts = new Set(strikes.map(({ parent }) => parent?.attributes));
  const fonts = within("fonts");
  const formatted: Formatter = (value, style) => {
    const number = Number.parseFloat(value);
    if (formats[style] === "percent" && Number.isFinite(number)) return `${Number((number * 100).toFixed(2))}%`;
    if (formats[style] === "date" && Math.abs(number) < MOST_DAYS) return isoTime(Math.round((number - start) * DAY));
    return numberText(value);
  };
  return { formatted, isStruck: within("cellXfs").map(({ fontId }) => struckFonts.has(fonts[Number(fontId)] ?? {})) };
}
