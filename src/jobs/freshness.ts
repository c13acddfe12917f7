import type { Result, Tally } from "../analysis/result.ts";
import { isOldLog } from "../core/log-age.ts";
import type { Notices } from "../core/notices.ts";
import { grouped } from "../core/text.ts";
import { longDate } from "../core/time.ts";
import { previousResult } from "../output/publish.ts";

const HALF_A_DAY_MS = 12 * 3600_000;

/** Warns if the log has less in it than the one behind the report that is about to be replaced, or has stopped moving. */
export function checkAgainstLastReport(
  out: string,
  { name, logTo, asOf }: Result["course"],
  tally: Tally,
  notices: Notices,
): void {
  const previous = previousResult<Partial<Result>>(out);
  const { course, account } = previous?.result ?? {};
  if (!previous || course?.name !== name || !account?.tally) return;
  const again = 'Download it again with "All participants" and "All days" chosen.';
  if (logTo < course.logTo) {
    notices.warn(
      "stale-log",
      `The log ends on ${longDate(logTo)}, but the last report's ran to ${longDate(course.logTo)}. ${again}`,
    );
  } else if (tally.events < 0.9 * account.tally.events) {
    notices.warn(
      "shrunken-log",
      `The log has ${grouped(tally.events)} events, but the last report's had ${grouped(account.tally.events)}. ${again}`,
    );
  } else if (
    logTo === course.logTo &&
    asOf === logTo &&
    isOldLog(logTo) &&
    Date.now() - previous.written > HALF_A_DAY_MS
  ) {
    notices.warn("stale-log", `The log still ends on ${longDate(logTo)}, as it did for the last report. ${again}`);
  }
}
