import type { Notice } from "../../core/notices.ts";

/** "raw" is the paper's. "z" compares shapes, whatever their level and size. */
export type Distance = "raw" | "z";

export interface Shapelet {
  values: number[];
  distance: Distance;
  /** Negative marks this teacher: a close match raises the score. Positive marks the others. */
  weight: number;
  /** The step at which it typically matches in the series that it marks. */
  step: number;
  /** The teacher's page then, where the input has it. */
  page: number | null;
}

export interface TeacherStyle {
  teacher: string;
  series: number;
  /** Against the rest, on held-out series. Null if none of them is this teacher's. */
  auc: number | null;
  /** The teacher's own first, the weightiest leading. The absolute weights sum to 1. */
  shapelets: Shapelet[];
  /** The teacher's most typical series, with the step at which each of the first shapelets matches it. */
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
