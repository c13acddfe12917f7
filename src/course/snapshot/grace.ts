import { ascending, at, count, countUpTo, entry, quantile } from "../../core/collections.ts";
import type { Time } from "../../core/time.ts";
import { DAY, WEEK } from "../../core/time.ts";
import type { Course } from "../course.ts";
import { isFinished, isUndone } from "./marks.ts";
import type { Ended, Snapshot } from "./standing.ts";
import { GRACE } from "./thresholds.ts";

/** Within a day of the rush, or for work that never had one, while a steady trickle or weekly turns go on. */
function isStillBeingTaken({ asOf, active }: Snapshot, { firstFinishes }: Ended): boolean {
  const within = (period: number, until = asOf): number =>
    countUpTo(firstFinishes, until) - countUpTo(firstFinishes, until - period);
  if (within(DAY) >= Math.max(GRACE.fewest, GRACE.rush * active.length)) return true;
  if (within(WEEK) < GRACE.fewest) return false;
  const neverHad = (share: number, period: number): boolean =>
    firstFinishes.every((time) => within(period, time) / firstFinishes.length < share);
  return neverHad(GRACE.busiestDay, DAY) || neverHad(GRACE.busiestWeek, WEEK - DAY);
}

export function membersByGroup({ students }: Course, active: number[]): Map<string | number, number[]> {
  const groups = new Map<string | number, number[]>();
  for (const student of active) {
    const own = at(students, student);
    for (const group of own.groupIds ?? own.groups) entry(groups, group, () => []).push(student);
  }
  return groups;
}

/** Members of a group that has not sat the quiz at all. Someone who works alone is no group. */
function waitingGroups({ course, active }: Snapshot, { marks }: Ended): number[] {
  const groups = membersByGroup(course, active);
  const shareSat = (members: number[]): number =>
    count(members, (student) => isFinished(at(marks, student))) / members.length;
  return [...groups.values()].filter((members) => members.length > 1 && shareSat(members) <= GRACE.groupSat).flat();
}

/** Students who usually sit well after the rest of the class, and whose usual time is not yet a day past. */
function waitingByHabit({ active, ended, asOf }: Snapshot, quiz: Ended): number[] {
  if (!quiz.firstFinishes.length) return [];
  const earlier = ended
    .filter((other) => other.end < quiz.end && other.firstFinishes.length)
    .slice(-GRACE.habitQuizzes);
  const classTime = ({ firstFinishes }: Ended): Time => quantile(firstFinishes, GRACE.habitAfter);
  return active.filter((student) => {
    if (!isUndone(at(quiz.marks, student))) return false;
    const lags = earlier.flatMap((other) => {
      const [first] = at(other.marks, student).finishes;
      return first === undefined ? [] : [first - classTime(other)];
    });
    const lag = lags.length ? quantile(ascending(lags), 0.5) : 0;
    return lag > GRACE.habitLag && asOf < classTime(quiz) + lag + DAY;
  });
}

/** Who may yet sit a quiz whose deadline is not known, since the class, or their section of it, is still taking it. */
export function stillToSit(snapshot: Snapshot, quiz: Ended): Set<number> {
  const { asOf, active } = snapshot;
  if (isStillBeingTaken(snapshot, quiz)) return new Set(active);
  if (asOf - quiz.end >= GRACE.lasts) return new Set();
  const sections = [waitingGroups(snapshot, quiz), waitingByHabit(snapshot, quiz)];
  return new Set(sections.filter(({ length }) => length >= GRACE.section * active.length).flat());
}
