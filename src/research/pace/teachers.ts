import { count, countUpTo, entry, groupBy } from "../../core/collections.ts";
import { MINUTE } from "../../core/time.ts";
import type { PagedMaterial, Reader } from "./page-turns.ts";

const FEWEST_FOLLOWERS = 3;
const FEWEST_TURNS = 3;

/**
 * The readers whom a crowd follows: at most of their turns that draw one, several others reach the
 * page within a minute after them, and next to nobody in the minute before.
 */
export function leadingReaders(materials: PagedMaterial[]): Set<Reader> {
  const records = new Map<Reader, boolean[]>();
  for (const { turns } of materials) {
    for (const arrivals of groupBy(turns, ({ page }) => page).values()) {
      const times = arrivals.map(({ time }) => time);
      for (const { reader, time } of arrivals) {
        const upToNow = countUpTo(times, time);
        const [before, after] = [
          upToNow - 1 - countUpTo(times, time - MINUTE),
          countUpTo(times, time + MINUTE) - upToNow,
        ];
        if (before + after >= FEWEST_FOLLOWERS) entry(records, reader, () => []).push(before <= after / 10);
      }
    }
  }
  return new Set(
    [...records]
      .filter(([, led]) => count(led, Boolean) >= Math.max(FEWEST_TURNS, 0.6 * led.length))
      .map(([reader]) => reader),
  );
}
