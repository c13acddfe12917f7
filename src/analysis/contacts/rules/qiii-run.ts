import type { Rule } from "../rule.ts";
import type { ScoreFigures } from "../scores.ts";
import { datedScores, gapOf, hasCaughtUp, inAnyKind, isLow, ownMean, scoreFigures, worryingScores } from "../scores.ts";
import { QIII_RUN } from "../thresholds.ts";

export interface QiiiRun extends ScoreFigures {
  /** A reason about low scores stands beside this one, and gives the means already. */
  besideLowScores: boolean;
}

/** Below the class in both clicks and score, quiz after quiz. */
export const qiiiRun: Rule<"qiii-run", QiiiRun> = {
  code: "qiii-run",
  find: inAnyKind((results) => {
    const recent = worryingScores(results);
    if (!recent.length || !datedScores(results, QIII_RUN.satOneOf).length) return null;
    const all = datedScores(results);
    const run = all.slice(all.findLastIndex(({ quadrant }) => quadrant !== "QIII") + 1);
    if (run.length < QIII_RUN.length || run.some(({ hasLater }) => hasLater)) return null;
    if (ownMean(run) >= QIII_RUN.score || gapOf(run) < QIII_RUN.gap) return null;
    return { ...scoreFigures(run), besideLowScores: isLow(recent) };
  }),
  isWeak: () => true,
  hasRecovered: ({ results }) => hasCaughtUp(results),
};
