import { at, count, mapKnown } from "../../core/collections.ts";
import { DAY, type Time } from "../../core/time.ts";
import type { Course } from "../../course/course.ts";
import type { Coursework, HandIn } from "../../course/snapshot/coursework.ts";
import type { Snapshot } from "../../course/snapshot/standing.ts";
import { COURSEWORK, MISSED } from "./thresholds.ts";

/** An assignment that a student has handed in, or should have. */
export interface SetWork extends HandIn {
  title: string;
  team: boolean;
  classShare: number;
  /** It fell due before they enrolled or while they were excused, so it does not matter when it came. */
  relieved: boolean;
}

/** Whether so many handed it in that it cannot be optional, or collected somewhere else. */
export function isForEveryone({ turnout }: Coursework, { due }: HandIn): boolean {
  return turnout >= (due === null ? MISSED.clearTurnout : COURSEWORK.turnout);
}

/** A student's work, oldest first. Where no deadline is known, what they handed in is no later than that, whenever others did. */
export function setWorkOf(coursework: Coursework[], student: number): SetWork[] {
  const timeOf = ({ due, handIns }: Coursework): Time =>
    Math.min(due?.value ?? Infinity, (due?.source === "inferred" && at(handIns, student).handedIn) || Infinity);
  const inOrder = coursework.toSorted((a, b) => timeOf(a) - timeOf(b) || 0);
  const isGraded = ({ assessment }: Coursework): boolean => assessment.files.length > 0;
  const hasGraded = coursework.some(isGraded);
  return mapKnown(inOrder, (assignment) => {
    const handIn = at(assignment.handIns, student);
    const isOwed = (handIn.state === "missing" || handIn.state === "draft") && isForEveryone(assignment, handIn);
    const { assessment, classShare, marks } = assignment;
    const relieved = !!at(marks, student).relief;
    const { name, facts } = assessment;
    // Neither work handed in ahead of the class, nor a form with no grade, makes up for what is owed.
    const isSet = handIn.done && assignment.hasFallenDue && (isGraded(assignment) || !hasGraded);
    return isSet || isOwed ? { title: name, team: !!facts.team?.value, classShare, relieved, ...handIn } : null;
  });
}

/** Whether the log has every day on which an attempt that the scores know of could have been made, from `start`. */
export const isLoggedFrom = ({ gaps, span, startsLate, newestDownload }: Course, start: Time): boolean =>
  !startsLate && start >= span.from && newestDownload <= span.to + DAY && gaps.every(({ to }) => to <= start);

/**
 * A score in a Moodle quiz shows a visit that the log may lack. See `Evidence.satUnlogged`. Where the log covers those
 * days and has the student's other visits, one such score was typed. Several since their last visit may be from the app.
 */
export function unloggedSitting({ graded, course, asOf }: Snapshot, student: number): Time | null {
  const lastVisit = course.index.lastVisit(student, asOf);
  const unlogged = mapKnown([...graded.ended, ...graded.open, ...graded.undated], (quiz) => {
    const { score, finishes } = at(quiz.marks, student);
    if (quiz.assessment.type !== "quiz" || !(Number(score) > 0) || finishes.length) return null;
    const [start = 0] = quiz.firstFinishes;
    const hasAttempt = quiz.assessment.work[student]?.tries.some(({ done, assumed }) => done && !assumed);
    return { start, mayBeTyped: !hasAttempt && lastVisit !== null && isLoggedFrom(course, start) };
  });
  const areSeveral = count(unlogged, ({ start }) => start > (lastVisit ?? 0)) > 1;
  const starts = unlogged.filter(({ mayBeTyped }) => areSeveral || !mayBeTyped).map(({ start }) => start);
  return starts.length ? Math.max(...starts) : null;
}
