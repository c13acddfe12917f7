import { countUpTo } from "../core/collections.ts";
import { MINUTE, type Time } from "../core/time.ts";

/** A longer pause between two of a student's events ends a sitting. */
export const LONGEST_PAUSE = 30 * MINUTE;

/** An estimate from the log, which cannot see reading that makes no event. It is never a reason for contact. */
export interface StudyTime {
  sittings: number;
  /** Whole minutes. */
  minutes: number;
}

/** For each of a student's events: the number of its sitting, from 0, and the seconds to that sitting's next event. */
export interface Sittings {
  sitting: Uint32Array;
  seconds: Uint16Array;
}

/** Cuts a student's events up to `asOf` into sittings. Events at 9:00, 9:10 and 11:00 make two, of 10 minutes and 0. */
export function sittingsOf(visits: Uint32Array, asOf: Time): Sittings {
  const length = countUpTo(visits, asOf);
  const [sitting, seconds] = [new Uint32Array(length), new Uint16Array(length)];
  for (let next = 1; next < length; next++) {
    const pause = visits[next]! - visits[next - 1]!;
    const goesOn = pause <= LONGEST_PAUSE;
    sitting[next] = sitting[next - 1]! + Number(!goesOn);
    if (goesOn) seconds[next - 1] = pause;
  }
  return { sitting, seconds };
}

export const wholeMinutes = (seconds: number): number => Math.round(seconds / MINUTE);

/** A student's study time after `after`, up to and including `asOf`. */
export function studyTimeOf(visits: Uint32Array, after: Time, asOf: Time): StudyTime {
  const { sitting, seconds } = sittingsOf(visits.subarray(countUpTo(visits, after)), asOf);
  let total = 0;
  for (let event = 0; event < seconds.length; event++) total += seconds[event]!;
  return { sittings: (sitting.at(-1) ?? -1) + 1, minutes: wholeMinutes(total) };
}
