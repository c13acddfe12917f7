import { mean, standardDeviation } from "simple-statistics";
import type { TopLevelSpec } from "vega-lite";
import { INK } from "../../render/charts/theme.ts";
import { documentOf } from "../../render/document.ts";
import { fixed, signed } from "../../render/format.ts";
import { type Content, html } from "../../render/html.ts";
import { bar, figure, folded, section, table } from "../../render/html-parts.ts";
import { warningsBox } from "../../render/warnings.ts";
import { STEP } from "../series.ts";
import type { MaterialStyles, Styles, TeacherStyle } from "./result.ts";
import { heldOutText, LISTED_SHAPELETS, patternText, stylesHeadline, styleText, whereText } from "./summary.ts";

const COLOURS = ["#c8352b", "#e0912f", "#2f7fc4"];

const ownerOf = (weight: number): string => (weight < 0 ? "this teacher's" : "the others'");

/** The paper's Figure 2: one series, with the weightiest shapelets drawn where they match it. */
function exampleChart(
  { shapelets }: TeacherStyle,
  { values, offset, matches, meeting }: TeacherStyle["examples"][number],
): TopLevelSpec {
  const at = (step: number): number => (meeting ? (step * STEP) / 60 : step);
  const drawn = shapelets.slice(0, COLOURS.length).map((shapelet, rank) => {
    const under = values.slice(matches[rank]! - offset).slice(0, shapelet.values.length);
    // A z-normalised shapelet has no level or size of its own, so it takes those of the stretch that it matches.
    const [middle, scale] = [
      mean(shapelet.values),
      standardDeviation(under) / (standardDeviation(shapelet.values) || 1),
    ];
    const level = mean(under);
    const name = `${rank + 1}: ${ownerOf(shapelet.weight)}`;
    return shapelet.values.map((value, step) => ({
      x: at(matches[rank]! + step),
      y: shapelet.distance === "z" ? level + (value - middle) * scale : value,
      name,
    }));
  });
  const interpolate = meeting ? "step-after" : "linear";
  return {
    height: 150,
    encoding: {
      x: {
        field: "x",
        type: "quantitative",
        title: meeting ? "Minutes into the meeting" : "Step",
        axis: { grid: false, tickCount: 8 },
        scale: { nice: false },
      },
      y: {
        field: "y",
        type: "quantitative",
        title: meeting ? "Pages ahead of the teacher" : "Value",
        axis: { tickCount: 4 },
      },
    },
    layer: [
      {
        data: { values: drawn.flat() },
        mark: { type: "line", interpolate, strokeWidth: 5, opacity: 0.65 },
        encoding: {
          color: {
            field: "name",
            type: "nominal",
            title: null,
            scale: { range: COLOURS },
            legend: { symbolStrokeWidth: 5, columns: { expr: "containerSize()[0] < 600 ? 2 : 3" } },
          },
        },
      },
      {
        data: { values: values.map((y, step) => ({ x: at(offset + step), y })) },
        mark: { type: "line", interpolate, color: INK, strokeWidth: 1.2 },
      },
    ],
  };
}

function teacherPart(style: TeacherStyle): Content {
  const [first, ...others] = style.examples.map((example, index) =>
    figure(
      `${style.teacher}: example ${index + 1}.`,
      index === 0 &&
        "The thin line is the series that shows this style most clearly. The thick ones are the table's first patterns (shapelets), where they fit it best.",
      exampleChart(style, example),
    ),
  );
  const rows = style.shapelets.slice(0, LISTED_SHAPELETS).map((shapelet, rank) => ({
    cells: [
      `${rank + 1}: ${ownerOf(shapelet.weight)}`,
      html`<b>${whereText(shapelet, style)}</b><br>${patternText(shapelet, style)}`,
      shapelet.distance === "z" ? "Shape alone" : "Shape and level",
      signed(shapelet.weight, 3),
    ],
  }));
  if (!rows.length) return html`<h3>${style.teacher}</h3><p>No pattern sets this teacher apart.</p>`;
  const pattern = styleText(style);
  const labels = ["Shapelet", "Look at", "Matches by"];
  const columns = [...labels.map((label) => ({ label })), { label: "Weight", numeric: true }];
  return html`<h3>${style.teacher}</h3>
    ${pattern && html`<p>${pattern}</p>`}
    ${first}
    ${table(`Shapelets of ${style.teacher}`, columns, rows, 3)}
    ${folded("More examples", others)}`;
}

function materialSection(one: MaterialStyles, index: number): Content {
  const rows = one.teachers.map(({ teacher, series, auc }) => ({
    cells: [teacher, series, bar(auc ?? 0, fixed(auc, 3))],
  }));
  const columns = [{ label: "Teacher" }, { label: "Series" }, { label: "AUC" }];
  const lead = `${heldOutText(one)} Near 0.5, the patterns below are chance. A difference between teachers is not a judgement of them: their classes differ too.`;
  return section(`material-${index}`, one.material || "All series", lead, [
    table(`AUC for ${one.material || "all series"}`, columns, rows),
    one.teachers.map(teacherPart),
  ]);
}

export function stylesPage(styles: Styles): string {
  return documentOf({
    title: "What do teachers do differently?",
    kicker: "Styles",
    standfirst: stylesHeadline(styles),
    body: [warningsBox(styles.warnings), styles.materials.map(materialSection)],
  });
}
