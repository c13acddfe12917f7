import { at, count } from "../../core/collections.ts";
import { isFinished, isMissed } from "../../course/snapshot/marks.ts";
import type { Ended, Snapshot, Standing } from "../../course/snapshot/standing.ts";
import { commonestScore, hasScores, shareOf } from "../../course/snapshot/standing.ts";
import { meanOf } from "../../stats/summary.ts";
import { quadrantsOf } from "../column.ts";
import { quizPoints } from "../heat-map.ts";
import type { Quadrant } from "../result.ts";
import { CAUGHT_UP_GAP, LOW, LOW_FROM_ONE_SCORE, MISSED, RECENT, SHARED_SCORE } from "./thresholds.ts";

/** One of a student's scores, and the class's mean in that quiz, as shares of the maximum. */
export interface Score {
  own: number;
  classMean: number;
  quadrant: Quadrant | null;
  /** 0 for the latest quiz that has scores, 1 for the one before. Null for a score with no date. */
  quizzesAgo: number | null;
}

/** A quiz that a student has either finished or missed. */
export interface Turn {
  title: string;
  missed: boolean;
  /** The share of the class that took it. */
  turnout: number;
}

/** One student's results, oldest first. Those with no date come before the rest. */
export interface Results {
  scores: Score[];
  /** Whether they have a score at all, counting those that `scores` leaves out for saying nothing. */
  anyScore: boolean;
  due: Turn[];
  /** Whether any quiz has both scores and a date, so that there can be a latest score and a trend. */
  anyDated: boolean;
}

const meanBy = (scores: Score[], figure: "own" | "classMean"): number =>
  meanOf(scores.map((one) => one[figure])) ?? Number.NaN;

/** Drops rounding error, which would put 0.6 - 0.4 on the wrong side of a threshold of 0.2. */
export const exact = (share: number): number => Math.round(share * 1e9) / 1e9;

export const ownMean = (scores: Score[]): number => exact(meanBy(scores, "own"));
export const gapOf = (scores: Score[]): number => exact(meanBy(scores, "classMean") - meanBy(scores, "own"));

/** What a reason says of some scores. */
export function scoreFigures(scores: Score[]): { scores: number; mean: number; classMean: number } {
  return { scores: scores.length, mean: meanBy(scores, "own"), classMean: meanBy(scores, "classMean") };
}

/** Their scores in the latest `quizzes` quizzes, or in all that have dates. */
export const datedScores = ({ scores }: Results, quizzes = Infinity): Score[] =>
  scores.filter(({ quizzesAgo }) => quizzesAgo !== null && quizzesAgo < quizzes);

/** Their recent scores, or none if the latest is at or above the class mean, which clears every reason about scores. */
export function worryingScores(results: Results): Score[] {
  const recent = datedScores(results, RECENT.quizzes).slice(-RECENT.scores);
  return recent.length && gapOf(recent.slice(-1)) > 0 ? recent : [];
}

export function isLow(scores: Score[]): boolean {
  const low = scores.length === 1 ? LOW_FROM_ONE_SCORE : LOW;
  return scores.length > 0 && ownMean(scores) < low.score && gapOf(scores) >= low.gap;
}

export const satLatest = ({ due }: Results): boolean => due.at(-1)?.missed === false;

export function hasCaughtUp(results: Results): boolean {
  const latest = results.scores.slice(-1);
  return latest.length > 0 && satLatest(results) && gapOf(latest) <= CAUGHT_UP_GAP;
}

/** Makes the function that gives a student's share of the maximum, unless it is the score that nearly everyone got. */
export function tellingShares(quiz: Standing): (student: number) => number | null {
  const commonest = commonestScore(quiz);
  const saysNothing = commonest && commonest.share >= SHARED_SCORE ? commonest.score : null;
  return (student) => (at(quiz.marks, student).score === saysNothing ? null : shareOf(quiz, student));
}

/** Works out each quiz's class figures once, and makes the function that sets a student against them. */
export function resultsReader(snapshot: Snapshot): (student: number) => Results {
  const { known, active, ended, undated, course } = snapshot;
  const scored = ended.filter((quiz) => hasScores(quiz) && commonestScore(quiz)?.share !== 1);
  const describe = (quiz: Standing, dated: Ended | null) => {
    const marks = active.map((student) => at(quiz.marks, student));
    const finished = count(marks, isFinished);
    const turnout = finished / (finished + count(marks, isMissed));
    const quadrants = dated ? quadrantsOf(quizPoints(snapshot, dated), course.settings.centre) : [];
    return {
      quiz,
      turnout,
      shareOf: tellingShares(quiz),
      mean: meanOf(known.flatMap((student) => shareOf(quiz, student) ?? [])) ?? 0,
      quadrants: new Map(quadrants.map((quadrant, place) => [at(known, place), quadrant])),
      quizzesAgo: dated && scored.length - 1 - scored.indexOf(dated),
      // Where students take a quiz in their own time, many may have yet to come to it.
      canBeMissed: (dated !== null && !dated.selfPaced) || turnout >= MISSED.clearTurnout,
    };
  };
  const quizzes = [...undated.map((quiz) => describe(quiz, null)), ...ended.map((quiz) => describe(quiz, quiz))];
  return (student) => {
    const results: Results = { scores: [], anyScore: false, due: [], anyDated: scored.length > 0 };
    for (const { quiz, turnout, shareOf, mean, quadrants, quizzesAgo, canBeMissed } of quizzes) {
      const own = shareOf(student);
      const mark = at(quiz.marks, student);
      const missed = canBeMissed && isMissed(mark);
      results.anyScore ||= mark.score !== null;
      if (own !== null)
        results.scores.push({ own, classMean: mean, quadrant: quadrants.get(student) ?? null, quizzesAgo });
      if (missed || isFinished(mark)) results.due.push({ title: quiz.assessment.name, missed, turnout });
    }
    return results;
  };
}
