import type { TidyEvent } from "../../analysis/pivot/pivot.ts";
import {
  LEVELS,
  type Level,
  type Meeting,
  type Period,
  type Pivot,
  type PivotRow,
} from "../../analysis/pivot/result.ts";
import { listed } from "../../core/text.ts";
import { type DataTable, type Field, field, type Value } from "../data-table.ts";
import { type CsvParts, wideCsv } from "./csv-parts.ts";
import { statusOf } from "./meeting.ts";
import { filterNote, sentences } from "./scope.ts";

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

const MEASURES = {
  events: field("events", "Events", "integer"),
  clicks: field("clicks", "Clicks", "integer"),
  materials: field("distinct_materials", "Distinct materials", "integer"),
  students: field("distinct_students", "Distinct students", "integer"),
  days: field("active_days", "Active days", "integer"),
  sittings: field("estimated_sittings", "Estimated sittings", "integer"),
  minutes: field("estimated_minutes", "Estimated minutes", "integer"),
};

const measureField = ({ measure, allEvents }: Pivot): Field =>
  MEASURES[measure === "clicks" && allEvents ? "events" : measure];

/** What a cell holds: "Clicks", "Distinct students". */
export const measureName = (pivot: Pivot): string => measureField(pivot).label;

/** A header that starts with a digit is awkward in R, so "15min" is `minutes_15`. */
const levelKey = (level: Level): string => level.replace(/^(\d+)min/, "minutes_$1").replace("-", "_");
const levelLabel = (level: Level): string => level.replace(/^(\d+)min/, "Minutes $1");

export function pivotTitle(pivot: Pivot): string {
  const rows = pivot.dimensions.map((dimension) => (dimension === "when" ? "class or home" : dimension));
  return `${measureName(pivot)} by ${listed([...rows, ...pivot.levels])}`;
}

function labelFields({ dimensions }: Pivot): Field[] {
  const keyed = dimensions.includes("student") ? "student" : dimensions[0]!;
  return [
    field(`${keyed}_key`, `${capital(keyed)} key`),
    ...dimensions.map((dimension) => field(dimension, capital(dimension))),
  ];
}

const wideFields = (pivot: Pivot): Field[] => [
  ...labelFields(pivot),
  ...pivot.columns.map(
    (column): Field => ({ key: column.replace(/(?<=\d)T(?=\d)/, " "), label: column, kind: "heat" }),
  ),
  field("total", "Total", "integer"),
];

/** One row a label and one column a period, with no subtotals to trip up a script. */
export const widePivotCsv = (pivot: Pivot): CsvParts =>
  wideCsv(wideFields(pivot), pivot.rows, ({ key, path, counts, total }) => ({
    labels: [key, ...path],
    numbers: counts.concat(total),
  }));

/** One row a cell. */
export function longTable(pivot: Pivot): DataTable {
  const { levels, periods } = pivot;
  return {
    key: "pivot",
    name: "Pivot",
    about: sentences(`${pivotTitle(pivot)}, with a row for each cell.`, filterNote(pivot)),
    fields: [
      ...labelFields(pivot),
      ...levels.map((level) => field(levelKey(level), levelLabel(level))),
      field("start", "Start", "time"),
      measureField(pivot),
    ],
    rows: pivot.rows.flatMap(({ key, path, counts }) =>
      periods.map((period, column) => [
        key,
        ...path,
        ...levels.map((_, depth) => period.path[depth] ?? null),
        period.start,
        counts[column]!,
      ]),
    ),
  };
}

/**
 * For a workbook: a header row for each level of time, with subtotals under which finer columns and inner rows
 * fold.
 */
