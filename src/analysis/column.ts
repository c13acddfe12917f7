import { ascending } from "../core/collections.ts";
import { isoTime, type Time } from "../core/time.ts";
import { type Hotelling, hotelling } from "../stats/hotelling.ts";
import { correlation, deviation, meanOf, medianOf, summarise } from "../stats/summary.ts";
import type { Cell, Gap, Quadrant, QuizColumn, Spread, Status, Three } from "./result.ts";

export interface Point {
  student: string;
  status: Status;
  clicks: number | null;
  score: number | null;
}

export interface ColumnSpec {
  name: string;
  kind: QuizColumn["kind"];
  start: Time | null;
  end: Time;
  selfPaced: boolean;
  maximum: number | null;
  maximumInferred: boolean;
  points: Point[];
}

export const noQuadrants = (): Record<Quadrant, number> => ({ QI: 0, QII: 0, QIII: 0, QIV: 0 });

const isPlaced = (point: Point): boolean => point.clicks !== null && point.score !== null;

function spreadOf(values: number[], centre: "mean" | "median"): Spread {
  const summary = summarise(values);
  return { ...summary, centre: summary[centre] };
}

/** A deviation of zero counts as above, but no clicks at all never does. */
function quadrantOf(clicks: number, clicksDeviation: number, scoreDeviation: number): Quadrant {
  const read = clicks > 0 && clicksDeviation >= 0;
  return scoreDeviation >= 0 ? (read ? "QI" : "QII") : read ? "QIV" : "QIII";
}

/** Each point's quadrant, or null where it lacks a score or clicks. */
export function quadrantsOf(points: Point[], centre: "mean" | "median"): (Quadrant | null)[] {
  const placed = points.filter(isPlaced);
  const centreOf = centre === "mean" ? meanOf : medianOf;
  const [clicks, score] = [centreOf(placed.map((one) => one.clicks!)), centreOf(placed.map((one) => one.score!))];
  return points.map((point) =>
    isPlaced(point)
      ? quadrantOf(point.clicks!, deviation(point.clicks!, clicks!), deviation(point.score!, score!))
      : null,
  );
}

/** About what one answer is worth: the smallest step between scores, kept within 2.5% to 10% of the maximum. */
function oneAnswer(scores: number[], maximum: number): number {
  const sorted = ascending([...new Set(scores)]);
  const step = sorted.slice(1).reduce((least, score, index) => Math.min(least, score - sorted[index]!), maximum / 10);
  return Math.max(step, maximum / 40);
}

function gapsOf(tests: Three<Hotelling>, placed: number): Gap[] {
  const reason = (test: Hotelling): string | null => ("reason" in test ? test.reason : null);
  if (!placed) return ["nobody"];
  if (placed === 1) return ["one-student"];
  if (reason(tests.clicks) === "too few") return ["too-few"];
  const gaps: Gap[] = [];
  if (reason(tests.score)) gaps.push("same-scores");
  if (reason(tests.clicks)) gaps.push("same-clicks");
  if (reason(tests.joint) === "too few") gaps.push("too-few-for-joint");
  if (reason(tests.joint) === "collinear") gaps.push("collinear");
  return gaps;
}

/** The paper's Figure 3 for one quiz or for the term: deviations, quadrants and Hotelling's T². */
export function columnOf(
  { name, kind, start, end, selfPaced, maximum, maximumInferred, points }: ColumnSpec,
  centre: "mean" | "median",
): QuizColumn {
  const placed = points.filter(isPlaced);
  const allClicks = placed.map((point) => point.clicks!);
  const allScores = placed.map((point) => point.score!);
  const [clicks, score] = [spreadOf(allClicks, centre), spreadOf(allScores, centre)];
  const tests = { clicks: hotelling(allClicks), score: hotelling(allScores), joint: hotelling(allClicks, allScores) };
  const three = (figure: "t2" | "p", index: number): Three => {
    const of = (test: Hotelling): number | null => ("reason" in test ? null : test[figure][index]!);
    return { clicks: of(tests.clicks), score: of(tests.score), joint: of(tests.joint) };
  };
  const margin = oneAnswer(allScores, maximum ?? 0);
  const quadrants = noQuadrants();

  let index = -1;
  const cells = points.map(({ student, status, clicks: own, score: mark }): Cell => {
    if (own === null || mark === null) {
      return {
        student,
        status,
        clicks: own,
        score: mark,
        clicksDeviation: null,
        scoreDeviation: null,
        quadrant: null,
        nearBoundary: false,
        t2: null,
        p: null,
      };
    }
    index++;
    const clicksDeviation = deviation(own, clicks.centre!);
    const scoreDeviation = deviation(mark, score.centre!);
    const quadrant = quadrantOf(own, clicksDeviation, scoreDeviation);
    quadrants[quadrant]++;
    const nearBoundary = Math.abs(scoreDeviation) < margin || Math.abs(clicksDeviation) < 1;
    return {
      student,
      status,
      clicks: own,
      score: mark,
      clicksDeviation,
      scoreDeviation,
      quadrant,
      nearBoundary,
      t2: three("t2", index),
      p: three("p", index),
    };
  });
  return {
    name,
    kind,
    windowStart: start === null || selfPaced ? null : isoTime(start),
    windowEnd: isoTime(end),
    selfPaced,
    maximum,
    maximumInferred,
    placed: placed.length,
    clicks,
    score,
    correlation: correlation(allClicks, allScores),
    quadrants,
    gaps: gapsOf(tests, placed.length),
    cells,
  };
}
