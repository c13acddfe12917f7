import { leaders, only } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import type { Time } from "../../core/time.ts";
import { namesActivity, parseFileName } from "../../sources/moodle/file-name.ts";
import type { QuizReport } from "../../sources/moodle/quiz-report.ts";
import type { QuizStatistics } from "../../sources/moodle/quiz-statistics.ts";
import { identityOf } from "../../sources/people.ts";
import type { QuestionName } from "../../sources/record.ts";
import type { Candidate, JoinContext } from "./builder.ts";
import type { Recorded } from "./records.ts";

export interface Question {
  /** What the quiz calls it: its number, unless the teacher chose something like "2a". */
  label: string;
  maximum: number;
  name: string | null;
  /** Whether students drew different questions here. Null if no file says. */
  random: boolean | null;
}

/** One finished attempt, with the share of each question's marks that it earned. Null is not marked. */
export interface Script {
  finished: Time | null;
  shares: (number | null)[];
}

/** The questions of one Moodle quiz, and the class's marks for them. */
export interface Paper {
  /** The quiz's own name, where it is one of several copies that make an assessment. */
  name?: string;
  questions: Question[];
  /** By student. */
  scripts: Map<number, Script[]>;
}

const hasMarks = ({ questions }: QuizReport): boolean => questions.length > 0;
const hasWording = ({ asked }: QuizReport): boolean => asked.length > 0;

/** Whether one report of a quiz tells something of its questions that those in use do not. */
export const addsQuestions = (other: QuizReport, inUse: QuizReport[]): boolean =>
  (hasMarks(other) && !inUse.every(hasMarks)) || (hasWording(other) && !inUse.some(hasWording));

/** A report, with what only its other copies hold: a Grades report has the marks, and a Responses report the wording. */
export function withQuestionsFrom(report: QuizReport, copies: QuizReport[]): QuizReport {
  const asked = copies.findLast(hasWording)?.asked ?? [];
  const marked = copies.findLast(hasMarks);
  if (hasMarks(report) || !marked) return { ...report, asked };
  const keyOf = ({ person, finished }: QuizReport["attempts"][number]): string => `${identityOf(person)} ${finished}`;
  const shares = new Map(
    copies.filter(hasMarks).flatMap(({ attempts }) => attempts.map((one) => [keyOf(one), one.shares])),
  );
  const attempts = report.attempts.map((one) => ({ ...one, shares: shares.get(keyOf(one)) }));
  return { ...report, asked, questions: marked.questions, attempts };
}

/** A paper's questions from the first list that is as long. Any other is of the quiz before it was changed. */
function named(questions: Question[], lists: (QuestionName[] | undefined)[]): Question[] {
  const names = lists.find((list) => list?.length === questions.length);
  return questions.map((question, place) => ({ ...question, ...names?.[place] }));
}

/** A paper with no scripts yet. Nothing, if the reports have no marks for questions. */
export function blankPaper(reports: QuizReport[]): Paper | undefined {
  const report = reports.find(hasMarks);
  if (!report) return undefined;
  const questions = report.questions.map(({ label, maximum }) => ({ label, maximum, name: null, random: null }));
  return { questions: named(questions, [report.asked]), scripts: new Map() };
}

function quizOf({ file, quiz }: QuizStatistics, quizzes: Candidate[], { log }: JoinContext): Candidate | undefined {
  const namesOf = ({ name, module }: Candidate): string[] => [name, ...(log.modules[module ?? -1]?.names ?? [])];
  if (quiz) return only(quizzes.filter((one) => namesOf(one).some((name) => fold(name) === fold(quiz))));
  const parsed = parseFileName(file);
  const title = parsed.stem.replace(/-[^-]+$/, "");
  const fitting = quizzes.filter((one) => namesOf(one).some((name) => namesActivity({ ...parsed, title }, name)));
  return only(leaders(fitting, ({ name }) => name.length));
}

/** Names each quiz's questions from a backup, or else its Statistics download. Both say more than their wording does. */
export function nameQuestions(
  all: Candidate[],
  recorded: Recorded[],
  statistics: readonly QuizStatistics[],
  context: JoinContext,
): void {
  const quizzes = all.filter(({ papers }) => papers?.length);
  const downloads = statistics.toReversed().map((one) => ({ ...one, of: quizOf(one, quizzes, context) }));
  for (const quiz of quizzes) {
    const lists = [
      ...recorded.filter(({ assessment }) => assessment === quiz).map(({ activity }) => activity.questions),
      ...downloads.filter(({ of }) => of === quiz).map(({ questions }) => questions),
    ];
    for (const paper of quiz.papers ?? []) paper.questions = named(paper.questions, lists);
  }
  for (const { file, of, questions } of downloads)
    if (of?.papers?.[0]?.questions.length !== questions.length) context.notices.infer("unused-statistics", { file });
}
