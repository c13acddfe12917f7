import { tally } from "../../core/collections.ts";

/** Weighted arcs between nodes numbered from 0, as parallel lists. */
export interface Arcs {
  from: number[];
  to: number[];
  weight: number[];
}

/** A directed graph with one arc for each ordered pair. Node v's arcs are those from `starts[v]` up to `starts[v + 1]`. */
export interface Graph {
  size: number;
  starts: Uint32Array;
  targets: Uint32Array;
  weights: Float64Array;
}

/** Sums the weights of repeated arcs and drops loops. With `undirected`, both directions are summed under the lower node. */
export function graphOf(size: number, arcs: Arcs, undirected = false): Graph {
  const sourceOf = (arc: number): number => (undirected ? Math.min(arcs.from[arc]!, arcs.to[arc]!) : arcs.from[arc]!);
  const ends = new Uint32Array(size + 1);
  for (let arc = 0; arc < arcs.from.length; arc++) ends[sourceOf(arc) + 1]!++;
  for (let node = 0; node < size; node++) ends[node + 1]! += ends[node]!;
  const bySource = new Uint32Array(arcs.from.length);
  for (let arc = 0; arc < arcs.from.length; arc++) bySource[ends[sourceOf(arc)]!++] = arc;

  const [starts, targets, weights] = [
    new Uint32Array(size + 1),
    new Uint32Array(bySource.length),
    new Float64Array(bySource.length),
  ];
  const slots = new Int32Array(size).fill(-1);
  let length = 0;
  for (let node = 0, at = 0; node < size; starts[++node] = length) {
    for (; at < ends[node]!; at++) {
      const arc = bySource[at]!;
      const target = arcs.from[arc]! + arcs.to[arc]! - node;
      if (target === node) continue;
      if (slots[target]! < starts[node]!) slots[target] = length++;
      targets[slots[target]!] = target;
      weights[slots[target]!]! += arcs.weight[arc]!;
    }
  }
  return { size, starts, targets: targets.subarray(0, length), weights: weights.subarray(0, length) };
}

export function eachArc(
  { size, starts, targets, weights }: Graph,
  visit: (from: number, to: number, weight: number) => void,
): void {
  for (let node = 0; node < size; node++)
    for (let arc = starts[node]!; arc < starts[node + 1]!; arc++) visit(node, targets[arc]!, weights[arc]!);
}

/** Sets of nodes that can be joined (union-find). */
export class Components {
  private readonly parents: Uint32Array;

  constructor(size: number) {
    this.parents = new Uint32Array(size).map((_, node) => node);
  }

  of(node: number): number {
    const { parents } = this;
    let root = node;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]!]!;
      root = parents[root]!;
    }
    return root;
  }

  /** False if they were joined already. */
  join(a: number, b: number): boolean {
    const [first, second] = [this.of(a), this.of(b)];
    this.parents[first] = second;
    return first !== second;
  }
}

/** A number from 1 in place of each name of a set, the largest set first. */
export function numberedBySize(sets: number[]): number[] {
  const sizes = new Map<number, number>();
  for (const set of sets) tally(sizes, set);
  const numbers = new Map([...sizes].sort((a, b) => b[1] - a[1]).map(([set], index) => [set, index + 1]));
  return sets.map((set) => numbers.get(set)!);
}

export interface Edge {
  a: number;
  b: number;
  distance: number;
}

/** Kruskal's minimum spanning forest of an undirected graph, with distance 1 / weight. The shortest edge comes first. */
export function spanningForest(graph: Graph): Edge[] {
  const sources = new Uint32Array(graph.targets.length);
  for (let node = 0; node < graph.size; node++) sources.fill(node, graph.starts[node], graph.starts[node + 1]);
  const components = new Components(graph.size);
  const strongestFirst = sources.map((_, arc) => arc).sort((x, y) => graph.weights[y]! - graph.weights[x]! || x - y);
  const kept = strongestFirst.filter((arc) => components.join(sources[arc]!, graph.targets[arc]!));
  return Array.from(kept, (arc) => ({ a: sources[arc]!, b: graph.targets[arc]!, distance: 1 / graph.weights[arc]! }));
}
