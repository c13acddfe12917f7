import type { IdCoder } from "../analysis/advisers.ts";
import { type IdKind, type Ids, type Known, plainId } from "../analysis/join-people.ts";
import type { ReportData } from "../analysis/result.ts";
import { count, remembered } from "../core/collections.ts";
import type { Student } from "../course/course.ts";
import { type Standing, standings } from "../privacy/enrolments.ts";
import { pseudonyms } from "../privacy/pseudonyms.ts";
import { scrubber } from "../privacy/scrub.ts";

/** All that a batch keeps of one student in one course. `name` and `email` are as its report shows them. */
export interface StudentRow extends Omit<Known, "folder"> {
  name: string;
  email: string | null;
  standing: Standing;
}

export interface CourseStudents {
  anonymised: boolean;
  /** With every student's name blanked. The short name is not known of a course that was not read in this run. */
  title: string;
  shortName: string | null;
  rows: StudentRow[];
}

type Details = Pick<Student, "name" | "email" | "moodleId"> & { idNumber?: string | null };

/** What a report calls someone whose files give no name. */
const STAND_IN = /^(user )?\d+$|@/i;

/** What a report calls a course whose files give no name. Among many, its folder says more. */
const UNTITLED = "Course";

/** Identifiers stay as they are, or where names are hidden, become codes that are equal just when they are. */
export function idCoder(anonymised: boolean): IdCoder {
  if (!anonymised) return (_kind, id) => id;
  const code = pseudonyms();
  return (kind, id) => code(`${kind} ${id}`);
}

/** A report's students. While its course is still at hand, `real` gives who a key of the report stands for. */
export function studentsOf(
  report: ReportData,
  folder: string,
  { real, shortName }: { real?: Map<string, Details>; shortName?: string } = {},
): CourseStudents {
  const { anonymised } = report.course;
  const coded = idCoder(anonymised);
  const idsOf = (details?: Details): Ids => {
    const id = (kind: IdKind): string | null => {
      const plain = plainId(String(details?.[kind] ?? ""));
      return plain && coded(kind, plain);
    };
    return { email: id("email"), moodleId: id("moodleId"), idNumber: id("idNumber") };
  };
  // An anonymised report's titles have been blanked already.
  const classmates = anonymised ? [] : [...(real?.values() ?? report.students)];
  const title = report.course.name === UNTITLED ? folder : report.course.name;
  const scrub = remembered(scrubber(classmates));
  const standingOf = standings(report, title, scrub);
  const rows = report.students.map((student): StudentRow => {
    const details = real?.get(student.key) ?? (anonymised ? undefined : student);
    return {
      name: student.name,
      email: student.email,
      ids: idsOf(details),
      realName: details && !STAND_IN.test(details.name) ? details.name : null,
      standing: standingOf(student),
    };
  });
  return { anonymised, title: scrub(title), shortName: shortName ? scrub(shortName) : null, rows };
}

/** Whether two reports have one title, and most of the first's students are in the second. */
export function isSameClass({ rows }: CourseStudents, { rows: others }: CourseStudents): boolean {
  if (rows[0]?.standing.course !== others[0]?.standing.course) return false;
  const keys = new Set(others.map(({ standing }) => standing.student));
  return count(rows, ({ standing }) => keys.has(standing.student)) > rows.length / 2;
}
