import type { QuestionResult } from "../../analysis/questions.ts";
import { groupBy } from "../../core/collections.ts";
import type { Messages } from "../../messages/catalogue.ts";
import type { View } from "./view.ts";

// What the page and the terminal both say of a quiz's questions.

/** How many of a quiz's questions a summary names. */
export const WEAKEST = 3;

/** Each quiz's name and questions, the latest quiz first. */
export const questionsByQuiz = ({ result }: View): [string, QuestionResult[]][] =>
  [...groupBy(result.questions, ({ quiz }) => quiz)].reverse();

/** The questions with a finding, the lowest marks first. */
export const toReteach = (questions: QuestionResult[]): QuestionResult[] =>
  questions
    .filter(({ mostWrong, strongDidWorse }) => mostWrong || strongDidWorse)
    .sort((a, b) => Number(a.facility) - Number(b.facility));

export function findingsOn(question: QuestionResult, { questions: words, format }: Messages): string {
  const { mostWrong, strongDidWorse, random, counts } = question;
  const sentences = [
    mostWrong && words.mostWrong(counts),
    counts?.unmarked && words.unmarked(counts.unmarked),
    strongDidWorse && words.strongDidWorse(counts),
    random && words.random,
  ];
  return format.sentences(sentences.filter((text) => typeof text === "string"));
}

/** For a quiz with no finding: that it has none, and the questions that were missed most. */
function allClear(questions: QuestionResult[], { questions: words }: Messages): string[] {
  const judged = questions.filter(({ tooFew }) => tooFew !== "answers");
  if (!judged.length || toReteach(questions).length) return [];
  const weakest = judged
    .flatMap(({ counts, ...question }) => (counts?.wrong ? { question, counts } : []))
    .sort((a, b) => b.counts.wrong / b.counts.marked - a.counts.wrong / a.counts.marked)
    .slice(0, WEAKEST);
  return [words.nothing, ...weakest.map(({ question, counts }) => words.weakest(words.question(question), counts))];
}

/** What there is to say of a quiz as a whole. Empty if nothing. */
export function remarksOnQuiz(questions: QuestionResult[], messages: Messages): string {
  const words = messages.questions;
  const shortages = questions.flatMap(({ tooFew }) => (tooFew ? words.tooFew[tooFew] : []));
  const attempts = questions.flatMap(({ attempt }) => (attempt === "only" ? [] : words.attempts[attempt]));
  return messages.format.sentences([...allClear(questions, messages), ...new Set([...shortages, ...attempts])]);
}
