import { quantile } from "../core/collections.ts";

/**
 * The four counts at which a heat scale steps up. They are quantiles of the counts above zero,
 * so that one heavy clicker cannot wash out everyone else.
 */
export function heatThresholds(rows: Iterable<ArrayLike<number>>): number[] {
  const counts: number[] = [];
  for (const row of rows) for (let at = 0; at < row.length; at++) if (row[at]! > 0) counts.push(row[at]!);
  const sorted = Uint32Array.from(counts).sort();
  let previous = 1;
  return [0.2, 0.45, 0.7, 0.9].map((share) => {
    previous = Math.max(previous + 1, (quantile(sorted, share) ?? 0) + 1);
    return previous;
  });
}
