import { DAY, WEEK } from "../../core/time.ts";
import { isMissed } from "../../course/snapshot/marks.ts";
import type { Snapshot } from "../../course/snapshot/standing.ts";
import { rankShares } from "../../stats/ranks.ts";
import { meanOf } from "../../stats/summary.ts";
import { hasScores, shareOf } from "../heat-map.ts";
import type { Attendance } from "./attendance.ts";

/** A student's scores as shares of the maximum, oldest first, with a missed quiz as 0. */
export function scoresWithMissed(snapshot: Snapshot): (student: number) => number[] {
  const quizzes = [...snapshot.undated, ...snapshot.ended];
  const scored = quizzes.filter(hasScores);
  // With a log alone, all that is known of a quiz is who sat it.
  if (!scored.length)
    return (student) =>
      quizzes.flatMap(({ marks }) => (isMissed(marks[student]!) ? 0 : marks[student]!.status === "unmarked" ? 1 : []));
  return (student) => scored.flatMap((quiz) => (isMissed(quiz.marks[student]!) ? 0 : (shareOf(quiz, student) ?? [])));
}

/**
 * "Three ranks": the mean of a student's ranks in the class for mean score, latest score and recent
 * active days, turned so that higher is more concern. One for each of `snapshot.active`.
 */
export function risksOf(snapshot: Snapshot, attendance: Attendance): number[] {
  const { active, course } = snapshot;
  const scores = active.map(scoresWithMissed(snapshot));
  const days = active.map((student) => {
    const { linked, joined } = course.students[student]!;
    // Someone enrolled during the last four weeks is judged by the days that they had.
    const period = Math.min(4 * WEEK, attendance.clock - course.span.from + DAY);
    const had = Math.min(period, Math.max(WEEK, attendance.clock - (joined ?? 0)));
    return linked ? (attendance.activeDays(student) * period) / had : null;
  });
  const ranks = [scores.map(meanOf), scores.map((own) => own.at(-1) ?? null), days].map(rankShares);
  return active.map((_, index) => 1 - (meanOf(ranks.flatMap((rank) => rank[index] ?? [])) ?? 0.5));
}
