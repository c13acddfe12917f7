import { ascending, count, quantile, range } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import { type Edge, eachArc, type Graph, graphOf, spanningForest } from "./graph.ts";
import { groupsOf } from "./groups.ts";
import { agglomerate, cut, LINKAGES, mergesOf } from "./linkage.ts";
import { betweenness } from "./paths.ts";
import type { Linkage, Network, NetworkDetail, NetworkNode, Role } from "./result.ts";
import { suggestionsOf } from "./suggestions.ts";
import type { Ties } from "./ties.ts";

/** Past this many people, the matrices and the clustering that needs them are skipped. */
const MOST_FOR_MATRICES = 2000;
/** Past that too, betweenness is estimated from as many people's paths as take about this many steps. */
const MOST_STEPS = 5e8;

function pathsOf(graph: Graph, notices: Notices): { between: Float64Array; geodesics: Int32Array[] | null } {
  const { size, targets } = graph;
  if (size <= MOST_FOR_MATRICES) {
    const geodesics: Int32Array[] = [];
    return { between: betweenness(graph, range(size), (_, hops) => geodesics.push(hops.slice())), geodesics };
  }
  const step = Math.ceil((size * (targets.length + size)) / MOST_STEPS);
  notices.warn("matrices-skipped", { people: size, limit: MOST_FOR_MATRICES, oneIn: step });
  return {
    between: betweenness(
      graph,
      range(size).filter((node) => node % step === 0),
    ).map((value) => value * step),
    geodesics: null,
  };
}

/** Between people with a tie, 1 / its summed weight, at most 1. Otherwise the fewest hops either way, or the longest geodesic plus 1. */
function distancesOf(connected: number[], undirected: Graph, geodesics: Int32Array[]): Float64Array {
  const size = connected.length;
  const beyond = Math.max(1, ...geodesics.map((row) => Math.max(...row))) + 1;
  const hops = (a: number, b: number): number => (geodesics[a]![b]! < 0 ? beyond : geodesics[a]![b]!);
  const matrix = new Float64Array(size * size);
  connected.forEach((a, row) => {
    for (let column = 0; column < size; column++)
      matrix[row * size + column] = Math.min(hops(a, connected[column]!), hops(connected[column]!, a));
  });
  const places = new Map(connected.map((node, place) => [node, place]));
  eachArc(undirected, (a, b, weight) => {
    matrix[places.get(a)! * size + places.get(b)!] = Math.min(1, 1 / weight);
    matrix[places.get(b)! * size + places.get(a)!] = Math.min(1, 1 / weight);
  });
  return matrix;
}

/** Isolated with no tie; a broker in the top tenth by betweenness; active if they give at least the median; else passive. */
function roleChooser(
  connected: Pick<NetworkNode, "outStrength" | "betweenness">[],
): (node: Pick<NetworkNode, "inDegree" | "outDegree" | "outStrength" | "betweenness">) => Role {
  const [bridging, giving] = [
    quantile(ascending(connected.map((node) => node.betweenness)), 0.9),
    quantile(ascending(connected.map((node) => node.outStrength)), 0.5),
  ];
  return (node) => {
    if (!node.inDegree && !node.outDegree) return "isolated";
    if (node.betweenness > bridging + 1e-9) return "broker";
    return node.outStrength > 0 && node.outStrength >= giving ? "active" : "passive";
  };
}

/** The measures, clusters and suggestions of a network. `clusters` is how many to cut it into. */
export function networkOf(
  about: Pick<Network, "name" | "scope">,
  ties: Ties,
  clusters: number | undefined,
  notices: Notices,
): { network: Omit<Network, "warnings">; detail: NetworkDetail } {
  const size = ties.members.length;
  const [graph, undirected] = [graphOf(size, ties), graphOf(size, ties, true)];
  const { between, geodesics } = pathsOf(graph, notices);
  const measured = ties.members.map(({ key, name: label, staff }, node) => ({
    key,
    name: label,
    staff,
    inDegree: 0,
    outDegree: 0,
    inStrength: 0,
    outStrength: 0,
    betweenness: between[node]!,
  }));
  const arcs: NetworkDetail["arcs"] = [];
  eachArc(graph, (from, to, weight) => {
    arcs.push({ from, to, weight });
    measured[from]!.outDegree++;
    measured[from]!.outStrength += weight;
    measured[to]!.inDegree++;
    measured[to]!.inStrength += weight;
  });

  const connected = range(size).filter((node) => measured[node]!.inDegree + measured[node]!.outDegree > 0);
  const wanted = clusters ?? Math.max(2, Math.min(8, Math.round(Math.sqrt(connected.length / 2))));
  const forest = spanningForest(undirected);
  const distances = geodesics && connected.length ? distancesOf(connected, undirected, geodesics) : null;
  const joins =
    distances &&
    (Object.fromEntries(LINKAGES.map((linkage) => [linkage, agglomerate(distances, linkage)])) as Record<
      Linkage,
      Edge[]
    >);
  const [single, complete, average] = LINKAGES.map(
    (linkage) => joins && cut(connected.length, joins[linkage], range(connected.length), wanted),
  );
  const trees = cut(size, forest, connected, wanted);
  const groups = arcs.length ? groupsOf(undirected, connected) : null;
  const places = new Map(connected.map((node, place) => [node, place]));
  const roleOf = roleChooser(connected.map((node) => measured[node]!));
  const keyOf = (node: number): string => measured[node]!.key;

  const nodes = measured.map((node, index): NetworkNode => {
    const at = (labels: number[] | null | undefined): number | null => labels?.[places.get(index) ?? -1] ?? null;
    return {
      ...node,
      role: roleOf(node),
      group: at(groups?.labels),
      clusters: { single: at(single), complete: at(complete), average: at(average), forest: at(trees) },
    };
  });
  return {
    network: {
      schemaVersion: 1,
      ...about,
      arcs: arcs.length,
      unreachablePairs: geodesics?.reduce((sum, row) => sum + count(row, (hops) => hops < 0), 0) ?? null,
      nodes,
      cohesion: groups?.cohesion ?? null,
      spanningForest: forest.map(({ a, b, distance }) => ({ source: keyOf(a), target: keyOf(b), distance })),
      dendrograms: joins && {
        leaves: connected.map(keyOf),
        single: mergesOf(joins.single),
        complete: mergesOf(joins.complete),
        average: mergesOf(joins.average),
      },
      ...(arcs.length ? suggestionsOf(ties, undirected) : { likelyTies: [], introductions: [] }),
    },
    detail: { arcs, geodesics },
  };
}
