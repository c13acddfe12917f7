import type { TopLevelSpec } from "vega-lite";
import { labelWidth } from "./name-labels.ts";

const [GAP, ROW_HEIGHT] = [14, 20];

/** A table as a picture, with names in its first column and figures in the rest. */
export function tableChart(heads: string[], rows: string[][]): TopLevelSpec {
  const lines = [heads, ...rows];
  const rightEdges: number[] = [];
  for (const column of heads.keys()) {
    const widest = Math.max(...lines.map((cells) => labelWidth(cells[column] ?? "")));
    rightEdges.push((rightEdges.at(-1) ?? 0) + widest + GAP);
  }
  const values = lines.flatMap((cells, line) =>
    cells.map((text, column) => ({ text, x: column ? rightEdges[column] : 0, y: (line + 0.5) * ROW_HEIGHT, line })),
  );
  const y = { field: "y", type: "quantitative", scale: null, axis: null } as const;
  return {
    width: rightEdges.at(-1),
    height: lines.length * ROW_HEIGHT,
    layer: [
      {
        data: { values: [0, 1, lines.length].map((line) => ({ y: line * ROW_HEIGHT })) },
        mark: "rule",
        encoding: { y },
      },
      {
        data: { values },
        mark: {
          type: "text",
          align: { expr: "datum.x ? 'right' : 'left'" },
          fontWeight: { expr: "datum.line ? 400 : 600" },
        },
        encoding: { x: { ...y, field: "x" }, y, text: { field: "text" } },
      },
    ],
  };
}
