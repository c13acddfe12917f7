import { entry } from "../core/collections.ts";
import type { Time } from "../core/time.ts";
import { By, Kind, type Log } from "../sources/moodle/log/events.ts";

/** What the log shows of one account's work on one quiz or assignment. */
export interface Logged {
  starts: Time[];
  finishes: Time[];
  /** The site handed in an attempt, so the log has it later than the report does. */
  automatic: boolean;
  marked: Time | null;
}

/** By module, then by account. */
export type Submissions = Map<number, Map<number, Logged>>;

const WORK_EVENTS = new Set<number>([
  Kind.attemptStarted,
  Kind.attemptSubmitted,
  Kind.attemptAbandoned,
  Kind.workSubmitted,
  Kind.workMarked,
]);

export function submissionsOf({ events }: Log): Submissions {
  const submissions: Submissions = new Map();
  for (let row = 0; row < events.time.length; row++) {
    const kind = events.kind[row]!;
    if (!WORK_EVENTS.has(kind) || events.account[row]! < 0 || events.module[row]! < 0) continue;
    const byAccount = entry(submissions, events.module[row]!, () => new Map<number, Logged>());
    const logged = entry(
      byAccount,
      events.account[row]!,
      (): Logged => ({ starts: [], finishes: [], automatic: false, marked: null }),
    );
    const time = events.time[row]!;
    if (kind === Kind.attemptStarted) logged.starts.push(time);
    else if (kind === Kind.workMarked) logged.marked ??= time;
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
