import { count, groupBy, leaders } from "../../core/collections.ts";
import { leastSquares } from "../../stats/linear.ts";
import { type Entry, isTotal } from "../scores.ts";
import { isMarkWord, isTestWord, vocabulary, wordsOf } from "./mark-words.ts";
import type { Column } from "./sheet-columns.ts";

/** Fewer rows than this can add up by chance. */
const ROWS_TO_TRUST = 5;
/** A total may have been rounded to a whole number, and one whose title does not give it away, to one decimal. */
const [ROUNDING, FINE_ROUNDING] = [0.51, 0.051];

const isQualifier = vocabulary(
  "weighted running grand course term semester class current cumulative so far to date of the de del du general",
);

/** Whether a title says nothing but that it is a total, as "Weighted average" does and "Moving average" does not. */
export function isPlainTotal(title: string): boolean {
  const saysNoMore = (word: string): boolean =>
    isTotal(word) || isQualifier(word) || isTestWord(word) || isMarkWord(word);
  return isTotal(title) && wordsOf(title).every(saysNoMore);
}

/** Whether a column only gives another's points again, as percentages. */
export function isPercentageOf(column: Column, { numbers, maximum, ownMaxima, inPercent, date }: Column): boolean {
  if (!column.inPercent || inPercent || !maximum || (column.date && column.date !== date)) return false;
  const fits = (share: number | null, row: number): boolean =>
    Math.abs(
      (100 * (share ?? 0)) / (column.maximum ?? 100) - (100 * (numbers[row] ?? 0)) / (ownMaxima?.[row] ?? maximum),
    ) <= ROUNDING;
  return column.numbers.every(fits);
}

/** Each row's sum, its mean with blanks as 0, and its mean without them, for ever longer runs of columns. */
function* summaries(parts: Entry[][], rows: number[]): Generator<number[]> {
  const sums = rows.map(() => 0);
  const counts = rows.map(() => 0);
  for (const [index, part] of parts.entries()) {
    rows.forEach((row, at) => {
      const entry = part[row];
      if (typeof entry !== "number") return;
      sums[at]! += entry;
      counts[at]!++;
    });
    if (index === 0) continue;
    yield [...sums];
    yield sums.map((sum) => sum / (index + 1));
    yield sums.map((sum, at) => sum / (counts[at] || 1));
  }
}

const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

/**
 * Whether a column sums or averages two or more of those next to it. `before` and `after` are in the table's order.
 * One that is `titled` as a total may also be in proportion to them, as a percentage is.
 */
export function addsUp(entries: Entry[], before: Entry[][], after: Entry[][], titled: boolean): boolean {
  const rows = [...entries.keys()].filter((row) => typeof entries[row] === "number");
  const values = rows.map((row) => Number(entries[row]));
  const isCopy = [...before, ...after].some((other) => rows.every((row) => other[row] === entries[row]));
  if (!titled && (isCopy || rows.length < ROWS_TO_TRUST || new Set(values).size < 3)) return false;
  const equals = (summary: number[], factor: number, slack: number): boolean =>
    values.every((value, at) => Math.abs(value - factor * summary[at]!) <= slack);
  const fits = (summary: number[]): boolean =>
    equals(summary, 1, FINE_ROUNDING) || (titled && equals(summary, sumOf(values) / sumOf(summary), ROUNDING));
  const sides = titled ? [before.toReversed(), after] : [before.toReversed()];
  for (const side of sides) for (const summary of summaries(side, rows)) if (fits(summary)) return true;
  return false;
}

/** Enough rows to rule most runs of columns out. */
const SAMPLE = 12;

/** Whether a column sums or averages any unbroken run of the `parts`, as a category's does whatever stands between. */
export function addsUpAnyRun(entries: Entry[], parts: Entry[][], titled: boolean): boolean {
  const sampled = parts.map((part) => part.slice(0, SAMPLE));
  const mayAddUp = (end: number): boolean => addsUp(entries.slice(0, SAMPLE), sampled.slice(0, end + 1), [], true);
  return (
    addsUp(entries, parts, [], titled) ||
    parts.some((_, end) => mayAddUp(end) && addsUp(entries, parts.slice(0, end + 1), [], false))
  );
}

/** A category is taken to have at most this many items. */
const MOST_PARTS = 40;

/**
 * Whether a column is some of the `parts` under any weights. Moodle may leave empty grades out, so the weights need hold
 * only among the most students who lack the same ones.
 */
export function isWeightedSum(entries: Entry[], all: Entry[][]): boolean {
  const parts = all.slice(-MOST_PARTS);
  const marked = [...entries.keys()].filter((row) => typeof entries[row] === "number");
  const blanksOf = (row: number): string => parts.map((part) => Number(typeof part[row] === "number")).join("");
  const [alike = []] = leaders(groupBy(marked.slice(0, 10 * MOST_PARTS), blanksOf).values(), ({ length }) => length);
  // Students with the same marks throughout, as in a team, are one piece of evidence.
  const distinct = new Map(alike.map((row) => [[entries, ...parts].map((part) => part[row]).join(), row]));
  const rows = [...distinct.values()].slice(0, parts.length + SAMPLE);
  const [values = [], ...columns] = [entries, ...parts].map((part) => rows.map((row) => Number(part[row]) || 0));
  const isCopy = parts.some((part) => rows.every((row) => part[row] === entries[row]));
  if (isCopy || new Set(values).size < ROWS_TO_TRUST) return false;
  const { residuals, freedom } = leastSquares(values, columns);
  return freedom >= ROWS_TO_TRUST && residuals.every((one) => Math.abs(one) <= FINE_ROUNDING);
}

const COLLECTIVE =
  /^(coursework|assignments|quizzes|tests|exams|labs|essays|assessments)( (mark|grade))?( \(?\d+ ?%\)?)?$/i;

/** Whether a title is like "Quizzes (30%)", as a category's total is often renamed. */
export const namesCategory = (title: string): boolean => COLLECTIVE.test(title);

/** Whether a column repeats another in proportion, with 0 for its blanks, as the total of a category of one item does. */
export function repeats(entries: Entry[], other: Entry[]): boolean {
  const [own, others] = [entries, other].map((column) => column.map((entry) => Number(entry) || 0));
  if (!own || !others || count(own, Boolean) < ROWS_TO_TRUST || new Set(own).size <= 3) return false;
  const factor = sumOf(own) / sumOf(others);
  return own.every((value, row) => Math.abs(value - factor * (others[row] ?? 0)) <= FINE_ROUNDING);
}
