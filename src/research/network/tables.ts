import { type DataTable, type Field, field, type Value } from "../../render/data-table.ts";
import { html } from "../../render/html.ts";
import { type CsvParts, longCsv } from "../../render/pivot/csv-parts.ts";
import type { Network, NetworkDetail } from "./result.ts";
import { namer } from "./summary.ts";

/** Past this many people the matrices are CSV files only, since a sheet that large is slow and unreadable. */
export const MOST_IN_WORKBOOK = 300;

const WHO = [field("student_key", "Student key"), field("name", "Name")];
const MEASURES = ["outDegree", "inDegree", "outStrength", "inStrength", "betweenness"] as const;

export function networkTables(network: Network): DataTable[] {
  const nameOf = namer(network);
  const pair = (source: string, target: string): Value[] => [source, nameOf(source), target, nameOf(target)];
  const pairFields = [...WHO, field("other_key", "Other key"), field("other", "Other")];
  return [
    {
      key: "people",
      name: "People",
      about:
        "Each person's role, measures and clusters. Out is information given, and in is information received. Degree counts people, and strength counts dealings.",
      fields: [
        ...WHO,
        field("role", "Role"),
        field("staff", "Staff"),
        field("out_degree", "Out degree", "number"),
        field("in_degree", "In degree", "number"),
        field("out_strength", "Out strength", "number"),
        field("in_strength", "In strength", "number"),
        field("betweenness", "Betweenness", "decimal"),
        ...["single", "complete", "average", "forest"].map((way) =>
          field(`cluster_${way}`, `Cluster ${way}`, "integer"),
        ),
        field("group", "Group", "integer"),
      ],
      rows: network.nodes.map((node) => [
        node.key,
        node.name,
        node.role,
        node.staff,
        ...MEASURES.map((measure) => node[measure]),
        ...Object.values(node.clusters),
        node.group,
      ]),
    },
    {
      key: "spanning-forest",
      name: "Spanning forest",
      about: "Kruskal's forest, with distance 1 / summed weight.",
      fields: [...pairFields, field("distance", "Distance", "p")],
      rows: network.spanningForest.map(({ source, target, distance }) => [...pair(source, target), distance]),
    },
    {
      key: "likely-ties",
      name: "Likely ties",
      about: "Pairs with no tie yet, by the default predictor, with the paper's two beside it.",
      fields: [
        ...pairFields,
        field("score", "Score", "decimal"),
        field("tpa", "TPA", "decimal"),
        field("pa", "PA", "decimal"),
      ],
      rows: network.likelyTies.map(({ source, target, best, tpa, pa }) => [...pair(source, target), best, tpa, pa]),
    },
    {
      key: "introductions",
      name: "Introductions",
      about: "Active classmates for each isolated student.",
      fields: pairFields,
      rows: network.introductions.flatMap(({ student, classmates }) =>
        classmates.map((classmate) => pair(student, classmate)),
      ),
    },
  ];
}

export function matrixTables({ nodes }: Network, { arcs, geodesics }: NetworkDetail): DataTable[] {
  if (!geodesics) return [];
  const fields = [...WHO, ...nodes.map(({ name }): Field => ({ key: name, label: name, kind: "number" }))];
  const weights = nodes.map(({ key, name }): Value[] => [key, name, ...nodes.map(() => 0)]);
  for (const { from, to, weight } of arcs) weights[from]![WHO.length + to] = weight;
  return [
    {
      key: "adjacency",
      name: "Adjacency",
      about: "The weight of the tie from each row to each column.",
      fields,
      rows: weights,
    },
    {
      key: "geodesics",
      name: "Geodesics",
      about: "The fewest steps from each row to each column. A blank means that there is no path.",
      fields,
      rows: nodes.map(({ key, name }, node) => [
        key,
        name,
        ...Array.from(geodesics[node]!, (hops) => (hops < 0 ? null : hops)),
      ]),
    },
  ];
}

export const matrixCsv = (table: DataTable): CsvParts =>
  longCsv(table.rows.length, (from, to) => ({ ...table, rows: table.rows.slice(from, to) }));

/** For Gephi, NetworkX and igraph. */
export function graphml({ nodes }: Network, { arcs }: NetworkDetail): string {
  const attributes = [
    ["label", "string"],
    ["role", "string"],
    ["cluster", "int"],
    ["group", "int"],
    ...MEASURES.map((measure) => [measure, "double"]),
  ];
  const data = (key: string, value: Value): ReturnType<typeof html> | false =>
    value !== null && html`<data key="${key}">${String(value)}</data>`;
  const people = nodes.map(
    (node, index) =>
      html`<node id="n${index}">${data("label", node.name)}${data("role", node.role)}${data("cluster", node.clusters.forest)}${data("group", node.group)}${MEASURES.map((measure) => data(measure, node[measure]))}</node>`
        .text,
  );
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">',
    ...attributes.map(([name, type]) => `<key id="${name}" for="node" attr.name="${name}" attr.type="${type}"/>`),
    '<key id="weight" for="edge" attr.name="weight" attr.type="double"/>',
    '<graph edgedefault="directed">',
    ...people,
    ...arcs.map(
      ({ from, to, weight }) => `<edge source="n${from}" target="n${to}"><data key="weight">${weight}</data></edge>`,
    ),
    "</graph>\n</graphml>\n",
  ].join("\n");
}
