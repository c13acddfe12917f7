import type { Time } from "../../core/time.ts";
import type { Assessment, Work } from "../course.ts";

/**
 * Why a student has a score or none. Only "absent" and "unfinished" count as missing it.
 * "pending" is for someone who may yet sit it, and "unknown" for someone of whom the files say nothing.
 */
export type Status =
  "scored" | "unmarked" | "unfinished" | "absent" | "pending" | "excused" | "not enrolled" | "unknown";

export interface Mark {
  status: Status;
  score: number | null;
  /** When each finished attempt ended, where that is known. */
  finishes: Time[];
}

export const isMissed = ({ status }: { status: Status }): boolean => status === "absent" || status === "unfinished";
export const isFinished = ({ status }: { status: Status }): boolean => status === "scored" || status === "unmarked";

/** One student's standing in an assessment, from what had happened by `asOf`. */
export function markOf(assessment: Assessment, work: Work | null, asOf: Time): Mark {
  if (!work) return { status: "unknown", score: null, finishes: [] };
  // A score with no time of its own appears on the assessment's date, or else with the file that holds it.
  const undatedKnown =
    asOf >= Math.min(assessment.recordedAt, work.marked ?? assessment.settings.end ?? Infinity) &&
    asOf >= (assessment.settings.end ?? 0);
  const finishes: Time[] = [];
  let best: number | null = null;
  let [done, later, started] = [false, false, false];
  for (const one of work.tries) {
    if (one.done && (one.finished === null ? undatedKnown : one.finished <= asOf)) {
      done = true;
      if (one.finished !== null) finishes.push(one.finished);
      if (one.grade !== null) best = Math.max(best ?? -Infinity, one.grade);
    } else {
      later ||= one.done;
      started ||= (one.started ?? (one.done ? Infinity : 0)) <= asOf;
    }
  }
  const recordedKnown = !later && (done ? (work.marked ?? 0) <= asOf : undatedKnown);
  const score = typeof work.recorded === "number" && recordedKnown ? work.recorded : best;
  const mark = (status: Status): Mark => ({ status, score, finishes });
  if (score !== null) return mark("scored");
  if (done || (work.recorded === "unmarked" && undatedKnown)) return mark("unmarked");
  if (work.recorded === "excused") return mark("excused");
  if (started) return mark("unfinished");
  return mark(typeof work.recorded === "number" && !later ? "unknown" : "absent");
}
