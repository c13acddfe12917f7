import { hasInferredDeadline } from "../analysis/own-deadline.ts";
import type { QuestionResult } from "../analysis/questions.ts";
import type { Cell, OpenQuiz, StudentResult, WorkCell } from "../analysis/result.ts";
import { statedMaximum } from "../analysis/stated-maximum.ts";
import { at, groupBy, pick } from "../core/collections.ts";
import { en, type Messages } from "../messages/catalogue.ts";
import type { Contact, Outlier, Reason } from "../messages/worded.ts";
import { type Passage, storyOf } from "./report/student-story.ts";
import type { View } from "./report/view.ts";
import { workRow } from "./report/work-rows.ts";
import { heading, plain, type Screen, textTable, wrapped } from "./terminal.ts";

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
    openQuizzes: result.openQuizzes.flatMap((quiz) => openQuizOf(quiz, key)),
    dueSoon: result.dueSoon
      .filter(({ begun, notStarted }) => begun.includes(key) || notStarted.includes(key))
      .map(({ name, begun }) => ({ name, state: begun.includes(key) ? "begun" : "not started" })),
    outlier: result.outliers.find((one) => one.student === key) ?? null,
    missedQuestions: result.questions
      .filter(({ missedBy }) => missedBy.includes(key))
      .map((question) => pick(question, "quiz", "label", "name", "random")),
  };
}

function otherPassages(record: StudentRecord, messages: Messages): Passage[] {
  const { timeline: words, terms, attendance, questions, format } = messages;
  const { weeks, weeklyClicks, participation, outlier } = record;
  const series = (pairs: [string, string | number][]): string[] =>
    pairs.length
      ? [format.series(pairs.map(([time, what]) => format.about(format.shortDate(time), String(what))))]
      : [];
  return [
    { title: words.weeks, sentences: series((weeklyClicks ?? []).map((clicks, week) => [at(weeks, week), clicks])) },
    {
      title: terms.attendance,
      sentences: series(record.classes.map(({ time, mark }) => [time, attendance.marks[mark]])),
    },
    {
      title: questions.own.title,
      sentences: [...groupBy(record.missedQuestions, ({ quiz }) => quiz)].map(([quiz, missed]) =>
        format.about(quiz, format.series(missed.map(questions.question))),
      ),
    },
    {
      title: words.other,
      sentences: [
        ...record.openQuizzes.map(words.openQuiz),
        ...record.dueSoon.map(words.dueSoon),
        ...(participation ? [words.participation(participation)] : []),
        ...(outlier?.directions.length ? [words.outlier(outlier.directions)] : []),
      ],
    },
  ];
}

/** What `classheat inspect --student` prints. */
export function studentLines(record: StudentRecord, screen: Screen, messages: Messages = en): string[] {
  const { timeline: words, terms, browser, format } = messages;
  const part = (title: string, lines: string[]): string[] =>
    lines.length ? [...heading(title, screen), ...lines] : [];
  const table = (header: string[], rows: string[][], textColumns: number): string[] =>
    rows.length ? textTable(header, rows, screen, textColumns) : [];
  const quizzes = record.quizzes.map(({ name, quadrant, status, score, maximum, classMean, clicks }) => [
    name,
    quadrant ?? terms.statuses[status],
    ...[score, maximum, classMean, clicks].map((figure) => format.number(figure, 2)),
  ]);
  const work = record.coursework.map((one) => workRow(one, one, one.dueInferred, messages).slice(1));
  const quizHeader = ["", terms.quadrant, terms.score, words.outOf, browser.classCentre.mean, terms.clicks];
  const workHeader = ["", terms.work.state, terms.work.deadline, terms.work.handedIn, terms.score];
  return [
    screen.paint.bold(plain([record.label, record.email, ...record.groups].filter(Boolean).join(" · "))),
    ...wrapped(words.dateline(record.course), screen),
    ...(record.listed ? [words.place(record.listed)] : []),
    ...[...record.story, ...otherPassages(record, messages)].flatMap(({ title, sentences }) =>
      part(
        title,
        sentences.flatMap((sentence) => wrapped(sentence, screen, 4, "  - ")),
      ),
    ),
    ...part(terms.work.assignments, table(workHeader, work, 4)),
    ...part(browser.againstClass, table(quizHeader, quizzes, 2)),
  ];
}
