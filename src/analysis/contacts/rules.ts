import { only } from "../../core/collections.ts";
import type { Evidence, Rule } from "./rule.ts";
import { rankingAgrees } from "./rule.ts";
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
import { rarelyIn } from "./rules/rarely-in.ts";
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
  rarelyIn,
] as const;

type ReasonOf<R> = R extends Rule<infer Code, infer Figures> ? { code: Code; figures: Figures } : never;

/** A reason for contact, before it is put into words. */
export type Grounds = ReasonOf<(typeof RULES)[number]>;
export type ReasonCode = Grounds["code"];

/** What the rules find of one student. */
export interface Case {
  reasons: Grounds[];
  /** False if there is no reason, or one weak reason that the ranking does not bear out. */
  isListed: boolean;
}

export function caseOf(evidence: Evidence): Case {
  const rules: readonly Rule<ReasonCode, object>[] = RULES;
  // A typed name that fits nobody may be a nickname or a label, so it gets a warning and no reasons.
  const found = evidence.student.onlyTyped ? [] : rules.map((rule) => rule.find(evidence));
  if (!found.some(Boolean)) return { reasons: [], isListed: false };
  const held = rules.flatMap((rule, place) => {
    const figures = found[place] ?? rule.mention?.(evidence);
    return figures ? [{ rule, figures }] : [];
  });
  const alone = only(held);
  const isLoneAndWeak = !!alone?.rule.isWeak?.(alone.figures, evidence);
  return {
    reasons: held.map(({ rule, figures }) => ({ code: rule.code, figures }) as Grounds),
    isListed: !isLoneAndWeak || rankingAgrees(evidence),
  };
}

/** Whether a student has put right everything that they were listed for. */
export function hasPutRight(evidence: Evidence, reasons: Grounds[]): boolean {
  const codes = reasons.map(({ code }) => code);
  return RULES.every((rule) => !codes.includes(rule.code) || rule.hasRecovered(evidence, codes));
}
