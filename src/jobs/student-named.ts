import { only } from "../core/collections.ts";
import { ClassheatError } from "../core/error.ts";
import { listed, matching, resembles, suggestion } from "../core/text.ts";
import type { Course, Student } from "../course/course.ts";
import { namesOf } from "../course/people/names.ts";

/** The one student whom a typed name, email or id means. Under `--anonymise` a refusal names nobody. */
export function studentNamed({ students, settings }: Course, typed: string): Student {
  const fits = matching(typed, students, (student) => [...namesOf(student), String(student.moodleId ?? "")]);
  const one = only(fits);
  if (one) return one;
  const labelsOf = (some: readonly Student[]): string[] => (settings.anonymise ? [] : some.map(({ label }) => label));
  if (!fits.length) {
    const alike = labelsOf(students).filter((label) => resembles(typed, label));
    throw new ClassheatError(`--student: no student matches "${typed}".${suggestion(typed, alike)}`);
  }
  const who = listed(labelsOf(fits), 4);
  throw new ClassheatError(
    `--student: "${typed}" fits ${fits.length} students${who && `: ${who}`}. Give more of the name, or the email or Moodle id.`,
  );
}
