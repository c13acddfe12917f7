import type { Rule } from "../rule.ts";
import type { Passable, Results } from "../scores.ts";
import { despiteExcuses, exact } from "../scores.ts";
import { FAILED_QUIZZES, RECENT } from "../thresholds.ts";

export interface BelowPass {
  titles: string[];
  /** The latest of them, and its pass mark, as shares of the maximum. Null for one that is only passed or failed. */
  latest: { score: number; pass: number } | null;
}

const hasFailed = ({ own, pass }: Passable): boolean => exact(own - pass) < 0;

function failedLatest({ passable }: Results): BelowPass | null {
  const last = passable.slice(-RECENT.scores);
  const [failed, latest] = [last.filter(hasFailed), last.at(-1)];
  if (!latest || !hasFailed(latest)) return null;
  if (!latest.assignment && failed.length < FAILED_QUIZZES) return null;
  return {
    titles: failed.map(({ title }) => title),
    latest: latest.passOrFail ? null : { score: latest.own, pass: latest.pass },
  };
}

/** The latest mark that has a pass mark is below it. One quiz is too little to go by, and one assignment is enough. */
export const belowPass: Rule<"below-pass", BelowPass> = {
  code: "below-pass",
  find: ({ results }) => despiteExcuses(failedLatest, results),
  hasRecovered: ({ results }) => results.passable.slice(-1).some((latest) => !hasFailed(latest)),
};
