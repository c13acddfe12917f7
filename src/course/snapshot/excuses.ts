import { at, count } from "../../core/collections.ts";
import { WEEK } from "../../core/time.ts";
import { deadlineOf, isAssignment } from "../course.ts";
import type { ClassEnd } from "./duty.ts";
import { reliefFrom } from "./duty.ts";
import { membersByGroup, stillToSit } from "./grace.ts";
import type { Excuse, Mark, Status } from "./marks.ts";
import { isFinished, isUndone, isZeroForNothing } from "./marks.ts";
import type { Ended, Snapshot, Standing } from "./standing.ts";
import { SMALL_GROUP, UNKNOWN_DEADLINE, WHOLE_GROUP } from "./thresholds.ts";

const STATUSES: Record<Excuse, Status> = {
  "not-enrolled": "not enrolled",
  "excused-then": "excused",
  "not-theirs": "excused",
  "not-due": "pending",
  "due-after-files": "unknown",
  "outside-log": "unknown",
  "enrolment-unknown": "unknown",
  "more-time": "pending",
  "team-unknown": "unknown",
  "class-still-working": "pending",
};

const excused = (mark: Mark, excuse: Excuse | null): Mark =>
  excuse ? { ...mark, status: STATUSES[excuse], excuse, score: null, finishes: [] } : mark;

/** Excuses those whose own facts say that they have missed nothing, and notes who did it though they need not have. */
export function withOwnExcuses(known: Pick<Snapshot, "course" | "asOf">, standing: Standing, end: ClassEnd): Standing {
  const reliefOf = reliefFrom(known, standing, end);
  const marks = standing.marks.map((mark, student): Mark => {
    if (isUndone(mark) || isZeroForNothing(mark, at(standing.assessment.work, student)))
      return excused(mark, reliefOf(student));
    const relief = isFinished(mark) && end !== "undated" ? reliefOf(student) : null;
    return relief === "not-enrolled" || relief === "excused-then" ? { ...mark, relief } : mark;
  });
  return { ...standing, marks };
}

/** The members, now or before, of each group of which nobody has touched the assessment. */
function neverSet({ course, active, asOf }: Snapshot, { assessment, marks, end }: Ended): Set<number> {
  if (assessment.module === null) return new Set();

  const isUntouched = (members: number[]): boolean =>
    members.every((student) => !isFinished(at(marks, student)) && !at(marks, student).begun);
  const done = count(active, (student) => isFinished(at(marks, student)));
  const isTooMany = (members: number[]): boolean =>
    members.length >= WHOLE_GROUP ||
    (members.length >= SMALL_GROUP.fewest &&
      !assessment.facts.team?.value &&
      done >= SMALL_GROUP.restDone * (active.length - members.length) &&
      members.every((student) => (course.index.lastVisit(student, asOf) ?? 0) > end - WEEK));
  const notSet = new Map(
    [...membersByGroup(course, active)].filter(([, members]) => isUntouched(members) && isTooMany(members)),
  );
  const formerMembers = active.filter((student) =>
    at(course.students, student).formerGroups?.some((name) => notSet.has(name)),
  );
  return new Set([...notSet.values(), formerMembers].flat());
}

/** Where a student's deadline is not known, excuses them while the class, or their part of it, is still at work. */
export function withGrace(snapshot: Snapshot, quiz: Ended): Ended {
  const { assessment } = quiz;
  const seenUntil = Math.min(snapshot.asOf, snapshot.course.span.to);
  const isTooSoon = isAssignment(assessment) && seenUntil < quiz.end + UNKNOWN_DEADLINE;
  const [waiting, notSet] = [stillToSit(snapshot, quiz), neverSet(snapshot, quiz)];
  const graceOf = (student: number): Excuse | null => {
    const isDue = !!deadlineOf(assessment, at(assessment.work, student));
    if (!isDue && (isTooSoon || waiting.has(student))) return "class-still-working";
    return notSet.has(student) && !assessment.facts.windowEnd ? "not-theirs" : null;
  };
  return {
    ...quiz,
    marks: quiz.marks.map((mark, student) => (isUndone(mark) ? excused(mark, graceOf(student)) : mark)),
  };
}
