import { entry, only } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import type { CourseRecord } from "../../sources/record.ts";
import type { TutorTable } from "../../sources/sheets/tutors.ts";
import type { Student } from "../course.ts";
import { Directory } from "./names.ts";
import { matchRows } from "./notes.ts";

/** A tutor of the teacher's table, and the group that their students form. */
export interface Tutor {
  group: string;
  name: string | null;
  email: string | null;
  /** Their students' keys. */
  students: Set<string>;
}

/** The newest record of participants. An older one still has staff who have left. */
export const newestList = (records: readonly CourseRecord[]): CourseRecord | undefined =>
  records.find(({ enrolments }) => enrolments);

/** The tutors of the newest table. Each one's group is called after their address, or else their name. */
export function tutorsOf(
  students: readonly Student[],
  tables: readonly TutorTable[],
  records: readonly CourseRecord[],
  notices: Notices,
): Tutor[] {
  const table = tables.at(-1);
  if (!table) return [];
  for (const { file } of tables.slice(0, -1)) notices.warn("older-tutors", { file, newer: table.file });
  if (table.halfFilled.length) notices.warn("unmatched-rows/tutors", { file: table.file, lines: table.halfFilled });
  const staff = newestList(records)?.enrolments?.filter(({ student }) => !student) ?? [];
  const directory = new Directory(staff, ({ person }) => ({ names: [person.name ?? ""] }));
  const taken = new Set(students.flatMap(({ groups }) => groups));
  const tutors = new Map<string, Tutor>();
  for (const [student, { tutor }] of matchRows(students, table.file, table.rows, notices)) {
    const email = tutor.email ?? only(directory.byName(tutor.name))?.person.email ?? null;
    const label = email ?? tutor.name ?? "";
    const group = taken.has(label) ? `${label} (${table.file})` : label;
    entry(tutors, group, () => ({ group, name: tutor.name, email, students: new Set<string>() })).students.add(
      student.key,
    );
  }
  return [...tutors.values()];
}

/** The students, each in their tutors' groups too. The analysis never sees these, so a table of tutors changes no answer. */
export function withTutorGroups<T extends Pick<Student, "key" | "groups">>(
  students: readonly T[],
  tutors: readonly Tutor[] = [],
): T[] {
  return students.map((student) => {
    const own = tutors.filter((tutor) => tutor.students.has(student.key));
    return own.length ? { ...student, groups: [...student.groups, ...own.map(({ group }) => group)] } : student;
  });
}
