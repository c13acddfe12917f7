import { ascending, at, count, countUpTo, range } from "../../core/collections.ts";
import { DAY, type Span, startOfDay, type Time, WEEK } from "../../core/time.ts";
import { HOLIDAY } from "./thresholds.ts";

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
 * under half of the class came in any week. `visits` holds the times of each student who has been seen.
 */
export function lullsOf(visits: ArrayLike<Time>[], from: Time, now: Time): Span[] {
  const origin = startOfDay(from);
  const students = studentsByDay(visits, origin, now);
  const usual = students.map((_, day) => {
    const before = range(HOLIDAY.usualWeeks).flatMap((week) => students[day - 7 * (week + 1)] ?? []);
    return ascending(before)[before.length >> 1] ?? 0;
  });
  const few = Math.max(HOLIDAY.fewStudents, visits.length * HOLIDAY.fewShare);
  const isQuiet = (day: number): boolean => at(students, day) <= HOLIDAY.quiet * at(usual, day);
  const startsHoliday = (day: number): boolean => at(usual, day) > few && isQuiet(day);
  // A weekend inside a holiday is no quieter than usual, and does not end it.
  const continuesHoliday = (day: number): boolean =>
    day < students.length && (at(students, day) <= few || isQuiet(day));

  const lulls: Span[] = [];
  for (let first = 0; first < students.length; first++) {
    if (!startsHoliday(first)) continue;
    let last = first;
    while (continuesHoliday(last + 1)) last++;
    const span = { from: origin + first * DAY, to: Math.min(now, origin + (last + 1) * DAY) };
    const weeks = range(Math.ceil((span.to - span.from) / WEEK)).map((week) => span.from + week * WEEK);
    const cameIn = (week: Time): number =>
      count(visits, (own) => countUpTo(own, Math.min(span.to, week + WEEK)) > countUpTo(own, week));
    // Quiet days up to now may be the start of a holiday, so they do not count until the class is back.
    const isLongEnough = last === students.length - 1 || span.to - span.from >= HOLIDAY.shortest;
    if (isLongEnough && weeks.every((week) => cameIn(week) < HOLIDAY.came * visits.length)) lulls.push(span);
    first = last;
  }
  return lulls;
}
