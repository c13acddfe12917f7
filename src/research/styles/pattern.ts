import { ascending, at, count, groupBy, leaders, quantile, range } from "../../core/collections.ts";
import type { LabelledSeries } from "../series.ts";
import type { Pattern } from "./result.ts";

/** A series, and the step of its meeting at which a shapelet fits it best. */
export interface Fit {
  series: LabelledSeries;
  step: number;
}

export const middleOf = (values: number[]): number => quantile(ascending(values), 0.5);

/** The median value of these series, so many steps after the start of their fit. Null where most have none. */
function usualValue(fits: Fit[], after: number): number | null {
  const values = fits.flatMap(({ series, step }) => series.values[step + after - series.offset] ?? []);
  return values.length > fits.length / 2 ? middleOf(values) : null;
}

/** The page that the teacher was on in at least half of the fits, and the usual step among those. */
function whereMost(fits: Fit[], after: number): { page: number | null; step: number } {
  const byPage = groupBy(fits, ({ series, step }) => series.pages?.[step + after] ?? null);
  const [page, agreeing] = [...byPage].find(([, own]) => own.length >= fits.length / 2) ?? [null, fits];
  return { page, step: middleOf(agreeing.map(({ step }) => step + after)) };
}

/**
 * What the series that a shapelet marks do where it fits them, and on which page that starts. Most of a shapelet may
 * be ordinary, so this is the spell away from the teacher's page in which they differ most from `others`. There is
 * no pattern if they stay on the teacher's page.
 */
export function patternOf(
  length: number,
  marked: Fit[],
  others: Fit[],
): { page: number | null; pattern: Pattern | null } {
  const valueAt = (after: number): number => usualValue(marked, after) ?? 0;
  const away = range(length).filter((after) => valueAt(after) !== 0);
  const telling = leaders(away, (after) => Math.abs(valueAt(after) - (usualValue(others, after) ?? 0)));
  const [peak] = leaders(telling, (after) => Math.abs(valueAt(after)));
  if (peak === undefined) return { page: null, pattern: null };

  // The spell lasts while they are over half as far away, also beyond the ends of the shapelet.
  const isInSpell = (after: number): boolean => valueAt(after) / valueAt(peak) > 0.5;
  let [start, end] = [peak, peak + 1];
  while (isInSpell(start - 1)) start--;
  while (isInSpell(end)) end++;
  const spell = range(end - start).map((step) => valueAt(start + step));
  const { page, step } = whereMost(marked, start);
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
