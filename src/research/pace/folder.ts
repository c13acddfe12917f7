import { groupBy } from "../../core/collections.ts";
import { isoTime } from "../../core/time.ts";
import type { Audience } from "../../jobs/deliver.ts";
import { type Place, placeOf } from "../../jobs/place.ts";
import { previousResult } from "../../output/earlier.ts";
import type { PagedMaterial } from "./page-turns.ts";
import type { MeetingPace, Pace } from "./result.ts";

/** Whether a folder holds the pace of a teacher, none of whose meetings there is in these materials. */
export function holdsAnotherClass(folder: string, materials: PagedMaterial[], { lens }: Audience): boolean {
  const earlier = previousResult<Pace>(folder)?.result;
  if (earlier?.command !== "pace") return false;
  const turnsOf = groupBy(
    materials.flatMap(({ turns }) => turns),
    ({ reader }) => reader.key,
  );
  for (const [key, turns] of [...turnsOf]) turnsOf.set(lens?.key(key) ?? key, turns);
  const isInLog = ({ teacherKey, from, to }: MeetingPace): boolean =>
    (turnsOf.get(teacherKey) ?? []).some(({ time }) => isoTime(time) >= from && isoTime(time) <= to);
  return [...groupBy(earlier.meetings, ({ teacherKey }) => teacherKey).values()].some((own) => !own.some(isInLog));
}

/** The default folder for an e-book log. Every class's log has the same file name, so a second class gets a number. */
export function ebookPlace(title: string, materials: PagedMaterial[], audience: Audience): Place {
  for (let number = 1; ; number++) {
    // The number leads, since a long title is cut at its end.
    const place = placeOf(audience, undefined, number === 1 ? title : `${number} ${title}`, "pace");
    const replaced = new Set([place.out, place.named ?? place.out]);
    if (![...replaced].some((folder) => holdsAnotherClass(folder, materials, audience))) return place;
  }
}
