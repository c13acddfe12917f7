import { count, only } from "../../core/collections.ts";
import { fold, matching } from "../../core/text.ts";

/** The pairs of scores that a typed column and an assessment have for the same students. */
export type Pairs = [typed: number, known: number][];

/** Under another name, a column must have this many scores, of this many values, to be known by its scores alone. */
const TELLING = { scores: 5, values: 3 };

export const differing = (pairs: Pairs): number => count(pairs, ([typed, known]) => Math.abs(typed - known) > 0.01);

/** A few marks may have been corrected or mistyped. */
export const mostlyAgree = (pairs: Pairs): boolean => differing(pairs) <= pairs.length / 5;

/**
 * The assessment with a column's title, or else the one whose scores it copies, as "Quiz 7" may "Quiz 7: Tides".
 * In a sheet `forFew` students, such a short title is enough.
 */
export function twinOf<T extends { name: string; origin: string; total: boolean }>(
  title: string,
  known: T[],
  pairsWith: (one: T) => Pairs,
  forFew: boolean,
): T | undefined {
  const alike = matching(title, known, ({ name }) => [name]);
  const isCopied = (one: T): boolean => {
    const pairs = pairsWith(one);
    const isTelling = pairs.length >= TELLING.scores && new Set(pairs.map(([typed]) => typed)).size >= TELLING.values;
    return alike.includes(one) ? pairs.length > 0 && mostlyAgree(pairs) : isTelling && !differing(pairs);
  };
  const inMoodle = known.filter(({ origin, total }) => origin !== "sheet" && !total);
  return (
    known.find(({ name }) => fold(name) === fold(title)) ??
    inMoodle.find(isCopied) ??
    (forFew ? only(alike) : undefined)
  );
}
