import { QUADRANTS } from "../../analysis/result.ts";
import { shortDate } from "../../core/time.ts";
import { sharesChart } from "../charts/quadrants.ts";
import {
  correlationText,
  DASH,
  fixed,
  heatStep,
  number,
  pValue,
  QUADRANT_STYLE,
  SIGN_TEXT,
  shortNames,
} from "../format.ts";
import { type Content, type Html, html } from "../html.ts";
import { FIRST_ROWS, figure, folded, scrolling, section, table } from "../html-parts.ts";
import { cellContent, nameButton } from "./parts.ts";
import type { View } from "./view.ts";

const MOST_WEEKS = 26;

/** A student-by-column table in the heat map's order. */
function grid(view: View, label: string, heads: Content, cellsOf: (student: number) => Content): Html {
  const rows = view.order.map((student, place) => {
    const left = !view.result.students[student]!.active && html` <span class="tag">Left</span>`;
    return html`<tr data-student="${student}"${place >= FIRST_ROWS && html` class="more"`}><th scope="row">${nameButton(view, student)}${left}</th>${cellsOf(student)}</tr>`;
  });
  return scrolling(
    label,
    html`<table class="grid"><thead><tr><th scope="col">Student</th>${heads}</tr></thead><tbody data-rows="${FIRST_ROWS}">${rows}</tbody></table>`,
  );
}

const LEGEND = html`<ul class="legend">${QUADRANTS.map((quadrant) => html`<li><span class="key ${quadrant}">${QUADRANT_STYLE[quadrant].numeral}</span>${QUADRANT_STYLE[quadrant].meaning}</li>`)}
<li><span class="key missed"></span>missed</li><li><span class="key QII near">II</span>one answer or click from another quadrant</li><li><span class="key none">?</span>not sat or marked yet, or not known</li><li><span class="key none">${DASH}</span>not enrolled, or excused</li></ul>`;