export function outlinedTable(pivot: Pivot): DataTable {
  const { dimensions, levels, periods, subtotalPeriods, rows, subtotalRows, totals } = pivot;
  const columns = [
    ...periods.map((period, index) => ({
      period,
      place: index,
      isSum: false,
      pick: (row: PivotRow) => row.counts[index]!,
    })),
    ...subtotalPeriods.map((period, index) => ({
      period: period as Period,
      place: period.after,
      isSum: true,
      pick: (row: PivotRow) => row.subtotals[index]!,
    })),
  ].sort((a, b) => a.place - b.place || b.period.path.length - a.period.path.length);
  const lines = [
    ...rows.map((row, index) => ({ row, place: index })),
    ...subtotalRows.map((row) => ({ row, place: row.last })),
    { row: totals, place: rows.length },
  ].sort((a, b) => a.place - b.place || b.row.path.length - a.row.path.length);

  const labels = labelFields(pivot);
  const banners = levels
    .slice(0, -1)
    .map((level, depth): Value[] => [
      ...labels.map((_, column) => (column === labels.length - 1 ? capital(level) : null)),
      ...columns.map(({ period }, column) =>
        period.path.slice(0, depth + 1).join() === columns[column - 1]?.period.path.slice(0, depth + 1).join()
          ? null
          : (period.path[depth] ?? null),
      ),
    ]);
  const periodFields = columns.map(
    ({ period: { path }, isSum }): Field => ({
      key: "",
      label: isSum ? `${path.at(-1)} total` : path.at(-1)!,
      kind: isSum ? "integer" : "heat",
      outline: path.length - 1,
    }),
  );
  return {
    key: "pivot",
    name: "Pivot",
    about: sentences(
      `${pivotTitle(pivot)}.`,
      filterNote(pivot),
      "Darker is more. Nested columns and rows fold with the + and − buttons in the margins.",
      "Totals of distinct counts are counted afresh, so they can be less than the sum of their cells.",
    ),
    thresholds: pivot.thresholds,
    banners,
    frozen: labels.length,
    fields: [...labels, ...periodFields, field("total", "Total", "integer")],
    rows: lines.map(({ row }) => [
      row.path.length < dimensions.length ? null : row.key,
      ...dimensions.map((_, depth) => row.path[depth] ?? (depth === row.path.length ? "Total" : null)),
      ...columns.map(({ pick }) => pick(row)),
      row.total,
    ]),
    outlines: lines.map(({ row }) => Math.max(0, row.path.length - 1)),
    sums: lines.map(({ row }) => row.path.length < dimensions.length),
  };
}

export function eventsTable(events: TidyEvent[]): DataTable {
  return {
    key: "events",
    name: "Events",
    about:
      "One row for each click, with every level of time as a column. Choose Insert > PivotTable to make " +
      "your own table from it.",
    fields: [
      field("student_key", "Student key"),
      field("student", "Student"),
      field("groups", "Groups"),
      field("material", "Material"),
      field("type", "Type"),
      field("time", "Time", "time"),
      field("when", "When"),
      ...LEVELS.map((level) =>
        field(levelKey(level), capital(levelLabel(level)), level === "week" || level === "day" ? "date" : "text"),
      ),
      field("clicks", "Clicks", "integer"),
    ],
    rows: events.map(({ student, label, groups, material, type, time, when, levels }) => [
      student,
      label,
      groups.join(", "),
      material,
      type,
      time,
      when,
      ...levels,
      1,
    ]),
  };
}

export function meetingTable({ materials, absent }: Meeting): DataTable {
  const openings = materials.flatMap(({ name, students }) =>
    students.map((one) => [one.student, one.label, name, statusOf(one), one.opened, one.delay, one.before, one.after]),
  );
  const absences = absent.map(({ student, label }) => [student, label, null, "not in Moodle", null, null, null, null]);
  return {
    key: "meeting",
    name: "Meeting",
    about:
      "When each student first opened each material during the meeting, and how many minutes after the " +
      "middle of the class.",
    fields: [
      field("student_key", "Student key"),
      field("student", "Student"),
      field("material", "Material"),
      field("status", "Status"),
      field("opened", "Opened", "time"),
      field("minutes_after_class", "Minutes after class", "decimal"),
      field("last_opened_before", "Last opened before", "time"),
      field("first_opened_after", "First opened after", "time"),
    ],
    rows: materials.length ? openings : absences,
  };
}
