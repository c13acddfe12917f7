/** One student's pages against the teacher's in one meeting, or any other labelled series. */
export interface LabelledSeries {
  label: string;
  material: string;
  /** Null where the file does not say. */
  meeting: string | null;
  values: number[];
  /** How many steps were blank before the first value. */
  offset: number;
  /** The teacher's own page at each step of the meeting, where the file has it. */
  pages?: number[];
}

/** What stands in the student column of the row that holds the teacher's own pages. */
export const TEACHER_ROW = "(teacher's page)";
export const SHORTEST_SERIES = 3;

/** Seconds between the steps of a series of pages. */
export const STEP = 10;
