import { ascending, groupBy, leaders } from "../../core/collections.ts";
import { DAY, endOfMinute, HOUR, startOfMinute, type Time } from "../../core/time.ts";
import type { Status } from "./worksheet-status.ts";

/** What one row of a worksheet says of time. */
export interface TimedRow {
  status: Status;
  modified?: Time;
  /** From the Due date column, which shows an override but not an extension. */
  listed?: Time;
}

/** Overrides mostly give more time, so the class's deadline is the first that this share of it has. */
const CLASS_SHARE = 0.25;

/**
 * Moodle lists due dates only where someone has an override. If it lists just one date, that may be the override itself,
 * as in one group's worksheet, so the rows say nothing of anyone else's deadline.
 */
export const mayBeAllOverride = (rows: TimedRow[]): boolean =>
  new Set(rows.flatMap(({ listed }) => listed ?? [])).size === 1;

/** The class's deadline, where the worksheet has a Due date column. */
export function listedDeadline(rows: TimedRow[]): Time | undefined {
  const dates = ascending(rows.flatMap(({ listed }) => listed ?? []));
  const shared = [...groupBy(dates, (date) => date).values()];
  const common = shared.find(({ length }) => length >= CLASS_SHARE * rows.length);
  return (common ?? leaders(shared, ({ length }) => length)[0])?.[0];
}

const withoutExtension = (rows: TimedRow[]): TimedRow[] => rows.filter(({ status }) => !status.extension);

const lastInTime = (rows: TimedRow[]): Time =>
  rows.reduce(
    (last, { status, modified = 0 }) => (status.state && !status.isBehind ? Math.max(last, modified) : last),
    0,
  );

/** The latest deadline that the least late work allows. It is exact if that was under a day late. */
export function deadlineFromLateness(all: TimedRow[]): Time | undefined {
  const rows = withoutExtension(all);
  const inTime = lastInTime(rows);
  const estimates = rows
    .flatMap(({ status: { late }, modified }) =>
      late && modified ? { late, due: startOfMinute(endOfMinute(modified) - late) } : [],
    )
    // Work that overran a time limit is called late too. An hour is allowed for a change of the clocks.
    .filter(({ due }) => due + HOUR >= inTime);
  const [best] = leaders(estimates, ({ late }) => -late);
  return best && Math.max(best.due, inTime);
}

/** A class hands work in up to its deadline, so one that is this long after the last hand-in comes from an old worksheet. */
const IDLE = 2 * DAY;

/** The deadline that "overdue by" gives if the worksheet was made at `now`, unless that comes out too late to believe. */
export function deadlineFromOverdue(all: TimedRow[], now: Time): Time | undefined {
  const rows = withoutExtension(all);
  const overdue = rows.find(({ status }) => status.overdue)?.status.overdue;
  if (!overdue || !now) return undefined;
  const [due, last] = [startOfMinute(now - overdue), lastInTime(rows)];
  return last && due > last + IDLE ? undefined : Math.max(due, last);
}
