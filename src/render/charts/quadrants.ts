import type { TopLevelSpec } from "vega-lite";
import { type Cell, QUADRANTS, type Quadrant } from "../../analysis/result.ts";
import { filled } from "../../messages/figures.ts";
import type { ChartWords } from "../../messages/page-words.ts";
import type { Column } from "../../messages/worded.ts";
import { placeholder, QUADRANT_STYLE } from "../cell-style.ts";
import { shortNames, truncated } from "../short-names.ts";
import { INK, quadrantColour } from "./theme.ts";

export interface Dot {
  /** The student's index. */
  student: number;
  name: string;
  clicks: number;
  score: number;
  quadrant: Quadrant;
  /** The smallest of its p-values. */
  p: number;
  /** Filtered out, and so drawn faintly. */
  faint?: boolean;
}

type Centre = { name: "mean" | "median"; clicks: number; score: number };
type Layers = Extract<TopLevelSpec, { layer: unknown }>["layer"];

const MOST_NAMED = 6;

export const smallestP = ({ p }: Pick<Cell, "p">): number => Math.min(p?.clicks ?? 1, p?.score ?? 1, p?.joint ?? 1);

/** The most unusual students, with those at one spot under one label, and neighbours' labels on different lines. */
function outlierLabels(dots: Dot[], alpha: number): (Dot & { line: number; left: boolean })[] {
  const [widest, highest] = [
    Math.max(1, ...dots.map(({ clicks }) => clicks)),
    Math.max(1, ...dots.map(({ score }) => score)),
  ];
  const labels: (Dot & { line: number; left: boolean; others: number })[] = [];
  for (const dot of dots.filter(({ p, faint }) => p < alpha && !faint).sort((a, b) => a.p - b.p)) {
    const same = labels.find(({ clicks, score }) => clicks === dot.clicks && score === dot.score);
    const near = labels.filter(
      ({ clicks, score }) => Math.abs(clicks - dot.clicks) < widest / 3 && Math.abs(score - dot.score) < highest / 12,
    );
    if (same) same.others++;
    else if (labels.length < MOST_NAMED && near.length < 3)
      labels.push({ ...dot, line: near.length, left: dot.clicks > 0.6 * widest, others: 0 });
  }
  return labels.map((label) => ({
    ...label,
    name: `${truncated(label.name, 22)}${label.others ? ` +${label.others}` : ""}`,
  }));
}

/** The paper's Figure 2: clicks against score, cut into quadrants at the class's centre, with outliers named. */
export function scatterChart(dots: Dot[], centre: Centre | null, alpha: number, words: ChartWords): TopLevelSpec {
  const { terms, charts, format } = words;
  const x = {
    field: "clicks",
    type: "quantitative",
    title: terms.clicks,
    axis: { tickMinStep: 1, tickCount: 6 },
    scale: { padding: 10, nice: false },
  } as const;
  const y = {
    field: "score",
    type: "quantitative",
    title: terms.score,
    axis: { tickCount: 5 },
    scale: { padding: 26, nice: false },
  } as const;
  const rule = { type: "rule" as const, strokeDash: [4, 3], opacity: 0.7 };
  const centreLines = (middle: Centre): Layers => {
    const at = { values: [middle] };
    const centreLabel = (value: number): string =>
      filled(charts.centreLine, { centre: terms.centres[middle.name], value: format.number(value) });
    return [
      { data: at, mark: rule, encoding: { x } },
      { data: at, mark: rule, encoding: { y } },
      {
        data: at,
        mark: { type: "text", y: -6, opacity: 0.8 },
        encoding: { x, text: { value: centreLabel(middle.clicks) } },
      },
      {
        data: at,
        mark: { type: "text", x: "width", align: "right", dy: -7, opacity: 0.8 },
        encoding: { y, text: { value: centreLabel(middle.score) } },
      },
    ];
  };
  const labels = outlierLabels(dots, alpha);
  const names = {
    data: { values: labels },
    mark: {
      type: "text",
      fontWeight: 600,
      align: { expr: "datum.left ? 'right' : 'left'" },
      dx: { expr: "datum.left ? -7 : 7" },
      dy: { expr: "[-10, 13, -22][datum.line]" },
    },
    encoding: { x, y, text: { field: "name" } },
  } as const;
  return {
    height: 340,
    layer: [
      ...(centre ? centreLines(centre) : []),
      {
        data: { values: dots },
        mark: {
          type: "point",
          filled: true,
          size: dots.length > 300 ? 36 : 90,
          stroke: INK,
          strokeWidth: 0.6,
          cursor: "pointer",
        },
        encoding: {
          x,
          y,
          color: quadrantColour(words),
          shape: {
            field: "quadrant",
            type: "nominal",
            scale: { domain: [...QUADRANTS], range: ["circle", "square", "triangle-down", "diamond"] },
            title: null,
          },
          opacity: { condition: { test: "datum.faint", value: 0.08 }, value: 0.92 },
          tooltip: [
            { field: "name", title: terms.student },
            { field: "clicks", title: terms.clicks },
            { field: "score", title: terms.score },
          ],
        },
      },
      ...(labels.length ? [names] : []),
    ],
  };
}

