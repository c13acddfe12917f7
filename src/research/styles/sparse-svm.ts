import { count } from "../../core/collections.ts";
import { leastCost } from "./simplex.ts";

/**
 * A sparse linear ranker that maximises AUC with a 1-norm soft margin, as a linear programme. Following Suehiro,
 * Hatano and Takimoto (2011), one threshold with the two classes weighted equally stands in for all positive-negative
 * pairs, so there is one constraint a row. `features[k][row]` should be standardised, and a larger `cost` gives more
 * weights. Their absolute values sum to 1, unless no feature is worth its cost and all are 0.
 */
export function sparseAucSvm(features: ArrayLike<number>[], positive: boolean[], cost: number): number[] {
  const positives = count(positive, Boolean);
  // Each row's shortfall is 1 less its margin, and costs only while it is above 0.
  const shortfalls = positive.map((flag) => ({
    start: 1,
    price: { above: cost / (flag ? positives : positive.length - positives), below: 0 },
  }));
  const effectsOf = (value: (row: number) => number): number[] =>
    positive.map((flag, row) => (flag ? -value(row) : value(row)));
  const threshold = { effects: effectsOf(() => 1), price: { above: 0, below: 0 } };
  const offered = features.map((values) => ({
    effects: effectsOf((row) => values[row]!),
    price: { above: 1, below: 1 },
  }));
  const [, ...weights] = leastCost([threshold, ...offered], shortfalls);
  const total = weights.reduce((sum, weight) => sum + Math.abs(weight), 0);
  return weights.map((weight) => (total > 0 ? weight / total : 0));
}
