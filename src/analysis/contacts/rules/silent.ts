import type { Time } from "../../../core/time.ts";
import { DAY, endOfDay, isoTime, WEEK } from "../../../core/time.ts";
import type { ClassPresence } from "../presence.ts";
import type { Rule } from "../rule.ts";
import { editSinceVisit } from "../rule.ts";
import type { Results } from "../scores.ts";
import { gapOf, ownMean, satLatest } from "../scores.ts";
import { CLASS_IN, RECENT, SILENT } from "../thresholds.ts";

export interface Silent {
  days: number;
  lastSeen: string;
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
  return share >= CLASS_IN.half && presence.shareOfSeenInSince(since) >= CLASS_IN.most;
}

function isDoingWell(results: Results): boolean {
  const recent = results.scores.slice(-RECENT.scores);
  if (!recent.length || !satLatest(results)) return false;
  return gapOf(recent) <= 0 || ownMean(recent) >= SILENT.goodScore;
}

/** No event of their own for a week of session, while the class carried on. */
export const silent: Rule<"silent", Silent> = {
  code: "silent",
  find(evidence) {
    const { student, lastVisit, presence, results } = evidence;
    if (lastVisit === null || !hasClassMovedOn(presence, endOfDay(lastVisit))) return null;
    const { now, clock } = presence;
    const enrolledAgain = student.away.findLast(({ value }) => value.to < now)?.value.to ?? 0;
    if (presence.inSessionSince(Math.max(lastVisit, enrolledAgain)) < SILENT.after) return null;
    if (isDoingWell(results) && presence.inSessionSince(lastVisit) < SILENT.afterIfDoingWell) return null;
    return {
      days: Math.floor((clock - lastVisit) / DAY),
      lastSeen: isoTime(lastVisit),
      until: clock < now ? isoTime(clock) : null,
      longAgo: now - lastVisit > 26 * WEEK,
      classShare: presence.shareInSince(endOfDay(lastVisit)),
      enrolmentEdited: editSinceVisit(evidence),
    };
  },
  hasRecovered: () => true,
};
