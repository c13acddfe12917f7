import { range } from "../../core/collections.ts";
import { Components, type Edge, numberedBySize } from "./graph.ts";

export const LINKAGES = ["single", "complete", "average"] as const;
export type Linkage = (typeof LINKAGES)[number];

/** As in SciPy: leaves are numbered from 0, and merge i makes cluster `leaves + i`. */
export interface Merge {
  left: number;
  right: number;
  height: number;
  size: number;
}

/**
 * Agglomerative clustering of a square distance matrix, as the pairs of leaves whose clusters join, lowest
 * first. It follows chains of nearest neighbours (Müllner, 2011), so its time grows as the matrix does.
 */
export function agglomerate(matrix: Float64Array, linkage: Linkage): Edge[] {
  const size = Math.sqrt(matrix.length);
  const distances = matrix.slice();
  const members = new Uint32Array(size).fill(1);
  const joins: Edge[] = [];
  const chain: number[] = [];
  while (joins.length < size - 1) {
    if (!chain.length) chain.push(members.findIndex(Boolean));
    const [a, previous] = [chain.at(-1)!, chain.at(-2)];
    let [b, distance] = previous === undefined ? [-1, Infinity] : [previous, distances[a * size + previous]!];
    for (let other = 0; other < size; other++) {
      if (members[other] && other !== a && distances[a * size + other]! < distance)
        [b, distance] = [other, distances[a * size + other]!];
    }
    if (b !== previous) {
      chain.push(b);
      continue;
    }
    chain.length -= 2;
    joins.push({ a, b, distance });
    const share = members[a]! / (members[a]! + members[b]!);
    for (let other = 0; other < size; other++) {
      const [x, y] = [distances[a * size + other]!, distances[b * size + other]!];
      const merged =
        linkage === "single" ? Math.min(x, y) : linkage === "complete" ? Math.max(x, y) : y + share * (x - y);
      distances[b * size + other] = merged;
      distances[other * size + b] = merged;
    }
    members[b]! += members[a]!;
    members[a] = 0;
  }
  return joins.sort((x, y) => x.distance - y.distance);
}

export function mergesOf(joins: Edge[]): Merge[] {
  const leaves = joins.length + 1;
  const components = new Components(leaves);
  const clusters = range(leaves).map((id) => ({ id, size: 1 }));
  return joins.map(({ a, b, distance }, index) => {
    const [first, second] = [clusters[components.of(a)]!, clusters[components.of(b)]!];
    components.join(a, b);
    clusters[components.of(a)] = { id: leaves + index, size: first.size + second.size };
    return {
      left: Math.min(first.id, second.id),
      right: Math.max(first.id, second.id),
      height: distance,
      size: first.size + second.size,
    };
  });
}

/** Each node's cluster, from 1, once the longest of these joins are undone to leave `clusters`, or as few as there can be. */
export function cut(size: number, joins: Edge[], nodes: number[], clusters: number): number[] {
  const components = new Components(size);
  for (const { a, b } of joins.slice(0, Math.max(0, nodes.length - clusters))) components.join(a, b);
  return numberedBySize(nodes.map((node) => components.of(node)));
}
