import { count } from "../../core/collections.ts";
import type { Time } from "../../core/time.ts";
import { meanOf } from "../../stats/summary.ts";
import type { Quadrant } from "../result.ts";
import { CAUGHT_UP_GAP, LOW, LOW_FROM_ONE_SCORE, MAXIMA, RECENT } from "./thresholds.ts";

/** One of a student's scores, and the class's mean in that quiz, as shares of the maximum. */
export interface Score {
  title: string;
  kind: Kind;
  own: number;
  classMean: number;
  quadrant: Quadrant | null;
  /** It fell due while they were excused. */
  excused: boolean;
  /** 0 for the latest of its kind that has scores and was set for them, 1 for the one before. Null if it has no date. */
  quizzesAgo: number | null;
  /** They have since done another of its kind, which has no mark yet or is left out. */
  hasLater: boolean;
  /** The highest score, where it stands in for a maximum that no file gives. */
  topScore: number | null;
}

/** A quiz that a student has either finished or missed. */
export interface Turn {
  title: string;
  /** It is not one of Moodle's quizzes. */
  typed: boolean;
  isExam: boolean;
  missed: boolean;
  /** Null for one with no date. */
  end: Time | null;
  /** The share of the class that took it. */
  turnout: number;
}

/** A mark that has a pass mark, both as shares of the maximum. */
export interface Passable {
  title: string;
  own: number;
  pass: number;
  /** It is not a mere quiz. */
  assignment: boolean;
  excused: boolean;
  passOrFail: boolean;
}

/** How many scores a reason rests on, whether they are for assignments, and their means. */
export interface ScoreFigures {
  scores: number;
  assignments: boolean;
  mean: number;
  classMean: number;
  /** Some are shares of a highest score that may well be under the maximum. */
  ofTopScore?: true;
  /** They are for tests in a sheet, or other graded items. */
  tests?: true;
  /** They have done other work since the first, so these must not be called their latest. */
  notLatest?: true;
  /** What the scores are for, where either of those is so. */
  restsOn?: string[];
}

/** One student's results, oldest first. Those with no date come before the rest. */
export interface Results {
  scores: Score[];
  /** Whether they have a score at all, counting those that `scores` leaves out for saying nothing. */
  anyScore: boolean;
  classHasScores: boolean;
  passable: Passable[];
  due: Turn[];
  /** The quizzes since the last that they finished. */
  undone: { title: string; begun: boolean }[];
  /** The class has had a quiz that is not among those `due`. */
  isPartial: boolean;
  /** The kinds in which they have since done well in one that is still open. */
  cleared: Set<Kind>;
}

const meanBy = (scores: Score[], figure: "own" | "classMean"): number =>
  meanOf(scores.map((one) => one[figure])) ?? Number.NaN;

/** Drops rounding error, which would put 0.6 - 0.4 on the wrong side of a threshold of 0.2. */
export const exact = (share: number): number => Math.round(share * 1e9) / 1e9;

export const ownMean = (scores: Score[]): number => exact(meanBy(scores, "own"));
export const gapOf = (scores: Score[]): number => exact(meanBy(scores, "classMean") - meanBy(scores, "own"));

export const scaleOf = (scores: Score[]): Pick<ScoreFigures, "ofTopScore"> =>
  scores.some(({ topScore }) => topScore !== null && !MAXIMA.moodle.includes(topScore)) ? { ofTopScore: true } : {};

/** Their mean, if each unknown maximum is the next round number. The top score alone flatters everyone in a hard quiz. */
export function meanOfRoundMaxima(scores: Score[]): number {
  const rescaled = ({ own, topScore: top }: Score): number =>
    top === null ? own : (own * top) / (MAXIMA.round.find((maximum) => maximum >= top) ?? top);
  return exact(meanOf(scores.map(rescaled)) ?? Number.NaN);
}

/** What a reason says of some scores. */
export function scoreFigures(scores: Score[]): ScoreFigures {
  const tests = scores.some(({ kind }) => kind === "tests" || kind === "others");
  const notLatest = scores.some(({ hasLater }) => hasLater);
  return {
    scores: scores.length,
    assignments: scores.some(({ kind }) => kind === "assignments"),
    mean: meanBy(scores, "own"),
    classMean: meanBy(scores, "classMean"),
    ...scaleOf(scores),
    ...(tests && { tests }),
    ...(notLatest && { notLatest }),
    ...((tests || notLatest) && { restsOn: scores.map(({ title }) => title) }),
  };
}

/** A score from inside an excuse may clear a student and never lists one, so a rule must hold without those too. */
export function despiteExcuses<Figures>(find: (results: Results) => Figures | null, results: Results): Figures | null {
  const figures = find(results);
  if (!figures) return null;
  const wasOwed = ({ excused }: Score | Passable): boolean => !excused;
  return (
    find({ ...results, scores: results.scores.filter(wasOwed), passable: results.passable.filter(wasOwed) }) && figures
  );
}

/** Tests in a sheet or the gradebook, quizzes, assignments and other graded items are marked too differently to be one series. */
const KINDS = ["tests", "quizzes", "assignments", "others"] as const;
export type Kind = (typeof KINDS)[number];

/** One kind's scores. Quizzes say nothing of now once they have been followed by many tests, and the other way round. */
function scoresOf({ scores, cleared }: Results, kind: Kind): Score[] {
  if (cleared.has(kind)) return [];
  const own = scores.filter((score) => score.kind === kind);
  const latest = own.at(-1);
  // One such item may be for taking part, or for anything else.
  if (kind === "others" && own.length === 1) return [];
  if (!latest || latest.quizzesAgo === null || kind === "assignments") return own;
  const since = count(scores.slice(scores.indexOf(latest) + 1), (later) => later.kind !== "assignments");
  return since < RECENT.quizzes ? own : [];
}

/** Tries a rule on each kind of score in turn. */
export function inAnyKind<Figures>(
  find: (results: Results) => Figures | null,
): (of: { results: Results }) => Figures | null {
  return ({ results }) => {
    for (const kind of KINDS) {
      const scores = scoresOf(results, kind);
      const figures = scores.length ? despiteExcuses(find, { ...results, scores }) : null;
      if (figures) return figures;
    }
    return null;
  };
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

/**
 * Their recent scores if those are low, or else their mark in a sheet's latest test if that alone is. Among many
 * tests, one low mark is only a bad day.
 */
export function lowOnes(results: Results): Score[] {
  const recent = worryingScores(results);
  const latestTest = recent.filter((score) => score.kind === "tests" && score.quizzesAgo === 0);
  // A quiz from before the log begins has no date, and is still one of their last few.
  const earlier = results.scores.filter(({ kind, quizzesAgo }) => kind === "quizzes" && quizzesAgo === null);
  const isAll = earlier.length + recent.length === results.scores.length;
  if (isLow(recent)) return !isAll || isLow(results.scores.slice(-RECENT.scores)) ? recent : [];
  return results.scores.length <= RECENT.scores && isLow(latestTest) ? latestTest : [];
}

/** Whether they sat the latest quiz, if there has been one. */
export const satLatest = ({ due }: Results): boolean => due.at(-1)?.missed !== true;

export function hasCaughtUp(results: Results): boolean {
  const latest = results.scores.slice(-1);
  return latest.length > 0 && satLatest(results) && gapOf(latest) <= CAUGHT_UP_GAP;
}
