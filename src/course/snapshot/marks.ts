import type { Time } from "../../core/time.ts";
import type { Assessment, Try, Work } from "../course.ts";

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

/** Whether a result with no time of its own existed by `asOf`. It dates from its marking, the deadline or its file. */
function existedBy({ recordedAt, facts }: Assessment, { marked, deadline: own }: Work, asOf: Time): boolean {
  // A test on paper is sat on its date, and each group may have its own.
  const deadline = (own?.source === "sheet" ? own : facts.deadline)?.value;
  if (deadline !== undefined && asOf < deadline) return false;
  return asOf >= Math.min(recordedAt, marked ?? deadline ?? Infinity);
}

/** One student's standing in an assessment, from what had happened by `asOf`. */
export function markOf(assessment: Assessment, work: Work | null, asOf: Time): Mark {
  if (!work) return { status: "unknown", score: null, finishes: [] };
  const undatedExisted = existedBy(assessment, work, asOf);
  const isPast = ({ done, finished }: Try): boolean => done && (finished === null ? undatedExisted : finished <= asOf);
  const past = work.tries.filter(isPast);
  const rest = work.tries.filter((one) => !isPast(one));
  const finishesLater = rest.some(({ done }) => done);

  // A recorded grade may come from an attempt that was still to be made.
  const wasRecorded = !finishesLater && (past.length ? (work.marked ?? 0) <= asOf : undatedExisted);
  const grades = past.map(({ grade }) => grade).filter((grade) => grade !== null);
  const highest = grades.length ? Math.max(...grades) : null;
  const score = typeof work.recorded === "number" && wasRecorded ? work.recorded : highest;
  const finishes = past.map(({ finished }) => finished).filter((time) => time !== null);
  const mark = (status: Status): Mark => ({ status, score, finishes });

  if (score !== null) return mark("scored");
  if (past.length || (work.recorded === "unmarked" && undatedExisted)) return mark("unmarked");
  if (work.recorded === "excused") return mark("excused");
  if (rest.some(({ started, done }) => (started === null ? !done : started <= asOf))) return mark("unfinished");
  const hasUndatedScore = typeof work.recorded === "number" && !finishesLater;
  return mark(hasUndatedScore ? "unknown" : "absent");
}
