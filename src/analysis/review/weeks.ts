import { at, count } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { DAY, isoDate, longDate, overlap, type Span, type Time, WEEK } from "../../core/time.ts";
import type { Course } from "../../course/course.ts";
import { type Snapshot, shareOf } from "../../course/snapshot/standing.ts";
import { meanOf } from "../../stats/summary.ts";
import { termWeeks } from "../activity.ts";
import type { Concerns } from "../contacts/list.ts";
import { isExcused } from "../contacts/notes.ts";
import { replay, sundayOf } from "../replay.ts";
import { reportSnapshot } from "../report.ts";
import type { ReviewWeek, WeekFigures } from "./result.ts";

export interface Term {
  /** The Monday of week 1. */
  from: Time;
  /** The end of each week that is over. */
  sundays: Time[];
  /** The last moment that the files speak for. */
  now: Time;
}

/** A replayed week, with students as their indices in the course. */
export interface Replayed {
  sunday: Time;
  week: ReviewWeek;
  active: number[];
  listed: Set<number>;
  excused: Set<number>;
}

/** Week 1 brings this share of the busiest week's students. Fewer are early callers, who would put two runs out of step. */
const CLASS_HAS_COME = 0.5;

/** The weeks of term so far. Refuses a term in its first week. */
export function termOf(course: Course): Term {
  const whole = reportSnapshot(course);
  const now = Math.min(whole.asOf, course.span.to);
  const { starts, seen } = termWeeks(whole);
  const hasCome = (students: number): boolean => students >= CLASS_HAS_COME * Math.max(...seen);
  const first = course.settings.term?.from === undefined ? seen.findIndex(hasCome) : 0;
  const from = at(starts, first);
  const inTerm = starts.slice(first).filter((start) => start <= (course.settings.term?.to ?? Infinity));
  // A log downloaded on Sunday evening ends some hours before the week does.
  const sundays = inTerm
    .map(sundayOf)
    .filter((sunday) => sunday - DAY < now && sunday <= (course.settings.asOf ?? Infinity));
  if (sundays.length) return { from, sundays, now };
  throw new ClassheatError(
    `There is no whole week to review: the first ends on ${longDate(sundayOf(from))}, and the review would stop on ${longDate(Math.min(now, course.settings.term?.to ?? now))}. Check that the log holds the whole term, and any --as-of or "term" setting.`,
  );
}

/** Whether the logs lack a day or more of this period, between downloads. */
export const lacksLog = ({ gaps }: Course, period: Span): boolean => overlap(period, gaps) >= DAY;

function activityIn({ course, asOf, active }: Snapshot): WeekFigures["activity"] {
  if (lacksLog(course, { from: asOf - WEEK, to: asOf })) return null;
  const days = active
    .filter((student) => at(course.students, student).linked)
    .map((student) => course.index.activeDays(student, asOf - WEEK, asOf));
  return { students: days.length, seen: count(days, Boolean), days: days.reduce((sum, own) => sum + own, 0) };
}

/** Counts what the contact rules count, so optional, excused and extended work is not owed. */
function workIn({ all }: Concerns): WeekFigures["work"] {
  const total = { set: 0, done: 0, behind: 0, mostSet: 0 };
  for (const { evidence } of all.values()) {
    const { work, results } = evidence;
    const set = work.length + results.due.length;
    const done = count(work, (one) => one.done) + count(results.due, ({ missed }) => !missed);
    total.set += set;
    total.done += done;
    total.behind += Number(done < set);
    total.mostSet = Math.max(total.mostSet, set);
  }
  return total;
}

function scoresIn({ graded, active }: Snapshot): WeekFigures["scores"] {
  const closed = [...graded.ended, ...graded.undated];
  const means = active.flatMap((student) => meanOf(closed.flatMap((one) => shareOf(one, student) ?? [])) ?? []);
  return { students: means.length, mean: meanOf(means) };
}

/** The list and the class's figures on each of these Sundays of a term. */
export function weeksOf(course: Course, { from }: Term, sundays: Time[]): Replayed[] {
  return replay(course, sundays, (snapshot, concerns) => {
    const { asOf, active } = snapshot;
    const excused = new Set(active.filter((student) => isExcused(snapshot, student)));
    const list = concerns.listed.filter(({ student }) => !excused.has(student));
    const week: ReviewWeek = {
      week: Math.round((asOf - from) / WEEK),
      asOf: isoDate(asOf),
      students: active.length,
      listed: list.map(({ evidence }) => evidence.student.key),
      reasons: list.map(({ reasons }) => reasons),
      activity: activityIn(snapshot),
      work: workIn(concerns),
      scores: scoresIn(snapshot),
    };
    return { sunday: asOf, week, active, excused, listed: new Set(list.map(({ student }) => student)) };
  });
}
