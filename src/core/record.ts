import { DAY, type Span, type Time } from "./time.ts";

// How a row of the record of contacts is written, by `classheat note` and by the page's script alike.

export const RECORD_HEADER = ["student", "date", "note", "excused until"];

/** A contact may be this long before or after the log and still be the course's. */
export const NEAR_LOG = 21 * DAY;
const LONGEST_EXCUSE = 365 * DAY;

/** A date within other words: 2026-11-02, 2/11, 2.11.26, 2nd of November 2026 or Nov 2. Some matches are no dates. */
export const DATE_IN_TEXT =
  /(?<![\p{L}\d])(?=(\d{1,4}[/.-]\d\d?(?:[/.-]\d{1,4})?|\d\d?(?:st|nd|rd|th|er|\.)? ?(?:of |de )?\p{L}{3,}\.?(?:,? (?:de )?\d{4})?|\p{L}{3,}\.? \d\d?(?:st|nd|rd|th)?(?:,? \d{4})?)(?![\d/-]))(?<!\d[/.-])/gu;

/** Which of an entry's dates must be a slip, if either. `possible` are the days on which a contact can have been. */
export function slipIn(date: Time, excusedUntil: Time | null, possible: Span): "date" | "excusedUntil" | null {
  if (date < possible.from || date > possible.to) return "date";
  if (excusedUntil === null) return null;
  return excusedUntil < date || excusedUntil > date + LONGEST_EXCUSE ? "excusedUntil" : null;
}

/** A note as one line, which is how it is read. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}\uFFFD]+/gu, " ").trim();

/** What goes under "excused until" where there is no excuse. A note that is only a date would be taken for one. */
export function noExcuseBeside(note: string): string {
  const bare = oneLine(note).replace(/T[\d:]+$/, "");
  return [...bare.matchAll(DATE_IN_TEXT)].some(([, found]) => found === bare) ? "no" : "";
}

/** A line of CSV, without its end. No cell is a formula to a spreadsheet, and each reads back as it is given. */
export function recordLine(cells: string[], separator = ","): string {
  const written = (cell: string): string => {
    const text = oneLine(cell)
      .replace(/&(?=#?\w+;)/g, "&amp;")
      .replace(/^[=+\-@]/, "'$&");
    return /[",;|]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return cells.map(written).join(separator);
}
