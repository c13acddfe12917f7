import type { Notice } from "../../core/notices.ts";
import type { Slot } from "../../settings/settings.ts";

/** From coarse to fine. */
export const LEVELS = [
  "quiz",
  "year",
  "half-year",
  "month",
  "week",
  "day",
  "hour",
  "30min",
  "15min",
  "minute",
] as const;
export type Level = (typeof LEVELS)[number];

/** "when" is class time against home study. */
export const DIMENSIONS = ["student", "material", "group", "type", "when"] as const;
export type Dimension = (typeof DIMENSIONS)[number];

export const MEASURES = ["clicks", "materials", "students", "days", "sittings", "minutes"] as const;
export type Measure = (typeof MEASURES)[number];

export const isStudyTime = (measure: Measure): boolean => measure === "sittings" || measure === "minutes";

/** A stretch of time that has a column, or a subtotal of the columns inside it. */
export interface Period {
  /** Its label at each level, from the coarsest down to its own. */
  path: string[];
  start: string;
}

export interface PivotRow {
  /** Its labels, joined. */
  label: string;
  /** Its label in each dimension, from the outermost down to its own. */
  path: string[];
  /** Its key in each of them. */
  keys: string[];
  /** The key of its student, or else of its outermost label. */
  key: string;
  moodleId: number | null;
  /** One for each of `columns`. Null for a student who is not linked to the log. */
  counts: (number | null)[];
  /** One for each of `subtotalPeriods`. */
  subtotals: (number | null)[];
  total: number | null;
}

/** How a row is labelled, from its member of each dimension down to its own. */
export function headingOf(
  members: { key: string; label: string }[],
  dimensions: Dimension[],
): Pick<PivotRow, "label" | "path" | "keys" | "key"> {
  const [path, keys] = [members.map(({ label }) => label), members.map(({ key }) => key)];
  return {
    label: path.join(" / ") || "Total",
    path,
    keys,
    key: keys[dimensions.indexOf("student")] ?? keys[0] ?? "total",
  };
}

export interface Opening {
  student: string;
  label: string;
  /** Null if they never opened it during the meeting. */
  opened: string | null;
  /** Minutes after half of those who opened it had. Negative is before. */
  delay: number | null;
  /** Whether they did anything at all in Moodle during the meeting. */
  present: boolean;
}

export interface Meeting {
  from: string;
  to: string;
  present: number;
  materials: { name: string; classOpened: string; students: Opening[] }[];
}

export interface Pivot {
  schemaVersion: 1;
  course: string;
  dimensions: Dimension[];
  levels: Level[];
  measure: Measure;
  allEvents: boolean;
  /** A column's first day, its first second if it is shorter than a day, or its quiz's name. */
  columns: string[];
  periods: Period[];
  /** `after` is the last of the columns that each sums up. */
  subtotalPeriods: (Period & { after: number })[];
  rows: PivotRow[];
  /** The subtotals of nested rows. Each sums up the rows from `first` to `last`. */
  subtotalRows: (PivotRow & { first: number; last: number })[];
  totals: PivotRow;
  /** The counts at which a cell's colour steps up. */
  thresholds: number[];
  /** Present if class time was asked for. */
  timetable?: Slot[];
  meeting?: Meeting;
  warnings: Notice[];
}
