import { countUpTo, range } from "../core/collections.ts";
import type { Notices } from "../core/notices.ts";
import { DAY, MINUTE, startOfWeek, type Time, WEEK } from "../core/time.ts";
import type { Course } from "../course/course.ts";
import type { Fact } from "../course/facts/fact.ts";
import { factFrom } from "../course/facts/fact.ts";
import type { Slot } from "../settings/settings.ts";

const STEP = 15 * MINUTE;
const STEPS_A_WEEK = WEEK / STEP;
/** A burst is this share of the class, and at least four students, active in the same quarter of an hour. */
const BURST = 0.15;

/** The weekly times at which the class bursts into activity, in at least two weeks and a third of those with bursts. */
function proposeTimetable({ index, span }: Course, asOf: Time): Slot[] {
  const origin = startOfWeek(span.from);
  const present = new Uint32Array(Math.floor((span.to - origin) / STEP) + 1);
  let seen = 0;
  for (const visits of index.visits) {
    const end = countUpTo(visits, asOf);
    if (end) seen++;
    for (let at = 0, previous = -1; at < end; at++) {
      const step = Math.floor((visits[at]! - origin) / STEP);
      if (step !== previous) present[step]!++;
      previous = step;
    }
  }
  const weeksWithBurst = new Uint16Array(STEPS_A_WEEK);
  const busyWeeks = new Set<number>();
  present.forEach((students, step) => {
    if (students < Math.max(4, BURST * seen)) return;
    weeksWithBurst[step % STEPS_A_WEEK]!++;
    busyWeeks.add(Math.floor(step / STEPS_A_WEEK));
  });

  const slots: Slot[] = [];
  for (const step of range(STEPS_A_WEEK).filter((one) => weeksWithBurst[one]! >= Math.max(2, busyWeeks.size / 3))) {
    const [day, from] = [Math.floor((step * STEP) / DAY), (step * STEP) % DAY];
    const last = slots.at(-1);
    if (last?.weekday === day && from - last.to <= 2 * STEP) last.to = from + STEP;
    else slots.push({ weekday: day, from, to: from + STEP });
  }
  // A lone quarter of an hour is a weekly deadline.
  return slots.filter(({ from, to }) => to - from > STEP);
}

/** Makes the test of whether a time falls in class: in a slot, within term and outside breaks. */
export function classTime({ settings }: Course, slots: Slot[]): (time: Time) => boolean {
  const { term = {}, breaks = [] } = settings;
  const monday = startOfWeek(WEEK);
  const minutes = new Uint8Array(WEEK / MINUTE);
  for (const slot of slots)
    minutes.fill(1, (slot.weekday * DAY + slot.from) / MINUTE, (slot.weekday * DAY + slot.to) / MINUTE);
  return (time) =>
    minutes[Math.floor((time - monday) / MINUTE) % minutes.length] === 1 &&
    time >= (term.from ?? 0) &&
    time <= (term.to ?? time) &&
    !breaks.some(({ from, to }) => from <= time && time <= to);
}

/** The timetable from the settings, or else the one that the log suggests. */
export function timetableOf(course: Course, asOf: Time): Fact<Slot[]> {
  const stated = factFrom("setting", course.settings.timetable);
  return stated ?? { value: proposeTimetable(course, asOf), source: "inferred" };
}

export function noteTimetable({ value: slots, source }: Fact<Slot[]>, notices: Notices): void {
  if (source === "inferred" && slots.length) notices.infer("timetable", { slots });
}