/** The paper's Figure 5: each quiz's share of students in each quadrant. */
export function sharesChart(columns: Column[], words: ChartWords): TopLevelSpec {
  const names = shortNames(columns.map(({ name }) => name));
  const stacking = ["QIII", "QIV", "QII", "QI"];
  const values = columns.flatMap(({ quadrants }, index) =>
    QUADRANTS.map((quadrant) => ({
      quiz: names[index],
      quadrant,
      students: quadrants[quadrant],
      order: stacking.indexOf(quadrant),
    })),
  );
  return {
    height: 190,
    data: { values },
    mark: { type: "bar", tooltip: true },
    encoding: {
      x: {
        field: "quiz",
        type: "ordinal",
        sort: null,
        title: null,
        axis: { labelAngle: 0, labelOverlap: "greedy", ticks: false, labelPadding: 6 },
        scale: { paddingInner: columns.length > 4 ? 0.15 : 0.5 },
      },
      y: {
        field: "students",
        type: "quantitative",
        stack: "normalize",
        title: null,
        axis: { tickCount: 4, domain: false },
      },
      color: quadrantColour(words),
      order: { field: "order" },
    },
  };
}

/** The paper's Figure 4 as a picture. `rows` pairs each name with its cells. */
export function heatMapChart(
  columns: Column[],
  rows: { name: string; cells: Cell[] }[],
  words: ChartWords,
): TopLevelSpec {
  const names = shortNames(
    columns.map(({ name }) => name),
    24,
  );
  const values = rows.flatMap(({ name, cells }) =>
    cells.map((cell, column) => ({
      name,
      quiz: names[column],
      quadrant: cell.quadrant,
      text: cell.quadrant ? QUADRANT_STYLE[cell.quadrant].numeral : placeholder(cell),
      ink: cell.quadrant ? QUADRANT_STYLE[cell.quadrant].ink : "#555",
    })),
  );
  const tall = rows.length > 200;
  return {
    width: { step: 42 },
    height: { step: tall ? Math.max(0.2, 3000 / rows.length) : 17 },
    data: { values },
    encoding: {
      x: {
        field: "quiz",
        type: "ordinal",
        title: null,
        scale: { domain: names },
        axis: { orient: "top", labelAngle: -40, ticks: false, domain: false },
      },
      y: {
        field: "name",
        type: "ordinal",
        title: null,
        scale: { domain: rows.map(({ name }) => name) },
        axis: tall ? null : { labelLimit: 400, ticks: false, domain: false, labelPadding: 6 },
      },
    },
    layer: [
      {
        transform: [{ filter: "datum.quadrant" }],
        mark: { type: "rect", stroke: "white", strokeWidth: tall ? 0 : 1 },
        encoding: {
          color: quadrantColour(words),
        },
      },
      {
        transform: [{ filter: String(!tall) }],
        mark: "text",
        encoding: { text: { field: "text" }, fill: { field: "ink", type: "nominal", scale: null } },
      },
    ],
  };
}
