import { ascending, at, count, entry, groupBy, leaders, quantile, range } from "../../core/collections.ts";
import { meanOf } from "../../stats/summary.ts";
import type { LabelledSeries } from "../series.ts";
import type { Pattern } from "./result.ts";

/** Fits that start within this many steps of each other, a minute, are at the same time. */
const SAME_TIME = 6;
/** A pattern is one side's own if they show over this many times as much of it as the other, and a page-step more. */
const [TIMES_AS_MUCH, LEAST_MORE] = [1.5, 1];

/** A series, and the step of its meeting at which a shapelet fits it best. */
export interface Fit {
  series: LabelledSeries;
  step: number;
}

/** All the series that a shapelet marks, or all the rest, and its fits to those that show the difference best. */
export interface Side {
  all: LabelledSeries[];
  fits: Fit[];
}

export const middleOf = (values: number[]): number => quantile(ascending(values), 0.5);

/** The median value of these series, so many steps after the start of their fit. Null where most have none. */
function usualValue(fits: Fit[], after: number): number | null {
  const values = fits
    .map(({ series, step }) => series.values[step + after - series.offset])
    .filter((value) => value !== undefined);
  return values.length > fits.length / 2 ? middleOf(values) : null;
}

/** The teacher's page and the step on which at least half of the fits agree. Either is null if there is none. */
function whereMost(fits: Fit[], after: number): { page: number | null; step: number | null } {
  const isMost = (some: unknown[]): boolean => some.length >= fits.length / 2;
  const byPage = groupBy(fits, ({ series, step }) => series.pages?.[step + after] ?? null);
  const [page, agreeing] = [...byPage].find(([, own]) => isMost(own)) ?? [null, fits];
  const steps = agreeing.map(({ step }) => step + after);
  const usual = middleOf(steps);
  return { page, step: isMost(steps.filter((step) => Math.abs(step - usual) <= SAME_TIME)) ? usual : null };
}

/** The pages away from the teacher, summed over the values that `holds` picks, in the mean series. */
function meanAmount(all: LabelledSeries[], holds: (value: number, step: number, page?: number) => boolean): number {
  const amountIn = ({ values, offset, pages }: LabelledSeries): number => {
    let amount = 0;
    for (let index = 0; index < values.length; index++) {
      const value = values[index]!;
      if (value !== 0 && holds(value, offset + index, pages?.[offset + index])) amount += Math.abs(value);
    }
    return amount;
  };
  return meanOf(all.map(amountIn)) ?? 0;
}

/**
 * What the series that a shapelet marks do where it fits them, and on which page that starts. Most of a shapelet may
 * be ordinary, so this is the spell away from the teacher's page in which they differ most from `others`. There is
 * no pattern if they stay on the teacher's page, or if `others` have that spell too, as with the lag after any turn.
 */
export function patternOf(
  length: number,
  marked: Side,
  others: Side,
): { page: number | null; pattern: Pattern | null } {
  const usualValues = new Map<number, number>();
  const valueAt = (after: number): number => entry(usualValues, after, () => usualValue(marked.fits, after) ?? 0);
  const away = range(length).filter((after) => valueAt(after) !== 0);
  const telling = leaders(away, (after) => Math.abs(valueAt(after) - (usualValue(others.fits, after) ?? 0)));
  const [peak] = leaders(telling, (after) => Math.abs(valueAt(after)));
  if (peak === undefined) return { page: null, pattern: null };

  // The spell lasts while they are over half as far away, also beyond the ends of the shapelet.
  const furthest = valueAt(peak);
  const isFar = (value: number): boolean => value / furthest > 0.5;
  const isInSpell = (after: number): boolean => isFar(valueAt(after));
  let [start, end] = [peak, peak + 1];
  while (isInSpell(start - 1)) start--;
  while (isInSpell(end)) end++;
  const spell = range(end - start).map((step) => valueAt(start + step));
  const { page, step } = whereMost(marked.fits, start);
  const isThere = (when: number, shown?: number): boolean => {
    if (page !== null) return shown === page;
    return step === null || (when >= step - SAME_TIME && when < step + spell.length + SAME_TIME);
  };
  const amountOn = ({ all }: Side): number =>
    meanAmount(all, (value, when, shown) => isFar(value) && isThere(when, shown));
  const [own, theirs] = [amountOn(marked), amountOn(others)];
  const isTheirOwn = own > TIMES_AS_MUCH * theirs && own >= theirs + LEAST_MORE;
  if (!isTheirOwn) return { page: null, pattern: null };
  const startsSpell = (after: number): boolean => isInSpell(after) && (after === 0 || !isInSpell(after - 1));
  return {
    page,
    pattern: {
      step,
      steps: end - start,
      pagesAhead: at(leaders(spell, Math.abs), 0),
      times: count(range(length), startsSpell),
    },
  };
}
