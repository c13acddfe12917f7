import { at } from "../core/collections.ts";
import type { Notices } from "../core/notices.ts";
import type { Time } from "../core/time.ts";
import { isoTime, WEEK } from "../core/time.ts";
import type { Sources } from "../sources/kinds.ts";
import { recordsIn } from "../sources/kinds.ts";
import type { Backup } from "../sources/moodle/backup/kind.ts";
import { Kind, type Log, rowsOfKind } from "../sources/moodle/log/events.ts";
import type { WorksheetActivity } from "../sources/moodle/worksheet.ts";
import { type ActivityRecord, type CourseRecord, usualDeadline } from "../sources/record.ts";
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

/** When each module, by its id, last had an event of this kind. */
const lastTimes = ({ events, modules }: Log, kind: Kind): Map<number | null | undefined, Time> =>
  new Map(rowsOfKind(events, kind).map((row) => [modules[at(events.module, row)]?.id, at(events.time, row)]));

/** A record without the maxima and pass marks of the quizzes that have been rescaled since. */
function withoutRescaled(record: CourseRecord, log: Log): CourseRecord {
  const changes = lastTimes(log, Kind.maximumChanged);
  const activities = record.activities.map((one) =>
    (changes.get(one.moduleId) ?? 0) > (record.madeAt ?? Infinity)
      ? { ...one, maximum: undefined, pass: undefined }
      : one,
  );
  return { ...record, activities };
}

/** A record without the deadlines of work whose settings were saved since, and near or after them. They may have moved. */
function withoutMoved(record: CourseRecord, log: Log, logTo: Time): { record: CourseRecord; moved: string[] } {
  const edits = lastTimes(log, Kind.moduleUpdated);
  // A worksheet from before a deadline that has passed has no date, and may be as old as its last hand-in.
  const madeAt = ({ work = [] }: WorksheetActivity): Time =>
    record.madeAt ??
    (work.some(({ state, inTime, due = Infinity }) => state === "none" && inTime && due < logTo)
      ? work.reduce((last, { modified }) => Math.max(last, modified ?? 0), 0)
      : Infinity);
  const mayHaveMoved = (one: WorksheetActivity): boolean =>
    (edits.get(one.moduleId) ?? 0) > Math.max(madeAt(one), (usualDeadline(one) ?? one.estimatedDue ?? Infinity) - WEEK);
  const undated = (activity: WorksheetActivity): WorksheetActivity => {
    const usual = usualDeadline(activity);
    const work = activity.work?.map((one) => (one.due === usual ? { ...one, due: undefined } : one));
    return { ...activity, due: undefined, estimatedDue: undefined, work };
  };
  return {
    record: { ...record, activities: record.activities.map((one) => (mayHaveMoved(one) ? undated(one) : one)) },
    moved: record.activities.filter(mayHaveMoved).map(({ name }) => name),
  };
}

/** Moodle's own records on the log's clock, the newest first. Warns where even the newest is old. */
export function recordsOf(
  sources: Sources,
  log: Log,
  logTo: Time,
  zone: string | null,
  notices: Notices,
): CourseRecord[] {
  const checked = recordsIn({ ...sources, backups: currentBackups(sources.backups) })
    .map((record) => onWallClock(record, log, zone, notices))
    .toReversed()
    .sort((a, b) => (b.madeAt ?? logTo) - (a.madeAt ?? logTo))
    .map((record) => withoutMoved(withoutRescaled(record, log), log, logTo));
  const records = checked.map(({ record }) => record);
  const settled = new Set(
    records.flatMap(({ activities }) => activities.flatMap(({ name, due }) => (due === undefined ? [] : name))),
  );
  for (const { record, moved } of checked) {
    const titles = moved.filter((name) => !settled.has(name));
    if (titles.length) notices.warn("old-record/edited", { file: record.file, titles });
    for (const name of titles) settled.add(name);
  }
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
