const dot = (a: number[], b: number[]): number => a.reduce((sum, value, place) => sum + value * (b[place] ?? 0), 0);

function without(vector: number[], units: number[][]): number[] {
  return units.reduce((rest, unit) => {
    const length = dot(rest, unit);
    return rest.map((value, place) => value - length * (unit[place] ?? 0));
  }, vector);
}

/**
 * What is left of `values` after the best fit by a constant and the `columns`, by Gram–Schmidt, and the degrees of
 * freedom that remain. [1, 2, 4] on [1, 2, 3] leaves [1/6, -1/3, 1/6], with one.
 */
export function leastSquares(values: number[], columns: number[][]): { residuals: number[]; freedom: number } {
  const units: number[][] = [];
  for (const column of [values.map(() => 1), ...columns]) {
    const rest = without(column, units);
    const length = Math.sqrt(dot(rest, rest));
    if (length > 1e-6) units.push(rest.map((value) => value / length));
  }
  return { residuals: without(values, units), freedom: values.length - units.length };
}
