import type { Rule } from "../rule.ts";
import type { ScoreFigures } from "../scores.ts";
import { hasCaughtUp, inEitherKind, isLow, scoreFigures, worryingScores } from "../scores.ts";
import { opensMoreThanMost } from "./reading-low-scores.ts";

export interface LowScores extends ScoreFigures {
  /** No score has a date, so these are all of them and not the latest. */
  overall: boolean;
}

/** Recent scores well below both a half and the class. */
export const lowScores: Rule<"low-scores", LowScores> = {
  code: "low-scores",
  find: inEitherKind((results) => {
    const overall = !results.anyDated;
    const scores = overall ? results.scores : worryingScores(results);
    return isLow(scores) && !opensMoreThanMost(scores) ? { ...scoreFigures(scores), overall } : null;
  }),
  hasRecovered: ({ results }) => hasCaughtUp(results),
};
