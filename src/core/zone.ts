import { DAY, MINUTE, type Time } from "./time.ts";

/** Turns Unix times into wall-clock times in an IANA zone. Throws a RangeError for an unknown zone. */
export function wallClock(zone: string): (unix: number) => Time {
  const format = new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" });
  const known = new Map<number, number>();
  const offsetAt = (unix: number): number => {
    let offset = known.get(unix);
    if (offset === undefined) {
      const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(unix * 1000)) ?? [];
      offset = (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE;
      known.set(unix, offset);
    }
    return offset;
  };
  return (unix) => {
    const midnight = unix - (unix % DAY);
    const offset = offsetAt(midnight);
    // Clocks change on a quarter hour, and only the days when they do need a closer look.
    return unix + (offset === offsetAt(midnight + DAY) ? offset : offsetAt(unix - (unix % (15 * MINUTE))));
  };
}

export function isTimeZone(zone: string): boolean {
  try {
    wallClock(zone);
    return true;
  } catch {
    return false;
  }
}
