import { solve } from "yalps";
import { count } from "../../core/collections.ts";

/**
 * A sparse linear ranker that maximises AUC with a 1-norm soft margin, as a linear programme. Following Suehiro,
 * Hatano and Takimoto (2011), one threshold with the two classes weighted equally stands in for all positive-negative
 * pairs, so there is one constraint a row. `features[k][row]` should be standardised, and a larger `cost` gives more
 * weights. Their absolute values sum to 1, unless no feature is worth its cost and all are 0.
 */
export function sparseAucSvm(features: ArrayLike<number>[], positive: boolean[], cost: number): number[] {
  const positives = count(positive, Boolean);
  const signs = positive.map((flag) => (flag ? 1 : -1));
  const column = (price: number, of: (row: number) => number): [number, number][] => [
    [-1, price],
    ...signs.map((sign, row): [number, number] => [row, sign * of(row)]),
  ];
  // Variables cannot be negative, so each weight, and the threshold, is the difference of two.
  const variables = new Map<string, [number, number][]>();
  for (const sign of [1, -1]) {
    for (const [feature, values] of features.entries())
      variables.set(
        `${sign} ${feature}`,
        column(1, (row) => sign * values[row]!),
      );
    variables.set(
      `${sign} threshold`,
      column(0, () => sign),
    );
  }
  for (const [row, flag] of positive.entries()) {
    variables.set(`slack ${row}`, [
      [-1, cost / (flag ? positives : positive.length - positives)],
      [row, 1],
    ]);
  }
  const constraints = signs.map((_, row): [number, { min: number }] => [row, { min: 1 }]);
  const solved = new Map(
    solve({ direction: "minimize", objective: -1, constraints, variables }, { maxPivots: 50_000 }).variables,
  );
  const weights = features.map((_, feature) => (solved.get(`1 ${feature}`) ?? 0) - (solved.get(`-1 ${feature}`) ?? 0));
  const total = weights.reduce((sum, weight) => sum + Math.abs(weight), 0);
  return weights.map((weight) => (total > 0 ? weight / total : 0));
}
