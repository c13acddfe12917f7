import {
  clockTime,
  DAY,
  HOUR,
  isoDate,
  isoTime,
  MINUTE,
  type Span,
  startOfWeek,
  type Time,
  WEEK,
} from "../../core/time.ts";
import type { Level, Period } from "./result.ts";

/** A way to cut time into pieces. */
export interface Calendar {
  /** When the piece that holds `time` starts. */
  startOf(time: Time): Time;
  /** When the next piece starts. */
  next(time: Time): Time;
  label(time: Time): string;
}

function months(length: number, label: (iso: string) => string): Calendar {
  const shifted = (time: Time, pieces: number): Time => {
    const date = new Date(time * 1000);
    return Date.UTC(date.getUTCFullYear(), (Math.floor(date.getUTCMonth() / length) + pieces) * length) / 1000;
  };
  return {
    startOf: (time) => shifted(time, 0),
    next: (time) => shifted(time, 1),
    label: (time) => label(isoDate(time)),
  };
}

function fixed(
  length: number,
  label: (start: Time) => string,
  startOf = (time: Time): Time => time - (time % length),
): Calendar {
  return { startOf, next: (time) => startOf(time) + length, label: (time) => label(startOf(time)) };
}

export const CALENDARS: Record<Exclude<Level, "quiz">, Calendar> = {
  year: months(12, (iso) => iso.slice(0, 4)),
  "half-year": months(6, (iso) => `${iso.slice(0, 4)} H${iso.slice(5, 7) < "07" ? 1 : 2}`),
  month: months(1, (iso) => iso.slice(0, 7)),
  week: fixed(WEEK, isoDate, startOfWeek),
  day: fixed(DAY, isoDate),
  hour: fixed(HOUR, clockTime),
  "30min": fixed(30 * MINUTE, clockTime),
  "15min": fixed(15 * MINUTE, clockTime),
  minute: fixed(MINUTE, clockTime),
};

/** Time cut at the end of each quiz. */
export function quizCalendar(quizzes: { name: string; end: Time }[], from: Time): Calendar {
  const holding = (time: Time): { name: string; end: Time } | undefined => quizzes.find(({ end }) => end >= time);
  return {
    startOf: (time) => (quizzes.findLast(({ end }) => end < time)?.end ?? from - 1) + 1,
    next: (time) => (holding(time)?.end ?? Infinity) + 1,
    label: (time) => holding(time)?.name ?? "After the last quiz",
  };
}

/** The columns of a table, as pieces of time that touch and do not overlap. */
export interface Timeline {
  /** When each column starts. */
  starts: Time[];
  periods: Period[];
  subtotals: (Period & { first: number; after: number })[];
}

export interface TimelineSpec {
  span: Span;
  /** From coarse to fine. A piece is cut short where a coarser one ends, as a week is by its month. */
  calendars: Calendar[];
  /** A stretch that is cut one level finer. */
  opened?: Span & { calendar: Calendar };
  /** The first moment from `time` on that needs a column. By default every moment does. */
  nextUsed?: (time: Time) => Time;
  /** Give up, with null, past this many columns and subtotals. */
  most: number;
}

export function timelineOf({
  span,
  calendars,
  opened,
  nextUsed = (time) => time,
  most,
}: TimelineSpec): Timeline | null {
  const timeline: Timeline = { starts: [], periods: [], subtotals: [] };
  const openedCalendar: Calendar | undefined = opened && {
    startOf: (time) =>
      time < opened.from ? 0 : time > opened.to ? opened.to + 1 : Math.max(opened.from, opened.calendar.startOf(time)),
    next: (time) =>
      time < opened.from
        ? opened.from
        : time > opened.to
          ? Infinity
          : Math.min(opened.to + 1, opened.calendar.next(time)),
    label: (time) => (time < opened.from ? "earlier" : time > opened.to ? "later" : opened.calendar.label(time)),
  };

  const cut = (depth: number, parentStart: Time, end: Time, parent: string[]): boolean => {
    const calendar = calendars[depth] ?? openedCalendar!;
    for (let time = nextUsed(Math.max(parentStart, span.from)); time < end; time = nextUsed(calendar.next(time))) {
      const [start, until] = [Math.max(parentStart, calendar.startOf(time)), Math.min(end, calendar.next(time))];
      const period = { path: [...parent, calendar.label(time)], start: isoTime(start) };
      const isOpened = opened && depth === calendars.length - 1 && start <= opened.to && until > opened.from;
      if (depth < calendars.length - 1 || isOpened) {
        const first = timeline.starts.length;
        if (!cut(depth + 1, start, until, period.path)) return false;
        timeline.subtotals.push({ ...period, first, after: timeline.starts.length - 1 });
      } else {
        timeline.starts.push(start);
        timeline.periods.push(period);
      }
      if (timeline.starts.length + timeline.subtotals.length > most) return false;
    }
    return true;
  };
  return cut(0, 0, span.to + 1, []) ? timeline : null;
}
