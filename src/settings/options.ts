import { usageError } from "../core/error.ts";
import { parseIso, type Span, type Time } from "../core/time.ts";
import type { Schema } from "./schema.ts";
import { DATE_HINT, needs } from "./values.ts";

/** Every setting, as it is written in `classheat.yaml`, given as a flag or passed to the API. Dates are `YYYY-MM-DD`. */
export type CourseSettings = { [Name in keyof Schema]?: Schema[Name]["value"]["written"] };

export interface CourseOptions extends CourseSettings {
  /** A settings file to use in place of the folder's `classheat.yaml`. */
  config?: string;
  /** Settings that lie under the folder's own file, as a batch's do. */
  defaults?: CourseSettings;
  /** Fail, and write nothing, if there is any warning. */
  strict?: boolean;
}

/** A date or time from a flag. */
export function moment(flag: string, text: string, edge: "start" | "end"): Time {
  const time = parseIso(text, edge);
  if (time === null) throw usageError(`${flag} ${needs("a date", text, DATE_HINT)}`);
  // An end given to the minute is where the last column stops.
  return edge === "end" && /[T ]\d\d?:\d\d$/.test(text.trim()) ? time - 1 : time;
}

/** A day, or `start..end`, from a flag. The end may be a time alone. */
export function stretchOf(flag: string, text: string): Span {
  const [start = "", end = start] = text.split("..");
  const from = moment(flag, start, "start");
  const to = moment(flag, /^\d\d?:/.test(end) ? `${start.slice(0, 10)} ${end}` : end, "end");
  if (from > to)
    throw usageError(`${flag}: "${text}" must end after it starts. Write it like "2026-09-30 10:00..11:30".`);
  return { from, to };
}
