import { at } from "../../core/collections.ts";
import { type Time, WEEK } from "../../core/time.ts";
import type { Course, Work } from "../course.ts";
import { isAssignment } from "../course.ts";
import { loggedSince } from "../unlogged.ts";
import type { Standing } from "./standing.ts";
import { FAIR_NOTICE } from "./thresholds.ts";

/** How long before the first hand-in that the log shows someone else may have handed in. */
const EARLY_BIRD = 2 * WEEK;

/** Whether work may have been handed in on a day that no log covers, with no other file to say that it was not. */
export function mayBeUnlogged(
  course: Course,
  asOf: Time,
  { assessment, firstFinishes }: Standing,
  work: Work,
): boolean {
  const since = loggedSince(course, asOf);
  if (since === null) return false;
  // A gradebook or a report shows who took a quiz, but a dash for an assignment may be work that is not marked yet.
  const restsOnLog = isAssignment(assessment) || !assessment.files.length;
  const lastKnown = Math.max(work.notInAt ?? 0, ...work.tries.map(({ started }) => started ?? 0));
  return restsOnLog && lastKnown < since && (firstFinishes[0] ?? 0) - EARLY_BIRD < since;
}

const hasMark = (work: Work | null | undefined): boolean => typeof work?.recorded === "number" && work.recorded > 0;

/** Whether any file shows a student in the course by `due`, or for work with no date, at work that is listed before it. */
function wasThere(
  { index, assessments }: Course,
  student: number,
  { assessment }: Standing,
  due: Time | null,
): boolean {
  if (due === null) {
    const earlier = assessments.slice(0, assessments.indexOf(assessment));
    return earlier.some(({ work, module }) => module === null && hasMark(work[student]));
  }
  if (index.lastVisit(student, due) !== null) return true;
  return assessments.some(({ work }) => work[student]?.tries.some(({ finished }) => (finished ?? Infinity) <= due));
}

/** Makes the test of whether a student may have enrolled after work was due, in rows that the log lacks. */
export function lateEnrolmentTest(
  course: Course,
  asOf: Time,
  standing: Standing,
): (student: number, due: Time | null) => boolean {
  const { students, index } = course;
  const since = loggedSince(course, asOf);

  // Whoever enrolled in those days also joined a group unseen, and it may have more time.
  const dependsOnGroup = since !== null && standing.assessment.work.some((work) => work?.moreTime?.shared.length);
  return (student, due) => {
    if (at(students, student).joined) return false;
    if (dependsOnGroup && index.lastVisit(student, since - 1) === null && course.gaps.length) return true;
    const isInUnloggedDays = since !== null && since > (due ?? 0) - FAIR_NOTICE;
    // The level "Participating" and the source "Web" can leave enrolments out of a log that has every day.
    const cameLater =
      due !== null && due > course.span.from && wasThere(course, student, standing, Number.MAX_SAFE_INTEGER);
    return (isInUnloggedDays || cameLater) && !wasThere(course, student, standing, due);
  };
}
