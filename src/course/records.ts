import type { Notices } from "../core/notices.ts";
import type { Time } from "../core/time.ts";
import { isoTime, WEEK } from "../core/time.ts";
import type { Sources } from "../sources/kinds.ts";
import { recordsIn } from "../sources/kinds.ts";
import type { Log } from "../sources/moodle/log/events.ts";
import type { CourseRecord } from "../sources/record.ts";
import { onWallClock } from "./facts/record-clock.ts";

/** A record this much older than the log may lack a change of deadline, or new work. */
const OLD = WEEK;

/** Moodle's own records on the log's clock, the newest first. Warns where even the newest is old. */
export function recordsOf(
  sources: Sources,
  log: Log,
  logTo: Time,
  zone: string | null,
  notices: Notices,
): CourseRecord[] {
  const records = recordsIn(sources)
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
