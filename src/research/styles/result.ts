import type { Notice } from "../../core/notices.ts";

/** "raw" is the paper's. "z" compares shapes, whatever their level and size. */
export type Distance = "raw" | "z";

/** A spell away from the teacher's page, as the median of the series that a shapelet fits best. */
export interface Pattern {
  /** The step at which it starts, or null if that varies, and how many it lasts. */
  step: number | null;
  steps: number;
  /** At its furthest. Negative is behind. */
  pagesAhead: number;
  /** How many such spells the shapelet covers. */
  times: number;
}

export interface Shapelet {
  values: number[];
  distance: Distance;
  /** Negative marks this teacher: a close match raises the score. Positive marks the others. */
  weight: number;
  /** The step at which it typically matches in the series that it marks. */
  step: number;
  /** The teacher's page when the pattern starts. Null if the input lacks it, or the series agree on none. */
  page: number | null;
  /** Null if those series have no spell that the other side lacks, or are not from meetings. */
  pattern: Pattern | null;
}

export interface TeacherStyle {
  teacher: string;
  series: number;
  /** Against the rest, on held-out series. Null if none of them is this teacher's. */
  auc: number | null;
  /** The teacher's own first, the weightiest leading. The absolute weights sum to 1. */
  shapelets: Shapelet[];
  /** The teacher's highest-scoring series, with the step at which each of the first shapelets matches it. */
  examples: { meeting: string | null; offset: number; values: number[]; matches: number[] }[];
}

export interface MaterialStyles {
  material: string;
  /** How series were held out: a test file, whole meetings, or single series. */
  heldOut: "test" | "meetings" | "series";
  folds: number | null;
  teachers: TeacherStyle[];
}

export interface Styles {
  schemaVersion: 1;
  /** The mean over teachers and materials. */
  auc: number;
  seed: number;
  materials: MaterialStyles[];
  warnings: Notice[];
}
