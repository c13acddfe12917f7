import { at, count, leaders, tally } from "../../core/collections.ts";
import type { Time } from "../../core/time.ts";
import type { Assessment, Course } from "../course.ts";
import type { Fact } from "../facts/fact.ts";
import type { Mark } from "./marks.ts";

/** An assessment as it stood on a given date. Its lists are by student. */
export interface Standing {
  assessment: Assessment;
  marks: Mark[];
  /** As stated, or else the highest score so far. */
  maximum: Fact<number> | null;
  /** Each taker's first finish, in order. */
  firstFinishes: Time[];
}

export interface Ended extends Standing {
  /** The end of the quiz before, which the window excludes. */
  start: Time | null;
  end: Time;
  selfPaced: boolean;
  /** How much of the window the logs cover, from 0 to 1. */
  coverage: number;
}

/** The course as it stood at `asOf`, with nothing that came later. */
export interface Snapshot {
  course: Course;
  asOf: Time;
  /** The students who had been enrolled by then. */
  known: number[];
  /** Those of them who had not left. */
  active: number[];
  /** The heat map's quizzes that have ended, in order of their end. */
  ended: Ended[];
  open: Standing[];
  /** Scores with no dates at all. */
  undated: Standing[];
  /** The same three, for all the graded work that counts for the contact list. */
  graded: Pick<Snapshot, "ended" | "open" | "undated">;
}

export const hasScores = ({ marks }: Standing): boolean => marks.some(({ score }) => score !== null);

/** A student's score as a share of the maximum. */
export function shareOf({ marks, maximum }: Standing, student: number): number | null {
  const { score } = at(marks, student);
  if (score === null) return null;
  return maximum ? score / maximum.value : 0;
}

/** The score that most takers share, and the share of them who have it. Null with under three takers. */
export function commonestScore({ marks }: Standing): { score: number; share: number } | null {
  const counts = new Map<number, number>();
  for (const { score } of marks) if (score !== null) tally(counts, score);
  const takers = count(marks, ({ score }) => score !== null);
  const [commonest] = leaders(counts, ([, times]) => times);
  return commonest && takers >= 3 ? { score: commonest[0], share: commonest[1] / takers } : null;
}
