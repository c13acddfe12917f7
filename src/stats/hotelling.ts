import { entry } from "../core/collections.ts";
import { betaTail } from "./distributions.ts";
import { correlation, meanOf, sdOf } from "./summary.ts";

/** T² and its p-value for each point, or why they do not apply. */
export type Hotelling = { t2: number[]; p: number[] } | { reason: "too few" | "no spread" | "collinear" };

/**
 * Hotelling's T² of each point within its own sample, for one or two variables: the squared
 * Mahalanobis distance under the sample covariance. For k normal variables, n·T²/(n − 1)² follows
 * Beta(k/2, (n − k − 1)/2). The outlier of the heat-map paper's Figure 3 has a joint T² of 16.977.
 */
export function hotelling(x: number[], y?: number[]): Hotelling {
  const variables = y ? [x, y] : [x];
  const [n, k] = [x.length, variables.length];
  if (n <= k + 1) return { reason: "too few" };
  const summaries = variables.map((values) => ({ mean: meanOf(values), sd: sdOf(values) }));
  if (summaries.some(({ sd }) => !sd)) return { reason: "no spread" };
  const [u, v] = variables.map((values, index) =>
    values.map((value) => (value - summaries[index]!.mean!) / summaries[index]!.sd!),
  );
  const r = y ? correlation(x, y)!.r : 0;
  if (1 - r * r < 1e-10) return { reason: "collinear" };

  const t2 = u!.map((a, index) =>
    v ? Math.max(0, a * a - 2 * r * a * v[index]! + v[index]! ** 2) / (1 - r * r) : a * a,
  );
  const tails = new Map<number, number>();
  return {
    t2,
    p: t2.map((value) => entry(tails, value, () => betaTail((n * value) / (n - 1) ** 2, k / 2, (n - k - 1) / 2))),
  };
}
