import type { ReportData } from "../analysis/result.ts";
import { isOldLog } from "../core/log-age.ts";
import { codeOf, type Finding } from "../core/notices.ts";
import type { Result } from "../messages/worded.ts";
import { isDigest } from "../output/digests.ts";
import { previousResult } from "../output/earlier.ts";

const HALF_A_DAY_MS = 12 * 3600_000;

const isRerun = ({ written }: { written: number }): boolean => Date.now() - written <= HALF_A_DAY_MS;

/** A log with under this share of the last one's events has lost some. */
const SHRUNKEN = 0.9;

/** Warns if the log has less in it than the one behind the last report on the course called `name`, or has stopped moving. */
export function againstLastReport(out: string, name: string, { course, account }: ReportData): Finding[] {
  const previous = previousResult<Partial<ReportData>>(out);
  const [last, before] = [previous?.result.course, previous?.result.account?.tally?.events];
  if (!previous || last?.name !== name || before === undefined) return [];
  const { logTo, asOf } = course;
  const events = account.tally?.events ?? 0;
  if (logTo < last.logTo) return [{ id: "stale-log/before-last-report", figures: { logTo, before: last.logTo } }];
  if (events < SHRUNKEN * before) return [{ id: "shrunken-log", figures: { events, before } }];
  const hasNotMoved = logTo === last.logTo && asOf === logTo && isOldLog(logTo);
  return hasNotMoved && !isRerun(previous) ? [{ id: "stale-log/unchanged", figures: { logTo } }] : [];
}

/** The last report in `out`, if its log ends where this one does. */
function lastOnSameLog(out: string, { course }: ReportData): ReturnType<typeof previousResult<Partial<Result>>> {
  const previous = previousResult<Partial<Result>>(out);
  return previous?.result.course?.logTo === course.logTo ? previous : null;
}

/** When digests were last made in `out` from a log that ends where this one does, in milliseconds since 1970. */
export function lastDigestsAt(out: string, report: ReportData): number | undefined {
  const previous = lastOnSameLog(out, report);
  if (!previous) return undefined;
  const { files, warnings = [], lastDigestsAt: carried } = previous.result;
  // A course with nobody to write to still has a part in advisers' digests.
  const wereAskedFor = files.some(isDigest) || warnings.some((one) => codeOf(one) === "no-digest");
  return carried ?? (wereAskedFor ? previous.written : undefined);
}

/** Whether an earlier day's digests in `out` came from a log that ends where this one does, as after a failed `pull`. */
export function repeatsLastDigests(out: string, report: ReportData): boolean {
  const wasHeldBack = lastOnSameLog(out, report)?.result.warnings?.some(({ id }) => id === "no-digest/stale");
  const written = lastDigestsAt(out, report);
  return wasHeldBack || (written !== undefined && !isRerun({ written }));
}
