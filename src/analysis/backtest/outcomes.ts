import { ascending, at } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { quoted, rounded } from "../../core/text.ts";
import type { Time } from "../../core/time.ts";
import type { Assessment, Course, Student } from "../../course/course.ts";
import { isUndone } from "../../course/snapshot/marks.ts";
import { endOf, standingOf } from "../../course/snapshot/snapshot.ts";
import { hasScores } from "../../course/snapshot/standing.ts";

/** How the term ended. */
export interface Outcomes {
  /** The title of the final, or of the results sheet's column. */
  title: string;
  /** Whether each student failed or left. */
  failed: Map<Student, boolean>;
  /** The marks behind that, if there are any. */
  marks: number[];
  /** When the final ended. Null for a results sheet, and for a total or other mark with no date. */
  decided: Time | null;
}

/** Later than anything in the files. It is finite, since work never finished is taken to finish at infinity. */
const HINDSIGHT = Number.MAX_SAFE_INTEGER;

/** Outcomes from a final exam or a total. Missing it counts as failing. */
export function outcomesOfFinal(course: Course, final: Assessment, passMark: number): Outcomes {
  const standing = standingOf(final, HINDSIGHT);
  if (!hasScores(standing))
    throw new ClassheatError(
      `--final: no file gives marks for ${quoted(final.name)}. Add the gradebook, or its quiz report.`,
    );
  const known = course.students.flatMap((student, index): [Student, boolean][] => {
    const mark = at(standing.marks, index);
    if (mark.score !== null) return [[student, mark.score < passMark]];
    return isUndone(mark) ? [[student, true]] : [];
  });
  const marks = standing.marks.flatMap(({ score }) => score ?? []);
  return { title: final.name, failed: new Map(known), marks, decided: endOf(standing, HINDSIGHT) };
}

/** Refuses outcomes in which there is nothing to predict. */
export function checkOutcomes({ title, failed, marks }: Outcomes): void {
  const given = new Set(failed.values());
  if (given.size > 1) return;
  const sorted = ascending(marks);
  const remedy = marks.length
    ? `Its marks run from ${rounded(at(sorted, 0), 2)} to ${rounded(at(sorted, marks.length - 1), 2)}: give --pass-mark on that scale.`
    : "Give the results of those who passed and of those who did not.";
  throw new ClassheatError(
    `The outcomes in ${quoted(title)} are all alike: everyone ${given.has(true) ? "failed" : "passed"}, so there is nothing to predict. ${remedy}`,
  );
}
