import type { TopLevelSpec } from "vega-lite";
import { slug } from "../../core/text.ts";
import type { Column } from "../../messages/worded.ts";
import { hoursChart, termChart } from "../charts/activity.ts";
import { type Dot, heatMapChart, scatterChart, sharesChart, smallestP } from "../charts/quadrants.ts";
import { pngOf, svgOf } from "../picture.ts";
import type { View } from "./view.ts";

function scatter(view: View, column: Column): TopLevelSpec {
  const { centre: name, alpha } = view.result.course;
  const dots = column.cells.flatMap((cell, student): Dot[] => {
    const { clicks, score, quadrant } = cell;
    if (!quadrant || clicks === null || score === null) return [];
    return [{ student, name: view.studentAt(student).label, clicks, score, quadrant, p: smallestP(cell) }];
  });
  const centre = { name, clicks: column.clicks.centre ?? 0, score: column.score.centre ?? 0 };
  return scatterChart(dots, centre, alpha, view.messages);
}

/** Every chart of the report, with its file name and title. */
export function reportCharts(view: View): { name: string; spec: TopLevelSpec }[] {
  const { columns, order, result, messages } = view;
  const { titles } = messages.charts;
  const titled = (name: string, title: string, spec: TopLevelSpec): { name: string; spec: TopLevelSpec } => ({
    name,
    spec: { ...spec, title },
  });
  const rows = order.map((student) => ({
    name: view.studentAt(student).label,
    cells: view.cellsOf(student),
  }));
  return [
    ...(columns.length
      ? [
          titled("heat-map", titles.heatMap, heatMapChart(columns, rows, messages)),
          titled("shares", titles.shares, sharesChart(columns, messages)),
        ]
      : []),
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
