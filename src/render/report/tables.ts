import { QUADRANTS } from "../../analysis/result.ts";
import type { CsvTable, DataTable } from "../data-table.ts";
import { materialsTable, quizzesTable } from "./course-tables.ts";
import { attendanceTable, courseworkGridTable, courseworkTable, dueSoonTable } from "./coursework-tables.ts";
import { deviationsTable, heatMapTable, outliersTable } from "./heat-map-tables.ts";
import { missedQuestionsGridTable, missedQuestionsTable, questionsTable } from "./questions-tables.ts";
import { contactsTable, mailMerge, studentsTable, weeklyClicksTable } from "./student-tables.ts";
import type { View } from "./view.ts";

const SHEETS = [
  contactsTable,
  heatMapTable,
  deviationsTable,
  outliersTable,
  weeklyClicksTable,
  materialsTable,
  quizzesTable,
  studentsTable,
];

/** These are left out where they have no rows. */
const OPTIONAL_SHEETS = [
  courseworkGridTable,
  courseworkTable,
  dueSoonTable,
  attendanceTable,
  questionsTable,
  missedQuestionsGridTable,
];

/** The workbook's sheets, each of which is also a CSV file. */
export const reportTables = (view: View): DataTable[] => [
  ...SHEETS.map((table) => table(view)),
  ...OPTIONAL_SHEETS.map((table) => table(view)).filter(({ rows }) => rows.length),
];

/** The tables that are CSV files and no sheets. */
export const csvOnlyTables = (view: View): CsvTable[] => [
  ...[missedQuestionsTable(view)].filter(({ rows }) => rows.length),
  ...(view.result.course.anonymised ? [] : [mailMerge(view)]),
];

/** A tutor's sheets: those with a row for each student. */
export const tutorTables = (view: View): DataTable[] => [
  ...[contactsTable, heatMapTable, weeklyClicksTable, studentsTable].map((table) => table(view)),
  ...[courseworkGridTable, dueSoonTable, attendanceTable].map((table) => table(view)).filter(({ rows }) => rows.length),
];

/** What the workbook's words mean. */
export function glossary({
  result: { course, warnings },
  kind,
  messages: { glossary: words },
}: View): [string, string][] {
  return [
    words.course(course),
    words.click(course),
    words.window(kind),
    ...QUADRANTS.map((quadrant) => words.quadrant(quadrant, course)),
    words.nearBoundary(),
    words.tests(),
    words.risk(),
    ...warnings.map(({ message }) => words.warning(message)),
  ];
}
