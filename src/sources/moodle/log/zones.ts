import { at, count, countUpTo, range } from "../../../core/collections.ts";
import { DAY, MINUTE } from "../../../core/time.ts";
import type { Events } from "./events.ts";

/** Time zones differ by a whole number of these, and by under a day. */
const STEP = 15 * MINUTE;
const SHIFTS = range(DAY / STEP)
  .slice(1)
  .flatMap((steps) => [steps * STEP, -steps * STEP]);
const SAMPLE = 60;
/** The share of rows that must be in both files, and how many, with seconds and without. */
const [MOST, ENOUGH, ENOUGH_MINUTES] = [0.8, 3, 8];

/**
 * Whether two downloads hold the same events at times that differ by a zone's offset. Times are compared in `unit`
 * seconds, and both must number accounts and modules alike.
 */
export function clocksDisagree(kept: Events, added: Events, unit: number): boolean {
  const isKept = (row: number, shift: number): boolean => {
    const moment = Math.floor((at(added.time, row) + shift) / unit) * unit;
    for (let own = countUpTo(kept.time, moment - 1); (kept.time[own] ?? Infinity) < moment + unit; own++)
      if (kept.account[own] === added.account[row] && kept.kind[own] === added.kind[row]) return true;
    return false;
  };
  const agreesAt = (shift: number, enough: number): boolean => {
    const first = countUpTo(added.time, at(kept.time, 0) - shift - 1);
    const length = countUpTo(added.time, at(kept.time, kept.time.length - 1) - shift) - first;
    const size = Math.min(SAMPLE, Math.max(0, length));
    const rows = range(size).map((index) => first + Math.floor((index * length) / size));
    return size >= enough && count(rows, (row) => isKept(row, shift)) >= MOST * size;
  };
  return !agreesAt(0, 1) && SHIFTS.some((shift) => agreesAt(shift, unit === 1 ? ENOUGH : ENOUGH_MINUTES));
}
