import { at, mapKnown } from "../../core/collections.ts";
import { isoTime, type Time } from "../../core/time.ts";
import { meanOf } from "../../stats/summary.ts";
import { isAssignment } from "../course.ts";
import { ZONE_DOUBT } from "../people/departures.ts";
import type { Candidate, JoinContext } from "./builder.ts";
import { markIn } from "./work.ts";

/**
 * Sets aside the marks that the log shows to be out of date by `asOf`: those given or tried for again since the gradebook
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
  for (const { work } of all.filter(({ type }) => type === "quiz")) {
    const mean = meanOf(mapKnown(work, markIn)) ?? 0;
    // A score that was good enough stays, since the best attempt usually counts.
    for (const [student, own] of work.entries()) {
      const isRetaken = own?.tries.some(
        ({ finished }) => Number(finished) > downloaded + ZONE_DOUBT && Number(finished) <= asOf,
      );
      if (!own || !isRetaken || typeof own.recorded !== "number" || own.recorded >= mean) continue;
      own.recorded = "unmarked";
      names.add(at(students, student).label);
    }
  }
  if (names.size)
    notices.warn("stale-gradebook/marked-since", { downloaded: isoTime(downloaded), personal: [...names].sort() });
}
