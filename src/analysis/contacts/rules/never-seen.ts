import { isoTime } from "../../../core/time.ts";
import type { Evidence, Rule } from "../rule.ts";
import { editSinceVisit } from "../rule.ts";
import { CLASS_IN, NEVER_SEEN } from "../thresholds.ts";
import { quietFrom } from "./silent.ts";

export interface NeverSeen {
  /** When they were enrolled, or else when the log begins. */
  since: string;
  sinceEnrolling: boolean;
  /** The share of their classmates who have been in. */
  classShare: number;
  enrolmentEdited: string | null;
}

/** Whether the log would show any visit of theirs, and has none, and no quiz in Moodle has a score of theirs. */
export const hasNeverCome = (evidence: Evidence): boolean =>
  evidence.student.linked && quietFrom(evidence) === null && evidence.satUnlogged === null;

/** No event of their own at all, though the class has been in. */
export const neverSeen: Rule<"never-seen", NeverSeen> = {
  code: "never-seen",
  find(evidence) {
    const { student, presence, logFrom, timeOff } = evidence;
    if (!hasNeverCome(evidence)) return null;
    const joined = student.joined?.value ?? 0;
    const waited = presence.inSessionSince(presence.opening, timeOff);
    const hadTimeOff = timeOff.some(({ from, to }) => from <= presence.clock && to > presence.opening);
    const fairWait = hadTimeOff ? NEVER_SEEN.afterTimeOff : NEVER_SEEN.after;
    const classShare = presence.shareInSince(joined);
    const mostHaveCome = classShare >= CLASS_IN.most && waited >= fairWait;
    const halfHaveLongCome = classShare >= CLASS_IN.half && waited >= CLASS_IN.waitForMost;
    if (!mostHaveCome && !halfHaveLongCome) return null;
    return {
      since: isoTime(Math.max(joined, logFrom)),
      sinceEnrolling: joined >= logFrom,
      classShare,
      enrolmentEdited: editSinceVisit(evidence),
    };
  },
  hasRecovered: () => true,
};
