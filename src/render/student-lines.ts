import { at, groupBy } from "../core/collections.ts";
import { en, type Messages } from "../messages/catalogue.ts";
import type { Passage } from "./report/student-story.ts";
import { workRow } from "./report/work-rows.ts";
import type { StudentRecord } from "./student-record.ts";
import { heading, plain, type Screen, textTable, wrapped } from "./terminal.ts";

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
