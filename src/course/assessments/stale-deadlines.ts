import { count, mapKnown } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import { endOfMinute } from "../../core/time.ts";
import type { Candidate } from "./builder.ts";
import { markIn } from "./work.ts";

/** A deadline was not the class's if, of at least `fewest` hand-ins, no more than this share met it. */
const UNMET = { fewest: 5, share: 0.1 };

/** A mark with no hand-in may be for work that came in time, before the log begins. */
function wasUnmet({ facts: { deadline }, work }: Candidate): boolean {
  if (!deadline || !["moodle", "inferred"].includes(deadline.source)) return false;
  const times = mapKnown(work, (own) => {
    const first = own?.tries.find(({ done, assumed }) => done && !assumed);
    if (own?.deadline) return null;
    return first?.finished ?? (markIn(own) ? 0 : null);
  });
  const inTime = count(times, (time) => time <= endOfMinute(deadline.value));
  return times.length >= UNMET.fewest && inTime <= UNMET.share * times.length;
}

/** Drops the deadlines in Moodle's records that the class did not work to, such as last year's in a copied course. */
export function clearStaleDeadlines(all: Candidate[], notices: Notices): void {
  const stale = all.filter(wasUnmet);
  for (const assessment of stale) assessment.facts = { ...assessment.facts, deadline: null };
  if (stale.length) notices.warn("old-record/passed", { titles: stale.map(({ name }) => name) });
}
