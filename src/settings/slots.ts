import { clockTime, DAY, HOUR, MINUTE, WEEKDAYS } from "../core/time.ts";

/** A weekly class meeting. Times are seconds after midnight, and `to` is excluded. */
export interface Slot {
  /** 0 for Monday. */
  weekday: number;
  from: number;
  to: number;
}

/** "Wed 10:00-11:30". */
export function slotText({ weekday, from, to }: Slot): string {
  return `${WEEKDAYS[weekday]} ${clockTime(from)}-${to === DAY ? "24:00" : clockTime(to)}`;
}

/** Reads "Wed 10:00-11:30", "wednesday 10-11.30" and the like. Null for anything else. */
export function parseSlot(text: string): Slot | null {
  const clock = "(\\d\\d?)(?:[:.h]([0-5]\\d))?";
  const found = new RegExp(`^([a-z]{3})[a-z]*[\\s@]*${clock}\\s*(?:-|–|to)\\s*${clock}$`, "i").exec(text.trim());
  const weekday = WEEKDAYS.findIndex((name) => name.toLowerCase() === found?.[1]?.toLowerCase());
  if (!found || weekday < 0) return null;
  const [from, to] = [2, 4].map((group) => Number(found[group]) * HOUR + Number(found[group + 1] ?? 0) * MINUTE) as [
    number,
    number,
  ];
  return from < to && to <= DAY ? { weekday, from, to } : null;
}
