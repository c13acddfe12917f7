import { at } from "../../core/collections.ts";
import { DAY } from "../../core/time.ts";
import { isAssignment } from "../../course/course.ts";
import { isFinished, isUndone } from "../../course/snapshot/marks.ts";
import type { Snapshot } from "../../course/snapshot/standing.ts";
import { shareOf } from "../../course/snapshot/standing.ts";
import { rankShares } from "../../stats/ranks.ts";
import { meanOf } from "../../stats/summary.ts";
import type { ClassPresence } from "./presence.ts";
import { hasOwnScores } from "./scores.ts";
import { ACTIVE_DAYS } from "./thresholds.ts";

/** A student's scores as shares of the maximum, oldest first, with a missed quiz as 0. */
export function scoresWithMissed({ graded }: Snapshot): (student: number) => number[] {
  const all = [...graded.undated, ...graded.ended];
  const scored = all.filter(hasOwnScores);
  return (student) =>
    (scored.length ? scored : all).flatMap((quiz) => {
      const mark = at(quiz.marks, student);
      if (isUndone(mark)) return quiz.assessment.chosen || isAssignment(quiz.assessment) ? 0 : [];
      // With a log alone, all that is known of a quiz is who sat it.
      if (!scored.length) return isFinished(mark) ? 1 : [];
      return shareOf(quiz, student) ?? [];
    });
}

/** Days with a visit in the last four weeks of session, and any since. A late enrolment's are scaled up to the whole. */
function activeDaysOf({ course }: Snapshot, { clock, now }: ClassPresence, student: number): number | null {
  const { linked, joined } = at(course.students, student);
  if (!linked) return null;
  const period = Math.min(ACTIVE_DAYS.period, clock - course.span.from + DAY);
  const enrolledFor = Math.min(period, Math.max(ACTIVE_DAYS.shortest, clock - (joined?.value ?? 0)));
  return (course.index.activeDays(student, clock - ACTIVE_DAYS.period, now) * period) / enrolledFor;
}

/**
 * "Three ranks": the mean of a student's ranks in the class for mean score, latest score and recent
 * active days, turned so that higher is more concern. One for each of `snapshot.active`.
 */
export function risksOf(snapshot: Snapshot, presence: ClassPresence): number[] {
  const { active } = snapshot;
  const scores = active.map(scoresWithMissed(snapshot));
  const signals = [
    scores.map(meanOf),
    scores.map((own) => own.at(-1) ?? null),
    active.map((student) => activeDaysOf(snapshot, presence, student)),
  ];
  const ranks = signals.map(rankShares);
  return active.map((_, place) => 1 - (meanOf(ranks.flatMap((rank) => rank[place] ?? [])) ?? 0.5));
}
