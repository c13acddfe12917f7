import { groupBy } from "../../core/collections.ts";
import { grouped, listed } from "../../core/text.ts";
import { documentOf } from "../../render/document.ts";
import { fixed, number } from "../../render/format.ts";
import { type Content, type Html, html } from "../../render/html.ts";
import { figure, folded, section, table } from "../../render/html-parts.ts";
import { warningsBox } from "../../render/warnings.ts";
import { dendrogramChart, graphChart, type Link, MOST_DRAWN } from "./charts.ts";
import type { Network, NetworkDetail, NetworkNode } from "./result.ts";
import { byInfluence, namer, networkHeadline, ROLE_RULE } from "./summary.ts";

/** Each person's strongest ties that the graph shows. All of them would be a hairball. */
const TIES_DRAWN = 3;
const MOST_ROWS = 2000;
const COLUMNS_GUIDE =
  "“Gave to” and “Received from” count people; “Given” and “Received” count dealings with them. Betweenness is how many of the shortest routes between others pass through someone.";

const numeric = (...labels: string[]): { label: string; numeric: true }[] =>
  labels.map((label) => ({ label, numeric: true }));

function pictures(network: Network, { arcs }: NetworkDetail): { graph: Html; forest: Html } {
  const weightOf = (node: NetworkNode): number => node.inStrength + node.outStrength;
  const drawn = network.nodes.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(0, MOST_DRAWN);
  const places = new Map(drawn.map(({ key }, place) => [key, place]));
  const placeOf = network.nodes.map(({ key }) => places.get(key));
  const among = arcs
    .filter(({ from, to }) => placeOf[from] !== undefined && placeOf[to] !== undefined)
    .sort((a, b) => b.weight - a.weight);
  const ends = among.flatMap(({ from, to }): Link[] => [
    { source: placeOf[from]!, target: placeOf[to]! },
    { source: placeOf[to]!, target: placeOf[from]! },
  ]);
  const strongest = [...groupBy(ends, ({ source }) => source).values()].flatMap((links) => links.slice(0, TIES_DRAWN));
  const tied = drawn.filter(({ role }) => role !== "isolated");
  const branches = network.spanningForest.flatMap(({ source, target }) =>
    places.has(source) && places.has(target) ? [{ source: places.get(source)!, target: places.get(target)! }] : [],
  );
  const part = network.nodes.length > MOST_DRAWN ? ` Only the ${MOST_DRAWN} with most ties are drawn.` : "";
  return {
    graph: figure(
      "The network.",
      `Lines are each person's ${TIES_DRAWN} strongest ties, and a larger mark has given to more people.${part}`,
      graphChart(drawn, strongest, "role"),
    ),
    forest: figure(
      "The spanning forest.",
      `The strongest ties that still hold everyone together; cutting the weakest of them gives the colours.${part}`,
      graphChart(tied, branches, "cluster"),
    ),
  };
}

function dendrograms(network: Network): Content {
  const trees = network.dendrograms;
  if (!trees) return null;
  const names = trees.leaves.map(namer(network));
  const draw = (linkage: "single" | "complete" | "average", reading: string): Html =>
    figure(`Dendrogram, ${linkage} linkage.`, reading, dendrogramChart(names, trees[linkage]));
  return [
    draw("average", "People who deal with each other most are joined furthest to the left."),
    folded("Single and complete linkage", [
      draw("single", "Groups join by their closest members."),
      draw("complete", "Groups join by their furthest members."),
    ]),
  ];
}

function body(network: Network, detail: NetworkDetail): Content {
  const nameOf = namer(network);
  const { graph, forest } = pictures(network, detail);
  const { introductions, likelyTies, unreachablePairs } = network;
  const people = byInfluence(network)
    .slice(0, MOST_ROWS)
    .map((node) => ({
      cells: [
        html`${node.name}${node.staff && html` <span class="tag">Staff</span>`}`,
        node.role,
        ...[node.outDegree, node.inDegree, node.outStrength, node.inStrength].map((value) => number(value)),
        fixed(node.betweenness, 1),
        number(node.clusters.average),
        number(node.clusters.forest),
      ],
    }));
  const likely = likelyTies.map(({ source, target, best, tpa, pa }) => ({
    cells: [nameOf(source), nameOf(target), fixed(best, 1), number(tpa, 0), number(pa, 0)],
  }));
  return html`${section(
    "graph",
    "Who drives it",
    "A tie runs from the person who wrote to the person who read or was answered. It shows contact on Moodle, not friendship or effort.",
    [
      graph,
      table(
        "People",
        [
          { label: "Name" },
          { label: "Role" },
          ...numeric("Gave to", "Received from", "Given", "Received", "Betweenness", "Cluster", "Forest cluster"),
        ],
        people,
        15,
      ),
      folded("What the columns mean", html`<p>${COLUMNS_GUIDE}</p><p>${ROLE_RULE}</p>`),
    ],
  )}
${section(
  "isolated",
  "Who is isolated",
  introductions.length
    ? "They have no tie with a classmate. Beside each are recently active classmates who might bring them in."
    : "Everyone has at least one tie.",
  introductions.length > 0 &&
    table(
      "Introductions",
      [{ label: "Student" }, { label: "Might be introduced to" }],
      introductions.map(({ student, classmates }) => ({ cells: [nameOf(student), listed(classmates.map(nameOf))] })),
      15,
    ),
)}
${section("clusters", "Who works together", null, [forest, dendrograms(network), folded("Method", html`<p>The distance between two people with a tie is 1 divided by its weight in both directions, and otherwise the fewest steps between them. ${unreachablePairs !== null && `The ${grouped(unreachablePairs)} ordered pairs with no path count as one step more than the longest path. `}Isolated people are in no cluster.</p>`)])}
${likely.length > 0 && section("likely", "Who might connect next", "Pairs with no tie yet, who have both been busy lately. This is a weak guide in a small class.", table("Likely ties", [{ label: "One" }, { label: "Other" }, ...numeric("Score", "Temporal PA", "Plain PA")], likely, 10))}`;
}

export function networkPage(network: Network, detail: NetworkDetail): string {
  return documentOf({
    title: network.name,
    kicker: "Network",
    standfirst: networkHeadline(network),
    scripted: network.arcs > 0,
    body: [warningsBox(network.warnings), network.arcs > 0 && body(network, detail)],
  });
}
