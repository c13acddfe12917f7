import { ascending, at, countUpTo, quantile } from "../../core/collections.ts";
import type { Span, Time } from "../../core/time.ts";
import { overlap } from "../../core/time.ts";
import type { Snapshot } from "../../course/snapshot/standing.ts";
import { loggedSince } from "../../course/unlogged.ts";
import { lullsOf } from "./lulls.ts";
import { CLASS_AWAY_AFTER } from "./thresholds.ts";

/** When the class was about, against which one student's absence is judged. */
export interface ClassPresence {
  /** The last moment that the log can speak for. */
  now: Time;
  /** Where silence is counted up to. It stops when the class goes quiet, or the term ends. */
  clock: Time;
  /** When half of those seen had first come. */
  opening: Time;
  /** When most of the class stopped coming, if that is over a week ago. */
  quietSince: Time | null;
  /** Where the log takes up after days of the course that it lacks, if it lacks any. Nothing is counted across those. */
  loggedSince: Time | null;
  /** Holidays that the log shows. */
  lulls: Span[];
  /** Seconds from `time` to the clock, less breaks, holidays, periods that no log covers, and a student's `timeOff`. */
  inSessionSince(time: Time, timeOff?: Span[]): number;
  /** The share of a student's classmates who have been in after `time`. */
  shareInSince(time: Time): number;
  /** The same, among the classmates who have ever been seen. */
  shareOfSeenInSince(time: Time): number;
  lastVisit(student: number): Time | null;
}

/** The part of a lull that follows any gap in it, since days with no log are quiet too. */
function afterGaps({ from, to }: Span, gaps: readonly Span[]): Span[] {
  const start = Math.max(from, ...gaps.filter((gap) => gap.from < to).map((gap) => gap.to));
  return start < to ? [{ from: start, to }] : [];
}

export function presenceOf({ course, asOf, active }: Snapshot): ClassPresence {
  const { index, settings, span } = course;
  const now = Math.min(asOf, span.to);
  const termStart = settings.term?.from ?? 0;
  const lastVisit = (student: number): Time | null => index.lastVisit(student, now);
  const linked = active.filter((student) => at(course.students, student).linked);
  const visits = linked.filter((student) => lastVisit(student) !== null).map((student) => at(index.visits, student));
  const lastVisits = ascending(linked.flatMap((student) => lastVisit(student) ?? []));
  const firstVisits = ascending(visits.map((own) => at(own, 0)));

  const since = loggedSince(course, now);
  const lulls = lullsOf(visits, span.from, now).flatMap((lull) => afterGaps(lull, course.gaps));
  const pauses = [...course.gaps, ...lulls, ...(settings.breaks ?? [])];
  const middle = Math.max(since ?? 0, lastVisits[lastVisits.length >> 1] ?? now);
  const quietSince = now - middle >= CLASS_AWAY_AFTER ? middle : null;
  const clock = Math.min(quietSince ?? now, settings.term?.to ?? Infinity);
  const inSince = (time: Time): number => lastVisits.length - countUpTo(lastVisits, time);
  return {
    now,
    clock,
    opening: Math.max(termStart, firstVisits.length ? quantile(firstVisits, 0.5) : now),
    quietSince,
    loggedSince: since,
    lulls,
    lastVisit,
    inSessionSince(time, timeOff = []) {
      const from = Math.max(time, termStart);
      return clock - from - overlap({ from, to: clock }, [...pauses, ...timeOff]);
    },
    shareInSince: (time) => inSince(time) / Math.max(1, linked.length - 1),
    shareOfSeenInSince: (time) => inSince(time) / Math.max(1, lastVisits.length - 1),
  };
}
