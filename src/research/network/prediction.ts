import { leaders, range, tally } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { Components } from "./graph.ts";
import { productAuc } from "./product-auc.ts";
import type { Evaluation } from "./result.ts";
import type { Ties } from "./ties.ts";

const TRAINING_SHARE = 0.8;
/** As shares of the training period. The first is used where there is too little to choose by. */
const HALF_LIVES = [0.1, 0.25, 0.05, 0.02, 0.01, 0.005];

/** What a row counts for, given how far through the period it came, from 0 to 1. */
export type Weighting = (lateness: number) => number;

export const plainWeight: Weighting = () => 1;
/** Temporal Preferential Attachment (Wickramarachchi and Munasinghe, 2021). */
export const temporalWeight: Weighting = (lateness) => lateness;
export const decayedWeight =
  (halfLife: number): Weighting =>
  (lateness) =>
    0.5 ** ((1 - lateness) / halfLife);

/** The indexes of the rows in order of time. */
export const inTimeOrder = ({ from, time }: Ties): number[] =>
  time ? range(from.length).sort((a, b) => time[a]! - time[b]!) : range(from.length);

/** Each node's summed weight over these rows, which are in order of time. Every predictor multiplies two of these. */
export function strengths({ members, from, to, time }: Ties, rows: number[], weighting: Weighting): number[] {
  const [first, last] = [time?.[rows[0]!] ?? 0, time?.[rows.at(-1)!] ?? 0];
  const sums = members.map(() => 0);
  for (const row of rows) {
    if (from[row] === to[row]) continue;
    const weight = weighting(last > first ? (time![row]! - first) / (last - first) : 1);
    sums[from[row]!]! += weight;
    sums[to[row]!]! += weight;
  }
  return sums;
}

interface Trial {
  training: number[];
  nodes: number;
  positives: number;
  negatives: number;
  aucOf: (weighting: Weighting) => number | null;
}

/** The paper's protocol: train on the first 80% of rows, within their largest component, and test among those active after. */
function trialOf(ties: Ties, rows: number[]): Trial {
  const { from, to, members } = ties;
  const split = Math.floor(TRAINING_SHARE * rows.length);
  const [early, late] = [rows.slice(0, split), rows.slice(split)].map((part) =>
    part.filter((row) => from[row] !== to[row]),
  ) as [number[], number[]];
  const components = new Components(members.length);
  for (const row of early) components.join(from[row]!, to[row]!);
  const sizes = new Map<number, number>();
  for (const node of members.keys()) tally(sizes, components.of(node));
  const [largest] = leaders(sizes.keys(), (root) => sizes.get(root)!);
  const inside = (row: number): boolean => components.of(from[row]!) === largest && components.of(to[row]!) === largest;
  const [training, test] = [early.filter(inside), late.filter(inside)];

  const candidates = new Set(test.flatMap((row) => [from[row]!, to[row]!]));
  const pairOf = (row: number): number =>
    Math.min(from[row]!, to[row]!) * members.length + Math.max(from[row]!, to[row]!);
  const known = new Set(training.filter((row) => candidates.has(from[row]!) && candidates.has(to[row]!)).map(pairOf));
  const fresh = [...new Set(test.map(pairOf))].filter((pair) => !known.has(pair));
  return {
    training: rows.slice(0, split),
    nodes: candidates.size,
    positives: fresh.length,
    negatives: (candidates.size * (candidates.size - 1)) / 2 - known.size - fresh.length,
    aucOf: (weighting) => {
      const values = strengths(ties, training, weighting);
      const score = (pair: number): number =>
        values[Math.floor(pair / members.length)]! * values[pair % members.length]!;
      return productAuc(
        [...candidates].map((node) => values[node]!),
        fresh.map(score),
        [...known].map(score),
      );
    },
  };
}

/** The half-life that best predicts the last fifth of these rows from the rest. */
export function chooseHalfLife(ties: Ties, rows: number[]): number {
  const trial = trialOf(ties, rows);
  return leaders(HALF_LIVES, (halfLife) => trial.aucOf(decayedWeight(halfLife)) ?? 0)[0]!;
}

export function evaluate(ties: Ties): Omit<Evaluation, "warnings"> {
  if (!ties.time)
    throw new ClassheatError('--evaluate needs to know when each tie was made. Add a column called "time".');
  const { training, aucOf, nodes, positives, negatives } = trialOf(ties, inTimeOrder(ties));
  if (!positives || !negatives) {
    throw new ClassheatError(
      `--evaluate has nothing to predict: among those active in the last fifth of the rows, ${positives ? "every pair has a tie" : "no new tie is made"}. It needs a larger or longer network.`,
    );
  }
  const halfLife = chooseHalfLife(ties, training);
  const auc = { pa: aucOf(plainWeight)!, tpa: aucOf(temporalWeight)!, best: aucOf(decayedWeight(halfLife))! };
  return { schemaVersion: 1, auc, halfLife, trainingRows: training.length, nodes, positives, negatives };
}
