import { at, only } from "../../core/collections.ts";
import { DAY, isoTime, startOfDay, type Time, WEEK } from "../../core/time.ts";
import type { InputContext } from "./context.ts";

// A date typed with the wrong month or year, among columns that otherwise run in order.

/** A class or test may have been moved past its neighbour by this much. */
const MOVED = 2 * WEEK;
/** A first or last date is at most this many times the longest step from its neighbour. */
const STEPS = 1.5;
const MONTHS_OUT = [-12, -1, 1, 12];

function monthsLater(time: Time, months: number): Time {
  const date = new Date(time * 1000);
  return date.setUTCMonth(date.getUTCMonth() + months) / 1000;
}

/** What the date at `place` may have been meant for, if all the others are in order and it is far out of it. */
function meantFor(times: Time[], place: number, logTo: Time, areHeld: boolean): Time[] {
  const rest = times.toSpliced(place, 1);
  const steps = rest.slice(1).map((time, one) => time - at(rest, one));
  if (!steps.length || steps.some((step) => step < -DAY)) return [];
  const reach = STEPS * Math.max(WEEK, ...steps);
  const [own, before, after] = [at(times, place), times[place - 1], times[place + 1]];
  const from = before ?? Number(after) - reach;
  const to = after ?? Math.min(from + reach, logTo + WEEK);
  const isAhead = areHeld && own > Math.max(logTo + WEEK, from + reach) && after === undefined;
  const isLongBefore = before === undefined && own < from - 40 * WEEK;
  if (!isAhead && !isLongBefore && own >= (before ?? own) - MOVED && own <= (after ?? own) + MOVED) return [];
  return MONTHS_OUT.map((months) => monthsLater(own, months)).filter(
    (time) => startOfDay(time) > startOfDay(from) && startOfDay(time) < to,
  );
}

/**
 * The dates of a series of columns, with the one slip put right that their order shows, and a warning.
 * If they `areHeld`, none can be long after the log.
 */
export function withoutSlip(file: string, times: Time[], { span, notices }: InputContext, areHeld = false): Time[] {
  const slip = only(
    times.flatMap((_, place) => meantFor(times, place, span?.to ?? Infinity, areHeld).map((time) => ({ place, time }))),
  );
  if (!slip) return times;
  notices.warn("date-order/slip", { file, typed: isoTime(at(times, slip.place)), meant: isoTime(slip.time) });
  return times.with(slip.place, slip.time);
}
