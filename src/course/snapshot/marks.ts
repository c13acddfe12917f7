import { at, mapKnown } from "../../core/collections.ts";
import type { Time } from "../../core/time.ts";
import type { GradingMethod } from "../../sources/record.ts";
import { meanOf } from "../../stats/summary.ts";
import type { Assessment, Try, Work } from "../course.ts";

/**
 * Why a student has a score or none. Only "absent" counts as missing it.
 * "pending" is for someone who may yet sit it, and "unknown" for someone of whom the files say nothing.
 */
export type Status =
  "scored" | "unmarked" | "unfinished" | "absent" | "pending" | "excused" | "not enrolled" | "unknown";

/** Why work that is not done has not been missed. */
export type Excuse =
  | "not-enrolled"
  | "excused-then"
  | "not-theirs"
  | "not-due"
  | "due-after-files"
  | "outside-log"
  | "enrolment-unknown"
  | "more-time"
  | "team-unknown"
  | "class-still-working";

export interface Mark {
  status: Status;
  excuse?: Excuse;
  /** They have done it, though it fell due before they enrolled or while they were excused. */
  relief?: "not-enrolled" | "excused-then";
  /** They have begun an attempt, or saved a draft, and not finished it. */
  begun: boolean;
  score: number | null;
  /** When each finished attempt ended, where that is known. */
  finishes: Time[];
}

export const isMissed = ({ status }: { status: Status }): boolean => status === "absent";
/** Whether there is no result, and so far no reason why not. */
export const isUndone = ({ status }: { status: Status }): boolean => status === "absent" || status === "unfinished";
export const isFinished = ({ status }: { status: Status }): boolean => status === "scored" || status === "unmarked";

/** Teachers give 0 for work that never came. */
export const isZeroForNothing = ({ score }: Mark, work: Work | null): boolean =>
  score === 0 && !work?.tries.some(({ done, assumed }) => done && !assumed);

/** Whether a result with no time of its own existed by `asOf`. It dates from its marking, the test's date or its file. */
function existedBy({ recordedAt, facts, module }: Assessment, { marked, deadline: own }: Work, asOf: Time): boolean {
  // Each group may sit a test on paper on a day of its own.
  const sat = (own?.source === "sheet" && module === null ? own : facts.windowEnd)?.value;
  if (sat !== undefined && asOf < sat) return false;
  return asOf >= Math.min(recordedAt, marked ?? sat ?? Infinity);
}

/** The score that some attempts' grades give, in the order in which they were made. */
function scoreBy(method: GradingMethod, grades: number[]): number | null {
  if (!grades.length) return null;
  if (method === "average") return meanOf(grades);
  return method === "highest" ? Math.max(...grades) : at(grades, method === "first" ? 0 : grades.length - 1);
}

/** One student's standing in an assessment, from what had happened by `asOf`. */
export function markOf(assessment: Assessment, work: Work | null, asOf: Time): Mark {
  if (!work) return { status: "unknown", score: null, finishes: [], begun: false };
  const undatedExisted = existedBy(assessment, work, asOf);
  const isPast = ({ done, finished }: Try): boolean => done && (finished === null ? undatedExisted : finished <= asOf);
  const past = work.tries.filter(isPast);
  if (past.length > 1) past.sort((a, b) => Number(a.finished) - Number(b.finished));
  const rest = work.tries.filter((one) => !isPast(one));
  const finishesLater = rest.some(({ done }) => done);

  // A recorded grade may come from an attempt that was still to be made.
  const wasRecorded = !finishesLater && (past.length ? (work.marked ?? 0) <= asOf : undatedExisted);
  const grades = mapKnown(past, ({ grade }) => grade);
  const fromAttempts = scoreBy(assessment.facts.method?.value ?? "highest", grades);
  const score = typeof work.recorded === "number" && wasRecorded ? work.recorded : fromAttempts;
  const finishes = mapKnown(past, ({ finished }) => finished);
  const begun = !past.length && rest.some(({ started, done }) => (started === null ? !done : started <= asOf));
  const mark = (status: Status): Mark => ({ status, score, finishes, begun });

  if (work.recorded === "excused" && work.tries.length) return { ...mark("excused"), score: null };

  if (score !== null) return mark("scored");
  if (past.length || (work.recorded === "unmarked" && undatedExisted)) return mark("unmarked");
  if (work.recorded === "excused") return mark("excused");
  if (begun) return mark("unfinished");
  // A 0 that is typed later for work never done does not hide that it was missing.
  const isZeroToCome = work.recorded === 0 && assessment.module !== null;
  const hasUndatedScore = typeof work.recorded === "number" && !finishesLater && !isZeroToCome;
  return mark(hasUndatedScore ? "unknown" : "absent");
}
