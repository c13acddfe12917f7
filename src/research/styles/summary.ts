import { type DataTable, field } from "../../render/data-table.ts";
import { fixed, number } from "../../render/format.ts";
import { heading, type Screen, textTable, wrapped } from "../../render/terminal.ts";
import { STEP } from "../series.ts";
import type { MaterialStyles, Shapelet, Styles, TeacherStyle } from "./result.ts";

export const stylesHeadline = ({ auc }: Styles): string =>
  `Held-out series are told apart with a mean AUC of ${fixed(auc, 3)}, where 0.5 is chance and 1 is perfect.`;

export function heldOutText({ heldOut, folds }: MaterialStyles): string {
  return heldOut === "test"
    ? "Measured on the test file."
    : `Cross-validated in ${folds} folds${heldOut === "meetings" ? ", each of whole meetings" : " of single series"}.`;
}

/** Where to look for a shapelet. Only series from a meeting are known to be in steps of 10 seconds. */
export function whereText({ step, values, page }: Shapelet, { examples }: TeacherStyle): string {
  if (!examples[0]?.meeting) return `steps ${step} to ${step + values.length - 1}`;
  return `minutes ${number((step * STEP) / 60)} to ${number(((step + values.length) * STEP) / 60)}${page === null ? "" : `, page ${page}`}`;
}

export function stylesLines(styles: Styles, screen: Screen): string[] {
  const tables = styles.materials.flatMap((one) => {
    const rows = one.teachers.map((style) => {
      const { teacher, series, auc, shapelets } = style;
      const own = shapelets.find(({ weight }) => weight < 0);
      return [teacher, own ? whereText(own, style) : "no pattern of their own", String(series), fixed(auc, 3)];
    });
    return [
      ...heading(one.material || "All series", screen),
      ...textTable(["Teacher", "Look at", "Series", "AUC"], rows, screen, 2),
      `  ${heldOutText(one)}`,
    ];
  });
  return [...wrapped(stylesHeadline(styles), screen), ...tables];
}

export function stylesTables({ materials }: Styles): DataTable[] {
  const all = materials.flatMap(({ material, teachers }) => teachers.map((style) => ({ material, ...style })));
  const who = [field("teacher_key", "Teacher key"), field("material", "Material")];
  return [
    {
      key: "auc",
      name: "AUC",
      about: "How well each teacher's held-out series are told from the rest. 0.5 is chance.",
      fields: [...who, field("series", "Series", "integer"), field("auc", "AUC", "p")],
      rows: all.map(({ teacher, material, series, auc }) => [teacher, material, series, auc]),
    },
    {
      key: "shapelets",
      name: "Shapelets",
      about:
        "The patterns behind each teacher's score. A negative weight marks that teacher, and a positive one the others.",
      fields: [
        ...who,
        field("weight", "Weight", "p"),
        field("distance", "Distance"),
        field("step", "Step", "integer"),
        field("length", "Length", "integer"),
        field("page", "Page", "number"),
        field("values", "Values"),
      ],
      rows: all.flatMap(({ teacher, material, shapelets }) =>
        shapelets.map(({ weight, distance, step, values, page }) => [
          teacher,
          material,
          weight,
          distance,
          step,
          values.length,
          page,
          `[${values.join(" ")}]`,
        ]),
      ),
    },
  ];
}
