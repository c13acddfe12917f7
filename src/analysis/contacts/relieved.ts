import { at } from "../../core/collections.ts";
import type { Attended, Course, Relief, Student, Work } from "../../course/course.ts";
import { excusesOf } from "../../course/snapshot/duty.ts";
import { snapshot as snapshotAt } from "../../course/snapshot/snapshot.ts";
import type { Snapshot } from "../../course/snapshot/standing.ts";
import type { Relieved } from "../result.ts";
import { type Concerns, concernsOf } from "./list.ts";
import { isExcused } from "./notes.ts";

/** More time of their own that has no date never runs out, so the teacher must be told whom it keeps off the list. */
const hasOpenEnd = (work: Work | null | undefined): boolean =>
  work?.moreTime?.shared.length === 0 && !work.tries.some(({ done }) => done);

/** The kinds of the teacher's word that have relieved a student of anything. */
function reliefsOf(snapshot: Snapshot, student: number): Relief[] {
  const { course, asOf } = snapshot;
  const reliefs = new Set<Relief>();
  if (excusesOf(snapshot, student).some(({ from }) => from <= asOf)) reliefs.add("excuse");
  const { away } = at(course.students, student);
  if (away.some(({ source, value }) => source === "sheet" && value.from <= asOf)) reliefs.add("departure");
  if (course.attendance?.[student]?.some(({ byRemark }) => byRemark)) reliefs.add("remark");
  for (const { work } of course.assessments) for (const cause of work[student]?.relieved?.by ?? []) reliefs.add(cause);
  if (course.assessments.some(({ work }) => hasOpenEnd(work[student]))) reliefs.add("extension");
  return reliefs.has("departure") ? ["departure"] : [...reliefs].sort();
}

/** The course as it would be if nothing had relieved the `chosen` students. */
function withoutRelief(course: Course, chosen: ReadonlyMap<number, unknown>): Course {
  const asItWas = (work: Work | null, student: number): Work | null =>
    work && chosen.has(student)
      ? { ...work, ...work.relieved?.before, ...(hasOpenEnd(work) && { moreTime: undefined }) }
      : work;
  const asMarked = (one: Attended): Attended => (one.byRemark ? { ...one, mark: "absent" } : one);
  const asInMoodle = (one: Student): Student => ({
    ...one,
    notes: [],
    away: one.away.filter(({ source }) => source !== "sheet"),
  });
  return {
    ...course,
    students: course.students.map((one, student) => (chosen.has(student) ? asInMoodle(one) : one)),
    assessments: course.assessments.map((one) => ({ ...one, work: one.work.map(asItWas) })),
    attendance: course.attendance?.map((own, student) => (chosen.has(student) ? own.map(asMarked) : own)) ?? null,
  };
}

/** Those who would be on the list but for a remark, an excuse that has ended, an extension, or word that they left. */
export function relievedOf(snapshot: Snapshot, { all }: Concerns): Relieved[] {
  const { course, asOf, known } = snapshot;
  const causes = new Map<number, Relief[]>();
  for (const student of known) {
    const reliefs = reliefsOf(snapshot, student);
    if (reliefs.length && !all.get(student)?.isListed && !isExcused(snapshot, student)) causes.set(student, reliefs);
  }
  if (!causes.size) return [];
  return concernsOf(snapshotAt(withoutRelief(course, causes), asOf)).listed.flatMap(({ student }) => {
    const by = causes.get(student);
    return by ? { student: at(course.students, student).key, by } : [];
  });
}
