// Twelve simulated students from 7 September to 4 October, with files that their teacher has typed.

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
