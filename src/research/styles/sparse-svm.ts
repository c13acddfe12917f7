import loadHighs, { type ModelData } from "highs";
import { assetPath } from "../../core/assets.ts";
import { at, count, range } from "../../core/collections.ts";

const ROUNDING = 1e-8;

// The solver takes a tenth of a second to load, so this module is imported only when it is needed.
const highs = await loadHighs({ locateFile: () => assetPath("#dist/assets/highs.wasm") });

/**
 * A sparse linear ranker that maximises AUC with a 1-norm soft margin, as a linear programme. Following Suehiro,
 * Hatano and Takimoto (2011), one threshold with the two classes weighted equally stands in for all positive-negative
 * pairs, so there is one constraint a row. `features[k][row]` should be standardised, and a larger `cost` gives more
 * weights. Their absolute values sum to 1, unless no feature is worth its cost and all are 0.
 */
export function sparseAucSvm(features: ArrayLike<number>[], positive: boolean[], cost: number): number[] {
  const positives = count(positive, Boolean);
  // This is the dual, which has a constraint for each feature and the threshold. Their prices are the weights.
  const constraints = [...features, positive.map(() => 1)];
  const limits = [...features.map(() => 1), 0];
  const size = { numRows: constraints.length, numCols: positive.length };
  const model: ModelData = {
    ...size,
    colCost: positive.map(() => -1),
    colLower: positive.map(() => 0),
    colUpper: positive.map((flag) => cost / (flag ? positives : positive.length - positives)),
    rowLower: limits.map((limit) => -limit),
    rowUpper: limits,
    matrix: {
      ...size,
      format: "csr",
      starts: range(size.numRows + 1).map((row) => row * size.numCols),
      indices: range(size.numRows * size.numCols).map((cell) => cell % size.numCols),
      values: constraints.flatMap((values) => positive.map((flag, row) => (flag ? values[row]! : -values[row]!))),
    },
  };
  const prices = highs.withModel(model, (solver) => {
    solver.options.set({ output_flag: false, presolve: "off" });
    solver.run();
    return solver.getSolution().rowDual;
  });
  const weights = features.map((_, row) => (Math.abs(at(prices, row)) < ROUNDING ? 0 : -at(prices, row)));
  const total = weights.reduce((sum, weight) => sum + Math.abs(weight), 0);
  return weights.map((weight) => (total > 0 ? weight / total : 0));
}
