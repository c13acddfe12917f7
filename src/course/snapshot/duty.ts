import { ascending, at, count, entry, mapKnown, quantile } from "../../core/collections.ts";
import type { Span, Time } from "../../core/time.ts";
import { DAY, startOfDay } from "../../core/time.ts";
import type { Assessment, Attended, Course, Note, Student, Work } from "../course.ts";
import { deadlineOf, hasJoined, isActive, isAssignment } from "../course.ts";
import type { Excuse } from "./marks.ts";
import { isUndone } from "./marks.ts";
import { lateEnrolmentTest, mayBeUnlogged } from "./outside-log.ts";
import type { Snapshot, Standing } from "./standing.ts";
import { EXCUSE_WITH_NO_START_DAYS, FAIR_NOTICE, GROUP_DONE, LATE_JOINER } from "./thresholds.ts";

// Whether a day, a class or a piece of work was a student's to attend to. Every reason for contact, the ranking and
// the tables ask here, so that a fact which relieves a student of one thing relieves them of all.

type Known = Pick<Snapshot, "course" | "asOf">;

/** The entries about a student so far. One with no date, or written after the log was downloaded, counts too. */
export function notesSoFar({ course, asOf }: Known, student: number): Note[] {
  return at(course.students, student).notes.filter(({ date }) => (date ?? 0) <= asOf || asOf >= course.span.to);
}

/** An excuse runs from its first day, or else from its row's date. Null if neither is before its end. */
export function startOfExcuse({ date, excusedFrom, excusedUntil }: Note): Time | null {
  const from = excusedFrom ?? date;
  return from !== null && startOfDay(from) <= (excusedUntil ?? 0) ? startOfDay(from) : null;
}

/** A student's excuses. One with no start covers only its last few days so far. */
export function excusesOf(known: Known, student: number): Span[] {
  return notesSoFar(known, student).flatMap((note) => {
    const to = note.excusedUntil;
    if (to === null) return [];
    const lastDay = startOfDay(Math.min(to, known.asOf));
    return { from: startOfExcuse(note) ?? lastDay - (EXCUSE_WITH_NO_START_DAYS - 1) * DAY, to };
  });
}

/** The periods in which nothing was asked of a student: before enrolment, while unenrolled, and while excused. */
export function timeOff(known: Known, student: number): Span[] {
  const { joined, away } = at(known.course.students, student);
  return [
    ...(joined ? [{ from: 0, to: joined.value }] : []),
    ...away.map(({ value }) => value),
    ...excusesOf(known, student),
  ];
}

const wasExcused = (known: Known, student: number, time: Time): boolean =>
  excusesOf(known, student).some(({ from, to }) => from <= time && time <= to);

/** The classes held so far. An absence is dropped if they were not enrolled, and is excused inside an excuse. */
export function classesOf(known: Known, student: number): Attended[] {
  const own = at(known.course.students, student);
  return (known.course.attendance?.[student] ?? []).flatMap((one): Attended[] => {
    if (one.time > known.asOf) return [];
    if (one.mark !== "absent") return [one];
    if (!hasJoined(own, one.time) || !isActive(own, one.time)) return [];
    return [wasExcused(known, student, one.time) ? { ...one, mark: "excused" } : one];
  });
}

function hadNoChance({ span }: Course, student: Student, due: Time): boolean {
  const joined = student.joined?.value ?? 0;
  const joinedJustBefore = joined > due - FAIR_NOTICE && joined > span.from + FAIR_NOTICE;
  return joined > due || joinedJustBefore || !isActive(student, due) || !isActive(student, due - FAIR_NOTICE);
}

/** Why work that fell due at `due` was not theirs to do then. A register's excuse covers a test on the same day. */
function reliefOn(known: Known, student: number, assessment: Assessment, due: Time): Excuse | null {
  const { course } = known;
  if (hadNoChance(course, at(course.students, student), due)) return "not-enrolled";
  const isThatDay = ({ mark, time }: Attended): boolean => mark === "excused" && startOfDay(time) === startOfDay(due);
  const wasOffThatDay = !isAssignment(assessment) && !!course.attendance?.[student]?.some(isThatDay);
  return wasOffThatDay || wasExcused(known, student, due) ? "excused-then" : null;
}

