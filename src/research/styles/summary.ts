import { plural } from "../../core/text.ts";
import { type DataTable, field } from "../../render/data-table.ts";
import { fixed, number } from "../../render/format.ts";
import { heading, type Screen, textTable, wrapped } from "../../render/terminal.ts";
import { STEP } from "../series.ts";
import type { MaterialStyles, Shapelet, Styles, TeacherStyle } from "./result.ts";

/** How many of a teacher's shapelets the page lists. */
export const LISTED_SHAPELETS = 6;

export const stylesHeadline = ({ auc }: Styles): string =>
  `Held-out series are told apart with a mean AUC of ${fixed(auc, 3)}, where 0.5 is chance and 1 is perfect.`;

export function heldOutText({ heldOut, folds }: MaterialStyles): string {
  return heldOut === "test"
    ? "Measured on the test file."
    : `Cross-validated in ${folds} folds${heldOut === "meetings" ? ", each of whole meetings" : " of single series"}.`;
}

/** Only series from a meeting are known to be pages, in steps of 10 seconds. */
const isPace = ({ examples }: TeacherStyle): boolean => Boolean(examples[0]?.meeting);

const minutes = (steps: number): string => number((steps * STEP) / 60);
const duration = (steps: number): string =>
  steps * STEP < 120 ? plural(steps * STEP, "second") : `${minutes(steps)} minutes`;

/** Where to look for a shapelet's pattern. */
export function whereText({ step, values, page, pattern }: Shapelet, style: TeacherStyle): string {
  if (!isPace(style)) return `steps ${step} to ${step + values.length - 1}`;
  if (!pattern) return "no one place";
  if (pattern.step === null) return page === null ? "no one place" : `page ${page}`;
  const when = `around minutes ${minutes(pattern.step)} to ${minutes(pattern.step + pattern.steps)}`;
  return page === null ? when : `page ${page}, ${when}`;
}

/** What students do where a shapelet fits. Null for series that are not pages. */
export function patternText({ values, pattern }: Shapelet, style: TeacherStyle): string | null {
  if (!isPace(style)) return null;
  if (!pattern) return "No spell ahead or behind stands out. This may only be the lack of another class's habit.";
  const { pagesAhead, steps, times } = pattern;
  const gap = `${plural(Math.abs(pagesAhead), "page")} ${pagesAhead > 0 ? "ahead" : "behind"}`;
  const repeats = times > 1 ? `, in one of ${times} such spells within ${duration(values.length)}` : "";
  return `Students are ${Math.abs(pagesAhead) > 1 ? "up to " : ""}${gap} for about ${duration(steps)}${repeats}.`;
}

/** The weightiest shapelet that marks the teacher, and not the others. One with a pattern to tell of comes first. */
function ownShapelet({ shapelets }: TeacherStyle): Shapelet | undefined {
  const own = shapelets.filter(({ weight }) => weight < 0);
  return own.slice(0, LISTED_SHAPELETS).find(({ pattern }) => pattern) ?? own[0];
}

/** A teacher's own pattern in words, with its page, if they have one. */
export function styleText(style: TeacherStyle): string | null {
  const own = ownShapelet(style);
  if (!own) return null;
  const text = patternText(own, style);
  return own.page === null ? text : `${text} That starts on page ${own.page}.`;
}

export function stylesLines(styles: Styles, screen: Screen): string[] {
  const tables = styles.materials.flatMap((one) => {
    const rows = one.teachers.map((style) => {
      const { teacher, series, auc } = style;
      const own = ownShapelet(style);
      return [teacher, own ? whereText(own, style) : "no pattern of their own", String(series), fixed(auc, 3)];
    });
    const patterns = one.teachers.flatMap((style) => {
      const text = styleText(style);
      return text ? wrapped(`${style.teacher}: ${text}`, screen, 4, "  - ") : [];
    });
    return [
      ...heading(one.material || "All series", screen),
      ...textTable(["Teacher", "Look at", "Series", "AUC"], rows, screen, 2),
      ...patterns,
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
        field("pattern", "Pattern"),
      ],
      rows: all.flatMap((style) =>
        style.shapelets.map((shapelet) => [
          style.teacher,
          style.material,
          shapelet.weight,
          shapelet.distance,
          shapelet.step,
          shapelet.values.length,
          shapelet.page,
          `[${shapelet.values.join(" ")}]`,
          patternText(shapelet, style),
        ]),
      ),
    },
  ];
}
