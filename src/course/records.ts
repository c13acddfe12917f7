import type { Notices } from "../core/notices.ts";
import type { Time } from "../core/time.ts";
import { isoTime, WEEK } from "../core/time.ts";
import type { Sources } from "../sources/kinds.ts";
import { recordsIn } from "../sources/kinds.ts";
import type { Backup } from "../sources/moodle/backup/kind.ts";
import type { Log } from "../sources/moodle/log/events.ts";
import type { ActivityRecord, CourseRecord } from "../sources/record.ts";
import { onWallClock } from "./facts/record-clock.ts";

/** A record this much older than the log may lack a change of deadline, new work or a class. */
export const OLD = WEEK;

/** Of several backups the newest holds. Older ones fill in only where it is of one section or activity. */
function currentBackups(backups: readonly Backup[]): Backup[] {
  const current: Backup[] = [];
  const covered = new Set<number | null>();
  for (const backup of backups
    .toReversed()
    .sort((a, b) => (b.madeAt ?? 0) - (a.madeAt ?? 0) || b.people.length - a.people.length)) {
    current.push({ ...backup, activities: backup.activities.filter(({ moduleId }) => !covered.has(moduleId)) });
    if (backup.whole) break;
    for (const { moduleId } of backup.activities) covered.add(moduleId);
  }
  return current;
}

/** Moodle's own records on the log's clock, the newest first. Warns where even the newest is old. */
export function recordsOf(
  sources: Sources,
  log: Log,
  logTo: Time,
  zone: string | null,
  notices: Notices,
): CourseRecord[] {
  const records = recordsIn({ ...sources, backups: currentBackups(sources.backups) })
    .map((record) => onWallClock(record, log, zone, notices))
    .toReversed()
    .sort((a, b) => (b.madeAt ?? logTo) - (a.madeAt ?? logTo));
  const isOld = ({ madeAt }: CourseRecord): boolean => madeAt !== null && madeAt < logTo - OLD;
  const current = new Set(
    records.filter((record) => !isOld(record)).flatMap(({ activities }) => activities.map(({ name }) => name)),
  );
  for (const record of records.filter(isOld)) {
    const dated = record.activities.filter(({ due, work }) => due !== undefined || work?.some((one) => one.due));
    if (dated.every(({ name }) => current.has(name))) continue;
    notices.warn("old-record", { file: record.file, madeAt: isoTime(Number(record.madeAt)), logTo: isoTime(logTo) });
    for (const { name } of dated) current.add(name);
  }
  return records;
}

/** What the newest record that speaks of a module says of it, for one of its fields. */
export function recorded<Field extends keyof ActivityRecord>(
  records: readonly CourseRecord[],
  id: number | null,
  field: Field,
): ActivityRecord[Field] | undefined {
  for (const { activities } of id === null ? [] : records) {
    const value = activities.find(({ moduleId }) => moduleId === id)?.[field];
    if (value !== undefined) return value;
  }
  return undefined;
}
