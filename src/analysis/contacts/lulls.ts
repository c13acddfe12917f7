import { ascending, count, countUpTo } from "../../core/collections.ts";
import { DAY, type Span, startOfDay, type Time } from "../../core/time.ts";

/** A day is quiet with at most this share of the students that its weekday usually brings. */
const QUIET = 1 / 3;
const USUAL_WEEKS = 4;

function studentsByDay(visits: ArrayLike<Time>[], origin: Time, now: Time): number[] {
  const students = new Array<number>(Math.max(0, Math.floor((now - origin) / DAY) + 1)).fill(0);
  for (const own of visits) {
    for (let at = countUpTo(own, origin - 1); at < own.length && own[at]! <= now; ) {
      const day = Math.floor((own[at]! - origin) / DAY);
      students[day]!++;
      at = countUpTo(own, origin + (day + 1) * DAY - 1);
    }
  }
  return students;
}

/**
 * Holidays, as the log shows them: two or more whole days far quieter than the same weekdays before, in which
 * under half of the class came at all. `visits` holds the times of each student who has been seen.
 */
export function lullsOf(visits: ArrayLike<Time>[], from: Time, now: Time): Span[] {
  const origin = startOfDay(from);
  const students = studentsByDay(visits, origin, now);
  const usual = students.map((_, day) => {
    const before = Array.from({ length: USUAL_WEEKS }, (_, week) => students[day - 7 * (week + 1)] ?? []).flat();
    return ascending(before)[before.length >> 1] ?? 0;
  });
  const few = Math.max(2, visits.length / 10);
  const lulls: Span[] = [];
  for (let first = 0; first < students.length; first++) {
    if (usual[first]! <= few || students[first]! > QUIET * usual[first]!) continue;
    let last = first;
    // A weekend inside a holiday is no quieter than usual, and does not end it.
    while (last + 1 < students.length && students[last + 1]! <= Math.max(few, QUIET * usual[last + 1]!)) last++;
    const span = { from: origin + first * DAY, to: Math.min(now, origin + (last + 1) * DAY) };
    const came = count(visits, (own) => countUpTo(own, span.to) > countUpTo(own, span.from));
    if (span.to - span.from >= 2 * DAY - 1 && came < visits.length / 2) lulls.push(span);
    first = last;
  }
  return lulls;
}
