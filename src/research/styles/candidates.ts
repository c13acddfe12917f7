import { ascending, groupBy, quantile, range } from "../../core/collections.ts";
import type { Random } from "../../stats/random.ts";
import { type LabelledSeries, SHORTEST_SERIES } from "../series.ts";
import type { Distance } from "./result.ts";
import { bestMatch, Series } from "./shapelet-distance.ts";

/** About how many multiplications the candidates of one material may take. */
const BUDGET = 2.5e10;
const [FEWEST, MOST] = [200, 800];

/** A stretch of one training series, and its Euclidean distance to each of them. */
export interface Candidate extends Record<Distance, Float64Array> {
  shape: Series;
  /** The row that it was cut from. It may be used only where that row is training data. */
  source: number;
}

/** Cuts stretches at random from each label in turn. A long series gets short ones, since a habit lasts minutes. */
export function candidatesOf(
  rows: LabelledSeries[],
  series: Series[],
  random: Random,
  onProgress: (share: number) => void,
): Candidate[] {
  const typical = quantile(ascending(series.map(({ length }) => length)), 0.5);
  const [shortest, longest] = [
    Math.max(SHORTEST_SERIES, Math.min(8, typical / 12)),
    Math.min(0.9 * typical, 9 * Math.sqrt(typical)),
  ];
  const wanted = Math.max(FEWEST, Math.min(MOST, Math.round(BUDGET / (series.length * typical * (longest / 2 + 20)))));
  const byLabel = [...groupBy(rows.keys(), (row) => rows[row]!.label).values()];
  const seen = new Set<string>();
  const candidates: Candidate[] = [];
  for (const attempt of range(4 * wanted)) {
    const own = byLabel[attempt % byLabel.length]!;
    const source = own[random.below(own.length)]!;
    const { values } = rows[source]!;
    const length = Math.min(
      values.length,
      Math.round(shortest + random.next() ** 1.5 * Math.max(0, longest - shortest)),
    );
    const start = random.below(values.length - length + 1);
    const stretch = values.slice(start, start + length);
    if (seen.has(stretch.join())) continue;
    seen.add(stretch.join());
    const candidate = {
      shape: new Series(stretch),
      source,
      raw: new Float64Array(series.length),
      z: new Float64Array(series.length),
    };
    series.forEach((one, row) => {
      const { raw, z } = bestMatch(candidate.shape, one);
      candidate.raw[row] = Math.sqrt(raw);
      candidate.z[row] = Math.sqrt(z);
    });
    onProgress(candidates.push(candidate) / wanted);
    if (candidates.length === wanted) break;
  }
  return candidates;
}
