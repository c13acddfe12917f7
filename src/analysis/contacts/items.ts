import { at } from "../../core/collections.ts";
import type { Assessment } from "../../course/course.ts";
import { isAssignment } from "../../course/course.ts";
import type { Mark } from "../../course/snapshot/marks.ts";
import type { Standing } from "../../course/snapshot/standing.ts";
import { commonestScore, hasScores, shareOf } from "../../course/snapshot/standing.ts";
import type { Settings } from "../../settings/settings.ts";
import { isNameOfTest, namesExam } from "../../sources/sheets/test-names.ts";
import type { Kind } from "./scores.ts";
import { EASY, SHARED_SCORE } from "./thresholds.ts";

// What sort of graded item an assessment is, and what its marks can tell.

export function kindOf(assessment: Assessment): Kind {
  if (isAssignment(assessment)) return "assignments";
  if (assessment.origin === "sheet") return "tests";
  if (assessment.type === "quiz") return namesExam(assessment.name) ? "tests" : "quizzes";
  return isNameOfTest(assessment.name) ? "tests" : "others";
}

/** Makes the function that gives a student's share of the maximum, unless nearly everyone got it, or it came easily. */
export function tellingShares(quiz: Standing, isEasy: boolean): (student: number) => number | null {
  const commonest = commonestScore(quiz);
  const saysNothing = commonest && commonest.share >= SHARED_SCORE ? commonest.score : null;
  return (student) => {
    const share = at(quiz.marks, student).score === saysNothing ? null : shareOf(quiz, student);
    return isEasy && Number(share) >= EASY.good ? null : share;
  };
}

/** Whether it is one of the gradebook's items, and neither a quiz nor an assignment. */
export const isOtherItem = ({ origin, type }: Assessment): boolean =>
  origin === "moodle" && type !== "quiz" && type !== "assign";

export const isOwnWork = ({ facts, isPractice }: Assessment): boolean => !facts.team?.value && !isPractice;

/** Whether an assessment's marks are each student's own, for work that was set, and on a scale with more than pass and fail. */
export const hasOwnScores = (quiz: Standing): boolean =>
  hasScores(quiz) && isOwnWork(quiz.assessment) && !isPassOrFail(quiz);

/** In a manual item, nothing but zeros and full marks are ticks. */
export function isPassOrFail({ assessment, marks, maximum }: Standing): boolean {
  if (assessment.isPassOrFail) return true;
  const isExtreme = ({ score }: Mark): boolean => score === null || score === 0 || score === maximum?.value;
  return (assessment.facts.pass?.value === maximum?.value || isOtherItem(assessment)) && marks.every(isExtreme);
}

/** The pass mark as a share of the maximum: the assessment's own, or else the one in the settings. */
export function passShare({ assessment, maximum }: Standing, { pass }: Settings): number | null {
  if (!maximum || maximum.source === "inferred" || !isOwnWork(assessment)) return null;
  const own = assessment.facts.pass?.value;
  return own === undefined ? (pass === undefined ? null : pass / 100) : own / maximum.value;
}
