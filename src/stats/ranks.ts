import { countUpTo } from "../core/collections.ts";

/** Each value's (mid-rank − 0.5) / n, from near 0 for the lowest to near 1. Nulls stay null and are not counted. */
export function rankShares(values: (number | null)[]): (number | null)[] {
  // Rounding keeps sums that are equal on paper tied.
  const tidy = values.map((value) => (value === null ? null : Math.round(value * 1e9)));
  const sorted = Float64Array.from(tidy.filter((value) => value !== null)).sort();
  return tidy.map((value) =>
    value === null ? null : (countUpTo(sorted, value - 0.5) + countUpTo(sorted, value)) / 2 / sorted.length,
  );
}

/**
 * The chance that a positive case scores above a negative one, with ties as half: the area under
 * the ROC curve. Null unless there are both kinds. Scores 3, 1, 2, 2 for +, −, +, − give 0.875.
 */
export function auc(scores: readonly number[], positive: readonly boolean[]): number | null {
  const negatives = Float64Array.from(scores.filter((_, index) => !positive[index])).sort();
  const negated = negatives.map((score) => -score).reverse();
  const positives = scores.filter((_, index) => positive[index]);
  if (!negatives.length || !positives.length) return null;
  const wins = positives.reduce(
    (sum, score) => sum + (countUpTo(negatives, score) + negatives.length - countUpTo(negated, -score)) / 2,
    0,
  );
  return wins / (negatives.length * positives.length);
}
