import { groupBy } from "../../core/collections.ts";
import type { Content, Html } from "../../render/html.ts";
import { figure } from "../../render/html-parts.ts";
import { dendrogramChart, graphChart, type Link, MOST_DRAWN } from "./charts.ts";
import { eachArc, graphOf } from "./graph.ts";
import type { Network, NetworkDetail, NetworkNode } from "./result.ts";
import { namer } from "./summary.ts";

/** Each person's strongest ties that the graph shows. All of them would be a hairball. */
const TIES_DRAWN = 3;

/** Each drawn person's strongest ties, by their weight in both directions. */
function strongestLinks(drawn: number, arcs: NetworkDetail["arcs"], placeOf: (number | undefined)[]): Link[] {
  const among = arcs.filter(({ from, to }) => placeOf[from] !== undefined && placeOf[to] !== undefined);
  const from = among.map((arc) => Number(placeOf[arc.from]));
  const to = among.map((arc) => Number(placeOf[arc.to]));
  const ends: (Link & { weight: number })[] = [];
  eachArc(graphOf(drawn, { from, to, weight: among.map((arc) => arc.weight) }, true), (a, b, weight) =>
    ends.push({ source: a, target: b, weight }, { source: b, target: a, weight }),
  );
  ends.sort((a, b) => b.weight - a.weight);
  return [...groupBy(ends, ({ source }) => source).values()].flatMap((links) => links.slice(0, TIES_DRAWN));
}

export function pictures(network: Network, { arcs }: NetworkDetail): { graph: Html; groups: Html; forest: Html } {
  const weightOf = (node: NetworkNode): number => node.inStrength + node.outStrength;
  const drawn = network.nodes.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(0, MOST_DRAWN);
  const places = new Map(drawn.map(({ key }, place) => [key, place]));
  const placeOf = network.nodes.map(({ key }) => places.get(key));
  const strongest = strongestLinks(drawn.length, arcs, placeOf);
  const tied = drawn.filter(({ role }) => role !== "isolated");
  const branches = network.spanningForest.flatMap(({ source, target }) =>
    places.has(source) && places.has(target) ? [{ source: places.get(source)!, target: places.get(target)! }] : [],
  );
  const part = network.nodes.length > MOST_DRAWN ? ` Only the ${MOST_DRAWN} with most dealings are drawn.` : "";
  return {
    graph: figure(
      "The network.",
      `Lines are each person's ${TIES_DRAWN} strongest ties, and a larger mark has given to more people. The table has any names that are not shown.${part}`,
      graphChart(drawn, strongest, "role"),
    ),
    groups: figure(
      "The groups.",
      `The same lines, with a colour for each group. These come from the ties, and are not Moodle's groups.${part}`,
      graphChart(tied, strongest, "group"),
    ),
    forest: figure(
      "The spanning forest.",
      `The strongest ties that still connect everyone who can be connected; cutting the weakest of them gives the colours.${part}`,
      graphChart(tied, branches, "cluster"),
    ),
  };
}

export function dendrograms(network: Network): Content {
  const trees = network.dendrograms;
  if (!trees) return null;
  const names = trees.leaves.map(namer(network));
  const draw = (linkage: "single" | "complete" | "average", reading: string): Html =>
    figure(`Dendrogram, ${linkage} linkage.`, reading, dendrogramChart(names, trees[linkage]));
  return [
    draw("average", "People who deal with each other most are joined furthest to the left."),
    draw("single", "Clusters join by their closest members."),
    draw("complete", "Clusters join by their furthest members."),
  ];
}
