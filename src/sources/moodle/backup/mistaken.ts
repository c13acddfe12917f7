import { count } from "../../../core/collections.ts";
import { ClassheatError } from "../../../core/error.ts";
import { fold, quoted } from "../../../core/text.ts";
import type { FoundCourse } from "../../courses.ts";
import type { CourseRecord } from "../../record.ts";

const FEWEST_SHARED = 3;
const SHARE_OF_A_COPY = 0.75;

/** Whether another course's backup could be taken for this one's, as last year's can. */
export function resembles({ shortName = "", activities }: CourseRecord, { shortNames, logs }: FoundCourse): boolean {
  if (shortNames.some((own) => fold(own) === fold(shortName))) return true;
  const known = new Set(logs.flatMap(({ modules }) => modules.flatMap(({ names }) => names.map(fold))));
  // "Quiz 1" and "Final essay" are in many courses, so a few shared names show nothing.
  const shared = count(activities, ({ name }) => known.has(fold(name)));
  return shared >= FEWEST_SHARED && shared >= activities.length * SHARE_OF_A_COPY;
}

const described = (name: string | undefined, id: number | null | undefined): string =>
  [name && quoted(name), id && `id ${id}`].filter(Boolean).join(", ");

export const fromAnotherCourse = ({ file, shortName, courseId }: CourseRecord, course: FoundCourse): ClassheatError =>
  new ClassheatError(
    `${file}: this backup is from another course (${described(shortName, courseId)}) than the log (${described(course.shortNames[0], course.id)}). Back up the log's course instead, or remove it.`,
  );
