import { ascending, count, countUpTo, entry, reached } from "../../core/collections.ts";
import { DAY, HOUR, WEEK } from "../../core/time.ts";
import { isFinished, isMissed } from "./marks.ts";
import type { Ended, Snapshot } from "./standing.ts";

/** The share of the class that must finish within a day for a quiz to count as still being taken. */
const RUSH = 0.1;
/** The share of the class that makes a section, and not a few latecomers. */
const SECTION = 0.15;

/** Within a day of the rush, or for a quiz that never had one, while a steady trickle goes on. */
function stillBeingTaken({ asOf, active }: Snapshot, { firstFinishes }: Ended): boolean {
  const within = (period: number, until = asOf): number =>
    countUpTo(firstFinishes, until) - countUpTo(firstFinishes, until - period);
  if (within(DAY) >= Math.max(2, RUSH * active.length)) return true;
  return within(WEEK) >= 2 && firstFinishes.every((time) => within(DAY, time) < firstFinishes.length / 5);
}

/** Members of a group that has not sat the quiz at all. */
function waitingGroups({ course, active }: Snapshot, { marks }: Ended): number[] {
  const groups = new Map<string, number[]>();
  for (const student of active)
    for (const group of course.students[student]!.groups) entry(groups, group, () => []).push(student);
  const waiting = [...groups.values()]
    .filter((members) => count(members, (student) => isFinished(marks[student]!)) <= members.length / 10)
    .flat();
  return waiting.length >= SECTION * active.length ? waiting : [];
}

/** Students who usually sit days after the middle of the class, if they are many and their day has not passed. */
function waitingByHabit({ active, ended, asOf }: Snapshot, quiz: Ended): number[] {
  const earlier = ended.filter((other) => other.end < quiz.end && other.firstFinishes.length).slice(-4);
  if (!earlier.length || !quiz.firstFinishes.length) return [];
  const waiting = active.filter((student) => {
    if (!isMissed(quiz.marks[student]!)) return false;
    const lags = earlier.flatMap(({ marks, firstFinishes }) =>
      marks[student]!.finishes.slice(0, 1).map((time) => time - reached(firstFinishes, 0.25)),
    );
    const lag = lags.length ? reached(ascending(lags), 0.5) : 0;
    return lag > 12 * HOUR && asOf < reached(quiz.firstFinishes, 0.25) + lag + DAY;
  });
  return waiting.length >= SECTION * active.length ? waiting : [];
}

/** Turns "absent" into "pending" while the class, or the student's section of it, is still taking a quiz. */
export function applyGrace(snapshot: Snapshot): void {
  const { asOf, active } = snapshot;
  for (const quiz of snapshot.ended.filter(({ assessment }) => assessment.settings.end === undefined)) {
    const bySection = (): number[] =>
      asOf - quiz.end < WEEK ? [...waitingGroups(snapshot, quiz), ...waitingByHabit(snapshot, quiz)] : [];
    const waiting = stillBeingTaken(snapshot, quiz) ? active : bySection();
    for (const student of waiting) if (isMissed(quiz.marks[student]!)) quiz.marks[student]!.status = "pending";
  }
}
