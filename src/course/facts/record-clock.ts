import { at, count, leaders } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import type { Time } from "../../core/time.ts";
import { HOUR, MINUTE } from "../../core/time.ts";
import { wallClock } from "../../core/zone.ts";
import type { Log } from "../../sources/moodle/log/events.ts";
import { Kind, rowsOfKind } from "../../sources/moodle/log/events.ts";
import type { CourseRecord } from "../../sources/record.ts";

type Clock = (unix: number) => Time;

/** How far ahead of UTC the wall clock was at one moment, in seconds. */
interface Reading {
  unix: number;
  offset: number;
}

/** Every zone is a whole number of these from UTC. */
const QUARTER = 15 * MINUTE;
const WIDEST_OFFSET = 14 * HOUR;
/** The wall clock is often cut to the minute, and may be read a moment later than the Unix time. */
const SLACK = 2 * MINUTE;

/** None if the wall clock was not read within `SLACK` of the moment, or up to `wait` before it. */
function readingOf(unix: number | null | undefined, wall: Time | undefined, wait: number): Reading[] {
  if (!unix || !wall) return [];
  const offset = Math.ceil((wall - unix - SLACK) / QUARTER) * QUARTER;
  return unix + offset - wall <= wait && Math.abs(offset) <= WIDEST_OFFSET ? [{ unix, offset }] : [];
}

/** The log says when each activity was added, on the wall clock, and a backup says so in Unix time. */
function readingsOf({ madeAt, madeAtLocally, activities }: CourseRecord, { events, modules }: Log): Reading[] {
  const added = new Map<number | null, Time>();
  for (const row of rowsOfKind(events, Kind.moduleCreated)) {
    const id = modules[at(events.module, row)]?.id;
    if (id) added.set(id, at(events.time, row));
  }
  const readings = [
    // A backup is named when it is asked for, and made some minutes later, when Moodle's cron next runs.
    ...readingOf(madeAt, madeAtLocally, QUARTER),
    ...activities.flatMap(({ moduleId, created }) => readingOf(created, added.get(moduleId), SLACK)),
  ].sort((a, b) => a.unix - b.unix);
  // Those on either side of a change of the clocks say all that the rest do.
  return readings.filter(
    ({ offset }, index) => offset !== readings[index - 1]?.offset || offset !== readings[index + 1]?.offset,
  );
}

let everyClock: Clock[] | undefined;

/** Antarctica's stations keep odd times, which would only widen the doubt. */
function clocksOfTheWorld(): Clock[] {
  everyClock ??= ["UTC", ...Intl.supportedValuesOf("timeZone")]
    .filter((zone) => !zone.startsWith("Antarctica/"))
    .map(wallClock);
  return everyClock;
}

/**
 * Makes the function that puts a record's Unix times on the wall clock. It takes every zone that best fits the
 * files, and the latest time that any of them gives, so that no deadline is set too early.
 */
function inferredClock(record: CourseRecord, log: Log, notices: Notices): Clock {
  const readings = readingsOf(record, log);
  const fits = (clock: Clock): number => count(readings, ({ unix, offset }) => clock(unix) === unix + offset);
  const deadlines = [...new Set(record.activities.flatMap(({ due }) => due ?? []))];
  // Hundreds of zones may fit, and most of them run alike.
  const samples = [...deadlines, ...(record.madeAt ? [record.madeAt] : [])];
  const fitting = leaders(clocksOfTheWorld(), fits);
  const clocks = [...new Map(fitting.map((clock) => [samples.map(clock).join(), clock])).values()];
  const candidates = (unix: number): Time[] => clocks.map((clock) => clock(unix));
  const hours = Math.max(0, ...deadlines.map(candidates).map((all) => Math.max(...all) - Math.min(...all))) / HOUR;
  if (hours) notices.infer("timezone/deadlines", { file: record.file, hours });
  return (unix) => Math.max(...candidates(unix));
}

/** A record with all of its times on the wall clock of the other files. */
export function onWallClock(record: CourseRecord, log: Log, zone: string | null, notices: Notices): CourseRecord {
  if (!record.unix) return record;
  const clock = zone ? wallClock(zone) : inferredClock(record, log, notices);
  const moved = (time: number | undefined): Time | undefined => time && clock(time);
  return {
    ...record,
    unix: false,
    madeAt: record.madeAtLocally ?? (record.madeAt && clock(record.madeAt)),
    activities: record.activities.map((activity) => ({
      ...activity,
      created: moved(activity.created),
      due: moved(activity.due),
      overrides: activity.overrides?.map((override) => ({ ...override, due: clock(override.due) })),
      work: activity.work?.map((work) => ({ ...work, due: moved(work.due), modified: moved(work.modified) })),
    })),
    enrolments: record.enrolments?.map((one) => ({ ...one, from: moved(one.from), to: moved(one.to) })),
  };
}
