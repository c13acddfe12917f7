import type { Rule } from "../rule.ts";
import type { Score, ScoreFigures } from "../scores.ts";
import {
  datedScores,
  exact,
  gapOf,
  hasCaughtUp,
  inAnyKind,
  meanOfRoundMaxima,
  ownMean,
  scaleOf,
  scoreFigures,
  worryingScores,
} from "../scores.ts";
import { FALLING } from "../thresholds.ts";

export interface FallingScores extends ScoreFigures {
  earlierMean: number;
}

/** The latest scores are well below the student's earlier ones, and not because the quizzes were harder. */
export const fallingScores: Rule<"falling-scores", FallingScores> = {
  code: "falling-scores",
  find: inAnyKind((results) => {
    const latest = worryingScores(results).slice(-FALLING.scores);
    const earlier = datedScores(results).slice(0, -FALLING.scores);
    if (latest.length < FALLING.scores || earlier.length < FALLING.earlier) return null;
    const gapGrowth = (scores: Score[]): number => exact(gapOf(scores) - gapOf(earlier));
    if (exact(ownMean(earlier) - ownMean(latest)) < FALLING.drop) return null;
    if (meanOfRoundMaxima(earlier) <= meanOfRoundMaxima(latest)) return null;
    if (gapOf(latest) < FALLING.gap || gapGrowth(latest) < FALLING.gapGrowth) return null;
    if (latest.some((one) => gapGrowth([one]) < FALLING.gapGrowthInEach)) return null;
    return { earlierMean: scoreFigures(earlier).mean, ...scoreFigures(latest), ...scaleOf(earlier) };
  }),
  isWeak: () => true,
  hasRecovered: ({ results }) => hasCaughtUp(results),
};
