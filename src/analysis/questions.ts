import { at, count, leaders } from "../core/collections.ts";
import type { Paper, Question, Script } from "../course/assessments/papers.ts";
import { isFinished } from "../course/snapshot/marks.ts";
import type { Snapshot, Standing } from "../course/snapshot/standing.ts";
import { correlation, meanOf } from "../stats/summary.ts";

/** An answer is wrong below half marks. Moodle rounds them, so that half of 0.67 shows as 0.33. */
const WRONG_BELOW = 0.49;
/** The fewest marked answers from which to say anything of the class. */
export const FEWEST_ANSWERS = 5;
/** What it takes to compare stronger students with weaker ones. */
export const TO_COMPARE = { answers: 20, questions: 4 };
/** Stronger students did worse if discrimination is this low, unless that rests on a few right or wrong answers. */
const REVERSED = { discrimination: -0.1, onEachSide: 3 };

/** Which of a student's attempts is used. It is "only" where nobody has made more than one. */
export type AttemptUsed = "only" | "first" | "last" | "highest";

export interface QuestionCounts {
  /** Students with a mark for it, those of them who got it wrong, and those whose answer has no mark yet. */
  marked: number;
  wrong: number;
  unmarked: number;
  /** The mean share of the marks in the rest of the quiz, among those who got it right and those who got it wrong. */
  restIfRight: number | null;
  restIfWrong: number | null;
}

export interface QuestionResult extends Pick<Question, "label" | "name" | "random"> {
  quiz: string;
  /** Its place in the quiz, from 1. */
  number: number;
  attempt: AttemptUsed;
  /** The mean share of its marks, from 0 to 1. Null only on a group's page, as `counts` is. */
  facility: number | null;
  /** The correlation of its mark with that for the rest of the quiz. Null with too few students or no spread. */
  discrimination: number | null;
  counts: QuestionCounts | null;
  /** What there is too little of to tell: answers at all, or answers or questions for a comparison. */
  tooFew: "answers" | "answers-to-compare" | "questions-to-compare" | null;
  mostWrong: boolean;
  strongDidWorse: boolean;
  /** The students who earned under half of its marks. */
  missedBy: string[];
}

interface Sitting {
  key: string;
  shares: Script["shares"];
}

/** One student's share of a question's marks, and of the marks for the other questions that have been marked. */
interface Answer {
  key: string;
  share: number;
  rest: number;
}

/** The marks that were earned, and those that could have been, in the questions that have been marked. */
function totalOf(shares: Script["shares"], questions: Question[]): { earned: number; possible: number } {
  const total = { earned: 0, possible: 0 };
  shares.forEach((share, place) => {
    if (share === null) return;
    total.earned += share * at(questions, place).maximum;
    total.possible += at(questions, place).maximum;
  });
  return total;
}

/** For each student, the attempt that counts for their score. Where the mean of them counts, it is the first. */
function sittingsOf(
  { course, known, asOf }: Snapshot,
  { assessment, marks }: Standing,
  { scripts, questions }: Paper,
): { sittings: Sitting[]; attempt: AttemptUsed } {
  const method = assessment.facts.method?.value ?? "highest";
  const used = method === "average" ? "first" : method;
  const takers = known.flatMap((student) => {
    const past = (scripts.get(student) ?? []).filter(({ finished }) => (finished ?? asOf) <= asOf);
    if (!past.length || !isFinished(at(marks, student))) return [];
    return {
      key: at(course.students, student).key,
      past: past.sort((a, b) => Number(a.finished) - Number(b.finished)),
    };
  });
  const choose = (past: Script[]): Script => {
    if (used === "highest" && past.length > 1)
      return at(
        leaders(past, ({ shares }) => totalOf(shares, questions).earned),
        0,
      );
    return at(past, used === "first" ? 0 : past.length - 1);
  };
  return {
    sittings: takers.map(({ key, past }) => ({ key, shares: choose(past).shares })),
    attempt: takers.some(({ past }) => past.length > 1) ? used : "only",
  };
}

/** Each question's marked answers. */
function answersOf(sittings: Sitting[], questions: Question[]): Answer[][] {
  const totals = sittings.map(({ shares }) => totalOf(shares, questions));
  return questions.map(({ maximum }, place) => {
    const answers: Answer[] = [];
    sittings.forEach(({ key, shares }, index) => {
      const share = shares[place] ?? null;
      const { earned, possible } = at(totals, index);
      if (share !== null)
        answers.push({ key, share, rest: possible > maximum ? (earned - share * maximum) / (possible - maximum) : 0 });
    });
    return answers;
  });
}

function shortage(answers: number, questions: number): QuestionResult["tooFew"] {
  if (answers < FEWEST_ANSWERS) return "answers";
  if (answers < TO_COMPARE.answers) return "answers-to-compare";
  return questions < TO_COMPARE.questions ? "questions-to-compare" : null;
}

const isWrong = ({ share }: Answer): boolean => share < WRONG_BELOW;
const meanRest = (answers: Answer[]): number | null => meanOf(answers.map(({ rest }) => rest));

function isReversed(discrimination: number | null, counts: QuestionCounts): boolean {
  const { marked, wrong, restIfRight, restIfWrong } = counts;
  if (discrimination === null || restIfRight === null || restIfWrong === null) return false;
  if (Math.min(wrong, marked - wrong) < REVERSED.onEachSide) return false;
  return discrimination <= REVERSED.discrimination && restIfRight < restIfWrong;
}

function paperResults(snapshot: Snapshot, standing: Standing, paper: Paper): QuestionResult[] {
  const { sittings, attempt } = sittingsOf(snapshot, standing, paper);
  const byQuestion = answersOf(sittings, paper.questions);
  const markedQuestions = count(byQuestion, ({ length }) => length);
  return paper.questions.flatMap(({ label, name, random }, place): QuestionResult[] => {
    const answers = at(byQuestion, place);
    if (!answers.length) return [];
    const shares = answers.map(({ share }) => share);
    const rests = answers.map(({ rest }) => rest);
    const missed = answers.filter(isWrong);
    const tooFew = shortage(answers.length, markedQuestions);
    const discrimination = tooFew ? null : (correlation(shares, rests)?.r ?? null);
    const counts: QuestionCounts = {
      ...{ marked: answers.length, wrong: missed.length, unmarked: sittings.length - answers.length },
      restIfRight: tooFew ? null : meanRest(answers.filter((answer) => !isWrong(answer))),
      restIfWrong: tooFew ? null : meanRest(missed),
    };
    return [
      {
        ...{ quiz: paper.name ?? standing.assessment.name, number: place + 1, label, name, random, attempt },
        ...{ facility: meanOf(shares), discrimination, counts, tooFew },
        mostWrong: tooFew !== "answers" && counts.wrong > counts.marked / 2,
        // A random slot has no one answer key to suspect.
        strongDidWorse: !random && isReversed(discrimination, counts),
        missedBy: missed.map(({ key }) => key),
      },
    ];
  });
}

/**
 * Every marked question of the quizzes that are no longer open, with the latest quiz last. Facility and discrimination
 * are the indexes of Moodle's Statistics report.
 */
export function questionsOf(snapshot: Snapshot): QuestionResult[] {
  const { undated, ended } = snapshot.graded;
  return [...undated, ...ended].flatMap((standing) =>
    (standing.assessment.papers ?? []).flatMap((paper) => paperResults(snapshot, standing, paper)),
  );
}
