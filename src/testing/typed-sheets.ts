// Twelve simulated students from 7 September to 4 October, with files that their teacher has typed.

import ExcelJS from "exceljs";
import { analyseCourse } from "../jobs/report.ts";
import { folder } from "./run.ts";
import { nameOf, simulate, weeklyQuizzes } from "./simulate.ts";

export const ALL = [...Array(12).keys()];

/** The log and the gradebook of a course that is healthy unless `options` say otherwise. */
export const downloads = (options = {}, kept = /^logs_| Grades/) =>
  Object.fromEntries(
    Object.entries(simulate({ size: 12, lastDay: 27, quizzes: weeklyQuizzes(2), ...options })).filter(([name]) =>
      kept.test(name),
    ),
  );

/** The files, with those whose names match edited. */
export const edited = (files, pattern, edit) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, pattern.test(name) ? edit(text) : text]));

export const sheet = (header, cells, students = ALL) =>
  [`Name,${header}`, ...students.map((student) => `${nameOf(student)},${cells(student)}`), ""].join("\n");

export const ADA = nameOf(0);
export const HEALTHY = downloads();
/** Ada stops coming on 18 September. */
export const SILENT = downloads({ away: (student, day) => student === 0 && day > 10 });
export const TWO_TESTS = "Test 1 (2026-09-21) /20,Test 2 (2026-09-28) /20";

/** A sheet in which Ada has these cells, and everyone else a fair mark in each. */
export const marks = (header, own) =>
  sheet(header, (one) => (one ? own.replace(/[^,]+/g, String(12 + (one % 7))) : own));

/** A workbook with a tab for each text, whose first tab `style` may change. */
export async function workbook(tabs, style = (_tab) => {}) {
  const book = new ExcelJS.Workbook();
  for (const [name, text] of Object.entries(tabs))
    book.addWorksheet(name).addRows(text.split("\n").map((row) => row.split(",")));
  style(book.worksheets[0]);
  return Buffer.from(await book.xlsx.writeBuffer());
}

/** The result for these files, with who is listed, who is named under the list, and the warnings' ids. */
export async function outcome(files, options = {}) {
  const result = await analyseCourse([folder(files)], options);
  const nameFor = (key) => result.students.find((one) => one.key === key).name;
  return {
    result,
    listed: [...result.contacts, ...result.moreContacts].map(({ student }) => nameFor(student)).sort(),
    relieved: result.relieved.map(({ student, by }) => `${nameFor(student)}: ${by}`),
    warned: result.warnings.map(({ id }) => id),
  };
}
