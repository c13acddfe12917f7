import { count } from "../../../core/collections.ts";
import type { Rule } from "../rule.ts";
import type { Score, ScoreFigures } from "../scores.ts";
import { hasCaughtUp, inAnyKind, lowOnes, scoreFigures } from "../scores.ts";

/** Whether their clicks were above the class's in over half of these quizzes. */
export const opensMoreThanMost = (scores: Score[]): boolean =>
  count(scores, ({ quadrant }) => quadrant === "QI" || quadrant === "QIV") > scores.length / 2;

/** Low scores in spite of opening the materials, which calls for other advice than "study more". */
export const readingLowScores: Rule<"reading-low-scores", ScoreFigures> = {
  code: "reading-low-scores",
  find: inAnyKind((results) => {
    const scores = lowOnes(results);
    return opensMoreThanMost(scores) ? scoreFigures(scores) : null;
  }),
  hasRecovered: ({ results }) => hasCaughtUp(results),
};
