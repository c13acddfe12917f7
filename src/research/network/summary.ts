import { groupBy } from "../../core/collections.ts";
import { grouped, listed, percent, plural } from "../../core/text.ts";
import { longDate } from "../../core/time.ts";
import { fixed, number } from "../../render/format.ts";
import { heading, plain, type Screen, textTable, wrapped } from "../../render/terminal.ts";
import type { Evaluation, Network, NetworkNode, Role, Scope } from "./result.ts";

export const ROLE_RULE =
  "Isolated is no tie at all. A broker is in the top tenth by betweenness, the number of shortest paths between others that pass through them. Of the rest, those who give at least the median are active, and the others passive.";

/** Groups with less modularity than this are loose (Newman and Girvan, 2004). */
const CLEAR_MODULARITY = 0.3;
const ISOLATED_LINES = 10;

export const withRole = ({ nodes }: Network, role: Role): NetworkNode[] => nodes.filter((node) => node.role === role);
export const byInfluence = ({ nodes }: Network): NetworkNode[] =>
  nodes.toSorted((a, b) => b.outStrength - a.outStrength || b.betweenness - a.betweenness);

export function namer({ nodes }: Network): (key: string) => string {
  const names = new Map(nodes.map(({ key, name }) => [key, name]));
  return (key) => names.get(key)!;
}

/** What the network was drawn from, with every filter that narrowed it. */
export function scopeSentence({ input, only, withStaff, from, asOf }: Scope): string {
  if (input !== "log") return `Drawn from the ${input}, unfiltered.`;
  const filters = [
    only && `the ${only} only`,
    from && `from ${longDate(from)}`,
    asOf && `up to ${longDate(asOf)}`,
  ].filter(Boolean);
  const drawn = filters.length ? `Filtered: ${filters.join(", ")}.` : "Drawn from the wiki and forums.";
  return `${drawn} Staff are ${withStaff ? "included" : "left out"}.`;
}

function whyEmpty({ input, only, undescribedRows }: Scope): string {
  if (undescribedRows) return "The log has no Description column to say who read or answered whom";
  if (input !== "log") return `The ${input} has no tie between two people`;
  return `There is no ${only ?? "wiki or forum"} activity between students here`;
}

/** The people of each group, the largest group first, and its busiest member first. */
export const groupsIn = (network: Network): [number, NetworkNode[]][] =>
  [...groupBy(byInfluence(network), ({ group }) => group)].sort(([a], [b]) => a - b);

export function groupsSentence(network: Network): string {
  const [groups, { cohesion }] = [groupsIn(network), network];
  if (!cohesion || groups.length < 2) return "Those with a tie do not fall into separate groups.";
  const { inside, byChance } = cohesion;
  const verdict =
    inside - byChance >= CLEAR_MODULARITY
      ? `People fall into ${grouped(groups.length)} groups`
      : `People mix widely, so these ${grouped(groups.length)} groups are loose`;
  return `${verdict}: ${percent(inside)} of dealings stay inside a group, against ${percent(byChance)} if partners were picked at random.`;
}

export function networkHeadline(network: Network): string {
  if (!network.arcs) return `${whyEmpty(network.scope)}, so there is no network to draw.`;
  const counts = (["active", "broker", "passive", "isolated"] as const).map((role) =>
    role === "broker"
      ? plural(withRole(network, role).length, role)
      : `${grouped(withRole(network, role).length)} ${role}`,
  );
  return `${plural(network.nodes.length, "person", "people")} with ${plural(network.arcs, "tie")}: ${listed(counts)}.`;
}

export function networkLines(network: Network, screen: Screen): string[] {
  const top = [
    screen.paint.bold(plain(network.name)),
    ...wrapped(networkHeadline(network), screen),
    ...wrapped(scopeSentence(network.scope), screen),
  ];
  if (!network.arcs) return top;
  const nameOf = namer(network);
  const leaders = byInfluence(network)
    .slice(0, 8)
    .map((node) => [
      node.name,
      node.role,
      number(node.outDegree),
      number(node.inDegree),
      number(node.outStrength),
      fixed(node.betweenness, 1),
    ]);
  const introductions = network.introductions
    .slice(0, ISOLATED_LINES)
    .flatMap(({ student, classmates }) =>
      wrapped(
        `${nameOf(student)}${classmates.length ? `: try ${listed(classmates.map(nameOf))}` : ""}`,
        screen,
        4,
        "  ",
      ),
    );
  const unlisted = network.introductions.length - ISOLATED_LINES;
  if (unlisted > 0) introductions.push(`  and ${grouped(unlisted)} more, who are on the page`);
  const likely = network.likelyTies
    .slice(0, 5)
    .map(({ source, target }) => `  ${plain(nameOf(source))} and ${plain(nameOf(target))}`);
  return [
    ...top,
    ...heading("Who drives it", screen),
    ...textTable(["Name", "Role", "Gave to", "Received from", "Given", "Betweenness"], leaders, screen, 2),
    ...(introductions.length
      ? [...heading("Who is isolated, and who might bring them in", screen), ...introductions]
      : []),
    ...(likely.length ? [...heading("Who might connect next", screen), ...likely] : []),
  ];
}

export function evaluationLines(
  { auc, halfLife, trainingRows, nodes, positives, negatives }: Evaluation,
  screen: Screen,
): string[] {
  const rows = [
    ["Preferential attachment (PA)", auc.pa],
    ["Temporal PA", auc.tpa],
    ["Decayed PA, the default", auc.best],
  ] as const;
  const about = `Trained on the first ${plural(trainingRows, "row")}, which also chose the half-life: ${percent(halfLife)} of their period. Tested on ${plural(positives, "new tie")} against ${plural(negatives, "pair")} that stayed apart. As in the paper, only the ${grouped(nodes)} people who are active in the test period count. 0.5 is chance.`;
  return [
    ...textTable(
      ["Predictor", "AUC"],
      rows.map(([name, value]) => [name, fixed(value, 3)]),
      screen,
    ),
    "",
    ...wrapped(about, screen),
  ];
}
