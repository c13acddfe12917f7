import type { Config, TopLevelSpec } from "vega-lite";
import { QUADRANTS } from "../../analysis/result.ts";
import type { Notation } from "../../messages/figures.ts";
import type { ChartWords } from "../../messages/page-words.ts";
import { QUADRANT_STYLE } from "../cell-style.ts";

/** The page's text colour, whether it is light or dark. Black in a file of its own. */
export const INK = "currentColor";
export const ACCENT = "#27796d";
export const SOFT_ACCENT = "#8cc7bb";

export const QUADRANT_SCALE = {
  domain: [...QUADRANTS],
  range: QUADRANTS.map((quadrant) => QUADRANT_STYLE[quadrant].fill),
};

/** Colours by quadrant, with a legend that says what each means, since a chart may be seen without its page. */
export function quadrantColour({ terms }: ChartWords) {
  const legend = {
    labelExpr: `datum.label + ": " + ${JSON.stringify(terms.quadrants)}[datum.label]`,
    labelLimit: 0,
    columns: { expr: "width < 440 ? 1 : width < 900 ? 2 : 4" },
  };
  return { field: "quadrant", type: "nominal", scale: QUADRANT_SCALE, legend, title: null } as const;
}

const MOST_DATE_LABELS = 7;

/** Whole days to label, since Vega would put ticks within the days of a short log. Long steps are whole weeks. */
function labelledDays(days: string[]): number[] {
  const least = Math.ceil(days.length / MOST_DATE_LABELS);
  const step = least > 3 ? 7 * Math.ceil(least / 7) : least;
  return days.filter((_, index) => index % step === 0).map((day) => Date.parse(day));
}

/** An axis for a run of days. They are wall-clock text, so it must not pass through the reader's time zone. */
export function dateAxis(days: string[], { months, dayAndMonth }: Notation) {
  const format = dayAndMonth.replace("{day}", "%-d").replace("{month}", "%b");
  // Vega knows English months alone, so the catalogue's name goes into the format first.
  const month = `${JSON.stringify(months)}[utcmonth(datum.value)]`;
  const labelExpr = `utcFormat(datum.value, replace(${JSON.stringify(format)}, "%b", ${month}))`;
  return {
    type: "temporal",
    scale: { type: "utc" },
    axis: { format, labelExpr, grid: false, title: null, values: labelledDays(days), labelSeparation: 8 },
  } as const;
}

const CONFIG: Config = {
  aria: false,
  font: "system-ui, 'Segoe UI', 'DejaVu Sans', sans-serif",
  background: "transparent",
  view: { stroke: null },
  axis: {
    labelColor: INK,
    titleColor: INK,
    gridColor: INK,
    domainColor: INK,
    tickColor: INK,
    gridOpacity: 0.1,
    domainOpacity: 0.35,
    tickOpacity: 0.35,
    labelOpacity: 0.8,
    labelFontSize: 12,
    titleFontSize: 12,
    titleFontWeight: 500,
    titlePadding: 8,
  },
  legend: {
    labelColor: INK,
    titleColor: INK,
    labelFontSize: 12,
    titleFontSize: 12,
    titleFontWeight: 500,
    orient: "top",
    labelLimit: 260,
  },
  header: { labelColor: INK, titleColor: INK, labelFontSize: 12 },
  title: { color: INK, anchor: "start", fontSize: 15 },
  text: { color: INK, fontSize: 11 },
  rule: { color: INK },
};

/** A chart in the product's style that is `width` wide, axes and legends included. */
export function themed(spec: TopLevelSpec, width: number, background?: string): TopLevelSpec {
  const sized =
    "width" in spec && spec.width !== undefined ? {} : { width, autosize: { type: "fit-x", contains: "padding" } };
  return { ...spec, ...sized, config: { ...CONFIG, ...(background && { background }) } } as TopLevelSpec;
}
