import { count, leaders, only } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { listed, matching, quoted } from "../../core/text.ts";
import { cleanText, isBlank } from "../../read/cells.ts";
import { isNumeric, numberReader } from "../../read/numbers.ts";
import { isTotal } from "../scores.ts";
import { vocabulary, wordsOf } from "./mark-words.ts";
import { isQuestion, type Verdict, verdictOfAnswer, verdictOfLetter, verdictOfWord } from "./outcome-words.ts";

/** What the user has said of a results sheet. */
export interface Passing {
  /** The lowest passing score, on the scale of the final or of the outcomes file. */
  passMark?: number;
  /** The lowest passing letter grade. By default A to D pass. */
  passGrade?: string;
  /** The title of the column that holds the results, where several could. */
  column?: string;
}

/** One column of a results sheet, with a cell and a verdict for each row. */
export interface ResultColumn {
  title: string;
  cells: string[];
  /** Null for a cell that cannot be read. */
  verdicts: (Verdict | null)[];
  /** Its numbers, if most of its cells are marks. */
  marks: number[];
}

export function resultColumn(title: string, cells: string[], { passMark, passGrade }: Passing): ResultColumn {
  const numberIn = numberReader(cells);
  const numbers = cells.filter((cell) => isNumeric(cell) && !verdictOfAnswer(cell, title));
  const holdsMarks = numbers.length > count(cells, (cell) => !isBlank(cell)) / 2;
  const verdictOf = (cell: string): Verdict | null => {
    if (isBlank(cell)) return "undecided";
    const said = holdsMarks ? null : (verdictOfAnswer(cell, title) ?? verdictOfLetter(cell, passGrade));
    const mark = numberIn(cell);
    if (said || mark === null) return said ?? verdictOfWord(cell);
    if (passMark === undefined || Number.isNaN(mark)) return null;
    return mark < passMark ? "failed" : "passed";
  };
  const marks = holdsMarks ? numbers.map((cell) => Number(numberIn(cell))).filter(Number.isFinite) : [];
  return { title: cleanText(title), cells, verdicts: cells.map(verdictOf), marks };
}

const isResultWord = vocabulary(`outcome result status decision grade mark score pass fail nota calificación resultado
  note résultat ergebnis voto esito cijfer`);
const isWholeTermWord = vocabulary("final overall course module unit letter percent percentage out of or");

/** 2 for a title such as "Final mark", 1 for a total, and 0 for any other, which may be one piece of work. */
export function finality({ title }: ResultColumn): number {
  const words = wordsOf(title).filter((word) => !isWholeTermWord(word));
  const isNumbered = /^\D*\p{L}\s*\d\b/u.test(title);
  if (isQuestion(title) || (words.length > 0 && words.every(isResultWord) && !isNumbered)) return 2;
  return Number(isTotal(title) || (wordsOf(title).length > 0 && !words.length));
}

const isDecided = (verdict?: Verdict | null): boolean => verdict === "passed" || verdict === "failed";
const isMostlyRead = ({ verdicts }: ResultColumn): boolean =>
  count(verdicts, isDecided) > count(verdicts, (verdict) => verdict === null);
const tellsApart = ({ verdicts }: ResultColumn): boolean => verdicts.includes("passed") && verdicts.includes("failed");

const titlesOf = (columns: ResultColumn[]): string =>
  listed(
    columns.map(({ title }) => quoted(title)),
    6,
  );

/** The column that says how the term ended. Refuses where two have an equal claim and they disagree. */
export function chooseColumn(file: string, all: ResultColumn[], { column: typed, passMark }: Passing): ResultColumn {
  if (typed !== undefined) {
    const named = only(matching(typed, all, ({ title }) => [title]));
    if (named) return named;
    throw new ClassheatError(`--column: ${quoted(typed)} is not one column of ${file}, which has ${titlesOf(all)}.`);
  }
  const preferences = [
    (one: ResultColumn) => finality(one) > 0,
    (one: ResultColumn) => passMark !== undefined && one.marks.length > 0,
    isMostlyRead,
    (one: ResultColumn) => one.marks.length > 0 || tellsApart(one),
    finality,
  ];
  const best = preferences.reduce((left, prefer) => leaders(left, (one) => Number(prefer(one))), all);
  const disagree = (row: number): boolean =>
    new Set(best.map(({ verdicts }) => verdicts[row]).filter(isDecided)).size > 1;
  const [fullest] = leaders(best, ({ verdicts }) => count(verdicts, isDecided));
  if (fullest && !fullest.cells.some((_, row) => disagree(row))) return fullest;
  throw new ClassheatError(
    `${file}: ${titlesOf(best)} could each be the result, and they disagree. Choose one with --column.`,
  );
}
