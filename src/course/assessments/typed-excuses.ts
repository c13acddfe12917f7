import { count } from "../../core/collections.ts";
import type { Entry } from "../../sources/scores.ts";

/** A student's entry in a sheet, beside what the files before it say of the same test. */
export interface Compared {
  student: number;
  typed: Entry;
  known: Entry | null;
  /** What is known is Moodle's word alone, and no newer sheet's. */
  isMoodles: boolean;
}

/** So many excuses in a sheet that is no copy mean "not at this sitting", as n/a does for another group. */
const WHOLE_SITTING = 5;

const isMark = (entry: Entry | null): boolean => typeof entry === "number" && entry > 0;

/**
 * Settles excuses against marks. An excuse beats any 0. Between copies it beats an older sheet's mark, and Moodle's.
 * Gives who is `excused`, and how many students the files `disagree` on where the later word is what counts.
 */
export function settleExcuses(
  rows: Compared[],
  { isCopy, isMakeUp }: { isCopy: boolean; isMakeUp: boolean },
): { excused: Set<number>; disagree: number } {
  const beatsMoodle = ({ isMoodles }: Compared): boolean => isCopy && isMoodles;
  const isExcused = (row: Compared): boolean =>
    row.typed === "excused"
      ? row.known === 0 || (isMark(row.known) && beatsMoodle(row))
      : row.known === "excused" && (row.typed === 0 || (isCopy && !isMakeUp));
  const isDisputed = (row: Compared): boolean =>
    row.typed === "excused"
      ? isMark(row.known) && !beatsMoodle(row)
      : row.known === "excused" && isMark(row.typed) && !isMakeUp;
  const disputed = count(rows, isDisputed);
  return {
    excused: new Set(rows.filter(isExcused).map(({ student }) => student)),
    disagree: isCopy || disputed < WHOLE_SITTING ? disputed : 0,
  };
}
