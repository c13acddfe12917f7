import type { TopLevelSpec } from "vega-lite";
import type { Pivot } from "../../analysis/pivot/result.ts";
import { at } from "../../core/collections.ts";
import { HEAT_STEPS } from "../cell-style.ts";
import { distinct } from "../data-table.ts";
import { unmistakable } from "../short-names.ts";
import type { Panel } from "./panels.ts";
import { measureName } from "./tables.ts";

/** More rows than this are drawn thin, with no names on the axis. */
export const NAMED_ROWS = 300;
const LINE_HEIGHT = 13;
/** How many letters of a name there is room for. */
const [ON_A_PHONE, ON_A_DESK] = [18, 40];

/** Each row's label, with a line for each dimension. */
function axisLabels({ rows, dimensions }: Pivot, length: number): string[][] {
  const cut = dimensions.map((_, depth) =>
    unmistakable(
      rows.map(({ path }) => at(path, depth)),
      length,
    ),
  );
  return rows.map((_, row) => cut.map((names) => at(names, row)));
}

/** The colour steps are quantiles, so that one heavy clicker cannot wash out the rest. */
export function pivotChart(pivot: Pivot, { periods, countsOf, thresholds, firstStep }: Panel): TopLevelSpec {
  const labels = distinct(pivot.rows.map(({ label }) => label));
  const named = labels.length <= NAMED_ROWS;
  const values = pivot.rows.flatMap((one, row) =>
    countsOf(one).flatMap((count, column) => (count ? [{ r: row, c: column, n: count }] : [])),
  );
  const every = Math.ceil(periods.length / 24);
  const fills = HEAT_STEPS.slice(firstStep).map(({ fill }) => fill);
  const lines = pivot.dimensions.length;
  const names = {
    ticks: false,
    domain: false,
    labelPadding: 6,
    labelLimit: 0,
    labelLineHeight: LINE_HEIGHT,
    labelOffset: (-(lines - 1) * LINE_HEIGHT) / 2,
    labelExpr: "(containerSize()[0] < 640 ? narrow : wide)[indexof(labels, datum.value)]",
  };
  return {
    height: named ? (LINE_HEIGHT + 3) * lines * labels.length : 2400,
    // On a dark page, a blank would otherwise be the darkest cell.
    view: { fill: "#ffffff" },
    params: [
      { name: "labels", value: labels },
      { name: "periods", value: periods },
      { name: "narrow", value: named ? axisLabels(pivot, ON_A_PHONE) : [] },
      { name: "wide", value: named ? axisLabels(pivot, ON_A_DESK) : [] },
    ],
    data: { values },
    transform: [
      { calculate: "labels[datum.r]", as: "Row" },
      { calculate: "periods[datum.c]", as: "Period" },
    ],
    mark: "rect",
    encoding: {
      x: {
        field: "Period",
        type: "ordinal",
        title: null,
        scale: { domain: periods, paddingInner: periods.length < 150 ? 0.08 : 0 },
        axis: {
          orient: "top",
          labelAngle: -45,
          labelOverlap: true,
          labelLimit: 140,
          values: periods.filter((_, index) => index % every === 0),
          domain: false,
        },
      },
      y: {
        field: "Row",
        type: "ordinal",
        title: null,
        scale: { domain: labels, paddingInner: named ? 0.1 : 0 },
        axis: named ? names : null,
      },
      color: {
        field: "n",
        type: "quantitative",
        title: measureName(pivot),
        scale: { type: "threshold", domain: thresholds, range: fills },
        legend: { type: "gradient", titleOrient: "left", gradientThickness: 10, gradientLength: 150, format: "d" },
      },
      tooltip: [{ field: "Row" }, { field: "Period" }, { field: "n", title: measureName(pivot) }],
    },
  };
}
