import type { Quadrant, Status } from "../../analysis/result.ts";
import { filled } from "../../messages/figures.ts";
import { QUADRANT_STYLE } from "../cell-style.ts";
import { weeklyChart } from "../charts/activity.ts";
import { type Content, type Html, html } from "../html.ts";
import { bullets, numberColumns, type TableRow, table, textColumns } from "../html-parts.ts";
import type { PageData } from "../report/page-data.ts";
import { datedStrip } from "../work-style.ts";
import { workTable } from "../work-table.ts";
import { draw } from "./charts.ts";
import { byId } from "./elements.ts";
import { words } from "./words.ts";

export function quadrantOrStatus(quadrant: Quadrant | undefined, status: Status): Content {
  if (!quadrant) return words.terms.statuses[status];
  return html`<span class="key ${quadrant}">${QUADRANT_STYLE[quadrant].numeral}</span>`;
}

function weeksFigure(weekly: number[]): Html {
  const { title, caption } = words.charts.weeks;
  const spoken = filled(words.browser.clicksByWeek, { clicks: weekly.join(", ") });
  return html`
    <figure>
      <figcaption><strong>${title}</strong> ${caption}</figcaption>
      <div class="chart" role="img" aria-label="${spoken}"></div>
    </figure>`;
}

function quizzesTable(data: PageData, student: number): Content {
  const { terms, browser, format } = words;
  const rows = data.columns.flatMap((column): TableRow[] => {
    const cell = column.cells[student];
    if (!cell) return [];
    const [status, clicks, score, quadrant] = cell;
    const figures = [
      ...[score, column.maximum].map((one) => format.number(one, 2)),
      ...[column.score, clicks, column.clicks].map((one) => format.number(one)),
    ];
    return [{ cells: [column.name, quadrantOrStatus(quadrant, status), ...figures] }];
  });
  const centre = browser.classCentre[data.centre];
  const columns = [
    ...textColumns(terms.column[data.kind], terms.quadrant),
    ...numberColumns(terms.score, browser.outOf, centre, terms.clicks, centre),
  ];
  return rows.length > 0 && table(browser.againstClass, columns, rows, rows.length);
}

/** Shows one student's term against the class. */
export function openTimeline(data: PageData, index: number): void {
  const student = data.students[index];
  if (!student) return;
  const { label, email, groups, story, weekly, work, classes } = student;
  const dialog = byId("timeline") as HTMLDialogElement;
  dialog.innerHTML = html`
    <div class="sheet">
      <form method="dialog"><button class="button">${words.browser.close}</button></form>
      <h2 id="timeline-title">${label}</h2>
      <p class="dateline">${[email, ...groups].filter(Boolean).join(" · ")}</p>
      ${story.map(({ title, sentences }) => html`<h3>${title}</h3>${bullets(sentences)}`)}
      ${weekly && weeksFigure(weekly)}
      ${classes.length > 0 && html`<h3>${words.terms.attendance}</h3>${datedStrip(classes)}`}
      ${work.length > 0 && workTable(work, words.terms)}
      ${quizzesTable(data, index)}
    </div>`.text;
  dialog.showModal();
  dialog.scrollTop = 0;
  const chart = dialog.querySelector<HTMLElement>(".chart");
  if (chart && weekly) draw(chart, weeklyChart(data.weeks, weekly, data.medianClicks, words));
}
