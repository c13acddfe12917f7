import type { Notices } from "../../core/notices.ts";
import { listed, plural } from "../../core/text.ts";
import { labelOf, type PersonRef } from "../../sources/people.ts";
import type { ContactRecord } from "../../sources/sheets/contacted.ts";
import type { Student } from "../course.ts";
import { studentDirectory } from "./names.ts";

/** Pairs the rows of a teacher's file with students, and warns of the rows that fit nobody or several. */
export function matchRows<T extends { person: PersonRef; line: number }>(
  students: Student[],
  file: string,
  rows: T[],
  notices: Notices,
): [Student, T][] {
  const directory = studentDirectory(students);
  const found = rows.map((row) => ({ row, fits: directory.find(row.person) }));
  const unmatched = found.filter(({ fits }) => fits.length !== 1);
  if (unmatched.length) {
    const who = unmatched.map(
      ({ row, fits }) => `${labelOf(row.person)} (line ${row.line}${fits.length ? ", several students" : ""})`,
    );
    notices.warn(
      "unmatched-rows",
      `${file}: ${plural(unmatched.length, "row does", "rows do")} not match one student. Check the spelling, or use an email.`,
      `Unmatched: ${listed(who, 20)}.`,
    );
  }
  return found.flatMap(({ row, fits }): [Student, T][] => (fits.length === 1 ? [[students[fits[0]!]!, row]] : []));
}

export function attachNotes(students: Student[], records: ContactRecord[], notices: Notices): void {
  for (const { file, rows } of records) {
    for (const [student, { date, text, excusedUntil }] of matchRows(students, file, rows, notices)) {
      student.notes = [...student.notes, { date, text, excusedUntil }].sort((a, b) => a.date - b.date);
    }
  }
}
