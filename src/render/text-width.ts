import stringWidth from "fast-string-width";

/** Anything but Latin letters and common punctuation, and the tables' own marks, which take one column each and need no slower measuring. */
const MAY_NOT_BE_ONE_COLUMN = /[^ -\u02FF\u2010-\u2027−✓✗◔✎○→]/;

/** How many columns a text takes in a terminal or a spreadsheet. */
export function textWidth(text: string): number {
  return MAY_NOT_BE_ONE_COLUMN.test(text) ? stringWidth(text) : text.length;
}
