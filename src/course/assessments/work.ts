import { mapKnown } from "../../core/collections.ts";
import type { Work } from "../course.ts";

export const noWork = (): Work => ({ tries: [], recorded: null, marked: null });

export const isDone = (work?: Work | null): boolean => !!work?.tries.some(({ done }) => done);

/** Nothing is handed in, and it has no mark but a blank or 0. */
export const hasNothing = (work?: Work | null): boolean =>
  !isDone(work) && [null, "blank", 0].includes(work?.recorded ?? null);

/** The recorded mark, or where there are only a quiz's reports, that of the best attempt. */
export function markIn(work?: Work | null): number | null {
  if (typeof work?.recorded === "number") return work.recorded;
  const grades = mapKnown(work?.tries ?? [], ({ grade }) => grade);
  return grades.length ? Math.max(...grades) : null;
}

/** What a mark out of `maximum` is for work that is only passed or failed. No file says which passes, but half marks surely do. */
export const asVerdict = (mark: number, maximum: number | null | undefined, pass: number): number | "unmarked" =>
  mark === 0 ? 0 : mark >= (maximum ?? Infinity) / 2 ? pass : "unmarked";
