import { at, entry } from "../core/collections.ts";
import type { Time } from "../core/time.ts";
import { By, Kind, type Log, rowsOfKind } from "../sources/moodle/log/events.ts";

/** What the log shows of one account's work on one quiz or assignment. */
export interface Logged {
  starts: Time[];
  finishes: Time[];
  /** The site handed in an attempt, so the log has it later than the report does. */
  automatic: boolean;
  marked: Time | null;
  lastMarked?: Time;
}

/** By module, then by account. */
export type Submissions = Map<number, Map<number, Logged>>;

const WORK_EVENTS = [
  Kind.attemptStarted,
  Kind.attemptSubmitted,
  Kind.attemptAbandoned,
  Kind.workSubmitted,
  Kind.workMarked,
];
const WITHDRAWALS: number[] = [Kind.workRemoved, Kind.workReverted];

/** An upload or a hand-in, and whose it is. */
interface Step {
  logged: Logged;
  time: Time;
}

/** Takes back a submission's hand-ins. One that is reverted stays as a draft, and one that is removed leaves nothing. */
function withdraw(steps: Step[], isRemoved: boolean): void {
  for (const { logged, time } of steps) {
    logged.finishes = logged.finishes.filter((finish) => finish !== time);
    if (isRemoved) logged.starts = logged.starts.filter((start) => start !== time);
    else if (!logged.starts.length) logged.starts.push(time);
  }
  if (isRemoved) steps.length = 0;
}

export function submissionsOf({ events, modules }: Log): Submissions {
  const steps = new Map<string, Step[]>();
  // A submission is known by its id, or in a log with no ids, by whose it is.
  const stepsOf = (row: number): Step[] => {
    const object = at(events.object, row);
    return entry(steps, `${events.module[row]} ${object < 0 ? `of ${events.account[row]}` : object}`, () => []);
  };
  const submissions: Submissions = new Map();
  for (const row of rowsOfKind(events, ...WORK_EVENTS, ...WITHDRAWALS)) {
    const kind = events.kind[row]!;
    if (WITHDRAWALS.includes(kind)) withdraw(stepsOf(row), kind === Kind.workRemoved);
    if (WITHDRAWALS.includes(kind) || events.account[row]! < 0 || events.module[row]! < 0) continue;
    const byAccount = entry(submissions, events.module[row]!, () => new Map<number, Logged>());
    const logged = entry(
      byAccount,
      events.account[row]!,
      (): Logged => ({ starts: [], finishes: [], automatic: false, marked: null }),
    );
    const time = events.time[row]!;
    if (kind !== Kind.workMarked && modules[at(events.module, row)]?.type === "assign")
      stepsOf(row).push({ logged, time });
    if (kind === Kind.attemptStarted) logged.starts.push(time);
    else if (kind === Kind.workMarked) Object.assign(logged, { marked: logged.marked ?? time, lastMarked: time });
    else if (kind !== Kind.attemptAbandoned) {
      logged.finishes.push(time);
      logged.automatic ||= events.by[row] === By.other;
    }
  }
  return submissions;
}

/** Whether a log time falls in a report's minute. The row can be written a moment after the attempt's own time. */
export const inMinute =
  (minute: Time) =>
  (time: Time): boolean =>
    time >= minute && time <= minute + 61;
