import type { Pivot, PivotRow } from "../../analysis/pivot/result.ts";
import { grouped } from "../../core/text.ts";
import { heatStep } from "../cell-style.ts";
import { documentOf } from "../document.ts";
import { number } from "../format.ts";
import { attributes, type Content, type Html, html } from "../html.ts";
import { bullets, FIRST_ROWS, figure, folded, scrolling, section, smallPrint, table } from "../html-parts.ts";
import { warningsBox } from "../warnings.ts";
import { NAMED_ROWS, pivotChart } from "./chart.ts";
import { meetingParts, meetingTitle } from "./meeting.ts";
import { openedPanel, type Panel, wholePanel } from "./panels.ts";
import { filterNote, periodNote, sentences } from "./scope.ts";
import { measureName, pivotTitle } from "./tables.ts";

/** A table of more cells than this makes a page slow to open. */
const MOST_NUMBERS = 100_000;

const GUIDE = "Time runs left to right, darker is more, and a blank is none. Clicks are not effort.";
const DELAYS =
  "Minutes are counted from the moment when half of those who opened a material in class had done so. " +
  "The lists under a material are of students who were in Moodle during the class.";

/** Every cell as a number, since a chart's tips need a mouse. */
function numbers(pivot: Pivot, { periods, countsOf, thresholds, firstStep }: Panel, title: string): Html {
  const cell = (count: number | null): Html =>
    count
      ? html`<td class="h${firstStep + heatStep(count, thresholds)}">${count}</td>`
      : html`<td>${count === null && "?"}</td>`;
  const rowOf = (row: PivotRow, place: number): Html => html`
    <tr${attributes({ class: place >= FIRST_ROWS && "more" })}>
      <th scope="row">${row.label}</th>${countsOf(row).map(cell)}
    </tr>`;
  const whole = html`
    <table class="grid">
      <thead><tr><th scope="col">Row</th>${periods.map((period) => html`<th scope="col">${period}</th>`)}</tr></thead>
      <tbody data-rows="${FIRST_ROWS}">${pivot.rows.map(rowOf)}</tbody>
    </table>`;
  return folded("Each cell's number", scrolling(`${title}: numbers`, whole));
}

function panelParts(pivot: Pivot, panel: Panel, title: string): Content {
  const { rows } = pivot;
  if (!rows.some((row) => panel.countsOf(row).some(Boolean)))
    return html`<p>${measureName(pivot)}: none in this time.</p>`;
  const guide = sentences(
    GUIDE,
    rows.some(({ total }) => total === null) &&
      "A student who is not linked to the log is blank too, and ? in the table.",
    rows.length > NAMED_ROWS &&
      `With over ${NAMED_ROWS} rows the chart has no room for names: find them below, or narrow it with --group.`,
  );
  const cells = rows.length * panel.periods.length;
  return [
    figure(`${title}.`, guide, pivotChart(pivot, panel)),
    cells <= MOST_NUMBERS
      ? numbers(pivot, panel, title)
      : smallPrint(`The ${grouped(cells)} cells are too many to list here. For their numbers, use --out pivot.xlsx.`),
  ];
}

export function pivotPage(pivot: Pivot): string {
  const { meeting, rows, totals, levels } = pivot;
  const totalsTable = table(
    "Totals",
    [{ label: "Row" }, { label: measureName(pivot), numeric: true }],
    rows.map(({ label, total }) => ({ cells: [label, number(total)] })),
  );
  const parts =
    meeting && meetingParts(meeting, pivot).map(({ title, lines }) => html`<h3>${title}</h3>${bullets(lines)}`);
  const title = pivotTitle({ ...pivot, levels: pivot.opened ? levels.slice(0, -1) : levels });
  const opened = openedPanel(pivot);
  const finding = meeting ? `${meetingTitle(meeting)}.` : `${title}: ${number(totals.total)} in all.`;
  return documentOf({
    title: pivot.course,
    kicker: meeting ? "One class meeting" : "Pivot table",
    standfirst: sentences(finding, filterNote(pivot)),
    dateline: periodNote(pivot),
    body: [
      warningsBox(pivot.warnings),
      opened &&
        section("opened", `Up close, ${opened.title}`, null, [
          panelParts(pivot, opened, pivotTitle({ ...pivot, levels: levels.slice(-1) })),
        ]),
      section("table", meeting ? "Minute by minute" : "Over time", null, [
        panelParts(pivot, wholePanel(pivot), title),
        folded("Each row's total", totalsTable),
      ]),
      parts && section("materials", "Who opened what", meeting.materials.length ? DELAYS : null, parts),
    ],
  });
}
