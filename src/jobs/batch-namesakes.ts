import { at, groupBy, only, pick } from "../core/collections.ts";
import type { Course, Student } from "../course/course.ts";
import { Directory, studentDirectory } from "../course/people/names.ts";
import { participantsNamed } from "../course/people/students.ts";
import type { Sources } from "../sources/kinds.ts";
import { typedPerson } from "../sources/people.ts";
import { rowKey } from "../sources/sheets/contacted.ts";
import { courseOf, type LoadOptions, load } from "./load.ts";

// One course cannot tell that a name in a shared file fits someone else in another, so all are asked first.

type Someone = Pick<Student, "email" | "moodleId">;

/** Someone who is meant by `entry`: a row of a shared record, or a name in the shared settings. */
export type Fit = Someone & { entry: string };
export type Fits = Record<"rows" | "names", Fit[]>;

/** Everyone with a name who is not a student, as the log and the participants list know them. */
function othersNamed(
  name: string,
  { log, studentOf }: Course,
  students: Directory<number>,
  sources: Sources,
): Someone[] {
  const others = log.accounts.filter((_, account) => at(studentOf, account) < 0);
  const ids = new Directory(others, ({ names }) => ({ names })).byName(name).map(({ id }) => id);
  const emails = participantsNamed(name, sources).filter((email) => !students.find(typedPerson(email)).length);
  if (ids.length === 1 && emails.length === 1) return [{ email: at(emails, 0), moodleId: only(ids) ?? null }];
  return [...ids.map((moodleId) => ({ email: null, moodleId })), ...emails.map((email) => ({ email, moodleId: null }))];
}

/** Whom the shared records, and the `names` in the shared settings, fit in one course. Nothing is written. */
export async function fitsIn(path: string, options: LoadOptions, names: string[]): Promise<Fits> {
  const loaded = await load([path], options);
  const { sources } = loaded;
  const course = courseOf({ ...loaded, sources: { ...sources, contacted: [] } });
  const directory = studentDirectory(course.students);
  const detailsOf = (student: number): Someone => pick(at(course.students, student), "email", "moodleId");
  const shared = sources.contacted.filter(({ shared }) => shared);
  return {
    rows: shared.flatMap(({ file, rows }) =>
      rows.flatMap(({ person, line }) =>
        directory.find(person).map((student) => ({ ...detailsOf(student), entry: rowKey(file, line) })),
      ),
    ),
    names: names.flatMap((name) => {
      const students = directory.find(typedPerson(name)).map(detailsOf);
      return [...students, ...othersNamed(name, course, directory, sources)].map((one) => ({ ...one, entry: name }));
    }),
  };
}

/** It takes an email or id that ties each to the rest, and none that differs. */
function areOnePerson(found: Someone[]): boolean {
  const fields = ["email", "moodleId"] as const;
  if (fields.some((field) => new Set(found.flatMap((one) => one[field] ?? [])).size > 1)) return false;
  const agree = (a: Someone, b: Someone): boolean => a === b || fields.some((field) => a[field] && b[field]);
  return found.some((a) => found.every((b) => agree(a, b)));
}

/** The entries that fit more than one person. */
export function withNamesakes(fits: Fit[]): string[] {
  return [...groupBy(fits, ({ entry }) => entry)].filter(([, found]) => !areOnePerson(found)).map(([entry]) => entry);
}
