import { at, count, groupBy } from "../../core/collections.ts";
import type { Entry } from "../scores.ts";
import type { Heading } from "./context.ts";

// An empty cell is an absence, except where whole blocks are empty: that is marking still to do, or a later sitting.

const SMALLEST_GROUP = 3;
/** The empty end of a column must have this many rows, and this share of them all. */
const [LONG_END, LONG_SHARE] = [5, 0.1];

/** Sorting by a column sends its empty cells to the end. */
function isSorted(scores: number[]): boolean {
  const steps = scores.slice(1).map((score, row) => score - at(scores, row));
  return steps.some(Boolean) && (steps.every((step) => step >= 0) || steps.every((step) => step <= 0));
}

/** The first of the empty cells that end a column, if there are enough to show that the teacher stopped there. */
export function stopsAt(cells: string[]): number {
  const first = cells.findLastIndex((cell) => cell.trim()) + 1;
  return cells.length - first >= LONG_END ? first : cells.length;
}

const PARTS_CLASS =
  /^(\p{L}+ )?(group|class|section|cohort|set|team|tutor|teacher|marker|seminar|tutorial|slot|session|sitting|day)$|^(week|turn|marked by)$/iu;

/** The columns that part the class by who teaches or marks them, or when. */
export const groupColumns = ({ header, columns }: Heading): number[] =>
  [...header.keys()].filter((column) => column === columns.groups || PARTS_CLASS.test(at(header, column).trim()));

/** The rows of each group, by the sheet's own column of groups. */
export const rowsByGroup = (groups: (string | null)[]): number[][] => [
  ...groupBy(groups.keys(), (row) => groups[row] || null).values(),
];

/** An unbroken run of zeros at one end of a column is placeholders if it has this share of the rows. */
const ZEROS_SHARE = 1 / 3;

export function placeholderZeros(entries: (Entry | null)[], share = ZEROS_SHARE): number[] {
  if (isSorted(entries.filter((entry) => typeof entry === "number"))) return [];
  const rows = [...entries.keys()];
  const [first, last] = [entries.findIndex((one) => one !== 0), entries.findLastIndex((one) => one !== 0)];
  const runs = first < 0 ? [] : [rows.slice(0, first), rows.slice(last + 1)];
  return runs.filter(({ length }) => length >= Math.max(LONG_END, share * rows.length)).flat();
}

/** A group of this many has not sat a test if at most this share of it has anything but a blank, a dash or an absence. */
const WHOLE = { fewest: 5, strays: 0.1 };

/** The blank rows of each large group that has hardly anything else. */
export function blankGroups(entries: (Entry | null)[], groups: number[][]): number[] {
  return groups.flatMap((members) => {
    const blank = members.filter((row) => entries[row] === "blank");
    const marked = count(members, (row) => typeof entries[row] === "number");
    return blank.length >= WHOLE.fewest && marked <= WHOLE.strays * members.length ? blank : [];
  });
}

/** The rows of a column that are empty with the rest of their group, or beyond where the marking stops. */
export function rowsStillToMark(cells: string[], entries: (Entry | null)[], groups: number[][]): Set<number> {
  const scores = entries.filter((entry) => typeof entry === "number");
  if (!scores.length) return new Set();
  const rows = [...entries.keys()];
  const isEmpty = (row: number): boolean => !cells[row]?.trim();
  const emptyGroups = groups.filter((members) => members.length >= SMALLEST_GROUP && members.every(isEmpty)).flat();
  // A pile of scripts may be marked from either end, and then leaves few gaps.
  const filled = count(rows, (row) => !isEmpty(row));
  const isUnreached = ({ length }: number[]): boolean =>
    length >= LONG_SHARE * rows.length && filled >= (rows.length - length) / 2;
  const ends = [rows.slice(stopsAt(cells)), rows.toReversed().slice(stopsAt(cells.toReversed()))];
  const unreached = isSorted(scores) ? [] : ends.filter(isUnreached).flat();
  return new Set([...emptyGroups, ...blankGroups(entries, groups), ...unreached, ...placeholderZeros(entries)]);
}
