import { count } from "../../core/collections.ts";
import { listed, percent, plural } from "../../core/text.ts";
import { isFinished, isMissed } from "../../course/snapshot/marks.ts";
import type { Ended, Snapshot, Standing } from "../../course/snapshot/standing.ts";
import { meanOf } from "../../stats/summary.ts";
import { quadrantsOf } from "../column.ts";
import { hasScores, quizPoints, shareOf } from "../heat-map.ts";
import type { Quadrant, Reason } from "../result.ts";

/** One quiz, with the class figures that each student is set against. */
interface Quiz {
  standing: Standing;
  classMean: number | null;
  turnout: number;
  selfPaced: boolean;
  quadrants: Map<number, Quadrant | null>;
}

/** One score, as a share of the maximum. */
interface Taken {
  own: number;
  classMean: number;
  quadrant: Quadrant | null;
}

const CLEAR_TURNOUT = 0.75;

const own = (taken: Taken[]): number => meanOf(taken.map((one) => one.own))!;
const classMean = (taken: Taken[]): number => meanOf(taken.map((one) => one.classMean))!;
const gap = (taken: Taken[]): number => classMean(taken) - own(taken);
const isLow = (taken: Taken[]): boolean =>
  taken.length === 1 ? own(taken) < 0.4 && gap(taken) >= 0.3 : own(taken) < 0.5 && gap(taken) >= 0.2;
const against = (taken: Taken[]): string =>
  `${percent(own(taken))} ${taken.length === 1 ? "in their latest quiz" : `over their last ${taken.length} quizzes`}, against the class's ${percent(classMean(taken))}`;

/** The reasons for contact that come from quizzes. docs/method.md states each threshold. */
export class Results {
  private readonly quizzes: Quiz[];
  /** Those with scores whose order is known. */
  private readonly dated: Quiz[];

  constructor(snapshot: Snapshot) {
    const { known, active, ended, undated, course } = snapshot;
    this.quizzes = [...undated, ...ended].map((standing) => {
      const dated = "end" in standing ? (standing as Ended) : null;
      const quadrants = dated ? quadrantsOf(quizPoints(snapshot, dated), course.settings.centre ?? "mean") : [];
      const finished = count(active, (student) => isFinished(standing.marks[student]!));
      return {
        standing,
        classMean: meanOf(known.flatMap((student) => shareOf(standing, student) ?? [])),
        turnout: finished / (finished + count(active, (student) => isMissed(standing.marks[student]!))),
        selfPaced: dated?.selfPaced ?? true,
        quadrants: new Map(quadrants.map((quadrant, index) => [known[index]!, quadrant])),
      };
    });
    this.dated = this.quizzes.slice(undated.length).filter(({ standing }) => hasScores(standing));
  }

  private taken(student: number, quizzes = this.quizzes): Taken[] {
    return quizzes.flatMap(({ standing, classMean: mean, quadrants }) => {
      const share = shareOf(standing, student);
      return share === null ? [] : [{ own: share, classMean: mean!, quadrant: quadrants.get(student) ?? null }];
    });
  }

  /** The quizzes that the student has finished or missed. A self-paced one that many have yet to do is not missed. */
  private due(student: number): Quiz[] {
    return this.quizzes.filter(({ standing, turnout, selfPaced }) => {
      const mark = standing.marks[student]!;
      return isFinished(mark) || (isMissed(mark) && (!selfPaced || turnout >= CLEAR_TURNOUT));
    });
  }

  satLatest(student: number): boolean {
    const latest = this.due(student).at(-1);
    return latest !== undefined && isFinished(latest.standing.marks[student]!);
  }

  /** They sat the latest quiz, and their latest score is within 10 points of the class's. */
  hasCaughtUp(student: number): boolean {
    const latest = this.taken(student).slice(-1);
    return latest.length > 0 && this.satLatest(student) && gap(latest) <= 0.1;
  }

  /** Their recent scores are good, and they sat the latest quiz. */
  isDoingWell(student: number): boolean {
    const recent = this.taken(student).slice(-3);
    return recent.length > 0 && this.satLatest(student) && (gap(recent) <= 0 || own(recent) >= 0.8);
  }

