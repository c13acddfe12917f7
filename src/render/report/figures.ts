import type { TopLevelSpec } from "vega-lite";
import { QUADRANTS, type Quadrant } from "../../analysis/result.ts";
import { slug } from "../../core/text.ts";
import type { Column } from "../../messages/worded.ts";
import { hoursChart, termChart } from "../charts/activity.ts";
import { heatMapChart, sharesChart } from "../charts/quadrants.ts";
import { type Dot, scatterChart, smallestP } from "../charts/scatter.ts";
import { tableChart } from "../charts/table.ts";
import { pngOf, svgOf, WIDTH } from "../picture.ts";
import type { View } from "./view.ts";

/** How many quiz names fit side by side under a picture. */
const MOST_LEVEL_NAMES = 5;

function scatter(view: View, column: Column): TopLevelSpec {
  const { centre: name, alpha } = view.result.course;
  const dots = column.cells.flatMap((cell, student): Dot[] => {
    const { clicks, score, quadrant } = cell;
    if (!quadrant || clicks === null || score === null) return [];
    return [{ student, name: view.studentAt(student).label, clicks, score, quadrant, p: smallestP(cell) }];
  });
  const centre = { name, clicks: column.clicks.centre ?? 0, score: column.score.centre ?? 0 };
  const { labels } = view.messages.tables;
  const deviations = { clicks: labels.clicks_deviation, score: labels.score_deviation };
  return scatterChart(dots, centre, alpha, view.messages, { width: WIDTH, deviations });
}

const finalOf = ({ result: { term } }: View): Column | null => (term?.kind === "final" ? term : null);

/** How often a student was in a quadrant. The paper counts the final exam with the quizzes. */
function timesIn(view: View, student: number, quadrant: Quadrant): number {
  const final = finalOf(view);
  const inFinal = final !== null && view.cell(final, student).quadrant === quadrant;
  return view.studentAt(student).quadrants[quadrant] + Number(inFinal);
}

/** The paper's Figure 4: fewest QIII at the top, and with a final exam, only those who took it. */
function heatMap(view: View): TopLevelSpec {
  const { columns, messages } = view;
  const final = finalOf(view);
  const times = (student: number, quadrant: Quadrant): number => timesIn(view, student, quadrant);
  const rows = view.order
    .filter((student) => !final || view.cell(final, student).score !== null)
    .reverse()
    .sort((a, b) => times(a, "QIII") - times(b, "QIII") || times(b, "QI") - times(a, "QI"))
    .map((student) => ({ name: view.studentAt(student).label, cells: view.cellsOf(student) }));
  const { heatMap: text, tookFinal } = messages.charts.titles;
  return { ...heatMapChart(columns, rows, messages), title: final ? { text, subtitle: tookFinal } : text };
}

/** The paper's Table I: those who were never in QI and ended in QIII. Null if there are none. */
function neverQiTable(view: View): TopLevelSpec | null {
  const { term, outliers } = view.result;
  const { format, tables } = view.messages;
  const picked = outliers.filter(({ neverQiAndLow }) => neverQiAndLow);
  if (!term || !picked.length) return null;
  const { student, clicks, score, absences, t2_clicks, t2_score, p_clicks, p_score } = tables.labels;
  const heads = [student, clicks, score, ...QUADRANTS, absences, t2_clicks, t2_score, p_clicks, p_score];
  const rows = picked.map(({ student: key }) => {
    const [one, index] = [view.student(key), view.indexOf(key)];
    const cell = view.cell(term, index);
    const times = QUADRANTS.map((quadrant) => timesIn(view, index, quadrant));
    return [
      one.label,
      ...[cell.clicks, cell.score, ...times, one.absences].map((value) => format.number(value, 2)),
      ...[cell.t2?.clicks, cell.t2?.score].map((value) => format.fixed(value, 3)),
      ...[cell.p?.clicks, cell.p?.score].map((value) => format.pValue(value)),
    ];
  });
  return tableChart(heads, rows);
}

/** Every chart of the report, with its file name and title. */
export function reportCharts(view: View): { name: string; spec: TopLevelSpec }[] {
  const { columns, result, messages } = view;
  const { titles } = messages.charts;
  const titled = (name: string, title: string, spec: TopLevelSpec): { name: string; spec: TopLevelSpec } => ({
    name,
    spec: { ...spec, title },
  });
  const table = neverQiTable(view);
  return [
    ...(columns.length
      ? [
          { name: "heat-map", spec: heatMap(view) },
          titled("shares", titles.shares, sharesChart(columns, messages, columns.length > MOST_LEVEL_NAMES)),
        ]
      : []),
    ...(table ? [titled("never-qi", messages.tables.labels.never_qi_and_term_qiii, table)] : []),
    ...columns.flatMap((column, index) =>
      column.placed
        ? [
            titled(
              `scatter-${String(index + 1).padStart(2, "0")}-${column.kind === "term" ? "term" : slug(column.name)}`,
              column.name,
              scatter(view, column),
            ),
          ]
        : [],
    ),
    ...(result.activity.byHour.flat().some(Boolean)
      ? [
          titled("clicks-by-day", titles.days, termChart(result.activity, messages)),
          titled("clicks-by-hour", titles.hours, hoursChart(result.activity, messages)),
        ]
      : []),
  ];
}

export async function figureFiles(view: View, format: "svg" | "png"): Promise<[string, string | Uint8Array][]> {
  const files: [string, string | Uint8Array][] = [];
  for (const { name, spec } of reportCharts(view)) {
    const svg = await svgOf(spec);
    files.push([`figures/${name}.${format}`, format === "svg" ? svg : await pngOf(svg)]);
  }
  return files;
}
