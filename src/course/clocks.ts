import { ClassheatError } from "../core/error.ts";
import type { Notices } from "../core/notices.ts";
import { DAY, HOUR, MINUTE, type Time } from "../core/time.ts";
import { wallClock } from "../core/zone.ts";
import type { LogFile } from "../sources/moodle/log/builder.ts";
import { Kind, type Log, sortByTime } from "../sources/moodle/log/events.ts";
import { reportMatcher } from "./assessments/match-reports.ts";
import type { Sources } from "./course.ts";
import { submissionsOf } from "./submissions.ts";

/** A zone that the attempt times prove, if all the zones that they allow agree on every day of the log. */
function provenZone(log: LogFile, sources: Sources): string | null {
  const match = reportMatcher(log, submissionsOf(log));
  const proofs = sources.reports.map(match).filter(({ at }) => at !== null);
  if (!proofs.length) return null;
  const zones = ["UTC", ...Intl.supportedValuesOf("timeZone")]
    .map((name) => ({ name, clock: wallClock(name) }))
    .filter(({ clock }) => proofs.every(({ at, shift }) => clock(at!) === at! - shift));
  const { from, to } = log.spans[0]!;
  for (let time = from; time < to + DAY; time += DAY) {
    if (zones.some(({ clock }) => clock(time) !== zones[0]!.clock(time))) return null;
  }
  return zones[0]?.name ?? null;
}

/** Moves logs that have Unix times onto the wall clock of the other files, in place. Gives the zone, if one is known. */
export function settleZone(sources: Sources, given: string | undefined, notices: Notices): string | null {
  const unix = sources.logs.filter((log) => log.unix);
  const [first] = unix;
  if (!first) return given ?? null;
  const zone = given ?? provenZone(first, sources);
  if (!zone) {
    const wallClockFile = [
      ...sources.logs.filter((log) => !log.unix),
      ...sources.reports,
      ...sources.sheets.filter(({ items }) => items.some(({ date }) => date)),
    ][0];
    if (wallClockFile) {
      throw new ClassheatError(
        `${first.file}: its Unix times cannot be lined up with the local times of ${wallClockFile.file}. Add --timezone with your Moodle's zone, such as --timezone Europe/Madrid.`,
      );
    }
    notices.infer("timezone", `${first.file}: Unix times are shown as UTC (setting: timezone).`);
    return null;
  }
  if (!given)
    notices.infer(
      "timezone",
      `${first.file}: the quiz reports' attempt times show that local time runs as in ${zone} (setting: timezone).`,
    );
  const clock = wallClock(zone);
  for (const log of unix) {
    log.events.time.set(log.events.time.map(clock));
    sortByTime(log.events);
    log.spans = [{ from: log.events.time[0]!, to: log.events.time.at(-1)! }];
  }
  return zone;
}

/** Without a zone, a gradebook's own export event in the log shows how far the wall clock is from UTC. */
export function unixClock(zone: string | null, { events }: Log, downloads: number[]): (unix: number) => Time {
  if (zone) return wallClock(zone);
  const QUARTER = 15 * MINUTE;
  for (
    let row = events.kind.lastIndexOf(Kind.gradesExported);
    row > 0;
    row = events.kind.lastIndexOf(Kind.gradesExported, row - 1)
  ) {
    for (const unix of downloads) {
      const gap = events.time[row]! - unix;
      const offset = Math.round(gap / QUARTER) * QUARTER;
      if (Math.abs(gap - offset) <= MINUTE && Math.abs(offset) <= 14 * HOUR) return (time) => time + offset;
    }
  }
  return (time) => time;
}
