import type { Coded, Some } from "./parts.ts";

type Rows = Some & { lines: number[] };

/** Notices about the students of a whole batch, and their advisers. */
export interface BatchNotices {
  "kept-apart": Some;
  "unused-setting/namesakes": Some & Coded<{ setting: string }>;
  "adviser-rows/nobody": Rows;
  "adviser-rows/name-only": Rows;
  "adviser-rows/conflict": Rows;
  "adviser-rows/no-adviser": Rows;
  "adviser-rows/no-student": Rows;
  "adviser-rows/other-sheets": { count: number };
}
