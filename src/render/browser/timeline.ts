import type { Quadrant } from "../../analysis/result.ts";
import { weeklyChart } from "../charts/activity.ts";
import { number, QUADRANT_STYLE, STATUS_TEXT } from "../format.ts";
import { type Html, html } from "../html.ts";
import { table } from "../html-parts.ts";
import type { PageData } from "../report/page-data.ts";
import { draw } from "./charts.ts";

export const quadrantKey = (quadrant: Quadrant): Html =>
  html`<span class="key ${quadrant}">${QUADRANT_STYLE[quadrant].numeral}</span>`;

/** Shows one student's term against the class. */
export function openTimeline(data: PageData, index: number): void {
  const { label, email, groups, facts, weekly } = data.students[index]!;
  const dialog = document.getElementById("timeline") as HTMLDialogElement;
  const rows = data.columns.map((column) => {
    const [status, clicks, score, quadrant] = column.cells[index]!;
    return {
      cells: [
        column.name,
        quadrant ? quadrantKey(quadrant) : STATUS_TEXT[status],
        number(score, 2),
        number(column.score),
        number(clicks),
        number(column.clicks),
      ],
    };
  });
  const figures = ["Score", `Class ${data.centre}`, "Clicks", `Class ${data.centre}`].map((title) => ({
    label: title,
    numeric: true,
  }));
  dialog.innerHTML = html`<div class="sheet"><form method="dialog"><button class="button">Close</button></form>
<h2 id="timeline-title">${label}</h2><p class="dateline">${[email, ...groups].filter(Boolean).join(" · ")}</p>
<ul>${facts.map((fact) => html`<li>${fact}</li>`)}</ul>
${weekly && html`<figure><figcaption><strong>Clicks by week.</strong> The bars are this student, and the dashed line is the middle of the class. The last week may be incomplete.</figcaption><div class="chart" role="img" aria-label="Clicks by week: ${weekly.join(", ")}"></div></figure>`}
${rows.length > 0 && table("Quizzes against the class", [{ label: "Quiz" }, { label: "Quadrant" }, ...figures], rows, rows.length)}</div>`.text;
  dialog.onclick = ({ target }) => target === dialog && dialog.close();
  dialog.showModal();
  if (weekly) draw(dialog.querySelector<HTMLElement>(".chart")!, weeklyChart(data.weeks, weekly, data.medianClicks));
}
