import { count } from "../../../core/collections.ts";
import { isoTime } from "../../../core/time.ts";
import type { Rule } from "../rule.ts";
import { COURSEWORK } from "../thresholds.ts";
import type { SetWork } from "../work.ts";

export interface OwedWork {
  /** Those owed among the last few that were due, oldest first. */
  titles: string[];
  /** When the latest of them was due, if that is known. */
  due: string | null;
  /** The share of the class that has handed that one in. */
  turnout: number;
  /** Over the whole term. */
  owed: number;
  set: number;
}

/** The figures of a student's work that is in `state`, if any of it is recent. */
export function owedFigures(work: SetWork[], state: "missing" | "draft"): OwedWork | null {
  const recent = work.slice(-COURSEWORK.ofLast).filter((one) => one.state === state);
  const latest = recent.at(-1);
  if (!latest) return null;
  return {
    titles: recent.map(({ title }) => title),
    due: latest.due === null ? null : isoTime(latest.due),
    turnout: latest.classShare,
    owed: count(work, (one) => one.state === state),
    set: work.length,
  };
}

export const isOwed = ({ state }: SetWork): boolean => state === "missing" || state === "draft";

/** Whether the latest of their own assignments is still owed, or several recent ones are. */
export function isBehind(work: SetWork[]): boolean {
  const own = work.filter((one) => !one.team || isOwed(one));
  const latest = own.at(-1);
  return !!latest && (isOwed(latest) || count(own.slice(-COURSEWORK.ofLast), isOwed) >= COURSEWORK.several);
}

/** An assignment that is past their own deadline, and that the class has handed in. */
export const notHandedIn: Rule<"not-handed-in", OwedWork> = {
  code: "not-handed-in",
  find: ({ work }) => (isBehind(work) ? owedFigures(work, "missing") : null),
  mention: ({ work }) => owedFigures(work, "missing"),
  isWeak: ({ due, owed, set }, { work }) =>
    due === null && owed === 1 && set >= COURSEWORK.routine && !work.findLast(isOwed)?.team,
  hasRecovered: ({ work }) => work.at(-1)?.done === true && !isBehind(work),
};
