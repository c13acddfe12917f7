import { overlap } from "../../../core/time.ts";
import type { Rule } from "../rule.ts";
import { rankingAgrees } from "../rule.ts";
import { ACTIVE_DAYS, RARELY_IN } from "../thresholds.ts";
import { hasCompleted, isDoingWell, silent } from "./silent.ts";

export interface RarelyIn {
  /** Days with a visit in the last four weeks: their own, and the class's median. */
  days: number;
  usualDays: number;
}

/** Among the riskiest, and in on half as many days as most, though never away for long enough to be silent. */
export const rarelyIn: Rule<"rarely-in", RarelyIn> = {
  code: "rarely-in",
  find(evidence) {
    const { ranking, usualActiveDays: usualDays, presence, lastVisit, timeOff, results } = evidence;
    const days = ranking.signals.activeDays;
    if (days === null || lastVisit === null || silent.find(evidence) || hasCompleted(evidence)) return null;
    const isUnlogged = (presence.loggedSince ?? 0) > presence.clock - ACTIVE_DAYS.period;
    if (isUnlogged || (evidence.satUnlogged ?? 0) > lastVisit) return null;
    // Someone who was excused or not enrolled for part of the period had fewer days to come on.
    const periodStart = Math.max(presence.opening, presence.clock - ACTIVE_DAYS.period);
    if (overlap({ from: periodStart, to: presence.clock }, timeOff) > 0) return null;
    if (presence.inSessionSince(periodStart) < RARELY_IN.after || usualDays < RARELY_IN.usualDays) return null;
    if (days > RARELY_IN.share * usualDays || isDoingWell(results) || !rankingAgrees(evidence)) return null;
    return { days: Math.round(days), usualDays: Math.round(usualDays) };
  },
  hasRecovered: ({ ranking, usualActiveDays }) =>
    Number(ranking.signals.activeDays) > RARELY_IN.share * usualActiveDays,
};
