import { groupBy, leaders, range } from "../core/collections.ts";
import type { Random } from "./random.ts";

/**
 * A fold from 0 for each row. Rows of one group share a fold, and each stratum's groups are
 * dealt, the largest first, to the fold that has least of that stratum.
 */
export function assignFolds(groups: unknown[], strata: unknown[], folds: number, random: Random): number[] {
  const members = random
    .shuffled([...groupBy(groups.keys(), (row) => groups[row]).values()])
    .sort((a, b) => b.length - a.length);
  const assigned = groups.map(() => 0);
  const totals = range(folds).map(() => 0);
  for (const own of groupBy(members, (rows) => strata[rows[0]!]).values()) {
    const sizes = range(folds).map(() => 0);
    for (const rows of own) {
      const fold = leaders(sizes.keys(), (one) => -sizes[one]! * groups.length - totals[one]!)[0]!;
      sizes[fold]! += rows.length;
      totals[fold]! += rows.length;
      for (const row of rows) assigned[row] = fold;
    }
  }
  return assigned;
}

/** For each fold, the rows outside it and the rows in it. */
export function splitsOf<T>(rows: T[], folds: unknown[]): { fold: unknown; training: T[]; test: T[] }[] {
  return [...new Set(folds)].sort().map((fold) => ({
    fold,
    training: rows.filter((_, at) => folds[at] !== fold),
    test: rows.filter((_, at) => folds[at] === fold),
  }));
}
