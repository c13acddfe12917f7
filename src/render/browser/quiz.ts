import { filled } from "../../messages/figures.ts";
import { type Dot, scatterChart } from "../charts/scatter.ts";
import { html } from "../html.ts";
import { numberColumns, table, textColumns } from "../html-parts.ts";
import type { PageColumn, PageData } from "../report/page-data.ts";
import { draw } from "./charts.ts";
import { byId, chosen, setText } from "./elements.ts";
import { enhanceLists } from "./rows.ts";
import { quadrantOrStatus } from "./timeline.ts";
import { visitTimeline } from "./timeline-history.ts";
import { words } from "./words.ts";

const chosenQuiz = ({ columns }: PageData): PageColumn | undefined => columns[Number(chosen("quiz"))];

/** Draws the chosen quiz, with the students who are not wanted faint. */
export function showQuiz(data: PageData, wanted: (student: number) => boolean): void {
  const column = chosenQuiz(data);
  const scatter = byId("scatter");
  if (!column || !scatter) return;
  const dots = data.students.flatMap(({ label: name }, student): Dot[] => {
    const cell = column.cells[student];
    if (!cell || cell.length === 3) return [];
    return [{ student, name, clicks: cell[1], score: cell[2], quadrant: cell[3], p: cell[8], faint: !wanted(student) }];
  });
  scatter.hidden = !dots.length;
  scatter.setAttribute("aria-label", filled(words.browser.scatter, { quiz: column.name }));
  const { clicks, score } = column;
  const centre = clicks === null || score === null ? null : { name: data.centre, clicks, score };
  const chart = scatterChart(dots, centre, data.alpha, words, { width: scatter.clientWidth || innerWidth });
  draw(scatter, chart, ({ student }) => typeof student === "number" && visitTimeline(data, student));
  setText("quiz-summary", column.summary);
}

/** Fills the table of the chosen quiz's deviations, if it is unfolded. */
export function showDeviations(data: PageData): void {
  const column = chosenQuiz(data);
  const container = byId("deviations");
  if (!column || !container?.closest("details")?.open) return;
  const { terms, browser, format } = words;
  const rows = column.cells.map(
    ([status, clicks, score, quadrant, clicksDeviation, scoreDeviation, t2, p], student) => ({
      student,
      cells: [
        html`<button type="button" class="name" data-open="${student}">${data.students[student]?.label}</button>`,
        quadrantOrStatus(quadrant, status),
        format.number(clicks),
        format.fixed(score),
        format.signed(clicksDeviation),
        format.signed(scoreDeviation, 2),
        format.fixed(t2),
        format.pValue(p),
      ],
    }),
  );
  const columns = [
    ...textColumns(terms.student, terms.quadrant),
    ...numberColumns(terms.clicks, terms.score, browser.clicksDeviation, browser.scoreDeviation, browser.t2Both, "p"),
  ];
  container.innerHTML = table(browser.deviations, columns, rows).text;
  enhanceLists(container);
}
