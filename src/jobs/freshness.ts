import type { ReportData } from "../analysis/result.ts";
import { isOldLog } from "../core/log-age.ts";
import type { Finding } from "../core/notices.ts";
import { previousResult } from "../output/earlier.ts";

const HALF_A_DAY_MS = 12 * 3600_000;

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
  const isRerun = Date.now() - previous.written <= HALF_A_DAY_MS;
  return hasNotMoved && !isRerun ? [{ id: "stale-log/unchanged", figures: { logTo } }] : [];
}
