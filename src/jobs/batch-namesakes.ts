import { at, groupBy, pick } from "../core/collections.ts";
import type { Student } from "../course/course.ts";
import { studentDirectory } from "../course/people/names.ts";
import { rowKey } from "../sources/sheets/contacted.ts";
import { courseOf, type LoadOptions, load } from "./load.ts";

// One course cannot tell that a name in a shared record fits someone else in another, so all are asked first.

/** A student whom a row of a shared record fits. */
export type Fit = Pick<Student, "email" | "moodleId"> & { row: string };

/** Whom the shared records fit in one course. Nothing is written. */
export async function fitsIn(path: string, options: LoadOptions): Promise<Fit[]> {
  const loaded = await load([path], options);
  const { students } = courseOf({ ...loaded, sources: { ...loaded.sources, contacted: [] } });
  const directory = studentDirectory(students);
  return loaded.sources.contacted
    .filter(({ shared }) => shared)
    .flatMap(({ file, rows }) =>
      rows.flatMap(({ person, line }) =>
        directory
          .find(person)
          .map((student) => ({ ...pick(at(students, student), "email", "moodleId"), row: rowKey(file, line) })),
      ),
    );
}

/** It takes an email or id that both have, and none that differs. */
function areOnePerson(a: Fit, b: Fit): boolean {
  const known = (["email", "moodleId"] as const).filter((field) => a[field] !== null && b[field] !== null);
  return known.length > 0 && known.every((field) => a[field] === b[field]);
}

/** The rows that fit more than one person. */
export function namesakeRows(fits: Fit[]): string[] {
  const fitsSeveral = (found: Fit[]): boolean => found.some((a) => found.some((b) => a !== b && !areOnePerson(a, b)));
  return [...groupBy(fits, ({ row }) => row)].filter(([, found]) => fitsSeveral(found)).map(([row]) => row);
}
