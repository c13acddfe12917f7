import { at } from "../core/collections.ts";
import { ClassheatError } from "../core/error.ts";
import type { Notices } from "../core/notices.ts";
import { DAY, HOUR, MINUTE, type Time } from "../core/time.ts";
import { wallClock } from "../core/zone.ts";
import type { Sources } from "../sources/kinds.ts";
import type { LogFile } from "../sources/moodle/log/builder.ts";
import { copyOf, Kind, type Log, sortByTime } from "../sources/moodle/log/events.ts";
import { reportMatcher } from "./assessments/match-reports.ts";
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

function onWallClock(log: LogFile, zone: string): LogFile {
  const events = copyOf(log.events);
  events.time.set(events.time.map(wallClock(zone)));
  sortByTime(events);
  return { ...log, events, spans: [{ from: at(events.time, 0), to: at(events.time, events.time.length - 1) }] };
}

/** The logs, with any Unix times moved onto the wall clock of the other files, and the zone, if one is known. */
export function settleZone(
  sources: Sources,
  given: string | undefined,
  notices: Notices,
): { logs: readonly LogFile[]; zone: string | null } {
  const { logs } = sources;
  const unix = logs.find((log) => log.unix);
  if (!unix) return { logs, zone: given ?? null };
  const zone = given ?? provenZone(unix, sources);
  if (zone) {
    if (!given) notices.infer("timezone/proved", { file: unix.file, codes: { zone } });
    return { logs: logs.map((log) => (log.unix ? onWallClock(log, zone) : log)), zone };
  }
  const [wallClockFile] = [
    ...logs.filter((log) => !log.unix),
    ...sources.reports,
    ...sources.sheets.filter(({ items }) => items.some(({ date }) => date)),
  ];
  if (wallClockFile) {
    throw new ClassheatError(
      `${unix.file}: its Unix times cannot be lined up with the local times of ${wallClockFile.file}. Add --timezone with your Moodle's zone, such as --timezone Europe/Madrid.`,
    );
  }
  notices.infer("timezone/utc", { file: unix.file });
  return { logs, zone: null };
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
