import type { TopLevelSpec } from "vega-lite";
import { type Cell, QUADRANTS } from "../../analysis/result.ts";
import type { ChartWords } from "../../messages/page-words.ts";
import type { Column } from "../../messages/worded.ts";
import { QUADRANT_STYLE } from "../cell-style.ts";
import { placeholder } from "../placeholder.ts";
import { shortNames } from "../short-names.ts";
import { quadrantColour } from "./theme.ts";

/** The paper's Figure 5: each quiz's share of students in each quadrant. `slanted` names leave room for all. */
export function sharesChart(columns: Column[], words: ChartWords, slanted = false): TopLevelSpec {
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
        axis: { labelAngle: slanted ? -40 : 0, labelOverlap: !slanted && "greedy", ticks: false, labelPadding: 6 },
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
        axis: { orient: "top", labelAngle: -40, labelLimit: 0, ticks: false, domain: false },
      },
      y: {
        field: "name",
        type: "ordinal",
        title: null,
        scale: { domain: rows.map(({ name }) => name) },
        axis: tall ? null : { labelLimit: 0, ticks: false, domain: false, labelPadding: 6 },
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
