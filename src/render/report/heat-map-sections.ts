import { QUADRANTS } from "../../analysis/result.ts";
import { DASH } from "../../messages/figures.ts";
import { heatStep, QUADRANT_STYLE } from "../cell-style.ts";
import { sharesChart } from "../charts/quadrants.ts";
import { attributes, type Content, type Html, html } from "../html.ts";
import { bullets, figure, folded, section, smallPrint } from "../html-parts.ts";
import { shortNames } from "../short-names.ts";
import { cellContent, studentGrid } from "./parts.ts";
import type { View } from "./view.ts";

const MOST_WEEKS = 26;
const HEAD_LENGTH = 11;

function legend({ messages: { heatMap, terms } }: View): Html {
  const entry = (kind: string, mark: string, meaning: string): Html =>
    html`<li><span class="key ${kind}">${mark}</span>${meaning}</li>`;
  return html`
    <ul class="legend">
      ${QUADRANTS.map((quadrant) => entry(quadrant, QUADRANT_STYLE[quadrant].numeral, terms.quadrants[quadrant]))}
      ${entry("missed", "", heatMap.legend.missed)}
      ${entry("QII near", QUADRANT_STYLE.QII.numeral, heatMap.legend.near)}
      ${entry("none", "?", heatMap.legend.unknown)}
      ${entry("none", DASH, heatMap.legend.exempt)}
    </ul>`;
}

function quadrantGrid(view: View): Html {
  const { result, columns } = view;
  const { heatMap: words, format } = view.messages;
  const names = shortNames(
    columns.map(({ name }) => name),
    HEAD_LENGTH,
  );
  const heads = columns.map(
    (column, index) => html`
      <th scope="col" title="${column.name}"${attributes({ class: column === result.term && "term" })}>
        ${names[index]}<small>${format.shortDate(column.windowEnd)}${column.selfPaced && "*"}</small>
      </th>`,
  );
  const cellsOf = (student: number): Content => [
    view.cellsOf(student).map((cell) => {
      const { kind, content } = cellContent(view, cell);
      return html`<td class="${kind}">${content}</td>`;
    }),
    html`<td class="signs">${format.series(view.signsOf(view.studentAt(student)))}</td>`,
  ];
  return studentGrid(view, words.label, html`${heads}<th scope="col" class="signs">${words.signs}</th>`, cellsOf);
}

const notEffort = ({ messages }: View, why: string): Html =>
  html`<p class="caveat"><strong>${messages.heatMap.notEffort}</strong> ${why}</p>`;

export function heatMapSection(view: View): Html {
  const { result, columns, messages, gaps } = view;
  const { heatMap: words, charts } = messages;
  const method = words.method(result.course.materials, result.term?.kind !== "term", view.kind);
  return section("heat-map", words.title(view.kind), words.lead(result.course.centre, view.kind), [
    legend(view),
    quadrantGrid(view),
    columns.some(({ selfPaced }) => selfPaced) && smallPrint(`* ${words.selfPaced}`),
    gaps.length > 0 && html`<h3>${words.gaps}</h3>${bullets(gaps)}`,
    notEffort(view, words.caveat),
    figure(charts.shares.title, charts.shares.caption, sharesChart(columns, messages)),
    folded(words.methodTitle, html`<p>${method}</p>`),
  ]);
}

/** Clicks by student and week. */
export function weeklyGrid(view: View): Html {
  const { weeks, thresholds } = view.result.activity;
  const { heatMap, format } = view.messages;
  const shown = [...weeks.entries()].slice(-MOST_WEEKS);
  const cell = (clicks: number | undefined): Html =>
    clicks
      ? html`<td class="h${heatStep(clicks, thresholds)}">${clicks}</td>`
      : html`<td class="none">${clicks ?? "?"}</td>`;
  return studentGrid(
    view,
    heatMap.weekly.label,
    shown.map(([, monday]) => html`<th scope="col">${format.shortDate(monday)}</th>`),
    (student) => shown.map(([week]) => cell(view.studentAt(student).weeklyClicks?.[week])),
  );
}

/** The main picture when there are no scores. */
export function weeklySection(view: View): Html {
  const { title, lead, caveat, caveatBeforeScores } = view.messages.heatMap.weekly;
  const why = view.lacksScoreFiles ? caveat : caveatBeforeScores;
  return section("heat-map", title, lead, [weeklyGrid(view), notEffort(view, why)]);
}
