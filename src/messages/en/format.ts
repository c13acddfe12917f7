import { listed, percent } from "../../core/text.ts";
import { longDate, WEEKDAYS } from "../../core/time.ts";
import { slotText } from "../../settings/slots.ts";
import { figuresIn, type Notation } from "../figures.ts";

const notation: Notation = {
  decimal: ".",
  thousands: ",",
  months: ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"],
  dayAndMonth: "{day} {month}",
};

/** How figures, dates and lists are written. */
export const format = {
  notation,
  ...figuresIn(notation),
  /** "4 Sep 2026", from ISO text. */
  longDate: (iso: string): string => longDate(iso),
  /** Short names, Monday first. */
  weekdays: WEEKDAYS,
  /** A weekly class meeting: "Wed 10:00-11:30". */
  slot: slotText,
  /** A share from 0 to 1 as "42%". */
  percent,
  /** "a, b and c", or "a, b and 7 more" past `most`. */
  list: listed,
  /** "a, b, c", for labels side by side. */
  series: (items: readonly (string | number)[]): string => items.join(", "),
  /** Whole sentences, one after another. */
  sentences: (items: readonly string[]): string => items.join(" "),
  /** A remark, after the name of what it is about. */
  about: (name: string, remark: string): string => `${name}: ${remark}`,
};
