import { count, only } from "../../core/collections.ts";
import { fold, matching } from "../../core/text.ts";
import type { Entry } from "../../sources/scores.ts";
import { partsOf } from "../../sources/sheets/mark-words.ts";

/** The pairs of scores that a typed column and an assessment have for the same students. */
export type Pairs = [typed: number, known: number][];

/** Under another name, a column must have this many scores, of this many values, to be known by its scores alone. */
const TELLING = { scores: 5, values: 3 };

const isTelling = (pairs: Pairs): boolean =>
  pairs.length >= TELLING.scores && new Set(pairs.map(([typed]) => typed)).size >= TELLING.values;

export const differing = (pairs: Pairs): number => count(pairs, ([typed, known]) => Math.abs(typed - known) > 0.01);

/** This share of marks may have been corrected or mistyped. */
const MAY_DIFFER = 1 / 5;
export const mostlyAgree = (pairs: Pairs): boolean => differing(pairs) <= pairs.length * MAY_DIFFER;

/** What teachers round to, and what Moodle's marks may be out of where no file says. */
const STEPS = [1, 0.5, 0.1, 0.01];
const USUAL_MAXIMA = [5, 10, 15, 20, 25, 30, 40, 50, 100];

/**
 * A typed column as the `known` marks that it copies, rounded or in percent. Those that differ are only rescaled.
 * Null if it is no such copy.
 */
export function asCopied(
  typed: Map<number, Entry>,
  typedMaximum: number | null,
  known: (number | null)[],
  knownMaximum?: number,
): Map<number, Entry> | null {
  const pairs = [...typed].flatMap(([student, entry]): Pairs => {
    const mark = known[student];
    return typeof entry === "number" && typeof mark === "number" ? [[entry, mark]] : [];
  });
  if (!isTelling(pairs)) return null;
  const isMultiple = (score: number, of: number): boolean => Math.abs(score / of - Math.round(score / of)) < 1e-6;
  const step = STEPS.find((one) => pairs.every(([score]) => isMultiple(score, one))) ?? 0;
  const isRounded = (score: number, mark: number, factor: number): boolean =>
    Math.abs(score * factor - mark) <= (step / 2) * factor + 0.01;
  const maxima = knownMaximum ? [knownMaximum] : [Math.max(...pairs.map(([, mark]) => mark)), ...USUAL_MAXIMA];
  const factors = [...(typedMaximum && knownMaximum ? [] : [1]), ...maxima.map((one) => one / (typedMaximum ?? 100))];
  const factor = factors.find(
    (one) => count(pairs, ([score, mark]) => !isRounded(score, mark, one)) <= pairs.length * MAY_DIFFER,
  );
  if (!factor) return null;
  const restored = (entry: Entry, mark?: number | null): Entry => {
    if (typeof entry !== "number") return entry;
    return typeof mark === "number" && isRounded(entry, mark, factor) ? mark : entry * factor;
  };
  return new Map([...typed].map(([student, entry]) => [student, restored(entry, known[student])]));
}

/**
 * The assessment with a column's title, or else the one whose scores it copies, as "Quiz 7" may "Quiz 7: Tides".
 * In a sheet `forFew` students, such a short title is enough. One that only the log knows needs its whole title.
 */
export function twinOf<T extends { name: string; origin: string; total: boolean; files: string[] }>(
  title: string,
  all: T[],
  pairsWith: (one: T) => Pairs,
  forFew: boolean,
): T | undefined {
  const known = all.filter(({ files }) => files.length);
  const alike = matching(title, known, ({ name }) => [name]);
  const isCopied = (one: T): boolean => {
    const pairs = pairsWith(one);
    return alike.includes(one) ? pairs.length > 0 && mostlyAgree(pairs) : isTelling(pairs) && !differing(pairs);
  };
  const inMoodle = known.filter(({ origin, total }) => origin !== "sheet" && !total);
  return (
    known.find(({ name }) => fold(name) === fold(title)) ??
    known.find(({ name }) => partsOf(name).join() === partsOf(title).join()) ??
    inMoodle.find(isCopied) ??
    (forFew ? only(alike) : undefined) ??
    only(all.filter(({ name, files }) => !files.length && fold(name) === fold(title)))
  );
}
