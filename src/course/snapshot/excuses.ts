import { at, count, entry } from "../../core/collections.ts";
import type { Time } from "../../core/time.ts";
import type { Assessment, Course, Student, Work } from "../course.ts";
import { deadlineOf, isActive, isAssignment } from "../course.ts";
import { membersByGroup, stillToSit } from "./grace.ts";
import type { Excuse, Mark, Status } from "./marks.ts";
import { isFinished, isUndone } from "./marks.ts";
import type { Ended, Snapshot, Standing } from "./standing.ts";
import { FAIR_NOTICE, GROUP_DONE, UNKNOWN_DEADLINE, WHOLE_GROUP } from "./thresholds.ts";

const STATUSES: Record<Excuse, Status> = {
  "not-enrolled": "not enrolled",
  "excused-then": "excused",
  "not-theirs": "excused",
  "not-due": "pending",
  "due-after-files": "unknown",
  "more-time": "pending",
  "team-unknown": "unknown",
  "class-still-working": "pending",
};

/** The standing, with each undone mark given the excuse that `excuseOf` finds for that student, if any. */
function excusing<T extends Standing>(standing: T, excuseOf: (student: number) => Excuse | null): T {
  const marks = standing.marks.map((mark, student) => {
    const excuse = isUndone(mark) ? excuseOf(student) : null;
    return excuse ? { ...mark, status: STATUSES[excuse], excuse } : mark;
  });
  return { ...standing, marks };
}

function hadNoChance({ span }: Course, student: Student, due: Time): boolean {
  const joined = student.joined?.value ?? 0;
  const joinedJustBefore = joined > due - FAIR_NOTICE && joined > span.from + FAIR_NOTICE;
  return joinedJustBefore || !isActive(student, due);
}

/** Whether an excuse with a known start, and recorded by `asOf`, covers a time. */
const wasExcused = ({ notes }: Student, time: Time, asOf: Time): boolean =>
  notes.some(
    ({ date, excusedFrom, excusedUntil }) =>
      (date ?? 0) <= asOf && (excusedFrom ?? date ?? Infinity) <= time && time <= (excusedUntil ?? 0),
  );

/** Up to when the files would show that a student had done it. A gradebook shows a quiz, but not unmarked work. */
function shownUntil({ span, newestDownload }: Course, assessment: Assessment, { notInAt = 0 }: Work): Time {
  if (assessment.module === null) return Infinity;
  return Math.max(span.to, notInAt, isAssignment(assessment) ? 0 : newestDownload);
}

/** Makes the test of whether more time with no date may still be running. A group's ends once most of it has finished. */
function moreTimeTest({ marks }: Standing, asOf: Time): (work: Work) => boolean {
  const isDone = new Map<number[], boolean>();
  const finishedLongAgo = (student: number): boolean =>
    (at(marks, student).finishes[0] ?? asOf) <= asOf - GROUP_DONE.after;
  const groupIsDone = (members: number[]): boolean =>
    entry(
      isDone,
      members,
      () => members.length > 0 && count(members, finishedLongAgo) >= GROUP_DONE.share * members.length,
    );
  return ({ moreTime }) => !!moreTime && moreTime.from <= asOf && !groupIsDone(moreTime.shared);
}

/** Teachers type 0 for a test that was not sat, so during an excuse it is taken for an absence. */
function withoutExcusedZeros<T extends Standing>({ students }: Course, asOf: Time, standing: T, end: Time | null): T {
  if (end === null || standing.assessment.module !== null || isAssignment(standing.assessment)) return standing;
  const marks = standing.marks.map(
    (mark, student): Mark =>
      mark.score === 0 && wasExcused(at(students, student), end, asOf)
        ? { ...mark, status: "absent", score: null, finishes: [] }
        : mark,
  );
  return { ...standing, marks };
}

/** Excuses those whose own facts say that they have missed nothing. `end` is when the class finished, if it has. */
export function withOwnExcuses<T extends Standing>(course: Course, asOf: Time, standing: T, end: Time | null): T {
  const { assessment } = standing;
  const mayHaveMoreTime = moreTimeTest(standing, asOf);
  return excusing(withoutExcusedZeros(course, asOf, standing, end), (student) => {
    const work = assessment.work[student];
    if (!work) return null;
    const deadline = deadlineOf(assessment, work)?.value;
    if (work.notTheirs) return "not-theirs";
    const due = deadline !== undefined && deadline <= asOf ? deadline : deadline === undefined ? end : null;
    if (due !== null && hadNoChance(course, at(course.students, student), due)) return "not-enrolled";
    // An assignment can still be handed in afterwards, and a test cannot.
    if (due !== null && !isAssignment(assessment) && wasExcused(at(course.students, student), due, asOf))
      return "excused-then";
    if (mayHaveMoreTime(work)) return "more-time";
    if (asOf < (deadline ?? 0) || asOf <= (work.inTimeUntil ?? 0)) return "not-due";
    if ((deadline ?? 0) > shownUntil(course, assessment, work)) return "due-after-files";
    return work.perhapsByTeam ? "team-unknown" : null;
  });
}

/** The members of each group of which nobody has touched the assessment. */
function neverSet({ course, active }: Snapshot, { assessment, marks }: Ended): Set<number> {
  if (assessment.module === null) return new Set();
  const groups = [...membersByGroup(course, active).values()];
  const isUntouched = (members: number[]): boolean =>
    members.every((student) => !isFinished(at(marks, student)) && !at(marks, student).begun);
  return new Set(groups.filter((members) => members.length >= WHOLE_GROUP && isUntouched(members)).flat());
}

/** Where a student's deadline is not known, excuses them while the class, or their part of it, is still at work. */
export function withGrace(snapshot: Snapshot, quiz: Ended): Ended {
  const { assessment } = quiz;
  const seenUntil = Math.min(snapshot.asOf, snapshot.course.span.to);
  const isTooSoon = isAssignment(assessment) && seenUntil < quiz.end + UNKNOWN_DEADLINE;
  const [waiting, notSet] = [stillToSit(snapshot, quiz), neverSet(snapshot, quiz)];
  return excusing(quiz, (student) => {
    const isDue = !!deadlineOf(assessment, at(assessment.work, student));
    if (!isDue && (isTooSoon || waiting.has(student))) return "class-still-working";
    return notSet.has(student) && !assessment.facts.windowEnd ? "not-theirs" : null;
  });
}