/** Makes the test for work that nothing dates, which may have fallen due in any of a student's time off. */
function undatedRelief(known: Known): (student: number) => Excuse | null {
  const { students, span } = known.course;
  const joinedAt = ({ joined }: Student): Time => Math.max(span.from, joined?.value ?? 0);
  const classJoined = quantile(ascending(students.map(joinedAt)), LATE_JOINER.share);
  return (student) => {
    if (joinedAt(at(students, student)) > classJoined + LATE_JOINER.after) return "not-enrolled";
    return excusesOf(known, student).some(({ from }) => from <= known.asOf) ? "excused-then" : null;
  };
}

/** Up to when the files would show that a student had done it. A gradebook shows a quiz, but not unmarked work. */
function shownUntil({ span, newestDownload }: Course, assessment: Assessment, { notInAt = 0 }: Work): Time {
  if (assessment.module === null) return Infinity;
  return Math.max(span.to, notInAt, isAssignment(assessment) ? 0 : newestDownload);
}

/** Makes the test of whether more time with no date may still be running. A group's ends once most of it has finished. */
function moreTimeTest({ marks }: Standing, asOf: Time): (work: Work) => boolean {
  const isDone = new Map<number[], boolean>();
  const hasFinished = (members: number[]): boolean => {
    const finishes = mapKnown(members, (student) => at(marks, student).finishes[0]);
    const shareBy = (time: Time): number => count(finishes, (finish) => finish <= time) / members.length;
    // Where no file says who is in the group, the whole class stands for it.
    const hasStopped = members.length < marks.length && finishes.every((finish) => finish <= asOf - GROUP_DONE.quiet);
    return shareBy(asOf - GROUP_DONE.after) >= (hasStopped ? GROUP_DONE.shareIfQuiet : GROUP_DONE.share);
  };
  const groupIsDone = (members: number[]): boolean => entry(isDone, members, () => hasFinished(members));
  return ({ moreTime }) => {
    if (!moreTime || asOf < moreTime.from || asOf >= (moreTime.until ?? Infinity)) return false;
    // Work may be reopened for a group of which most have done it.
    return asOf < moreTime.from + GROUP_DONE.quiet || !groupIsDone(moreTime.shared);
  };
}

/** When the class finished an assessment, or that it has yet to, or that it has but nothing says when. */
export type ClassEnd = Time | "open" | "undated";

/** Makes the function that says why, by their own facts, a student need not have done an assessment by now. */
export function reliefFrom(known: Known, standing: Standing, end: ClassEnd): (student: number) => Excuse | null {
  const { course, asOf } = known;
  const { assessment } = standing;
  const mayHaveMoreTime = moreTimeTest(standing, asOf);
  const mayHaveEnrolledLate = lateEnrolmentTest(course, asOf, standing);
  const whenUndated = end === "undated" ? undatedRelief(known) : null;
  const whenDue = (student: number, due: ClassEnd): Excuse | null => {
    if (typeof due !== "number") return whenUndated?.(student) ?? null;
    return due <= asOf ? reliefOn(known, student, assessment, due) : null;
  };
  return (student) => {
    const work = assessment.work[student];
    if (!work) return null;
    if (work.notTheirs) return "not-theirs";
    const deadline = deadlineOf(assessment, work)?.value;
    const relief = whenDue(student, deadline ?? (typeof end === "number" ? Math.min(end, asOf) : end));
    if (relief) return relief;
    // With no deadline known, it may have been due by the time that half had done it.
    const middle = standing.firstFinishes[standing.firstFinishes.length >> 1];
    const own = at(course.students, student);
    if (deadline === undefined && end !== "open" && middle && !(hasJoined(own, middle) && isActive(own, middle)))
      return "not-enrolled";
    if (mayHaveMoreTime(work)) return "more-time";
    if (asOf < (deadline ?? 0) || asOf <= (work.inTimeUntil ?? 0)) return "not-due";
    if ((deadline ?? 0) > shownUntil(course, assessment, work)) return "due-after-files";
    if (isUndone(at(standing.marks, student)) && mayBeUnlogged(course, asOf, standing, work)) return "outside-log";
    // A 0 may be a blank that was filled in, but "Fail" is said of someone who was there.
    const hasFailed =
      work.recorded === 0 && !!assessment.facts.pass && assessment.facts.pass.value === standing.maximum?.value;
    if (end !== "open" && !hasFailed && mayHaveEnrolledLate(student, deadline ?? (end === "undated" ? null : end)))
      return "enrolment-unknown";
    return work.perhapsByTeam ? "team-unknown" : null;
  };
}
