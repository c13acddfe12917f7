import { count } from "../../core/collections.ts";
import { isoTime, WEEK } from "../../core/time.ts";
import type { Snapshot } from "../../course/snapshot/standing.ts";
import { hasScores } from "../../course/snapshot/standing.ts";
import type { ClassPresence } from "./presence.ts";
import { HOLIDAY, THIN } from "./thresholds.ts";

/** Something that limits the contact list. Times are ISO text. */
export type Caveat =
  | { code: "no-scores"; hasScoreFiles: boolean }
  | { code: "undated-scores" | "short-log" | "small-class" }
  | { code: "few-quizzes"; quizzes: number }
  | { code: "term-ended"; on: string }
  | { code: "class-away"; since: string }
  | { code: "holiday"; from: string; to: string };

/** Why some days were not counted as silence, if any were not. */
function pauseOf({ course }: Snapshot, { now, quietSince, lulls }: ClassPresence): Caveat | null {
  const termEnd = course.settings.term?.to ?? Infinity;
  if (termEnd < now) return { code: "term-ended", on: isoTime(termEnd) };
  if (quietSince !== null) return { code: "class-away", since: isoTime(quietSince) };
  const lull = lulls.findLast(({ from, to }) => to > now - WEEK && to + 1 - from >= HOLIDAY.shortest);
  return lull ? { code: "holiday", from: isoTime(lull.from), to: isoTime(lull.to - 1) } : null;
}

export function caveatsOf(snapshot: Snapshot, presence: ClassPresence): Caveat[] {
  const { course, active } = snapshot;
  const { ended, undated } = snapshot.graded;
  const quizzes = count([...ended, ...undated], hasScores);
  const caveats: Caveat[] = [];
  const hasScoreFiles = course.assessments.some(({ files }) => files.length > 0);
  if (!quizzes) caveats.push({ code: "no-scores", hasScoreFiles });
  else if (quizzes < THIN.quizzes) caveats.push({ code: "few-quizzes", quizzes });
  if (snapshot.undated.some(hasScores)) caveats.push({ code: "undated-scores" });
  if (presence.now - course.span.from < THIN.log) caveats.push({ code: "short-log" });
  if (active.length < THIN.students) caveats.push({ code: "small-class" });
  const pause = pauseOf(snapshot, presence);
  return pause ? [...caveats, pause] : caveats;
}
