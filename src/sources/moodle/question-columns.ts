import { fold } from "../../core/text.ts";
import { cleanText, isBlank } from "../../read/cells.ts";
import type { Row } from "../../read/table.ts";
import type { QuestionName } from "../record.ts";
import { isWord } from "./vocabulary.ts";

// The columns after the grade: a mark for each question in a Grades report, and their wording in a Responses report.

export interface QuestionColumn {
  column: number;
  /** What the quiz calls it: its number, unless the teacher chose something like "2a". */
  label: string;
  /** 0 for a question that carries no marks. */
  maximum: number;
}

/** "Q. 1 /1.25", whose first word is one to three letters in every language. */
const AS_DOWNLOADED = /^\p{L}{1,3}[. ]+(.+?) ?\/ ?(\d+(?:[.,]\d+)?)$/u;
/** "Q..1..1.25" or "q_1_1_25", as R and pandas rename it. */
const RENAMED = /^\p{L}{1,3}[._]+(\d+)[._]+(\d+(?:[._]\d+)?)$/u;
/** "q1125", as a JSON key. */
const asKey = (number: number): RegExp => new RegExp(`^\\p{L}{0,3}(${number})(\\d+)$`, "u");

const firstWord = (text: string): string | undefined => /^\p{L}*/u.exec(text)?.[0];

const LONGEST_NAME = 80;

/** `maximumIn` reads the end of a column's header. */
export function questionColumns(
  header: Row,
  gradeAt: number,
  maximumIn: (text: string, column: number) => number | null,
): QuestionColumn[] {
  const found: QuestionColumn[] = [];
  for (const [column, cell] of header.entries()) {
    if (gradeAt < 0 || column === gradeAt) continue;
    const text = cleanText(cell);
    const [, label, maximum] =
      AS_DOWNLOADED.exec(text) ?? RENAMED.exec(text) ?? asKey(found.length + 1).exec(text) ?? [];
    // A teacher may have added a column such as "Lab 1 /20".
    const isLikeFirst = !found[0] || firstWord(text) === firstWord(cleanText(header[found[0].column]));
    if (label && maximum && isLikeFirst) found.push({ column, label, maximum: maximumIn(maximum, column) ?? 0 });
  }
  // Columns that were moved in a spreadsheet go back to the order of the quiz.
  const isNumbered = found.every(({ label }) => /^\d+$/.test(label));
  return isNumbered ? found.sort((a, b) => Number(a.label) - Number(b.label)) : found;
}

/**
 * The share of each question's marks that one attempt earned, from 0 to 1. A dash is a question left unanswered, which
 * earns nothing. Anything else that is no mark, such as "Requires grading", is null.
 */
export function sharesIn(
  cells: Row,
  questions: QuestionColumn[],
  readMark: (text: string) => number | null,
): (number | null)[] {
  return questions.map(({ column, maximum }) => {
    const text = cleanText(cells[column]);
    const mark = /^[-–—]$/.test(text) ? 0 : readMark(text);
    // Certainty-based marking gives marks below 0 and above the maximum.
    return mark === null || !maximum ? null : Math.min(1, Math.max(0, mark / maximum));
  });
}

/** A question's choices are shuffled for each student, so two wordings are the same if their words are. */
const wordsOf = (text: string): string => (text.match(/[\p{L}\p{N}]+/gu) ?? []).sort().join(" ");

function nameFrom(texts: string[]): QuestionName {
  if (new Set(texts.map(wordsOf)).size > 1) return { name: null, random: true };
  // The choices follow the question on a line that starts with a colon.
  const letters = [...cleanText(texts[0]?.split(/[\r\n]\s*: /)[0])];
  const name = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : letters.join("");
  return { name: name || null, random: false };
}

export const isResponse = (cell = ""): boolean => /\d/.test(cell) && isWord(fold(cell).replace(/\d+/, ""), "response");

/** The questions of a Responses report that was downloaded with "question text". Empty for any other report. */
export function questionsAsked(header: Row, gradeAt: number, rows: Row[]): QuestionName[] {
  const responses = [...header.keys()].filter((column) => isResponse(header[column]));
  // The text is in the column before each response.
  if (gradeAt < 0 || responses[0] !== gradeAt + 2) return [];
  return responses.map((column) => nameFrom(rows.map((row) => row[column - 1] ?? "").filter((text) => !isBlank(text))));
}
