import type { Evidence, Rule } from "./rule.ts";
import { absent } from "./rules/absent.ts";
import { belowPass } from "./rules/below-pass.ts";
import { draftOnly } from "./rules/draft-only.ts";
import { fallingScores } from "./rules/falling-scores.ts";
import { lowScores } from "./rules/low-scores.ts";
import { missedQuizzes } from "./rules/missed-quizzes.ts";
import { neverSeen } from "./rules/never-seen.ts";
import { notHandedIn } from "./rules/not-handed-in.ts";
import { oftenLate } from "./rules/often-late.ts";
import { qiiiRun } from "./rules/qiii-run.ts";
import { readingLowScores } from "./rules/reading-low-scores.ts";
import { silent } from "./rules/silent.ts";

/** Every reason for contact, in the order in which a student's reasons are given. */
const RULES = [
  neverSeen,
  silent,
  notHandedIn,
  draftOnly,
  absent,
  missedQuizzes,
  lowScores,
  readingLowScores,
  fallingScores,
  qiiiRun,
  belowPass,
  oftenLate,
] as const;

type ReasonOf<R> = R extends Rule<infer Code, infer Figures> ? { code: Code; figures: Figures } : never;

/** A reason for contact, before it is put into words. */
export type Grounds = ReasonOf<(typeof RULES)[number]>;
export type ReasonCode = Grounds["code"];

/** None, unless some rule is enough by itself to list the student. */
export function reasonsFor(evidence: Evidence): Grounds[] {
  const found = RULES.map((rule) => rule.find(evidence));
  if (!found.some(Boolean)) return [];
  return RULES.flatMap((rule, place) => {
    const figures = found[place] ?? rule.mention?.(evidence);
    return figures ? [{ code: rule.code, figures } as Grounds] : [];
  });
}

/** Whether a student has put right everything that they were listed for. */
export function hasPutRight(evidence: Evidence, reasons: Grounds[]): boolean {
  const codes = reasons.map(({ code }) => code);
  return RULES.every((rule) => !codes.includes(rule.code) || rule.hasRecovered(evidence, codes));
}
