import { type Time, WEEK } from "../core/time.ts";
import type { Course } from "../course/course.ts";
import { snapshot } from "../course/snapshot/snapshot.ts";
import type { Snapshot } from "../course/snapshot/standing.ts";
import { type Concerns, concernsOf } from "./contacts/list.ts";

/** Each replay looks at all the work so far, so replaying every week of a long course would take the square of the time. */
const MOST_REPLAYS = 40;

/** The last second of the week that starts at `monday`. */
export const sundayOf = (monday: Time): Time => monday + WEEK - 1;

/** All of these weeks, or of a long course every second or third one, counting back from the last. */
export function thinned<Week>(weeks: Week[]): Week[] {
  const step = Math.ceil(weeks.length / MOST_REPLAYS);
  return weeks.filter((_, place) => (weeks.length - 1 - place) % step === 0);
}

/** What `read` makes of the course at each of these times, with only what was known by then. */
export function replay<Week>(
  course: Course,
  sundays: Time[],
  read: (snapshot: Snapshot, concerns: Concerns) => Week,
): Week[] {
  return sundays.map((sunday) => {
    const then = snapshot(course, sunday);
    return read(then, concernsOf(then));
  });
}
