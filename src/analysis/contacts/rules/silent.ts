import type { Time } from "../../../core/time.ts";
import { DAY, endOfDay, isoTime, WEEK } from "../../../core/time.ts";
import type { ClassPresence } from "../presence.ts";
import type { Evidence, Rule } from "../rule.ts";
import { editSinceVisit } from "../rule.ts";
import type { Results } from "../scores.ts";
import { gapOf, ownMean, satLatest } from "../scores.ts";
import { CLASS_IN, RECENT, SILENT } from "../thresholds.ts";

export interface Silent {
  days: number;
  /** Their last visit, or with `atLeast`, the day from which the log is unbroken. */
  lastSeen: string;
  /** They may have come on a day before that, which no log covers. */
  atLeast?: boolean;
  /** Where the count stops, if that is before the report's date. */
  until: string | null;
  /** The last visit is over half a year ago, so its year is not obvious. */
  longAgo: boolean;
  /** The share of their classmates who have been in since. */
  classShare: number;
  enrolmentEdited: string | null;
}

function hasClassMovedOn(presence: ClassPresence, since: Time): boolean {
  const share = presence.shareInSince(since);
  if (share >= CLASS_IN.most) return true;
  if (presence.inSessionSince(presence.opening) < CLASS_IN.waitForMost) return false;
  const isLong = presence.inSessionSince(since) >= CLASS_IN.waitForMost;
  return share >= CLASS_IN.half && (isLong || presence.shareOfSeenInSince(since) >= CLASS_IN.most);
}

export function isDoingWell(results: Results): boolean {
  const recent = results.scores.slice(-RECENT.scores);
  if (!recent.length || !satLatest(results)) return false;
  return gapOf(recent) <= 0 || ownMean(recent) >= SILENT.goodScore;
}

/** Since when the log shows that a student has not come. Null for someone whom it shows never to have come, or lacks. */
export function quietFrom({ student, lastVisit, presence: { loggedSince } }: Evidence): Time | null {
  if (!student.linked) return null;
  if (loggedSince === null) return lastVisit;
  if (lastVisit !== null) return Math.max(lastVisit, loggedSince);
  return (student.joined?.value ?? 0) < loggedSince ? loggedSince : null;
}

/** A course may be set to complete on anything, so nothing that the class has done may be missing. */
export const hasCompleted = ({ student, presence, results, work }: Evidence): boolean =>
  (student.completed ?? Infinity) <= presence.now && satLatest(results) && work.every(({ done }) => done);

export type NotSilent = "too-short" | "class-quiet" | "doing-well" | "completed";

/** Why the time since a student's last visit is not silence, if it is not. */
export function whyNotSilent(evidence: Evidence, lastVisit: Time): NotSilent | null {
  const { student, presence, results, timeOff } = evidence;
  if (hasCompleted(evidence)) return "completed";
  const enrolledAgain = student.away.findLast(({ value }) => value.to < presence.now)?.value.to ?? 0;
  if (presence.inSessionSince(Math.max(lastVisit, enrolledAgain), timeOff) < SILENT.after) return "too-short";
  if (!hasClassMovedOn(presence, endOfDay(lastVisit))) return "class-quiet";
  return isDoingWell(results) && presence.inSessionSince(lastVisit, timeOff) < SILENT.afterIfDoingWell
    ? "doing-well"
    : null;
}

/** No event of their own for a week of session, while the class carried on. */
export const silent: Rule<"silent", Silent> = {
  code: "silent",
  isWeak: (_, evidence) =>
    evidence.presence.inSessionSince(quietFrom(evidence) ?? 0, evidence.timeOff) < SILENT.strongAfter,
  find(evidence) {
    const { presence } = evidence;
    const lastVisit = quietFrom(evidence);
    if (lastVisit === null || (evidence.satUnlogged ?? 0) > lastVisit || whyNotSilent(evidence, lastVisit)) return null;
    const { now, clock } = presence;
    return {
      days: Math.floor((clock - lastVisit) / DAY),
      lastSeen: isoTime(lastVisit),
      ...(lastVisit !== evidence.lastVisit && { atLeast: true }),
      until: clock < now ? isoTime(clock) : null,
      longAgo: now - lastVisit > 26 * WEEK,
      classShare: presence.shareInSince(endOfDay(lastVisit)),
      enrolmentEdited: editSinceVisit(evidence),
    };
  },
  hasRecovered: () => true,
};
