import type { Random } from "../../stats/random.ts";
import { auc } from "../../stats/ranks.ts";
import type { Candidate } from "./candidates.ts";
import type { Distance } from "./result.ts";
import { sparseAucSvm } from "./sparse-svm.ts";

/** How many candidates of each distance go into one linear programme, and how many rows of each side. */
const [OFFERED, ROWS_A_SIDE] = [40, 120];
const COST = 15;
/** The programme is solved on this many disjoint shares of the best candidates, and their weights are averaged. */
const SHARES = 6;

/** One shapelet's part in a score. Its distance is divided by `spread`, so that weights can be compared. */
export interface Term {
  candidate: Candidate;
  distance: Distance;
  weight: number;
  spread: number;
}

/** Higher is more like the teacher. */
export const scoreOf = (terms: Term[], distanceOf: (term: Term) => number): number =>
  terms.reduce((sum, term) => sum + (term.weight * distanceOf(term)) / term.spread, 0);
export const scoreAt = (terms: Term[], row: number): number =>
  scoreOf(terms, ({ candidate, distance }) => candidate[distance][row]!);
export const aucOn = (terms: Term[], rows: number[], positive: boolean[]): number | null =>
  auc(
    rows.map((row) => scoreAt(terms, row)),
    rows.map((row) => positive[row]!),
  );

/** A candidate's spread over these rows, and how far apart it sets the two sides in units of that. */
function screened(
  candidate: Candidate,
  distance: Distance,
  rows: number[],
  positive: boolean[],
): Omit<Term, "weight"> & { mean: number; gap: number } {
  const values = candidate[distance];
  let [sum, squares, positiveSum, positives] = [0, 0, 0, 0];
  for (const row of rows) {
    sum += values[row]!;
    squares += values[row]! ** 2;
    if (!positive[row]) continue;
    positiveSum += values[row]!;
    positives++;
  }
  const mean = sum / rows.length;
  const spread = Math.sqrt(Math.max(0, squares / rows.length - mean * mean));
  return {
    candidate,
    distance,
    mean,
    spread,
    gap: spread > 1e-6 ? Math.abs(positiveSum / positives - mean) / spread : 0,
  };
}

/** Learns, from these rows alone, which shapelets and which of their `distances` set the positive rows apart. */
export function learn(
  candidates: Candidate[],
  rows: number[],
  positive: boolean[],
  distances: Distance[],
  random: Random,
): Term[] {
  const training = new Set(rows);
  const allowed = candidates.filter(({ source }) => training.has(source));
  const ranked = distances.map((distance) =>
    allowed
      .map((candidate) => screened(candidate, distance, rows, positive))
      .filter(({ gap }) => gap > 0)
      .sort((a, b) => b.gap - a.gap)
      .slice(0, OFFERED * SHARES),
  );
  const terms: Term[] = [];
  for (let share = 0; share < SHARES; share++) {
    const offered = ranked.flatMap((best) => best.filter((_, rank) => rank % SHARES === share));
    const sample = [true, false].flatMap((side) =>
      random.shuffled(rows.filter((row) => positive[row] === side)).slice(0, ROWS_A_SIDE),
    );
    const features = offered.map(({ candidate, distance, mean, spread }) =>
      sample.map((row) => (candidate[distance][row]! - mean) / spread),
    );
    const weights = sparseAucSvm(
      features,
      sample.map((row) => positive[row]!),
      COST,
    );
    for (const [index, term] of offered.entries()) if (weights[index]) terms.push({ ...term, weight: weights[index] });
  }
  const total = terms.reduce((sum, { weight }) => sum + Math.abs(weight), 0);
  return terms
    .map((term) => ({ ...term, weight: term.weight / total }))
    .sort((a, b) => Math.sign(a.weight) - Math.sign(b.weight) || Math.abs(b.weight) - Math.abs(a.weight));
}
