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

export interface Person {
  /** Their key. */
  student: string;
  label: string;
}

export interface Opening extends Person {
  /** When they first opened it during the meeting. Null if they did not. */
  opened: string | null;
  /** When they last opened it before the meeting, and first opened it afterwards. */
  before: string | null;
  after: string | null;
  /** Minutes after half of those who opened it during the meeting had. Negative is sooner. */
  delay: number | null;
  /** Whether they did anything at all in Moodle during the meeting. */
  present: boolean;
}

export interface MeetingMaterial {
  name: string;
  /** How many opened it during the meeting, and when half of them had. */
  openedBy: number;
  classOpened: string;
  students: Opening[];
}

/** Its counts and times are the whole class's. A filter narrows only its lists of students. */
export interface Meeting {
  from: string;
  to: string;
  present: number;
  /** Those who did nothing in Moodle during it. */
  absent: Person[];
  materials: MeetingMaterial[];
  /** The names of old materials that some went back to, which are left out of `materials`. */
  revisited: string[];
}

/** What a table is narrowed to. An empty list narrows nothing. */
export interface Narrowing {
  students: Person[];
  groups: string[];
  materials: string[];
  only: "class" | "home" | null;
}

export interface Pivot {
  schemaVersion: 1;
  course: string;
  dimensions: Dimension[];
  levels: Level[];
  measure: Measure;
  allEvents: boolean;
  /** The first and last moment counted. */
  span: { from: string; to: string };
  filters: Narrowing;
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
  /** Present if a stretch is cut finer than the rest: its places in `columns`, and colour steps of its own. */
  opened?: { columns: number[]; thresholds: number[] };
  /** Present if class time was asked for. */
  timetable?: Slot[];
  meeting?: Meeting;
  warnings: Notice[];
}
