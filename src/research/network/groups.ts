import { range, tally } from "../../core/collections.ts";
import { type Arcs, eachArc, type Graph, graphOf, numberedBySize } from "./graph.ts";

/** Later rounds move few people, and a limit keeps the time in step with the ties. */
const MOST_ROUNDS = 20;
const ROUNDING = 1e-9;

/** The ties between different groups, each in both directions. */
function tiesBetween(graph: Graph, groupOf: number[]): Graph {
  const arcs: Arcs = { from: [], to: [], weight: [] };
  eachArc(graph, (a, b, weight) => {
    arcs.from.push(groupOf[a]!, groupOf[b]!);
    arcs.to.push(groupOf[b]!, groupOf[a]!);
    arcs.weight.push(weight, weight);
  });
  return graphOf(graph.size, arcs);
}

/** Each group's summed weight of ties, with those inside it counted at both ends. */
function strengthsOf(graph: Graph, groupOf: number[]): number[] {
  const strengths = groupOf.map(() => 0);
  eachArc(graph, (a, b, weight) => {
    strengths[groupOf[a]!]! += weight;
    strengths[groupOf[b]!]! += weight;
  });
  return strengths;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Moves each node in turn to the neighbouring group that raises modularity most. Null if none moves. */
function regrouped({ size, starts, targets, weights }: Graph, strengths: number[]): number[] | null {
  const [groupOf, totals, whole] = [range(size), [...strengths], sum(strengths)];
  const move = (node: number): boolean => {
    const [own, strength] = [groupOf[node]!, strengths[node]!];
    const shared = new Map([[own, 0]]);
    for (let arc = starts[node]!; arc < starts[node + 1]!; arc++) tally(shared, groupOf[targets[arc]!]!, weights[arc]);
    totals[own]! -= strength;
    const gain = (group: number): number => (shared.get(group)! - (totals[group]! * strength) / whole) / whole;
    const best = [...shared.keys()].reduce((a, b) => (gain(b) > gain(a) + ROUNDING ? b : a));
    totals[best]! += strength;
    groupOf[node] = best;
    return best !== own;
  };
  let rounds = 0;
  while (rounds < MOST_ROUNDS && range(size).filter(move).length) rounds++;
  return rounds ? groupOf : null;
}

export interface Cohesion {
  /** The share of all weight that lies inside a group. */
  inside: number;
  /** That share if people were as busy as they are, but chose each other at random. Modularity is the difference. */
  byChance: number;
}

/**
 * The groups of an undirected graph by the Louvain method (Blondel and others, 2008), numbered from 1 for each of
 * `nodes`, the largest first. Two triangles joined by one edge are two groups, with 6/7 inside and 1/2 by chance.
 */
export function groupsOf(graph: Graph, nodes: number[]): { labels: number[]; cohesion: Cohesion } {
  let groupOf = range(graph.size);
  for (;;) {
    const merged = regrouped(tiesBetween(graph, groupOf), strengthsOf(graph, groupOf));
    if (!merged) break;
    groupOf = groupOf.map((group) => merged[group]!);
  }
  const strengths = strengthsOf(graph, groupOf);
  const whole = sum(strengths);
  return {
    labels: numberedBySize(nodes.map((node) => groupOf[node]!)),
    cohesion: {
      inside: 1 - sum([...tiesBetween(graph, groupOf).weights]) / whole,
      byChance: sum(strengths.map((strength) => (strength / whole) ** 2)),
    },
  };
}
