import { fold, plural } from "../../core/text.ts";
import { type Dot, scatterChart } from "../charts/quadrants.ts";
import { fixed, number, pValue, STATUS_TEXT, signed } from "../format.ts";
import { html } from "../html.ts";
import { table } from "../html-parts.ts";
import type { PageData, PageStudent } from "../report/page-data.ts";
import { draw } from "./charts.ts";
import { byText, enhanceLists, select } from "./rows.ts";
import { openTimeline, quadrantKey } from "./timeline.ts";

const byId = <T extends HTMLElement>(id: string): T | null => document.getElementById(id) as T | null;

function showQuiz(data: PageData, wanted: (student: number) => boolean): void {
  const choice = byId<HTMLSelectElement>("quiz");
  if (!choice) return;
  const column = data.columns[Number(choice.value)]!;
  const dots = column.cells.flatMap((cell, student): Dot[] =>
    cell.length === 3
      ? []
      : [
          {
            student,
            name: data.students[student]!.label,
            clicks: cell[1],
            score: cell[2],
            quadrant: cell[3],
            p: cell[8],
            faint: !wanted(student),
          },
        ],
  );
  const scatter = byId("scatter")!;
  scatter.hidden = !dots.length;
  scatter.setAttribute(
    "aria-label",
    `${column.name}: clicks against score. The table of deviations below has the same figures.`,
  );
  const chart = scatterChart(
    dots,
    { name: data.centre, clicks: column.clicks ?? 0, score: column.score ?? 0 },
    data.alpha,
  );
  draw(scatter, chart, ({ student }) => typeof student === "number" && openTimeline(data, student));
  byId("quiz-summary")!.textContent = column.summary;
}

function showDeviations(data: PageData): void {
  const container = byId("deviations");
  if (!container?.closest("details")?.open) return;
  const rows = data.columns[Number(byId<HTMLSelectElement>("quiz")!.value)]!.cells.map(
    ([status, clicks, score, quadrant, clicksDeviation, scoreDeviation, t2, p], student) => ({
      student,
      cells: [
        html`<button type="button" class="name" data-open="${student}">${data.students[student]!.label}</button>`,
        quadrant ? quadrantKey(quadrant) : STATUS_TEXT[status],
        ...[
          number(clicks),
          fixed(score),
          signed(clicksDeviation ?? null),
          signed(scoreDeviation ?? null, 2),
          fixed(t2),
          pValue(p),
        ],
      ],
    }),
  );
  const figures = ["Clicks", "Score", "Clicks deviation", "Score deviation", "T² both", "p"].map((label) => ({
    label,
    numeric: true,
  }));
  container.innerHTML = table("Deviations", [{ label: "Student" }, { label: "Quadrant" }, ...figures], rows).text;
  enhanceLists(container);
}

function comparison({ students }: PageData, key: string): ((a: number, b: number) => number) | null {
  if (!key) return null;
  if (key === "name") return (a, b) => byText(students[a]!.label, students[b]!.label);
  const rank = (student: number): number | string => students[student]!.ranks[key as keyof PageStudent["ranks"]];
  return (a, b) => (rank(a) < rank(b) ? -1 : rank(a) > rank(b) ? 1 : 0);
}

function showAge({ logTo }: PageData): void {
  const days = Math.floor((Date.now() - new Date(logTo).getTime()) / 864e5);
  if (days > 7) byId("age")!.textContent = `, which was ${plural(days, "day")} ago`;
}

/** On a narrow screen, the heat map starts at its latest column. */
function showLatest(): void {
  const region = document.querySelector("#heat-map .scroll")!;
  const latest = [...region.querySelectorAll("thead th:not(.signs)")].at(-1)!;
  region.scrollLeft = latest.getBoundingClientRect().right - region.getBoundingClientRect().right;
}

/** Brings the report's controls to life. */
export function startReport(data: PageData): void {
  const searchable = data.students.map(({ label, email }) => fold(`${label} ${email ?? ""}`));
  let wanted = (_: number): boolean => true;
  const applyControls = (): void => {
    const words = byId<HTMLInputElement>("search")!.value.split(/\s+/).map(fold).filter(Boolean);
    const group = byId<HTMLSelectElement>("group")?.value;
    wanted = (student) =>
      words.every((word) => searchable[student]!.includes(word)) &&
      (!group || data.students[student]!.groups.includes(group));
    select({ includes: wanted, compare: comparison(data, byId<HTMLSelectElement>("sort")!.value) });
    // Someone searched for may be just past the end of the short list.
    if (words.length || group)
      document.querySelector("details.rest:has(.contact:not([hidden]))")?.setAttribute("open", "");
    byId("matches")!.textContent = plural(
      [...data.students.keys()].filter(wanted).length,
      "student matches",
      "students match",
    );
    showQuiz(data, wanted);
  };
  document.querySelector(".controls")!.addEventListener("input", applyControls);
  byId("quiz")?.addEventListener("change", () => {
    showQuiz(data, wanted);
    showDeviations(data);
  });
  byId("deviations")
    ?.closest("details")
    ?.addEventListener("toggle", () => showDeviations(data));

  document.addEventListener("click", ({ target }) => {
    const student = (target as Element).closest<HTMLElement>("[data-open]")?.dataset.open;
    if (student) openTimeline(data, Number(student));
  });
  document.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLTextAreaElement)) return;
    const link = target.nextElementSibling as HTMLAnchorElement;
    link.href = `${link.href.split("&body=")[0]}&body=${encodeURIComponent(target.value.replaceAll("\n", "\r\n"))}`;
  });
  showAge(data);
  showLatest();
  showQuiz(data, wanted);
}
