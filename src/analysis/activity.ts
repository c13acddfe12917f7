import { countUpTo, mapKnown, range, tally } from "../core/collections.ts";
import { DAY, HOUR, isoDate, startOfWeek, type Time, WEEK } from "../core/time.ts";
import { By, Kind, typeLabel } from "../course/course.ts";
import type { Snapshot } from "../course/snapshot/standing.ts";
import type { Slot } from "../settings/slots.ts";
import { medianOf } from "../stats/summary.ts";
import { heatThresholds } from "./heat-scale.ts";
import type { Activity } from "./result.ts";
import { classTime } from "./timetable.ts";

/** Activity types that are work or talk, and so no candidates for counting as material. */
const NOT_MATERIAL = ["quiz", "assign", "forum"];

/** How many students were seen in each week from `origin`. */
function seenByWeek({ course, known, asOf }: Snapshot, origin: Time): number[] {
  const seen: number[] = new Array(Math.max(1, Math.floor((Math.min(asOf, course.span.to) - origin) / WEEK) + 1)).fill(
    0,
  );
  for (const student of known) {
    const visits = course.index.visits[student]!;
    for (let at = 0; at < visits.length && visits[at]! <= asOf; ) {
      const week = Math.floor((visits[at]! - origin) / WEEK);
      seen[week]!++;
      at = countUpTo(visits, origin + (week + 1) * WEEK - 1);
    }
  }
  return seen;
}

/** The weeks of term: from the settings, or else from the first to the last in which a fifth of the busiest week's students came. */
export function termWeeks(snapshot: Snapshot): { starts: Time[]; seen: number[] } {
  const { span, settings } = snapshot.course;
  const origin = startOfWeek(span.from);
  const seen = seenByWeek(snapshot, origin);
  const busy = (students: number): boolean => students >= Math.max(...seen) / 5;
  const weekOf = (time: Time | undefined): number | undefined =>
    time === undefined ? undefined : Math.min(seen.length - 1, Math.max(0, Math.floor((time - origin) / WEEK)));
  const first = weekOf(settings.term?.from) ?? seen.findIndex(busy);
  const lastBusy = weekOf(settings.term?.to) ?? seen.findLastIndex(busy);
  // A short lull before the report's date is part of the story.
  const last = seen.length - lastBusy <= 4 ? seen.length - 1 : lastBusy;
  return {
    starts: range(Math.max(1, last - first + 1)).map((week) => origin + (first + week) * WEEK),
    seen: seen.slice(first, Math.max(first, last) + 1),
  };
}

function otherViews({ course, asOf }: Snapshot): Activity["otherViews"] {
  const { events, modules } = course.log;
  const byModule = new Uint32Array(modules.length);
  for (let row = countUpTo(events.time, asOf) - 1; row >= 0; row--) {
    if (
      events.kind[row] === Kind.moduleViewed &&
      events.module[row]! >= 0 &&
      events.by[row] === By.self &&
      events.account[row]! >= 0 &&
      course.studentOf[events.account[row]!]! >= 0
    )
      byModule[events.module[row]!]!++;
  }
  const byType = new Map<string, number>();
  modules.forEach(({ type }, module) => {
    if (type && byModule[module] && !course.isMaterial[module] && !NOT_MATERIAL.includes(type))
      tally(byType, type, byModule[module]);
  });
  return [...byType]
    .map(([type, views]) => ({ type, label: typeLabel(type), views }))
    .sort((a, b) => b.views - a.views);
}

/** The class's clicks over the term and over the week, and each student's by week. */
export function activityOf(snapshot: Snapshot, timetable: Slot[]): { activity: Activity; weekly: (number[] | null)[] } {
  const { course, asOf, known } = snapshot;
  const { starts, seen } = termWeeks(snapshot);
  const from = starts[0]!;
  const until = Math.min(asOf, course.span.to, starts.at(-1)! + WEEK - 1);

  const inClass = classTime(course, timetable);
  const days = range(Math.max(0, Math.floor((until - from) / DAY) + 1)).map((day) => ({
    date: isoDate(from + day * DAY),
    inClass: 0,
    atHome: 0,
  }));
  const byHour = range(7).map(() => new Array<number>(24).fill(0));

  const weekly = known.map((student) => {
    const clicks = course.index.clicks[student]!;
    const counts = starts.map(() => 0);
    for (let at = countUpTo(clicks, from - 1); at < clicks.length && clicks[at]! <= until; at++) {
      // The term starts at midnight on a Monday.
      const hour = Math.floor((clicks[at]! - from) / HOUR);
      const day = Math.floor(hour / 24);
      counts[Math.floor(day / 7)]!++;
      byHour[day % 7]![hour % 24]!++;
      if (inClass(clicks[at]!)) days[day]!.inClass++;
      else days[day]!.atHome++;
    }
    return course.students[student]!.linked ? counts : null;
  });
  const medianClicks = starts.map((_, week) => medianOf(mapKnown(weekly, (counts) => counts?.[week])));
  return {
    weekly,
    activity: {
      weeks: starts.map(isoDate),
      medianClicks,
      studentsSeen: seen,
      thresholds: heatThresholds(weekly.filter((counts) => counts !== null)),
      days,
      byHour,
      timetable,
      otherViews: otherViews(snapshot),
    },
  };
}
