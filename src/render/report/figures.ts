import type { TopLevelSpec } from "vega-lite";
import type { Column } from "../../analysis/result.ts";
import { slug } from "../../core/text.ts";
import { hoursChart, termChart } from "../charts/activity.ts";
import { type Dot, heatMapChart, scatterChart, sharesChart, smallestP } from "../charts/quadrants.ts";
import { pngOf, svgOf } from "../picture.ts";
import type { View } from "./view.ts";

function scatter({ result: { students, course } }: View, { cells, clicks, score }: Column): TopLevelSpec {
  const dots = cells.flatMap((cell, student): Dot[] =>
    cell.quadrant
      ? [
          {
            student,
            name: students[student]!.label,
            clicks: cell.clicks!,
            score: cell.score!,
            quadrant: cell.quadrant,
            p: smallestP(cell),
          },
        ]
      : [],
  );
  return scatterChart(dots, { name: course.centre, clicks: clicks.centre!, score: score.centre! }, course.alpha);
}

/** Every chart of the report, with its file name and title. */
export function reportCharts(view: View): { name: string; spec: TopLevelSpec }[] {
  const { columns, order, result } = view;
  const titled = (name: string, title: string, spec: TopLevelSpec): { name: string; spec: TopLevelSpec } => ({
    name,
    spec: { ...spec, title },
  });
  const rows = order.map((student) => ({
    name: result.students[student]!.label,
    cells: columns.map(({ cells }) => cells[student]!),
  }));
  return [
    ...(columns.length
      ? [
          titled("heat-map", "Quadrants by quiz", heatMapChart(columns, rows)),
          titled("shares", "The class in each quadrant", sharesChart(columns)),
        ]
      : []),
    ...columns.flatMap((column, index) =>
      column.placed
        ? [
            titled(
              `scatter-${String(index + 1).padStart(2, "0")}-${slug(column.name)}`,
              column.name,
              scatter(view, column),
            ),
          ]
        : [],
    ),
    ...(result.activity.byHour.flat().some(Boolean)
      ? [
          titled("clicks-by-day", "Clicks each day", termChart(result.activity)),
          titled("clicks-by-hour", "Clicks by hour of the week", hoursChart(result.activity)),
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