export function heatMapSection(view: View): Html {
  const { result, columns } = view;
  const names = shortNames(
    columns.map(({ name }) => name),
    11,
  );
  const heads = columns.map(
    (column, index) =>
      html`<th scope="col" title="${column.name}"${column === result.term && html` class="term"`}>${names[index]}<small>${shortDate(column.windowEnd)}${column.selfPaced && "*"}</small></th>`,
  );
  const cellsOf = (student: number): Content => [
    columns.map(({ cells }) => {
      const { kind, content } = cellContent(cells[student]!);
      return html`<td class="${kind}">${content}</td>`;
    }),
    html`<td class="signs">${result.students[student]!.signs.map((sign) => SIGN_TEXT[sign]).join(", ")}</td>`,
  ];
  const gaps = columns.flatMap(({ name, notApplicable }) => notApplicable.map((gap) => html`<li>${name}: ${gap}</li>`));
  return section(
    "heat-map",
    "The term, quiz by quiz",
    `Each cell sets a student's clicks before a quiz, and their score in it, against the class ${result.course.centre}: look for rows that turn red or blank and stay so.`,
    html`${LEGEND}${grid(view, "Heat map", html`${heads}<th scope="col" class="signs">Warning signs</th>`, cellsOf)}
${columns.some(({ selfPaced }) => selfPaced) && html`<p class="small">* Self-paced: each student's clicks are those of the 7 days before their own attempt.</p>`}
${gaps.length > 0 && html`<h3>What could not be computed</h3><ul>${gaps}</ul>`}
<p class="caveat"><strong>Clicks are not effort.</strong> A student may download everything once, study from a book or work with a friend. About a quarter of any class is red in any week, however well it is doing.</p>
${figure("The class in each quadrant.", "Each bar is everyone who sat that quiz; a growing red base means that more are behind on both counts.", sharesChart(columns))}
${folded("Method", html`<p>A click is a student opening a material (${result.course.materials.join(", ")}). A quiz's clicks are those since the quiz before. The last column sets all clicks against ${result.term?.name === "Term" ? "the mean percentage of the student's scores" : "the final's score"}. The warning signs are those of Dobashi, Ho, Fulford and Lin (2019): never in QI; out of QI for the last three quizzes; QIII or QIV in the last three; and a quarter of the quizzes missed.</p>`)}`,
  );
}

export function quizSection(view: View): Html {
  const { columns, result } = view;
  const summaries = columns.map((column) => ({
    cells: [
      column.name,
      number(column.placed),
      fixed(column.clicks.mean, 1),
      fixed(column.clicks.sd, 1),
      fixed(column.score.mean),
      fixed(column.score.sd),
      fixed(column.correlation?.r),
      pValue(column.correlation?.p),
      ...QUADRANTS.map((quadrant) => column.quadrants[quadrant]),
    ],
  }));
  const numeric = (labels: readonly string[]): { label: string; numeric: true }[] =>
    labels.map((label) => ({ label, numeric: true }));
  const chosen = Math.max(0, result.quizzes.length - 1);
  return section(
    "quizzes",
    "One quiz up close",
    `Each mark is a student, and the dashed lines are the class ${result.course.centre}s; those who stand far from the rest are named.`,
    html`<div class="needs-js"><p><label>Quiz <select id="quiz">${columns.map(({ name }, index) => html`<option value="${index}"${index === chosen && html` selected`}>${name}</option>`)}</select></label></p>
<figure><div id="scatter" class="chart" role="img" aria-label="Clicks against score"></div><figcaption id="quiz-summary"></figcaption></figure>
${folded("Each student's deviations", html`<div id="deviations"></div>`)}</div>
${folded("Means, correlations and quadrant counts of every quiz", table("Quiz summaries", [{ label: "Quiz" }, ...numeric(["Students", "Mean clicks", "SD", "Mean score", "SD", "r", "p", ...QUADRANTS])], summaries))}`,
  );
}

export function outliersSection(view: View): Content {
  const { term, outliers, course } = view.result;
  if (!term) return null;
  const rows = outliers.map(({ student: key, directions }) => {
    const student = view.indexOf(key);
    const { clicks, score, t2, p } = term.cells[student]!;
    const { quadrants, absences } = view.student(key);
    const tests = (["clicks", "score", "joint"] as const).map(
      (test) => html`${fixed(t2?.[test])} <small>(${pValue(p?.[test])})</small>`,
    );
    return {
      student,
      cells: [
        nameButton(view, student),
        directions.join(", ") || "never QI",
        number(clicks),
        number(score),
        ...QUADRANTS.map((quadrant) => quadrants[quadrant]),
        absences,
        ...tests,
      ],
    };
  });
  const columns = [
    { label: "Student" },
    { label: "Stands out for" },
    ...["Clicks", "Score", ...QUADRANTS, "Missed", "T² clicks (p)", "T² score (p)", "T² both (p)"].map((label) => ({
      label,
      numeric: true,
    })),
  ];
  return section(
    "outliers",
    "Who stands out over the term",
    `First those far from the rest, in either direction, then those never in QI who end in QIII. Neither is in itself a reason for contact. Across the class, clicks against scores give ${correlationText(term)}.`,
    html`${rows.length ? table("Outliers", columns, rows, 15) : html`<p>${term.notApplicable[0] ?? "Nobody stands out."}</p>`}
${folded("What T² and p mean", html`<p>Hotelling's T² measures how far a student is from the middle of the class, in units of the class's own spread. The p beside it is the chance of being so far out in an ordinary class; below ${course.alpha} counts as unusual. The correlation r runs from −1 to 1, and near 0 clicks say little about scores.</p>`)}`,
  );
}

/** Clicks by student and week, which is the main picture when there are no scores. */
export function weeklyGrid(view: View): Html {
  const { activity, students } = view.result;
  const weeks = [...activity.weeks.keys()].slice(-MOST_WEEKS);
  const cell = (clicks: number | undefined): Html =>
    clicks
      ? html`<td class="h${heatStep(clicks, activity.thresholds)}">${clicks}</td>`
      : html`<td class="none">${clicks ?? "?"}</td>`;
  return grid(
    view,
    "Clicks by week",
    weeks.map((week) => html`<th scope="col">${shortDate(activity.weeks[week]!)}</th>`),
    (student) => weeks.map((week) => cell(students[student]!.weeklyClicks?.[week])),
  );
}
