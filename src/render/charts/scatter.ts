import type { TopLevelSpec } from "vega-lite";
import { type Cell, QUADRANTS, type Quadrant } from "../../analysis/result.ts";
import { entry } from "../../core/collections.ts";
import { filled } from "../../messages/figures.ts";
import type { ChartWords } from "../../messages/page-words.ts";
import { type Box, boxOf, type Placing, type Point, placed } from "./name-labels.ts";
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

export interface ScatterLayout {
  /** Of the whole chart, in pixels. */
  width: number;
  /** Titles for axes that measure from the centre, as the paper's do. Without them the axes are the values themselves. */
  deviations?: { clicks: string; score: string };
}

const MOST_NAMED = 6;
const HEIGHT = 340;
const PADDING = { x: 10, y: 26 };
/** What the y axis and the margins take from the width. */
const AXIS_WIDTH = 84;
const CENTRE_LABEL: Placing = { align: "right", dx: 0, dy: -7 };

export const smallestP = ({ p }: Pick<Cell, "p">): number => Math.min(p?.clicks ?? 1, p?.score ?? 1, p?.joint ?? 1);

/** The most unusual students, with those at one spot under one label. */
function outlierLabels(dots: Dot[], alpha: number): Dot[] {
  const spots = new Map<string, { dot: Dot; others: number }>();
  for (const dot of dots.filter(({ p, faint }) => p < alpha && !faint).sort((a, b) => a.p - b.p))
    entry(spots, `${dot.clicks} ${dot.score}`, () => ({ dot, others: -1 })).others++;
  return [...spots.values()]
    .slice(0, MOST_NAMED)
    .map(({ dot, others }) => ({ ...dot, name: others ? `${dot.name} +${others}` : dot.name }));
}

/** How far along an axis that includes zero a value lies, in pixels. */
function along(values: number[], length: number, padding: number): (value: number) => number {
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  return (value) => padding + ((length - 2 * padding) * (value - least)) / (most - least || 1);
}

/** The paper's Figure 2: clicks against score, cut into quadrants at the class's centre, with outliers named. */
export function scatterChart(
  students: Dot[],
  centre: Centre | null,
  alpha: number,
  words: ChartWords,
  { width, deviations }: ScatterLayout,
): TopLevelSpec {
  const { terms, charts, format } = words;
  const origin = deviations && centre ? centre : { clicks: 0, score: 0 };
  const moved = <T extends Dot | Centre>(one: T): T => ({
    ...one,
    clicks: one.clicks - origin.clicks,
    score: one.score - origin.score,
  });
  const dots = students.map(moved);
  const x = {
    field: "clicks",
    type: "quantitative",
    title: deviations?.clicks ?? terms.clicks,
    axis: { tickMinStep: 1, tickCount: 6 },
    scale: { padding: PADDING.x, nice: false },
  } as const;
  const y = {
    field: "score",
    type: "quantitative",
    title: deviations?.score ?? terms.score,
    axis: { tickCount: 5 },
    scale: { padding: PADDING.y, nice: false },
  } as const;
  const rule = { type: "rule" as const, strokeDash: [4, 3], opacity: 0.7 };
  const centreLabel = (middle: Centre, of: "clicks" | "score"): string =>
    filled(charts.centreLine, { centre: terms.centres[middle.name], value: format.number(middle[of], 2) });
  const centreLines = (middle: Centre): Layers => {
    const at = { values: [moved(middle)] };
    return [
      { data: at, mark: rule, encoding: { x } },
      { data: at, mark: rule, encoding: { y } },
      {
        data: at,
        mark: { type: "text", y: -6, opacity: 0.8 },
        encoding: { x, text: { value: centreLabel(middle, "clicks") } },
      },
      {
        data: at,
        mark: { type: "text", x: "width", ...CENTRE_LABEL, opacity: 0.8 },
        encoding: { y, text: { value: centreLabel(middle, "score") } },
      },
    ];
  };

  const plotWidth = width - AXIS_WIDTH;
  const across = along(
    dots.map(({ clicks }) => clicks),
    plotWidth,
    PADDING.x,
  );
  const up = along(
    dots.map(({ score }) => score),
    HEIGHT,
    PADDING.y,
  );
  const pointOf = ({ clicks, score }: Dot | Centre): Point => ({ x: across(clicks), y: HEIGHT - up(score) });
  const scoreLineAndLabel = (middle: Centre): Box[] => {
    const { y: level } = pointOf(moved(middle));
    return [
      { left: 0, right: plotWidth, top: level, bottom: level },
      boxOf(centreLabel(middle, "score"), { x: plotWidth, y: level }, CENTRE_LABEL),
    ];
  };
  const taken = centre ? scoreLineAndLabel(centre) : [];
  const wanted = outlierLabels(dots, alpha).map((dot) => ({ ...dot, ...pointOf(dot) }));
  const labels = placed(wanted, dots.map(pointOf), plotWidth, taken);
  const names = {
    data: { values: labels },
    mark: {
      type: "text",
      fontWeight: 600,
      align: { expr: "datum.align" },
      dx: { expr: "datum.dx" },
      dy: { expr: "datum.dy" },
    },
    encoding: { x, y, text: { field: "name" } },
  } as const;
  const leaders = {
    data: { values: labels.filter(({ leader }) => leader) },
    mark: { type: "rule", yOffset: { expr: "0.2 * datum.dy" }, y2Offset: { expr: "0.75 * datum.dy" } },
    encoding: { x, y, y2: { field: "score" } },
  } as const;
  return {
    height: HEIGHT,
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
      ...(leaders.data.values.length ? [leaders] : []),
      ...(labels.length ? [names] : []),
    ],
  };
}
