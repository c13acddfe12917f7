import { entry } from "../../core/collections.ts";
import type { Span, Time } from "../../core/time.ts";
import { DAY, WEEK } from "../../core/time.ts";
import { By, Kind, type Log } from "../../sources/moodle/log/events.ts";

/** One account's enrolment, as far as the log shows it. */
export interface Enrolment {
  joined: Time | null;
  /** The last one has no end if they are still unenrolled. */
  away: Span[];
  edits: Time[];
  firstVisit: Time | null;
  lastVisit: Time | null;
  completed?: Time;
}

export const emptyEnrolment = (): Enrolment => ({
  joined: null,
  away: [],
  edits: [],
  firstVisit: null,
  lastVisit: null,
});

export const hasLeft = (enrolment: Enrolment): boolean => enrolment.away.at(-1)?.to === Infinity;

/** Unenrolling oneself logs a few more rows in the same moment, which are no sign of coming back. */
const SETTLING = 60;

/** At a visit: two edits since the one before, a week or more apart, are a suspension and its lifting. */
function noteSuspension({ edits, lastVisit, away }: Enrolment): void {
  const [from, to] = [edits.find((time) => time >= (lastVisit ?? 0)), edits.at(-1)];
  if (from && to && to - from >= WEEK) away.push({ from, to });
}

const byLog = new WeakMap<Log, Enrolment[]>();

export const enrolmentsOf = (log: Log): Enrolment[] => entry(byLog, log, () => readEnrolments(log));

function readEnrolments({ events, accounts }: Log): Enrolment[] {
  const enrolments = accounts.map(emptyEnrolment);
  const methods = new Map<number, number>();
  for (let row = 0; row < events.time.length; row++) {
    const account = events.account[row]!;
    if (account < 0) continue;
    const enrolment = enrolments[account]!;
    const time = events.time[row]!;
    const kind = events.kind[row];
    const absence = enrolment.away.length && hasLeft(enrolment) ? enrolment.away.at(-1)! : null;
    if (kind === Kind.enrolled || kind === Kind.roleAssigned) {
      if (enrolment.firstVisit === null && !enrolment.away.length) enrolment.joined ??= time;
      if (kind !== Kind.enrolled) continue;
      methods.set(account, entry(methods, account, () => 0) + 1);
      // Someone who is back within a day has only been moved from one way of enrolling to another.
      if (absence && time - absence.from < DAY) enrolment.away.pop();
      else if (absence) absence.to = time - 1;
    } else if (kind === Kind.unenrolled) {
      // Someone enrolled by two methods stays until both are removed.
      methods.set(account, Math.max(0, (methods.get(account) ?? 0) - 1));
      if (!absence && !methods.get(account)) enrolment.away.push({ from: time, to: Infinity });
    } else if (kind === Kind.enrolmentUpdated) {
      enrolment.edits.push(time);
    } else if (kind === Kind.courseCompleted) {
      enrolment.completed ??= time;
    } else if (events.by[row] === By.self) {
      if (enrolment.edits.length > 1 && !absence) noteSuspension(enrolment);
      enrolment.firstVisit ??= time;
      enrolment.lastVisit = time;
      if (absence && time > absence.from + SETTLING) absence.to = time - 1;
    }
  }
  return enrolments;
}
