import { at } from "../../core/collections.ts";
import { isoTime, type Time } from "../../core/time.ts";
import { isAssignment } from "../course.ts";
import { ZONE_DOUBT } from "../people/departures.ts";
import type { Candidate, JoinContext } from "./builder.ts";

/**
 * Sets aside the assignments' marks that the log shows to be out of date by `asOf`: those given again since the gradebook
 * was `downloaded`, and zeros given before the work last came in.
 */
export function clearStaleMarks(all: Candidate[], downloaded: Time, asOf: Time, context: JoinContext): void {
  const { submissions, studentOf, students, notices } = context;
  const names = new Set<string>();
  for (const { module, work, files } of all.filter(isAssignment)) {
    const logged = [...(submissions.get(module ?? -1) ?? [])];
    if (!files.length || !logged.some(([, { marked }]) => marked !== null)) continue;
    for (const [account, { finishes, lastMarked = 0 }] of logged) {
      const own = work[at(studentOf, account)];
      if (!own) continue;
      const isNewer = lastMarked > Math.max(downloaded + ZONE_DOUBT, own.recordedBy ?? 0) && lastMarked <= asOf;
      if (isNewer && (typeof own.recorded === "number" || !finishes.length)) {
        own.recorded = "unmarked";
        names.add(at(students, at(studentOf, account)).label);
      } else if (own.recorded === 0 && lastMarked < (finishes.findLast((finish) => finish <= asOf) ?? finishes[0] ?? 0))
        own.recorded = "blank";
    }
  }
  if (names.size)
    notices.warn("stale-gradebook/marked-since", { downloaded: isoTime(downloaded), personal: [...names].sort() });
}
