import { grouped, listed, plural } from "../../core/text.ts";
import { documentOf } from "../../render/document.ts";
import { fixed, number } from "../../render/format.ts";
import { type Content, type Html, html } from "../../render/html.ts";
import { bullets, folded, numberColumns, section, smallPrint, table, textColumns } from "../../render/html-parts.ts";
import { warningsBox } from "../../render/warnings.ts";
import { dendrograms, pictures } from "./figures.ts";
import type { Network, NetworkDetail, Scope } from "./result.ts";
import { byInfluence, groupsIn, groupsSentence, namer, networkHeadline, ROLE_RULE, scopeSentence } from "./summary.ts";

const MOST_ROWS = 2000;
const [MOST_GROUPS, MOST_MEMBERS] = [20, 30];
const COLUMNS_GUIDE =
  "“Gave to” and “Received from” count people; “Given” and “Received” count dealings with them. Betweenness is how many of the shortest routes between others pass through someone.";

const DISTANCE_RULE =
  "The distance between two people with a tie is 1 divided by its weight in both directions, at most 1. Otherwise it is the fewest steps between them, or with no path either way, one more than the longest path. Isolated people are in no cluster. These methods tend to give one large cluster and a few stragglers.";
const TIE_MEANS: Record<Scope["input"], string> = {
  log: "A tie runs from the latest writer on a page or in a discussion to whoever then reads or writes there, or in a forum export from a reply to the post that it answers. It shows contact on Moodle, not friendship or effort.",
  "forum export":
    "A tie runs from the writer of a reply to the person who was answered. It shows contact on Moodle, not friendship or effort.",
  "edge list": "A tie runs from the source, who gives, to the target, who receives.",
};

function driversSection(network: Network, graph: Html): Html {
  const rows = byInfluence(network)
    .slice(0, MOST_ROWS)
    .map((node) => ({
      cells: [
        html`${node.name}${node.staff && html` <span class="tag">Staff</span>`}`,
        node.role,
        ...[node.outDegree, node.inDegree, node.outStrength, node.inStrength].map((value) => number(value)),
        fixed(node.betweenness, 1),
        ...[node.group, node.clusters.average, node.clusters.forest].map((value) => number(value)),
      ],
    }));
  const columns = [
    ...textColumns("Name", "Role"),
    ...numberColumns("Gave to", "Received from", "Given", "Received", "Betweenness"),
    ...numberColumns("Group", "Cluster", "Forest cluster"),
  ];
  const cutShort = `The table stops at the ${grouped(MOST_ROWS)} who gave most; people.csv has everyone.`;
  return section("graph", "Who drives it", TIE_MEANS[network.scope.input], [
    graph,
    table("People", columns, rows, 15),
    network.nodes.length > MOST_ROWS && smallPrint(cutShort),
    folded("What the columns mean", html`<p>${COLUMNS_GUIDE}</p><p>${ROLE_RULE}</p>`),
  ]);
}

function isolatedSection(network: Network): Html {
  const nameOf = namer(network);
  const rows = network.introductions.map(({ student, classmates }) => ({
    cells: [nameOf(student), listed(classmates.map(nameOf))],
  }));
  const lead = rows.length
    ? "They have no tie here. Beside each are classmates who have ties, and might bring them in."
    : "Everyone here has at least one tie.";
  const columns = textColumns("Student", "Might be introduced to");
  return section("isolated", "Who is isolated", lead, rows.length > 0 && table("Introductions", columns, rows, 15));
}

function groupsSection(network: Network, { groups, forest }: { groups: Html; forest: Html }): Html {
  const members = groupsIn(network).map(([group, people]) => {
    const names = people.map(({ name }) => name);
    return html`<strong>Group ${group}, ${plural(names.length, "person", "people")}:</strong> ${listed(names, MOST_MEMBERS)}`;
  });
  return section("clusters", "Who works together", groupsSentence(network), [
    members.length > 1 && [
      groups,
      bullets(members.slice(0, MOST_GROUPS)),
      members.length > MOST_GROUPS && smallPrint("The smaller groups are in people.csv."),
    ],
    folded("Spanning forest and hierarchical clusters", [html`<p>${DISTANCE_RULE}</p>`, forest, dendrograms(network)]),
  ]);
}

function likelySection(network: Network): Content {
  const nameOf = namer(network);
  const rows = network.likelyTies.map(({ source, target, best, tpa, pa }) => ({
    cells: [nameOf(source), nameOf(target), fixed(best, 1), number(tpa, 0), number(pa, 0)],
  }));
  if (!rows.length) return null;
  const lately = network.likelyTies.some(({ tpa }) => tpa !== null) ? ", with recent dealings counting most" : "";
  return section(
    "likely",
    "Who might connect next",
    `The busiest pairs with no tie yet${lately}. This is a weak guide in a small class.`,
    table(
      "Likely ties",
      [...textColumns("One", "Other"), ...numberColumns("Score", "Temporal PA", "Plain PA")],
      rows,
      10,
    ),
  );
}

function body(network: Network, detail: NetworkDetail): Content {
  const { graph, ...clusters } = pictures(network, detail);
  return [
    driversSection(network, graph),
    isolatedSection(network),
    groupsSection(network, clusters),
    likelySection(network),
  ];
}

export function networkPage(network: Network, detail: NetworkDetail): string {
  return documentOf({
    title: network.name,
    kicker: "Network",
    standfirst: networkHeadline(network),
    dateline: scopeSentence(network.scope),
    scripted: network.arcs > 0,
    body: [warningsBox(network.warnings), network.arcs > 0 && body(network, detail)],
  });
}
