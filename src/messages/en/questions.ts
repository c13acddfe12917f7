import type { AttemptUsed, QuestionCounts, QuestionResult } from "../../analysis/questions.ts";
import { FEWEST_ANSWERS, TO_COMPARE } from "../../analysis/questions.ts";
import { percent, plural } from "../../core/text.ts";

/** What to reteach: the questions of each quiz. */
export const questions = {
  title: "What to reteach",
  titleFor: (quiz: string): string => `What to reteach from ${quiz}`,
  lead:
    "The questions that most of the class got wrong, and those on which stronger students did worse than weaker " +
    "ones. Wrong means under half marks, or no answer. The latest quiz is first.",
  question({ label, name, random }: Pick<QuestionResult, "label" | "name" | "random">): string {
    if (random) return `Question ${label} (drawn at random)`;
    return name ? `Question ${label} (${name})` : `Question ${label}`;
  },
  mostWrong: (counts: QuestionCounts | null): string =>
    counts ? `${counts.wrong} of ${counts.marked} students got it wrong.` : "Most of the class got it wrong.",
  strongDidWorse(counts: QuestionCounts | null): string {
    if (!counts) return "Stronger students did worse on it than weaker ones. Check its answer key and wording.";
    return (
      `Stronger students did worse on it: those who got it wrong averaged ${percent(counts.restIfWrong ?? 0)} in the ` +
      `rest of the quiz, and those who got it right ${percent(counts.restIfRight ?? 0)}. Check its answer key and wording.`
    );
  },
  random: "Students drew different questions here, so look at the pool that they came from.",
  unmarked: (count: number): string => `${plural(count, "more answer has", "more answers have")} no mark yet.`,
  nothing: "No question was missed by more than half of the class.",
  weakest: (question: string, { wrong, marked }: QuestionCounts): string =>
    `${question} was missed by ${wrong} of ${marked}.`,
  tooFew: {
    answers: `Too few answers to tell: a question needs ${FEWEST_ANSWERS} that are marked.`,
    "answers-to-compare": `Too few answers to tell whether stronger students did worse: a question needs ${TO_COMPARE.answers} that are marked.`,
    "questions-to-compare": `Too few questions to tell whether stronger students did worse: a quiz needs ${TO_COMPARE.questions} that are marked.`,
  },
  attempts: {
    first: "Each student's first attempt is used.",
    last: "Each student's last attempt is used.",
    highest: "Each student's best attempt is used.",
  } satisfies Record<Exclude<AttemptUsed, "only">, string>,
  unnamed:
    "Where a question has no name, no file says whether every student was asked the same one. Add a course backup " +
    "or the quiz's Statistics download to find out.",
  more: (count: number): string => `The page has ${plural(count, "more question")} from this quiz.`,
  whoMissed: (count: number): string => `Who got it wrong (${count})`,
  earlier: (count: number): string => `${plural(count, "earlier quiz", "earlier quizzes")}`,
  every: "Every question",
  everyOf: (quiz: string): string => `Every question of ${quiz}`,
  columns: {
    question: "Question",
    facility: "Mean mark",
    wrong: "Wrong",
    marked: "Marked",
    discrimination: "Discrimination",
  },
  method:
    "Stronger students are those with higher marks in the rest of that quiz. " +
    "Discrimination runs from −1 to 1, and is below 0 where those who did well in the rest did badly in the question. " +
    "In a class of a few dozen that can be chance.",
  own: {
    title: "Questions to look at again",
    lead: "You earned under half of the marks for these.",
    quiz: "Quiz",
    questions: "Questions",
  },
};
