import { at, pick } from "../../core/collections.ts";
import { compareText } from "../../core/text.ts";
import type { Lens } from "../../privacy/lens.ts";
import { rosterThrough } from "../../privacy/lens.ts";
import type { Merge } from "./linkage.ts";
import type { Network, NetworkDetail, NetworkNode } from "./result.ts";

export interface Measured {
  network: Omit<Network, "warnings">;
  detail: NetworkDetail;
}

function dendrogramsThrough(trees: NonNullable<Network["dendrograms"]>, lens: Lens): Network["dendrograms"] {
  const leaves = rosterThrough(trees.leaves, String, lens);
  const places = new Map(leaves.map((key, place) => [key, place]));
  // Numbers past the leaves are earlier merges, and stay as they are.
  const moved = (id: number): number => places.get(trees.leaves[id] ?? "") ?? id;
  const mergesThrough = (merges: Merge[]): Merge[] =>
    merges.map(({ left, right, height, size }) => {
      const sides = [moved(left), moved(right)];
      return { left: Math.min(...sides), right: Math.max(...sides), height, size };
    });
  return {
    leaves: leaves.map(lens.key),
    single: mergesThrough(trees.single),
    complete: mergesThrough(trees.complete),
    average: mergesThrough(trees.average),
  };
}

/** A measured network under pseudonyms, and in their order. `role` starts the pseudonym of all but staff. */
export function networkThrough({ network, detail }: Measured, lens: Lens, role: string): Measured {
  const order = rosterThrough([...network.nodes.keys()], (node) => at(network.nodes, node).key, lens);
  const places = new Map(order.map((node, place) => [node, place]));
  const moved = (node: number): number => Number(places.get(node));
  const nodeThrough = (node: NetworkNode): NetworkNode => ({
    key: lens.key(node.key),
    name: lens.name(node.key, node.name, node.staff ? "Person" : role),
    ...pick(node, "staff", "inDegree", "outDegree", "inStrength", "outStrength", "betweenness", "role"),
    ...pick(node, "group", "clusters"),
  });
  const pairThrough = (pair: { source: string; target: string }): { source: string; target: string } => {
    const [source = "", target = ""] = [pair.source, pair.target].map(lens.key).sort(compareText);
    return { source, target };
  };
  const { geodesics } = detail;
  return {
    network: {
      schemaVersion: network.schemaVersion,
      name: lens.title(network.name),
      ...pick(network, "scope", "arcs", "unreachablePairs", "cohesion"),
      nodes: order.map((node) => nodeThrough(at(network.nodes, node))),
      spanningForest: network.spanningForest.map((edge) => ({ ...pairThrough(edge), distance: edge.distance })),
      dendrograms: network.dendrograms && dendrogramsThrough(network.dendrograms, lens),
      likelyTies: network.likelyTies.map((tie) => ({ ...pairThrough(tie), ...pick(tie, "pa", "tpa", "best") })),
      introductions: rosterThrough(network.introductions, ({ student }) => student, lens).map((one) => ({
        student: lens.key(one.student),
        classmates: one.classmates.map(lens.key),
      })),
    },
    detail: {
      arcs: detail.arcs
        .map(({ from, to, weight }) => ({ from: moved(from), to: moved(to), weight }))
        .sort((a, b) => a.from - b.from || a.to - b.to),
      geodesics: geodesics && order.map((from) => Int32Array.from(order, (to) => at(at(geodesics, from), to))),
    },
  };
}
