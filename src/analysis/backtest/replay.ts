import { count } from "../../core/collections.ts";
import type { Notice } from "../../core/notices.ts";
import { DAY, isoDate } from "../../core/time.ts";
import { type Course, isActive } from "../../course/course.ts";
import type { Snapshot } from "../../course/snapshot/standing.ts";
import { hasScores } from "../../course/snapshot/standing.ts";
import { auc } from "../../stats/ranks.ts";
import { meanOf } from "../../stats/summary.ts";
import { quadrantsOf } from "../column.ts";
import type { Concerns } from "../contacts/list.ts";
import { quizPoints } from "../heat-map.ts";
import { replay } from "../replay.ts";
import { checkOutcomes, type Outcomes } from "./outcomes.ts";
import { type Stop, weeksToReplay } from "./weeks.ts";

export const METHODS = ["classheat", "daysSinceVisit", "meanScore", "qiiiShare"] as const;
export type Method = (typeof METHODS)[number];

export interface BacktestWeek {
  /** The Sunday at whose end the list was made. */
  asOf: string;
  /** Students enrolled then whose outcome is known, and how many of them went on to fail or leave. */
  students: number;
  failed: number;
  /** How many names the list held. */
  listed: number;
  /** Null where a method has nothing to go on yet. */
  auc: Record<Method, number | null>;
  /** The share of the list who went on to fail or leave. Each plain rule gets a list of the same length. */
  precision: Record<Method, number | null>;
}

export interface Backtest {
  schemaVersion: 1;
  course: string;
  students: number;
  failed: number;
  /** The final, or the results sheet's column, that says how the term ended. */
  outcome: string;
  /** Students who are left out, since it says nothing of them. */
  withoutOutcome: number;
  /** The day on which the replay stops. */
  until: { date: string; cause: Stop["cause"] };
  weeks: BacktestWeek[];
  /** Over the weeks in which every method that ever has a figure has one. */
  meanAuc: Record<Method, number | null>;
  warnings: Notice[];
}

const byMethod = <T>(of: (method: Method) => T): Record<Method, T> =>
  Object.fromEntries(METHODS.map((method) => [method, of(method)])) as Record<Method, T>;

/** The share of positives among the `length` highest scores. Those tied at the cut share its places. */
function precisionAt(scores: number[], positive: boolean[], length: number): number | null {
  if (!length) return null;
  const cut = scores.toSorted((a, b) => b - a)[length - 1]!;
  const [above, tied] = [
    positive.filter((_, index) => scores[index]! > cut),
    positive.filter((_, index) => scores[index] === cut),
  ];
  return (count(above, Boolean) + ((length - above.length) * count(tied, Boolean)) / tied.length) / length;
}

function weekOf(
  snapshot: Snapshot,
  concerns: Concerns,
  failedOf: (student: number) => boolean | undefined,
): BacktestWeek {
  const { course, asOf, known } = snapshot;
  const { all, listed, presence } = concerns;
  const students = snapshot.active.filter((student) => failedOf(student) !== undefined);
  const failed = students.map((student) => failedOf(student)!);
  const scored = snapshot.ended.filter(hasScores);
  const quadrants = scored.map((quiz) => quadrantsOf(quizPoints(snapshot, quiz), course.settings.centre));
  const positions = new Map(known.map((student, position) => [student, position]));
  const rules: Record<Method, ((student: number) => number) | null> = {
    classheat: (student) => all.get(student)?.evidence.ranking.risk ?? 0,
    daysSinceVisit: (student) =>
      course.students[student]!.linked ? Math.floor((asOf - (presence.lastVisit(student) ?? 0)) / DAY) : 0,
    meanScore: scored.length ? (student) => -(all.get(student)?.evidence.ranking.signals.meanScore ?? 0.5) : null,
    qiiiShare: scored.length
      ? (student) => count(quadrants, (column) => column[positions.get(student)!] === "QIII") / scored.length
      : null,
  };
  const scores = byMethod((method) => rules[method] && students.map(rules[method]));
  const list = listed.slice(0, course.settings.top).flatMap(({ student }) => failedOf(student) ?? []);
  return {
    asOf: isoDate(asOf),
    students: students.length,
    failed: count(failed, Boolean),
    listed: list.length,
    auc: byMethod((method) => scores[method] && auc(scores[method], failed)),
    precision: byMethod((method) =>
      method === "classheat"
        ? meanOf(list.map(Number))
        : scores[method] && precisionAt(scores[method], failed, list.length),
    ),
  };
}

/** Replays a finished term week by week, with only what was known at the time. Someone who left with no outcome has failed. */
export function backtest(course: Course, outcomes: Outcomes): Omit<Backtest, "warnings"> {
  const failedOf = (student: number): boolean | undefined =>
    outcomes.failed.get(course.students[student]!) ??
    (isActive(course.students[student]!, course.span.to) ? undefined : true);
  const known = [...course.students.keys()].flatMap((student) => failedOf(student) ?? []);
  checkOutcomes(outcomes);
  const { sundays, stop } = weeksToReplay(course, outcomes);
  const weeks = replay(course, sundays, (snapshot, concerns) => weekOf(snapshot, concerns, failedOf));
  const used = METHODS.filter((method) => weeks.some((week) => week.auc[method] !== null));
  const comparable = weeks.filter((week) => used.every((method) => week.auc[method] !== null));
  return {
    schemaVersion: 1,
    course: course.name,
    students: known.length,
    failed: count(known, Boolean),
    outcome: outcomes.title,
    withoutOutcome: course.students.length - known.length,
    until: { date: isoDate(stop.time), cause: stop.cause },
    weeks,
    meanAuc: byMethod((method) => meanOf(comparable.flatMap((week) => week.auc[method] ?? []))),
  };
}
