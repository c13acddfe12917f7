import type { Notices } from "../../core/notices.ts";
import { labelOf, type PersonRef } from "../../sources/people.ts";
import type { ContactRecord } from "../../sources/sheets/contacted.ts";
import type { Student } from "../course.ts";
import { studentDirectory } from "./names.ts";

/** Pairs the rows of a teacher's file with students, and warns of the rows that fit nobody or several. */
export function matchRows<T extends { person: PersonRef; line: number }>(
  students: readonly Student[],
  file: string,
  rows: T[],
  notices: Notices,
): [Student, T][] {
  const directory = studentDirectory(students);
  const found = rows.map((row) => ({ row, fits: directory.find(row.person) }));
  const unmatched = found.filter(({ fits }) => fits.length !== 1);
  if (unmatched.length) {
    const personal = unmatched.map(({ row, fits }) => ({
      who: labelOf(row.person),
      line: row.line,
      several: fits.length > 1,
    }));
    notices.warn("unmatched-rows/record", { file, count: unmatched.length, personal });
  }
  return found.flatMap(({ row, fits }): [Student, T][] => (fits.length === 1 ? [[students[fits[0]!]!, row]] : []));
}

export function attachNotes(students: Student[], records: readonly ContactRecord[], notices: Notices): void {
  for (const { file, rows } of records) {
    for (const [student, { date, text, excusedUntil }] of matchRows(students, file, rows, notices)) {
      student.notes = [...student.notes, { date, text, excusedUntil }].sort((a, b) => a.date - b.date);
    }
  }
}
