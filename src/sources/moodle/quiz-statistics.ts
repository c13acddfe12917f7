import { fold } from "../../core/text.ts";
import { cleanText, isBlank } from "../../read/cells.ts";
import { bodyOf, type Row } from "../../read/table.ts";
import type { InputKind } from "../kind.ts";
import type { QuestionName } from "../record.ts";
import { parseFileName } from "./file-name.ts";
import type { LogFile } from "./log/builder.ts";

// A quiz's Statistics download stacks a summary, a table of questions, and tables of answers. Only the questions' names
// are taken from it: its figures cannot be split by student or by date.

export interface QuizStatistics {
  file: string;
  /** The quiz's name. A workbook has it on another sheet. */
  quiz: string | null;
  questions: QuestionName[];
}

/** The columns of the table of questions, which are in this order in every language. */
const [NUMBER, TYPE, NAME, ATTEMPTS, FACILITY, GUESS_SCORE, WEIGHT, WIDTH] = [0, 1, 2, 3, 4, 6, 7, 11];
const SUMMARY_WIDTH = 8;

const cell = (row: Row | undefined, column: number): string => cleanText(row?.[column]);
const widthOf = (row: Row = []): number => row.findLastIndex((text) => text.trim()) + 1;
const isSlot = (row?: Row): boolean => /^\d+$/.test(cell(row, NUMBER));
/** A row such as 8.1, for one question of the pool that slot 8 draws from, or one variant of question 8. */
const isDrawn = (row?: Row): boolean => /^\d+[.,]\d+/.test(cell(row, NUMBER));

function headsQuestions(header: Row, first: Row | undefined): boolean {
  if (widthOf(header) !== WIDTH || !isSlot(first)) return false;
  const hasPercentages = [FACILITY, WEIGHT].every((column) => cell(first, column).endsWith("%"));
  return cell(header, NUMBER) === "Q#" || (hasPercentages && /^\d+$/.test(cell(first, ATTEMPTS)));
}

function questionsIn(rows: Row[]): QuestionName[] {
  const end = rows.findIndex((row) => !isSlot(row) && !isDrawn(row));
  const table = end < 0 ? rows : rows.slice(0, end);
  // The type "Random" is translated. It is the one that has no score for guessing, and has a pool listed under it.
  const hasPool = (row: Row, index: number): boolean => isBlank(row[GUESS_SCORE]) && isDrawn(table[index + 1]);
  const randomTypes = new Set([
    "Random",
    ...table.filter((row, index) => isSlot(row) && hasPool(row, index)).map((row) => cell(row, TYPE)),
  ]);
  return table.filter(isSlot).map((row) => {
    const random = randomTypes.has(cell(row, TYPE));
    return { name: random ? null : cell(row, NAME) || null, random };
  });
}

/** Another course may well have a quiz of the same name. */
function isFromElsewhere(file: string, course: string, logs: readonly LogFile[]): boolean {
  const names = logs.flatMap(({ courseName }) => courseName ?? []);
  const shortNames = logs.flatMap((log) => parseFileName(log.file).title ?? []);
  if (shortNames.some((name) => file.startsWith(`${name}-`))) return false;
  if (course && names.length) return !names.some((name) => fold(name) === fold(course));
  return shortNames.length > 0 && /-.+-\w+stats\b/.test(file);
}

export const statisticsKind: InputKind<QuizStatistics> = {
  async read({ table }, { logs }) {
    const filled = table.head.filter(widthOf);
    const place = filled.findIndex((row, index) => headsQuestions(row, filled[index + 1]));
    if (place < 0) return null;
    const summary = widthOf(filled[place - 1]) >= SUMMARY_WIDTH ? filled[place - 1] : undefined;
    if (isFromElsewhere(table.name, cell(summary, 1), logs)) return "other-course";
    const lines = await bodyOf(table, table.head.indexOf(filled[place] ?? []));
    return {
      file: table.name,
      quiz: cell(summary, 0) || null,
      questions: questionsIn(lines.map(({ cells }) => cells)),
    };
  },
  account: ({ file, questions }) => ({ name: file, kind: "statistics", rows: questions.length, people: 0 }),
  people: () => [],
};
