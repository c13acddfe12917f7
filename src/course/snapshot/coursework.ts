import { at, count } from "../../core/collections.ts";
import type { Time } from "../../core/time.ts";
import { DAY, endOfMinute } from "../../core/time.ts";
import type { Assessment, Work } from "../course.ts";
import { deadlineOf, isActive, isAssignment } from "../course.ts";
import type { Fact } from "../facts/fact.ts";
import { factFrom, mostTrusted } from "../facts/fact.ts";
import type { Mark, Status } from "./marks.ts";
import { isFinished, isZeroForNothing } from "./marks.ts";
import { mayBeUnlogged } from "./outside-log.ts";
import type { Snapshot, Standing } from "./standing.ts";

export type WorkState = "on time" | "late" | "missing" | "draft" | "not due" | "excused" | "not enrolled" | "unknown";

/** One student's part in one assignment, by their own deadline. */
export interface HandIn {
  state: WorkState;
  /** Null if it is not known. */
  due: Time | null;
  done: boolean;
  /** Null if it is not done, or nothing shows when it was handed in. */
  handedIn: Time | null;
}

export interface Coursework extends Standing {
  /** The class's deadline, or else when most had handed it in. Null while neither is known. */
  due: Fact<Time> | null;
  hasFallenDue: boolean;
  /** Of those for whom it is due, the share who have handed it in. */
  turnout: number;
  /** The same share, of all who were set it, whether or not it is due for them yet. */
  classShare: number;
  /** By student. */
  handIns: HandIn[];
}

const UNDONE: Partial<Record<Status, WorkState>> = {
  excused: "excused",
  "not enrolled": "not enrolled",
  unknown: "unknown",
};

function stateIfDone({ inTimeUntil, moreTime }: Work, handedIn: Time | null, due: Time | null): WorkState {
  if (inTimeUntil === Infinity) return "on time";
  if (handedIn === null || due === null) return "unknown";
  // A deadline is set to the minute, and some files give times only to the minute.
  if (handedIn <= endOfMinute(due)) return "on time";
  return moreTime ? "unknown" : "late";
}

function stateIfNotDone(
  { status, excuse, begun }: Mark,
  { facts }: Assessment,
  isDue: boolean,
  isMarked: boolean,
): WorkState {
  const settled = UNDONE[status];
  if (settled) return settled;
  if (excuse === "more-time") return "unknown";
  if (status === "pending") return "not due";
  if (!isDue) return isMarked ? "unknown" : "not due";
  if (facts.optional?.value) return "unknown";
  return begun ? "draft" : "missing";
}

function handInOf(
  { course, asOf, graded }: Snapshot,
  standing: Standing,
  student: number,
  classDue: Time | null,
): HandIn {
  const [{ students }, { assessment, marks }] = [course, standing];
  const [mark, work] = [at(marks, student), at(assessment.work, student)];
  const due = deadlineOf(assessment, work)?.value ?? null;
  const hasHandedIn = !!work?.tries.some(({ done, assumed }) => done && !assumed);
  const isBareZero = isZeroForNothing(mark, work) && assessment.module !== null;
  const isGivenAfterLog = course.newestDownload > course.span.to + DAY && !work?.marked && !work?.notInAt;
  const isUntraced = !at(students, student).linked && !work?.notInAt;
  if (work && isBareZero && (isGivenAfterLog || isUntraced || mayBeUnlogged(course, asOf, standing, work)))
    return { state: "unknown", due, done: false, handedIn: null };
  if (!work || !isFinished(mark) || isBareZero)
    return {
      state: stateIfNotDone(mark, assessment, (due ?? classDue) !== null, graded.undated.includes(standing)),
      due,
      done: false,
      handedIn: null,
    };
  const handedIn = hasHandedIn ? (mark.finishes[0] ?? null) : null;
  // Moodle credits a team's work to those who have left it too.
  if (handedIn !== null && !isActive(at(students, student), handedIn))
    return { state: "not enrolled", due, done: false, handedIn: null };
  return { state: stateIfDone(work, handedIn, due), due, done: true, handedIn };
}

function courseworkOf(standing: Standing, end: Time | null, snapshot: Snapshot): Coursework {
  const { active, asOf } = snapshot;
  const due = mostTrusted(standing.assessment.facts.deadline, factFrom("inferred", end));
  const handIns = standing.marks.map((_, student) => handInOf(snapshot, standing, student, due?.value ?? null));
  const own = active.map((student) => at(handIns, student));
  const done = count(own, (one) => one.done);
  const owing = count(own, ({ state }) => state === "missing" || state === "draft");
  const set = count(own, ({ state }) => state !== "excused" && state !== "not enrolled");
  return {
    ...standing,
    due,
    hasFallenDue: (due?.value ?? Infinity) <= asOf,
    handIns,
    turnout: done / Math.max(1, done + owing),
    classShare: done / Math.max(1, set),
  };
}

/** Every assignment that students can see, in order of deadline. */
export function courseworkIn(snapshot: Snapshot): Coursework[] {
  const { graded, asOf } = snapshot;
  const isShown = ({ assessment, marks }: Standing): boolean =>
    isAssignment(assessment) && (assessment.seenAt <= asOf || marks.some(isFinished));
  return [
    ...graded.ended.filter(isShown).map((standing) => courseworkOf(standing, standing.end, snapshot)),
    ...[...graded.undated, ...graded.open].filter(isShown).map((standing) => courseworkOf(standing, null, snapshot)),
  ].sort((a, b) => (a.due?.value ?? Infinity) - (b.due?.value ?? Infinity) || 0);
}
