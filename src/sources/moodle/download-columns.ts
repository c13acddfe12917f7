import { fold } from "../../core/text.ts";
import type { Offered } from "../kind.ts";
import { NOTE_HEADER } from "../sheets/contacted-words.ts";
import { ABOUT_PEOPLE } from "../sheets/sheet-columns.ts";
import { parseFileName } from "./file-name.ts";
import { gradebookLayout } from "./gradebook.ts";
import { displayOf } from "./gradebook-items.ts";
import type { Field, Layout } from "./header.ts";
import { isResponse, questionColumns } from "./question-columns.ts";
import { gradeColumn, quizLayout } from "./quiz-report.ts";
import { hasAny } from "./recognise.ts";
import { LANGUAGES } from "./vocabulary.ts";
import { type WorksheetLayout, worksheetLayout } from "./worksheet-columns.ts";

/** Which columns of a download Moodle wrote. */
export interface Download {
  layout: Layout;
  isMoodles(column: number): boolean;
  /** Up to this column, Moodle may write others that we do not know, such as a site's profile fields. */
  end: number;
  isParticipants?: boolean;
}

/** Moodle writes a question's maximum with decimals, as in "/1.00". */
const MOODLE_MAXIMUM = /\/\s*\d+[.,]\d+\s*$/;

const placesOf = ({ columns }: Layout, ...fields: Field[]): (number | undefined)[] =>
  [...ABOUT_PEOPLE, ...fields].map((field) => columns[field]);

/** In English, Moodle's feedback has a title that no teacher would use. In other languages it may be just "Comments". */
const mayBeFeedback = ({ header, language }: Layout, column: number): boolean =>
  language !== LANGUAGES.en && NOTE_HEADER.test(fold(header[column] ?? ""));

function ofGradebook(layout: Layout): Download {
  const { header, language } = layout;
  const known = placesOf(layout, "suspended", "downloaded");
  const beforeBracket = (title = ""): string | undefined => /^(.+)[(（][^()（）]+[)）]\s*$/.exec(title)?.[1];
  const items = new Set(header.filter(displayOf).map(beforeBracket));
  const isItem = (title = ""): boolean => {
    const name = beforeBracket(title);
    return !!displayOf(title) || (!!name && (!language || items.has(name)));
  };
  const first = header.findIndex(isItem);
  return {
    layout,
    isMoodles: (column) => known.includes(column) || isItem(header[column]),
    end: first < 0 ? header.length - 1 : first,
  };
}

function ofQuizReport(layout: Layout): Download {
  const { header } = layout;
  const grade = gradeColumn(layout);
  const questions = questionColumns(header, grade, () => null).map(({ column }) => column);
  const known = [...placesOf(layout, "state", "started", "completed", "duration"), grade, ...questions];
  const response = header.findLastIndex(isResponse);
  // The right answer may follow each response.
  const last = response < 0 ? Math.max(-1, ...questions) : response + 1;
  const numberIn = (column: number): string | undefined => /\d+/.exec(header[column] ?? "")?.[0];
  const isOfResponse = (column: number): boolean =>
    [column - 1, column, column + 1].some((one) => isResponse(header[one]) && numberIn(one) === numberIn(column));
  // The overall feedback follows the grade, or the regrade after it.
  const isFeedback = (column: number): boolean => [1, 2].includes(column - grade) && mayBeFeedback(layout, column);
  return {
    layout,
    isMoodles: (column) =>
      known.includes(column) || isOfResponse(column) || isFeedback(column) || MOODLE_MAXIMUM.test(header[column] ?? ""),
    end: last < 0 ? header.length - 1 : last,
  };
}

function ofWorksheet(layout: WorksheetLayout): Download {
  const { header, at } = layout;
  const known = [...placesOf(layout), ...Object.values(at)];
  // "Last modified (grade)" is followed only by the feedback.
  const graded = header.findIndex((title, column) => column > at.modified && /^\D+[)）]$/.test(title));
  const isFound = at.modified >= 0 && graded >= 0;
  // The dates of an override stand on both sides of the due date.
  const isOverride = (column: number): boolean => at.due >= 0 && Math.abs(column - at.due) === 1;
  const isFeedback = (column: number): boolean =>
    column === (isFound ? graded + 1 : header.length - 1) && mayBeFeedback(layout, column);
  return {
    layout,
    isMoodles: (column) => known.includes(column) || isOverride(column) || column === graded || isFeedback(column),
    end: isFound ? graded + 1 : header.length - 1,
  };
}

function ofParticipants(layout: Layout): Download {
  const known = placesOf(layout);
  const end = layout.columns.groups ?? layout.header.length - 1;
  return { layout, isMoodles: (column) => known.includes(column), end, isParticipants: true };
}

/** Null for a table that is not a worksheet, quiz report, gradebook or participants list. */
export function downloadIn(offered: Offered): Download | null {
  const { kind } = parseFileName(offered.table.name);
  if (kind === "log" || hasAny(offered.layout, "event")) return null;
  const worksheet = worksheetLayout(offered);
  if (worksheet) return ofWorksheet(worksheet);
  const quiz = quizLayout(offered);
  if (quiz) return ofQuizReport(quiz);
  const gradebook = gradebookLayout(offered);
  if (gradebook) return ofGradebook(gradebook);
  return kind === "participants" && hasAny(offered.layout, "email") ? ofParticipants(offered.layout) : null;
}
