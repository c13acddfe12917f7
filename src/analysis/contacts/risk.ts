import { at, mapKnown, quantile } from "../../core/collections.ts";
import { DAY, overlap } from "../../core/time.ts";
import { isAssignment } from "../../course/course.ts";
import { timeOff } from "../../course/snapshot/duty.ts";
import { isUndone } from "../../course/snapshot/marks.ts";
import type { Snapshot, Standing } from "../../course/snapshot/standing.ts";
import { shareOf } from "../../course/snapshot/standing.ts";
import { rankShares } from "../../stats/ranks.ts";
import { meanOf } from "../../stats/summary.ts";
import { hasOwnScores, isOwnWork } from "./items.ts";
import type { ClassPresence } from "./presence.ts";
import { inOrderOfTime } from "./results.ts";
import { ACTIVE_DAYS, MOST_LATENESS, ONE_SITTING, WEIGHTS } from "./thresholds.ts";

/** What a student is ranked on. Each is null where it is not known. */
export interface Signals {
  /** As shares of the maximum, with work not done as 0. */
  meanScore: number | null;
  latestScore: number | null;
  /** In the last four weeks of session. */
  activeDays: number | null;
  /** Mean days after the middle of the class that they hand work in. */
  lateness: number | null;
}

/** Where a student stands in the class. */
export interface Ranking {
  /** From 0 to 1; higher is more concern. */
  risk: number;
  /** The share of the class whose risk is higher, with half of those who tie. */
  place: number;
  signals: Signals;
  /** For each signal, the share of the class who do worse, with half of those who tie. */
  ranks: Signals;
  /** They have a mark for team work, which their mean and latest scores leave out. */
  withoutTeamMarks?: boolean;
}

/** A student's scores as shares of the maximum, oldest first, with work not done as 0 and no fall inside an excuse. */
function scoresWithMissed(snapshot: Snapshot): (student: number) => number[] {
  const scored = inOrderOfTime(snapshot).all.filter(hasOwnScores);
  const isExpected = ({ assessment }: Standing): boolean => assessment.chosen || isAssignment(assessment);
  return (student) => {
    const scores: number[] = [];
    for (const quiz of scored) {
      const mark = at(quiz.marks, student);
      const share = isUndone(mark) && isExpected(quiz) ? 0 : shareOf(quiz, student);
      if (share === null) continue;
      scores.push(mark.relief === "excused-then" ? Math.max(share, scores.at(-1) ?? 0) : share);
    }
    return scores;
  };
}

/** Days with a visit in the last four weeks of session, and any since, scaled up for a student who had time off. */
function activeDaysOf(snapshot: Snapshot, { clock, now, opening }: ClassPresence, student: number): number | null {
  const { course } = snapshot;
  if (!at(course.students, student).linked) return null;
  const days = course.index.activeDays(student, clock - ACTIVE_DAYS.period, now);
  const period = Math.min(ACTIVE_DAYS.period, clock - opening + DAY);
  const own = timeOff(snapshot, student).filter(({ to }) => to > opening);
  const off = overlap({ from: clock - period, to: clock }, own);
  return off ? (days * period) / Math.min(period, Math.max(ACTIVE_DAYS.shortest, period - off)) : days;
}

/** Makes the function that gives a student's lateness, over their own work of which the times are known. */
function latenessOf({ graded }: Snapshot): (student: number) => number | null {
  const timed = graded.ended
    .filter(({ firstFinishes, assessment }) => firstFinishes.length && isOwnWork(assessment))
    .map((quiz) => {
      const by = (share: number): number => quantile(quiz.firstFinishes, share);
      return { quiz, middle: by(0.5), slack: by(0.75) - by(0.25) < ONE_SITTING ? ONE_SITTING : 0 };
    });
  return (student) =>
    meanOf(
      mapKnown(timed, ({ quiz: { marks, assessment }, middle, slack }) => {
        const [mark, work] = [at(marks, student), assessment.work[student]];
        // Time that they were given is not lateness.
        if (mark.relief || work?.deadline || work?.moreTime || work?.tries[0]?.assumed) return null;
        const first = mark.finishes[0] ?? (isUndone(mark) || mark.excuse === "class-still-working" ? Infinity : null);
        if (first === null) return null;
        return first <= middle + slack ? 0 : Math.min(MOST_LATENESS, first - middle) / DAY;
      }),
    );
}

/** The weighted mean of the ranks that are known, turned so that higher is more concern. */
function riskFrom(ranks: Signals): number {
  const weights = ranks.meanScore === null ? { ...WEIGHTS, lateness: WEIGHTS.activeDays } : WEIGHTS;
  let [sum, total] = [0, 0];
  for (const signal of Object.keys(weights) as (keyof Signals)[]) {
    sum += weights[signal] * (ranks[signal] ?? 0);
    total += ranks[signal] === null ? 0 : weights[signal];
  }
  return total ? 1 - sum / total : 0.5;
}

/** Each active student's place in the class. */
export function rankingsOf(snapshot: Snapshot, presence: ClassPresence): Map<number, Ranking> {
  const { active } = snapshot;
  const [scoresOf, lateness] = [scoresWithMissed(snapshot), latenessOf(snapshot)];
  const signals = active.map((student): Signals => {
    const scores = scoresOf(student);
    const activeDays = activeDaysOf(snapshot, presence, student);
    return { meanScore: meanOf(scores), latestScore: scores.at(-1) ?? null, activeDays, lateness: lateness(student) };
  });
  const teamWork = Object.values(snapshot.graded)
    .flat()
    .filter(({ assessment }) => assessment.facts.team?.value);
  return new Map(
    rankedOn(signals).map((ranking, row) => {
      const student = at(active, row);
      const hasTeamMark = teamWork.some(({ marks }) => at(marks, student).score !== null);
      return [student, { ...ranking, withoutTeamMarks: hasTeamMark && ranking.signals.meanScore !== null }];
    }),
  );
}

/** Ranks students against one another. */
export function rankedOn(signals: Signals[]): Ranking[] {
  const ranksOn = (signal: keyof Signals, sign = 1): (number | null)[] =>
    rankShares(signals.map((own) => own[signal] && sign * own[signal]));
  const all = {
    meanScore: ranksOn("meanScore"),
    latestScore: ranksOn("latestScore"),
    activeDays: ranksOn("activeDays"),
    lateness: ranksOn("lateness", -1),
  };
  const ranks = signals.map(
    (_, place): Signals => ({
      meanScore: at(all.meanScore, place),
      latestScore: at(all.latestScore, place),
      activeDays: at(all.activeDays, place),
      lateness: at(all.lateness, place),
    }),
  );
  const risks = ranks.map(riskFrom);
  const places = rankShares(risks.map((risk) => -risk));
  return signals.map((own, row) => ({
    risk: at(risks, row),
    place: Number(places[row]),
    signals: own,
    ranks: at(ranks, row),
  }));
}
