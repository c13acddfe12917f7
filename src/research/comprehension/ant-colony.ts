import { range } from "../../core/collections.ts";
import type { Random } from "../../stats/random.ts";

const ANTS = 5;
/** How strongly the best solutions are favoured as guides, and how fast the search narrows. */
const [LOCALITY, EVAPORATION] = [0.2, 0.5];

export interface Solution {
  values: number[];
  cost: number;
}

/**
 * Ant-colony search in a continuous space (ACO-R; Socha and Dorigo, 2008). Each ant draws every variable around
 * one guide from the archive, as widely as the archive is spread there. Gives the final archive, the best first.
 */
export function antColony(
  start: number[][],
  costOf: (values: number[]) => number,
  rounds: number,
  random: Random,
): Solution[] {
  const size = start.length;
  const ranked = (solutions: Solution[]): Solution[] => solutions.sort((a, b) => a.cost - b.cost).slice(0, size);
  const weights = range(size).map((rank) => Math.exp(-(rank ** 2) / (2 * (LOCALITY * size) ** 2)));
  const total = weights.reduce((sum, weight) => sum + weight);
  let archive = ranked(start.map((values) => ({ values, cost: costOf(values) })));

  const ant = (): Solution => {
    let [guide, draw] = [0, random.next() * total];
    while (guide < size - 1 && draw >= weights[guide]!) draw -= weights[guide++]!;
    const values = archive[guide]!.values.map((value, variable) => {
      const spread = archive.reduce((sum, other) => sum + Math.abs(other.values[variable]! - value), 0) / (size - 1);
      return value + EVAPORATION * spread * random.normal();
    });
    return { values, cost: costOf(values) };
  };
  for (let round = 0; round < rounds; round++) archive = ranked([...archive, ...range(ANTS).map(ant)]);
  return archive;
}
