import {
  forceCollide,
  forceLink,
  forceManyBody,
  forceSimulation,
  forceX,
  forceY,
  type SimulationNodeDatum,
} from "d3-force";
import type { TopLevelSpec } from "vega-lite";
import { ACCENT, INK } from "../../render/charts/theme.ts";
import { truncated } from "../../render/short-names.ts";
import { withRoom } from "./labels.ts";
import type { Merge, NetworkNode } from "./result.ts";

export const MOST_DRAWN = 150;
const MOST_LEAVES = 60;
const PADDING = 36;
const ROLE_SCALE = {
  domain: ["broker", "active", "passive", "isolated"],
  range: ["#d9822b", ACCENT, "#b5ddd4", "#b8281f"],
};

export interface Link {
  source: number;
  target: number;
}

/** People placed by a force layout, which is the same on every run. The links' ends are indexes into `nodes`. */
export function graphChart(nodes: NetworkNode[], links: Link[], colour: "role" | "group" | "cluster"): TopLevelSpec {
  const places: SimulationNodeDatum[] = nodes.map(() => ({}));
  forceSimulation(places)
    .force("link", forceLink(links.map((link) => ({ ...link }))).distance(45))
    .force("charge", forceManyBody().strength(-140))
    .force("apart", forceCollide(20))
    .force("x", forceX().strength(0.07))
    .force("y", forceY().strength(0.12))
    .stop()
    .tick(200);
  const at = (node: number): { x: number; y: number } => ({
    x: Math.round(places[node]!.x!),
    y: Math.round(places[node]!.y!),
  });
  const people = nodes.map((node, index) => ({
    ...at(index),
    name: node.name,
    role: node.role,
    group: node.group,
    cluster: node.clusters.forest,
    gave: node.outDegree,
    received: node.inDegree,
  }));
  const height = nodes.length > 12 ? 500 : 280;
  const named = nodes
    .map((node, index) => ({ ...node, ...at(index) }))
    .sort((a, b) => b.betweenness - a.betweenness)
    .filter(({ role }, rank) => nodes.length <= 25 || rank < 6 || (role === "isolated" && nodes.length <= 60))
    .sort((a, b) => Number(b.role === "isolated") - Number(a.role === "isolated"))
    .map(({ x, y, name }) => ({ x, y, label: truncated(name, 28) }));
  const axis = (
    field: string,
  ): { field: string; type: "quantitative"; axis: null; scale: { zero: false; nice: false; padding: number } } => ({
    field,
    type: "quantitative",
    axis: null,
    scale: { zero: false, nice: false, padding: PADDING },
  });
  const shapes = {
    field: "role",
    type: "nominal",
    title: null,
    scale: { domain: ROLE_SCALE.domain, range: ["diamond", "circle", "square", "triangle-down"] },
  } as const;
  return {
    height,
    encoding: { x: axis("x"), y: axis("y") },
    layer: [
      {
        data: { values: links.map(({ source, target }) => ({ ...at(source), x2: at(target).x, y2: at(target).y })) },
        mark: { type: "rule", opacity: 0.28 },
        encoding: { x2: { field: "x2" }, y2: { field: "y2" } },
      },
      {
        data: { values: people },
        mark: { type: "point", filled: true, opacity: 1, stroke: INK, strokeWidth: 0.6 },
        encoding: {
          size: { field: "gave", type: "quantitative", legend: null, scale: { range: [60, 340] } },
          ...(colour === "role"
            ? {
                color: { field: "role", type: "nominal", title: null, scale: ROLE_SCALE },
                shape: { ...shapes, scale: { ...shapes.scale, range: [...shapes.scale.range] } },
              }
            : {
                color: {
                  field: colour,
                  type: "nominal",
                  title: colour === "group" ? "Group" : "Cluster",
                  legend: { titleOrient: "left", symbolLimit: 10 },
                },
              }),
          tooltip: [
            { field: "name", title: "Name" },
            { field: colour },
            { field: "gave", title: "Gave to" },
            { field: "received", title: "Received from" },
          ],
        },
      },
      {
        data: { values: withRoom(named, people, height, PADDING) },
        mark: {
          type: "text",
          dy: -15,
          dx: { expr: "datum.shift" },
          fontWeight: 600,
          opacity: { expr: "width >= datum.leastWidth ? 1 : 0" },
        },
        encoding: { text: { field: "label" } },
      },
    ],
  };
}

/** A dendrogram on its side. In a large one the lowest merges are folded into leaves such as "12 people". */
export function dendrogramChart(names: string[], merges: Merge[]): TopLevelSpec {
  const firstShown = names.length + Math.max(0, names.length - MOST_LEAVES);
  const leaves: { y: number; x: number; name: string }[] = [];
  const lines: { x: number; x2: number; y: number; y2: number }[] = [];
  const place = (cluster: number): { x: number; y: number } => {
    const merge = merges[cluster - names.length];
    if (cluster < firstShown)
      return leaves[
        leaves.push({ x: 0, y: leaves.length, name: merge ? `${merge.size} people` : truncated(names[cluster]!, 26) }) -
          1
      ]!;
    const [a, b] = [place(merge!.left), place(merge!.right)];
    const x = merge!.height;
    lines.push({ x: a.x, x2: x, y: a.y, y2: a.y }, { x: b.x, x2: x, y: b.y, y2: b.y }, { x, x2: x, y: a.y, y2: b.y });
    return { x, y: (a.y + b.y) / 2 };
  };
  place(names.length + merges.length - 1);
  return {
    height: 15 * leaves.length,
    encoding: {
      x: {
        field: "x",
        type: "quantitative",
        title: "Distance at which they join",
        scale: { type: "sqrt" },
        axis: { orient: "top", tickCount: 5, labelOverlap: "greedy", labelSeparation: 6 },
      },
      y: { field: "y", type: "quantitative", axis: null, scale: { domain: [leaves.length - 0.5, -1], nice: false } },
    },
    layer: [
      {
        data: { values: lines },
        mark: { type: "rule", color: ACCENT, strokeWidth: 1.3 },
        encoding: { x2: { field: "x2" }, y2: { field: "y2" } },
      },
      {
        data: { values: leaves },
        mark: { type: "text", align: "right", dx: -5 },
        encoding: { text: { field: "name" } },
      },
    ],
  };
}