  /** `inTrouble` says that there is another reason, which makes a single missed quiz worth a mention. */
  missed(student: number, inTrouble: boolean): Reason | null {
    const due = this.due(student);
    const missed = due.filter(({ standing }) => isMissed(standing.marks[student]!));
    const lastThree = due.slice(-3);
    const recent = lastThree.filter((quiz) => missed.includes(quiz));
    const latest = due.at(-1);
    const missedLatest = latest !== undefined && missed.includes(latest);
    const taken = this.taken(student);
    const weak = !taken.length || (own(taken) < 0.6 && gap(taken) > 0);
    const standsAlone = missedLatest && (recent.length >= 2 || (weak && latest.turnout >= CLEAR_TURNOUT));
    if (!standsAlone && !(inTrouble && (missedLatest || recent.length >= 2))) return null;

    const names = listed(recent.map(({ standing }) => `“${standing.assessment.name}”`));
    const total = missed.length > recent.length ? `, and ${missed.length} of ${due.length} in all` : "";
    let text = `Missed ${recent.length === lastThree.length ? "the" : `${recent.length} of the`} last ${lastThree.length} quizzes (${names})${total}.`;
    if (recent.length === 1) text = `Missed ${names}, which ${percent(latest!.turnout)} of the class took${total}.`;
    else if (missed.length === due.length)
      text = `Missed ${due.length === 2 ? "both" : `all ${due.length}`} quizzes so far.`;
    return { code: "missed-quizzes", text };
  }

  /** Scores with no dates have no latest and no trend, so only their mean can be a reason. */
  private lowOverall(student: number): Reason[] {
    const all = this.taken(student);
    if (!all.length || !isLow(all)) return [];
    const text = `Low scores: ${percent(own(all))} over ${plural(all.length, "assessment")}, against the class's ${percent(classMean(all))}.`;
    return [{ code: "low-scores", text }];
  }

  /** Low or falling scores and a run of QIII, from the last four quizzes. None applies once the latest score is good. */
  scores(student: number): Reason[] {
    if (!this.dated.length) return this.lowOverall(student);
    const all = this.taken(student, this.dated);
    const recent = this.taken(student, this.dated.slice(-4)).slice(-3);
    if (!recent.length || gap(recent.slice(-1)) <= 0) return [];
    const reasons: Reason[] = [];

    const low = isLow(recent);
    const reads = count(recent, ({ quadrant }) => quadrant === "QI" || quadrant === "QIV") > recent.length / 2;
    if (low && reads)
      reasons.push({
        code: "reading-low-scores",
        text: `Opens more material than most, but scores low: ${against(recent)}.`,
      });
    else if (low) reasons.push({ code: "low-scores", text: `Low scores: ${against(recent)}.` });

    const [earlier, lastTwo] = [all.slice(0, -2), recent.slice(-2)];
    const bothDown = (): boolean => lastTwo.every((one) => gap([one]) - gap(earlier) >= 0.15);
    if (
      earlier.length >= 2 &&
      lastTwo.length === 2 &&
      bothDown() &&
      gap(lastTwo) - gap(earlier) >= 0.3 &&
      gap(lastTwo) >= 0.15 &&
      own(earlier) - own(lastTwo) >= 0.2
    ) {
      reasons.push({
        code: "falling-scores",
        text: `Falling scores: from ${percent(own(earlier))} earlier in the term to ${against(lastTwo)}.`,
      });
    }

    const run = all.slice(all.findLastIndex(({ quadrant }) => quadrant !== "QIII") + 1);
    const current = this.taken(student, this.dated.slice(-2)).length > 0;
    if (current && run.length >= 3 && own(run) < 0.6 && gap(run) >= 0.15) {
      const figures = low ? "" : `, averaging ${percent(own(run))} against the class's ${percent(classMean(run))}`;
      reasons.push({
        code: "qiii-run",
        text: `Below the class in both clicks and score (QIII) in the last ${run.length} quizzes they sat${figures}.`,
      });
    }
    return reasons;
  }
}
