import { at } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { quoted } from "../../core/text.ts";
import { longDate, type Time, WEEK } from "../../core/time.ts";
import type { Course } from "../../course/course.ts";
import { snapshot } from "../../course/snapshot/snapshot.ts";
import { termWeeks } from "../activity.ts";
import { sundayOf, thinned } from "../replay.ts";
import type { Outcomes } from "./outcomes.ts";

/** Where a replay stops, and why. "last-work" and "class-left" are inferred ends of teaching. */
export interface Stop {
  time: Time;
  cause: "term" | "final" | "last-work" | "class-left" | "as-of" | "log";
}

/** A final that comes this soon after the other graded work is part of teaching. A later one is in an exam period. */
const FINAL_IN_TEACHING = 2 * WEEK;

/** A week is busy if it brings this share of the students that the busiest did. */
const BUSY = 0.5;

/**
 * Students keep coming for weeks after teaching, to revise and to see results, so the class's last graded work is the
 * better sign of its end. Work that stops in the first half of the busy weeks says nothing of it.
 */
function inferredEnd(starts: Time[], seen: number[], lastWork: Time): Stop {
  const lastBusy = seen.findLastIndex((students) => students >= BUSY * Math.max(...seen));
  const classLeft = sundayOf(at(starts, lastBusy));
  const isLate = lastWork > (at(starts, 0) + classLeft) / 2;
  return isLate && lastWork < classLeft
    ? { time: lastWork, cause: "last-work" }
    : { time: classLeft, cause: "class-left" };
}

function noWeek({ time, cause }: Stop, first: Time, final: string): ClassheatError {
  const date = longDate(time);
  const shortLog = "Download the log of the whole term.";
  const causes: Record<Stop["cause"], string> = {
    term: `the settings end the term on ${date}. Correct "term" in classheat.yaml.`,
    final: `${quoted(final)} ended on ${date}. Give a later exam with --final, or a log that starts earlier.`,
    "as-of": `--as-of is ${date}. Give a later date.`,
    log: `the log ends on ${date}. ${shortLog}`,
    "last-work": `the last graded work ended on ${date}. ${shortLog}`,
    "class-left": `most of the class had gone by ${date}. ${shortLog}`,
  };
  return new ClassheatError(
    `There is no week to replay: the first would end on ${longDate(first)}, but ${causes[cause]}`,
  );
}

/** The Sundays on which a list could still have helped: those up to the end of teaching, and before the final. */
export function weeksToReplay(course: Course, { title, decided }: Outcomes): { sundays: Time[]; stop: Stop } {
  const { span, settings } = course;
  const whole = snapshot(course, span.to);
  const { starts, seen } = termWeeks(whole);
  const otherWork = whole.graded.ended.at(-1)?.end ?? 0;
  const isFinalInTeaching = decided !== null && decided - otherWork <= FINAL_IN_TEACHING;
  const lastWork = isFinalInTeaching ? Math.max(decided, otherWork) : otherWork;
  const termEnd = settings.term?.to;
  const stops: Stop[] = [
    { time: span.to, cause: "log" },
    { time: settings.asOf ?? Infinity, cause: "as-of" },
    { time: decided ?? Infinity, cause: "final" },
    termEnd === undefined ? inferredEnd(starts, seen, lastWork) : { time: termEnd, cause: "term" },
  ];
  const stop = stops.reduce((first, one) => (one.time < first.time ? one : first));
  const all = starts.map(sundayOf);
  const sundays = all.filter((sunday) => sunday <= stop.time);
  if (!sundays.length) throw noWeek(stop, at(all, 0), title);
  return { sundays: thinned(sundays), stop };
}
