import { countUpTo } from "../../core/collections.ts";

/** Twice the number of pairs of ascending values whose product is below `score`, plus the number equal to it. */
function doubledRankAmongPairs(sorted: Float64Array, score: number): number {
  let [total, below, upTo] = [0, sorted.length - 1, sorted.length - 1];
  for (let first = 0; first < upTo; first++) {
    const value = sorted[first]!;
    while (upTo > first && value * sorted[upTo]! > score) upTo--;
    while (below > first && value * sorted[below]! >= score) below--;
    total += upTo - first + Math.max(0, below - first);
  }
  return total;
}

/**
 * The exact AUC, with ties as half, of a predictor that scores a pair by the product of its two values, none negative.
 * The negatives are all pairs of `values` but the positives and `excluded`, whose scores are given. No pair is listed.
 */
export function productAuc(values: number[], positives: number[], excluded: number[]): number | null {
  const sorted = Float64Array.from(values).sort();
  const others = Float64Array.from(positives.concat(excluded)).sort();
  const negated = others.map((score) => -score).reverse();
  const negatives = (values.length * (values.length - 1)) / 2 - others.length;
  if (!positives.length || negatives <= 0) return null;
  let [total, previous, rank] = [0, Number.NaN, 0];
  for (const score of Float64Array.from(positives).sort()) {
    if (score !== previous)
      rank =
        doubledRankAmongPairs(sorted, score) - countUpTo(others, score) - (others.length - countUpTo(negated, -score));
    previous = score;
    total += rank;
  }
  return total / 2 / positives.length / negatives;
}
