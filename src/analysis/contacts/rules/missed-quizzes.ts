import { count } from "../../../core/collections.ts";
import type { Evidence, Rule } from "../rule.ts";
import type { Results } from "../scores.ts";
import { gapOf, ownMean, satLatest } from "../scores.ts";
import { MISSED } from "../thresholds.ts";
import { neverSeen } from "./never-seen.ts";
import { silent } from "./silent.ts";

export interface MissedQuizzes {
  /** Those missed among the last `ofLast`. */
  titles: string[];
  ofLast: number;
  /** The share of the class that took the latest. */
  turnout: number;
  /** Over the whole term. */
  missed: number;
  due: number;
  /** Some are from a sheet, so they must be named. */
  typed?: true;
  /** The class has had others, which were not theirs or are not known of. */
  isPartial?: true;
  /** The `titles` are their latest quizzes, of which they began this many and finished none. */
  begun?: number;
}

function figuresOf({ due, isPartial }: Results): MissedQuizzes {
  const last = due.slice(-MISSED.ofLast);
  return {
    titles: last.filter(({ missed }) => missed).map(({ title }) => title),
    ofLast: last.length,
    turnout: due.at(-1)?.turnout ?? 0,
    missed: count(due, ({ missed }) => missed),
    due: due.length,
    ...(last.some(({ typed }) => typed) && { typed: true }),
    ...(isPartial && { isPartial }),
  };
}

/** One attempt may still be going on, but several that were never finished are a habit. */
function leftUnfinished(results: Results): MissedQuizzes | null {
  const run = results.undone.slice(-MISSED.ofLast);
  const begun = count(run, (quiz) => quiz.begun);
  return begun >= MISSED.several ? { ...figuresOf(results), titles: run.map(({ title }) => title), begun } : null;
}

const missedLatest = ({ due }: Results): boolean => due.at(-1)?.missed === true;
const isLatestRecent = ({ results, presence }: Evidence): boolean =>
  presence.inSessionSince(results.due.at(-1)?.end ?? presence.clock) <= MISSED.oneLasts;
/** With a log alone nobody has a score, so having none shows nothing. */
const hasLittleToShow = ({ scores, anyScore, classHasScores }: Results): boolean =>
  (classHasScores && !anyScore) || (ownMean(scores) < MISSED.weakScore && gapOf(scores) > 0);

/** Missed the latest quiz, and either another recent one, or has little else to show, or it was an exam. */
export const missedQuizzes: Rule<"missed-quizzes", MissedQuizzes> = {
  code: "missed-quizzes",
  find(evidence) {
    const { results } = evidence;
    const unfinished = leftUnfinished(results);
    if (unfinished || !missedLatest(results)) return unfinished;
    const figures = figuresOf(results);
    if (figures.titles.length >= MISSED.several) return figures;
    return (hasLittleToShow(results) || results.due.at(-1)?.isExam) &&
      isLatestRecent(evidence) &&
      figures.turnout >= MISSED.clearTurnout
      ? figures
      : null;
  },
  mention(evidence) {
    const figures = figuresOf(evidence.results);
    return (missedLatest(evidence.results) && isLatestRecent(evidence)) || figures.titles.length >= MISSED.several
      ? figures
      : null;
  },
  // For someone who was away altogether, coming back is the recovery, even before there is a quiz to sit.
  hasRecovered: ({ results }, listedFor) =>
    satLatest(results) || listedFor.includes(silent.code) || listedFor.includes(neverSeen.code),
};
