import { at, count, leaders } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import type { Time } from "../../core/time.ts";
import { HOUR, MINUTE, startOfDay } from "../../core/time.ts";
import { wallClock } from "../../core/zone.ts";
import type { Log } from "../../sources/moodle/log/events.ts";
import { Kind, rowsOfKind } from "../../sources/moodle/log/events.ts";
import type { CourseRecord } from "../../sources/record.ts";

/** A moment as a Unix time, and as the wall clock showed it, to within a minute or two. */
interface Reading {
  unix: number;
  wall: Time;
}

const SLACK = 2 * MINUTE;
const WIDEST_OFFSET = 14 * HOUR;

/** The log says when each activity was added, on the wall clock, and a backup says so in Unix time. */
function readingsOf({ madeAt, madeAtLocally, activities }: CourseRecord, { events, modules }: Log): Reading[] {
  const added = new Map<number | null, Time>();
  for (const row of rowsOfKind(events, Kind.moduleCreated))
    added.set(modules[at(events.module, row)]?.id ?? null, at(events.time, row));
  return [
    { unix: madeAt ?? undefined, wall: madeAtLocally },
    ...activities.map(({ moduleId, created }) => ({ unix: created, wall: added.get(moduleId) })),
  ].filter((one): one is Reading => !!one.unix && !!one.wall && Math.abs(one.wall - one.unix) <= WIDEST_OFFSET + SLACK);
}

/**
 * Makes the function that puts a record's Unix times on the wall clock. Without a zone, it takes every zone that
 * best fits the files, and the latest time that any of them gives, so that no deadline is set too early.
 */
function clockFor(record: CourseRecord, log: Log, zone: string | null, notices: Notices): (unix: number) => Time {
  if (zone) return wallClock(zone);
  // One reading a day is enough to find when the clocks changed.
  const readings = [...new Map(readingsOf(record, log).map((one) => [startOfDay(one.wall), one])).values()];
  const fits = (clock: (unix: number) => Time): number =>
    count(readings, ({ unix, wall }) => Math.abs(clock(unix) - wall) <= SLACK);
  const clocks = leaders(["UTC", ...Intl.supportedValuesOf("timeZone")].map(wallClock), fits);
  const doubt = (unix: number): number => {
    const times = clocks.map((clock) => clock(unix));
    return Math.max(...times) - Math.min(...times);
  };
  const hours = Math.max(0, ...record.activities.map(({ due }) => (due ? doubt(due) : 0))) / HOUR;
  if (hours) notices.infer("timezone/deadlines", { file: record.file, hours });
  return (unix) => Math.max(...clocks.map((clock) => clock(unix)));
}

/** A record with all of its times on the wall clock of the other files. */
export function onWallClock(record: CourseRecord, log: Log, zone: string | null, notices: Notices): CourseRecord {
  if (!record.unix) return record;
  const clock = clockFor(record, log, zone, notices);
  const moved = (time: number | undefined): Time | undefined => time && clock(time);
  return {
    ...record,
    unix: false,
    madeAt: record.madeAtLocally ?? (record.madeAt && clock(record.madeAt)),
    activities: record.activities.map((activity) => ({
      ...activity,
      due: moved(activity.due),
      overrides: activity.overrides?.map((override) => ({ ...override, due: clock(override.due) })),
      work: activity.work?.map((work) => ({ ...work, due: moved(work.due), modified: moved(work.modified) })),
    })),
    enrolments: record.enrolments?.map((one) => ({ ...one, from: moved(one.from), to: moved(one.to) })),
  };
}
