import { ClassheatError, usageError } from "../core/error.ts";
import { type DateOrder, parseIso, type Span, type Time } from "../core/time.ts";
import { isTimeZone } from "../core/zone.ts";
import type { Settings } from "./settings.ts";
import { parseSlot } from "./slots.ts";

/** Every setting, as it is written in `classheat.yaml`, given as a flag or passed to the API. Dates are `YYYY-MM-DD`. */
export interface CourseSettings {
  /** The course's name. */
  course?: string;
  /** Hide all that came later. */
  asOf?: string;
  /** Cut rows from before this, such as an earlier run of the course. */
  from?: string;
  dateOrder?: DateOrder;
  /** An IANA zone, for logs with Unix times. */
  timezone?: string;
  /** Activity types whose views are clicks. */
  materials?: string[];
  /** Names or kinds of the graded items that count. */
  assessments?: string[];
  /** The quiz that the term column uses. */
  final?: string;
  centre?: "mean" | "median";
  alpha?: number;
  top?: number;
  term?: { start?: string; end?: string };
  breaks?: { from: string; to: string }[];
  /** Weekly meetings, such as "Wed 10:00-11:30". */
  timetable?: string[];
  staff?: string[];
  students?: string[];
  exclude?: string[];
  studentRole?: number;
  links?: Record<string, string>;
  quizzes?: Record<string, { from?: string; end?: string; maximum?: number; selfPaced?: boolean }>;
  ignore?: string[];
  anonymise?: boolean;
  csv?: "comma" | "semicolon";
}

export interface CourseOptions extends CourseSettings {
  /** A settings file to use in place of the folder's `classheat.yaml`. */
  config?: string;
  /** Settings that the folder's own file overrides. */
  defaults?: CourseSettings;
  /** Fail, and write nothing, if there is any warning. */
  strict?: boolean;
}

export function withoutUndefined<T extends object>(values: T): T {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as T;
}

/** Checks and converts settings. `file` names where they came from; without it they are flags. */
export function toSettings(given: CourseSettings, file?: string): Settings {
  const wrong = (key: string, problem: string): ClassheatError =>
    file
      ? new ClassheatError(`${file}: ${key}: ${problem}`)
      : new ClassheatError(`--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}: ${problem}`, 2);
  const time = (key: string, text: string | undefined, edge: "start" | "end"): Time | undefined => {
    const parsed = text === undefined ? undefined : parseIso(text, edge);
    if (parsed === null)
      throw wrong(
        key,
        `cannot read "${text}" as a date. Write it as YYYY-MM-DD, with HH:mm after it if you need a time.`,
      );
    return parsed;
  };
  const span = (key: string, start?: string, end?: string): { from?: Time; to?: Time } => {
    const [from, to] = [time(key, start, "start"), time(key, end, "end")];
    if (from && to && from > to) throw wrong(key, `${start} is after ${end}.`);
    return withoutUndefined({ from, to });
  };

  const { asOf, from, term, breaks, timetable, quizzes, timezone, top, alpha, ...plain } = given;
  if (timezone !== undefined && !isTimeZone(timezone))
    throw wrong("timezone", `"${timezone}" is not a time zone. Use a name such as Europe/Madrid.`);
  if (top !== undefined && !(Number.isInteger(top) && top >= 0)) throw wrong("top", "give a whole number, such as 10.");
  if (alpha !== undefined && !(alpha > 0 && alpha < 1))
    throw wrong("alpha", "give a number between 0 and 1, such as 0.05.");
  const slots = timetable
    ?.flatMap((text) => text.split(","))
    .filter((text) => text.trim() !== "none")
    .map((text) => {
      const slot = parseSlot(text);
      if (!slot)
        throw wrong("timetable", `cannot read "${text}" as a weekly meeting. Write it like "Wed 10:00-11:30".`);
      return slot;
    });
  const windows = Object.entries(quizzes ?? {}).map(([name, own]) => {
    const window = span(`quizzes: ${name}`, own.from, own.end);
    return [name, withoutUndefined({ ...own, from: window.from, end: window.to })] as const;
  });
  return withoutUndefined({
    ...plain,
    ...{ timezone, top, alpha },
    // An empty list would count nothing, and give every student no clicks or no scores.
    materials: plain.materials?.length ? plain.materials : undefined,
    assessments: plain.assessments?.length ? plain.assessments : undefined,
    asOf: time("asOf", asOf, "end"),
    from: time("from", from, "start"),
    term: term && span("term", term.start, term.end),
    breaks: breaks?.map((one) => span("breaks", one.from, one.to) as { from: Time; to: Time }),
    timetable: slots,
    quizzes: quizzes && Object.fromEntries(windows),
  });
}

/** A date or time from a flag. */
export function moment(flag: string, text: string, edge: "start" | "end"): Time {
  const time = parseIso(text, edge);
  if (time === null)
    throw usageError(
      `${flag}: cannot read "${text}" as a date. Write it as YYYY-MM-DD, with HH:mm after it if you need a time.`,
    );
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
