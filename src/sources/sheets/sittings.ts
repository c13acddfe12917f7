import { count } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import { isResitOf } from "./mark-words.ts";
import { type Column, numbersIn } from "./sheet-columns.ts";

// A test may have a column for each slot, group or sitting, and each student has a mark in just one of them.

const SITTING = /\b(option|choice|group|slot|session|sitting|grupo|groupe|gruppe|turma) \w{1,2}\b/i;
/** Work that students do one after another. */
const IN_TURNS = /\b(presentation|oral|viva|talk|interview|exposici[oó]n|exposé|referat)/i;
/** One column alone is a slot, and not a weekly test, if no more than this share of the students have a mark in it. */
const MOST_IN_ONE_SLOT = 2 / 3;

/** What the columns of one test's sittings have in common. */
export const seriesOf = ({ name, date }: Column): string => fold(name.replace(date ?? "", "").replace(SITTING, ""));

const isEmpty = ({ cells }: Column): boolean => cells.every((cell) => !cell.trim());

/** The empty columns that stand for a further chance at the test in `column`: another slot, or a resit. */
export function sittingsToCome(column: Column, all: Column[]): { slots: Column[]; resits: Column[] } {
  const series = all.filter((one) => seriesOf(one) === seriesOf(column));
  const held = series.filter((one) => numbersIn(one).length);
  const marksIn = (row: number): number => count(held, ({ numbers }) => typeof numbers[row] === "number");
  const areSlots =
    held.length > 1
      ? column.cells.every((_, row) => marksIn(row) <= 1)
      : IN_TURNS.test(column.name) || numbersIn(column).length <= MOST_IN_ONE_SLOT * column.cells.length;
  return {
    slots: areSlots ? series.filter(isEmpty) : [],
    resits: all.filter((one) => one.date && isEmpty(one) && isResitOf(one.name, column.name)),
  };
}
