import type { TopLevelSpec } from "vega-lite";
import type { Pivot } from "../../analysis/pivot/result.ts";
import { listed } from "../../core/text.ts";
import { longDate, shortDate } from "../../core/time.ts";
import { slotText } from "../../settings/slots.ts";
import { HEAT_STEPS } from "../cell-style.ts";
import { distinct } from "../data-table.ts";
import { documentOf } from "../document.ts";
import { number } from "../format.ts";
import { html } from "../html.ts";
import { bullets, figure, folded, section, table } from "../html-parts.ts";
import { warningsBox } from "../warnings.ts";
import { meetingParts, meetingTitle } from "./meeting.ts";
import { measureName, pivotTitle } from "./tables.ts";

/** More rows than this are drawn thin, with no names on the axis. */
const NAMED_ROWS = 300;

function periodLabels({ columns }: Pivot): string[] {
  const oneDay = columns.every((column) => column.slice(0, 11) === columns[0]!.slice(0, 11));
  const brief = (column: string): string => {
    if (!/^\d{4}-\d\d-\d\d(T|$)/.test(column)) return column;
    return column.length === 10 ? shortDate(column) : `${oneDay ? "" : `${shortDate(column)} `}${column.slice(11, 16)}`;
  };
  const labels = columns.map(brief);
  return new Set(labels).size === labels.length ? labels : distinct(columns);
}

/** The colour steps are quantiles, so that one heavy clicker cannot wash out the rest. */
export function pivotChart(pivot: Pivot): TopLevelSpec {
  const periods = periodLabels(pivot);
  const labels = distinct(pivot.rows.map(({ label }) => label));
  const named = labels.length <= NAMED_ROWS;
  const values = pivot.rows.flatMap(({ counts }, row) =>
    counts.flatMap((count, column) => (count ? [{ r: row, c: column, n: count }] : [])),
  );
  const every = Math.ceil(periods.length / 24);
  // Nearly every cell of a meeting is one click, which the palest steps would all but hide.
  const fills = HEAT_STEPS.slice(pivot.meeting ? 2 : 0).map(({ fill }) => fill);
  return {
    height: named ? 16 * labels.length : 2400,
    // On a dark page, a blank would otherwise be the darkest cell.
    view: { fill: "#ffffff" },
    params: [
      { name: "labels", value: labels },
      { name: "periods", value: periods },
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
        axis: named
          ? { ticks: false, domain: false, labelPadding: 6, labelLimit: { expr: "min(240, containerSize()[0] / 3)" } }
          : null,
      },
      color: {
        field: "n",
        type: "quantitative",
        title: measureName(pivot),
        scale: { type: "threshold", domain: pivot.thresholds.slice(0, fills.length - 1), range: fills },
        legend: { type: "gradient", titleOrient: "left", gradientThickness: 10, gradientLength: 150, format: "d" },
      },
      tooltip: [{ field: "Row" }, { field: "Period" }, { field: "n", title: measureName(pivot) }],
    },
  };
}

export function pivotPage(pivot: Pivot): string {
  const { meeting, timetable, periods, rows, totals } = pivot;
  const totalsTable = table(
    "Totals",
    [{ label: "Row" }, { label: measureName(pivot), numeric: true }],
    rows.map(({ label, total }) => ({ cells: [label, number(total)] })),
  );
  const parts = meeting && meetingParts(meeting).map(({ title, lines }) => html`<h3>${title}</h3>${bullets(lines)}`);
  const guide = "Time runs left to right, darker is more, and a blank is none. Clicks are not effort.";
  const delays = "Delays are counted from the moment when half of those who opened a material had done so.";
  return documentOf({
    title: pivot.course,
    kicker: meeting ? "One class meeting" : "Pivot table",
    standfirst: meeting ? `${meetingTitle(meeting)}.` : `${pivotTitle(pivot)}: ${number(totals.total)} in all.`,
    dateline: [
      periods[0] && !meeting && `From ${longDate(periods[0].start)}.`,
      timetable?.length ? ` Class time is ${listed(timetable.map(slotText))}.` : null,
    ]
      .filter(Boolean)
      .join(""),
    body: [
      warningsBox(pivot.warnings),
      section("table", meeting ? "Minute by minute" : "Over time", null, [
        figure(`${pivotTitle(pivot)}.`, guide, pivotChart(pivot)),
        folded("Each row's total", totalsTable),
      ]),
      parts && section("materials", "Who opened what", delays, parts),
    ],
  });
}
