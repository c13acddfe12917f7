import type { Rule } from "../rule.ts";
import type { ScoreFigures } from "../scores.ts";
import { datedScores, gapOf, hasCaughtUp, inAnyKind, isLow, lowOnes, scoreFigures } from "../scores.ts";
import { RECENT } from "../thresholds.ts";
import { opensMoreThanMost } from "./reading-low-scores.ts";

export interface LowScores extends ScoreFigures {
  /** These scores have no dates, so they are all of those and not the latest. */
  overall: boolean;
}

/** Recent scores well below both a half and the class. */
export const lowScores: Rule<"low-scores", LowScores> = {
  code: "low-scores",
  find: inAnyKind((results) => {
    const low = lowOnes(results);
    if (low.length) return opensMoreThanMost(low) ? null : { ...scoreFigures(low), overall: false };
    // With as many dated scores as count as recent, those say more of now than scores of unknown age do.
    const dated = datedScores(results);
    if (dated.length >= RECENT.scores || gapOf(dated.slice(-1)) <= 0) return null;
    const anyUndated = results.scores.length > dated.length;
    return anyUndated && isLow(results.scores) ? { ...scoreFigures(results.scores), overall: true } : null;
  }),
  hasRecovered: ({ results }) => hasCaughtUp(results),
};
