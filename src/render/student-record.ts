import { hasInferredDeadline } from "../analysis/own-deadline.ts";
import type { QuestionResult } from "../analysis/questions.ts";
import type { Cell, OpenQuiz, StudentResult, WorkCell } from "../analysis/result.ts";
import { statedMaximum } from "../analysis/stated-maximum.ts";
import { at, pick } from "../core/collections.ts";
import type { Contact, Outlier, Reason } from "../messages/worded.ts";
import { type Passage, storyOf } from "./report/student-story.ts";
import type { View } from "./report/view.ts";

/** All that a report holds about one student, and nothing about any other. */
export interface StudentRecord extends StudentResult {
  course: { name: string; asOf: string };
  /** Their place on the contact list, from 1. Null if they are not on it. */
  listed: { place: number; change: Contact["change"] } | null;
  reasons: Reason[];
  recovered: boolean;
  /** The sentences of their timeline. */
  story: Passage[];
  /** The Monday of each of `weeklyClicks`. */
  weeks: string[];
  /** The heat map's columns, the term's included. */
  quizzes: (Cell & { name: string; maximum: number | null; classMean: number | null })[];
  coursework: (WorkCell & { name: string; maximum: number | null; dueInferred: boolean })[];
  openQuizzes: { name: string; state: "finished" | "begun" | "not started"; score: number | null }[];
  dueSoon: { name: string; state: "begun" | "not started" }[];
  outlier: Outlier | null;
  missedQuestions: Pick<QuestionResult, "quiz" | "label" | "name" | "random">[];
}

function openQuizOf({ name, scores, inProgress, notStarted }: OpenQuiz, key: string): StudentRecord["openQuizzes"] {
  if (inProgress.includes(key)) return [{ name, state: "begun", score: null }];
  if (notStarted.includes(key)) return [{ name, state: "not started", score: null }];
  return scores.filter(({ student }) => student === key).map(({ score }) => ({ name, state: "finished", score }));
}

export function studentRecord(view: View, key: string): StudentRecord {
  const { result } = view;
  const [index, student] = [view.indexOf(key), view.student(key)];
  const place = view.listed.findIndex((contact) => contact.student === key);
  const contact = view.listed[place];
  const reasons = contact?.reasons ?? [];
  return {
    ...student,
    course: pick(result.course, "name", "asOf"),
    listed: contact ? { place: place + 1, change: contact.change } : null,
    reasons,
    recovered: result.recovered.includes(key),
    story: storyOf(view, student, reasons),
    weeks: result.activity.weeks,
    quizzes: view.columns.map((column) => ({
      name: column.name,
      maximum: statedMaximum(column),
      classMean: column.score.mean,
      ...view.cell(column, index),
    })),
    coursework: result.coursework.map((assignment) => ({
      ...pick(assignment, "name", "maximum"),
      dueInferred: hasInferredDeadline(at(assignment.cells, index), assignment),
      ...at(assignment.cells, index),
    })),
    openQuizzes: result.openQuizzes.flatMap((quiz) => (quiz.finished || quiz.current ? openQuizOf(quiz, key) : [])),
    dueSoon: result.dueSoon
      .filter(({ begun, notStarted }) => begun.includes(key) || notStarted.includes(key))
      .map(({ name, begun }) => ({ name, state: begun.includes(key) ? "begun" : "not started" })),
    outlier: result.outliers.find((one) => one.student === key) ?? null,
    missedQuestions: result.questions
      .filter(({ missedBy }) => missedBy.includes(key))
      .map((question) => pick(question, "quiz", "label", "name", "random")),
  };
}
