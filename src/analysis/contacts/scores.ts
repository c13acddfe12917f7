import { at, count, mapKnown } from "../../core/collections.ts";
import type { Time } from "../../core/time.ts";
import type { Assessment, Course } from "../../course/course.ts";
import { isAssignment } from "../../course/course.ts";
import type { Mark } from "../../course/snapshot/marks.ts";
import { isFinished, isMissed, isUndone } from "../../course/snapshot/marks.ts";
import type { Ended, Snapshot, Standing } from "../../course/snapshot/standing.ts";
import { commonestScore, hasScores, shareOf } from "../../course/snapshot/standing.ts";
import type { Settings } from "../../settings/settings.ts";
import { namesTest } from "../../sources/sheets/mark-words.ts";
import { meanOf } from "../../stats/summary.ts";
import { quadrantsOf } from "../column.ts";
import { quizPoints } from "../heat-map.ts";
import type { Quadrant } from "../result.ts";
import { CAUGHT_UP_GAP, LOW, LOW_FROM_ONE_SCORE, MAXIMA, MISSED, RECENT, SHARED_SCORE } from "./thresholds.ts";
import { isLoggedFrom } from "./work.ts";

/** One of a student's scores, and the class's mean in that quiz, as shares of the maximum. */
export interface Score {
  title: string;
  kind: Kind;
  own: number;
  classMean: number;
  quadrant: Quadrant | null;
  /** It fell due while they were excused. */
  excused: boolean;
  /** 0 for the latest of its kind that has scores and was set for them, 1 for the one before. Null if it has no date. */
  quizzesAgo: number | null;
  /** They have since done another of its kind, which has no mark yet. */
  beforeUnmarked: boolean;
  /** The highest score, where it stands in for a maximum that no file gives. */
  topScore: number | null;
}

/** A quiz that a student has either finished or missed. */
export interface Turn {
  title: string;
  /** It is not one of Moodle's quizzes. */
  typed: boolean;
  missed: boolean;
  /** Null for one with no date. */
  end: Time | null;
  /** The share of the class that took it. */
  turnout: number;
}

/** A mark that has a pass mark, both as shares of the maximum. */
export interface Passable {
  title: string;
  own: number;
  pass: number;
  assignment: boolean;
  excused: boolean;
  passOrFail: boolean;
}

/** How many scores a reason rests on, whether they are for assignments, and their means. */
export interface ScoreFigures {
  scores: number;
  assignments: boolean;
  mean: number;
  classMean: number;
  /** Some are shares of a highest score that may well be under the maximum. */
  ofTopScore?: true;
  /** They are for tests in a sheet, or other graded items. */
  tests?: true;
  /** Later work of theirs has no mark yet. */
  markedOnly?: true;
  /** What the scores are for, where either of those is so. */
  restsOn?: string[];
}

/** One student's results, oldest first. Those with no date come before the rest. */
export interface Results {
  scores: Score[];
  /** Whether they have a score at all, counting those that `scores` leaves out for saying nothing. */
  anyScore: boolean;
  classHasScores: boolean;
  passable: Passable[];
  due: Turn[];
}

const meanBy = (scores: Score[], figure: "own" | "classMean"): number =>
  meanOf(scores.map((one) => one[figure])) ?? Number.NaN;

/** Drops rounding error, which would put 0.6 - 0.4 on the wrong side of a threshold of 0.2. */
export const exact = (share: number): number => Math.round(share * 1e9) / 1e9;

export const ownMean = (scores: Score[]): number => exact(meanBy(scores, "own"));
export const gapOf = (scores: Score[]): number => exact(meanBy(scores, "classMean") - meanBy(scores, "own"));

export const scaleOf = (scores: Score[]): Pick<ScoreFigures, "ofTopScore"> =>
  scores.some(({ topScore }) => topScore !== null && !MAXIMA.moodle.includes(topScore)) ? { ofTopScore: true } : {};

/** Their mean, if each unknown maximum is the next round number. The top score alone flatters everyone in a hard quiz. */
export function meanOfRoundMaxima(scores: Score[]): number {
  const rescaled = ({ own, topScore: top }: Score): number =>
    top === null ? own : (own * top) / (MAXIMA.round.find((maximum) => maximum >= top) ?? top);
  return exact(meanOf(scores.map(rescaled)) ?? Number.NaN);
}

/** What a reason says of some scores. */
export function scoreFigures(scores: Score[]): ScoreFigures {
  const tests = scores.some(({ kind }) => kind === "tests" || kind === "others");
  const markedOnly = scores.some(({ beforeUnmarked }) => beforeUnmarked);
  return {
    scores: scores.length,
    assignments: scores.some(({ kind }) => kind === "assignments"),
    mean: meanBy(scores, "own"),
    classMean: meanBy(scores, "classMean"),
    ...scaleOf(scores),
    ...(tests && { tests }),
    ...(markedOnly && { markedOnly }),
    ...((tests || markedOnly) && { restsOn: scores.map(({ title }) => title) }),
  };
}

/** A score from inside an excuse may clear a student and never lists one, so a rule must hold without those too. */
export function despiteExcuses<Figures>(find: (results: Results) => Figures | null, results: Results): Figures | null {
  const figures = find(results);
  if (!figures) return null;
  const wasOwed = ({ excused }: Score | Passable): boolean => !excused;
  return (
    find({ ...results, scores: results.scores.filter(wasOwed), passable: results.passable.filter(wasOwed) }) && figures
  );
}

/** The tests in a teacher's sheets, quizzes, assignments and other graded items are marked too differently to be one series. */
const KINDS = ["tests", "quizzes", "assignments", "others"] as const;
type Kind = (typeof KINDS)[number];

function kindOf(assessment: Assessment): Kind {
  if (isAssignment(assessment)) return "assignments";
  if (assessment.origin === "sheet") return "tests";
  return assessment.type === "quiz" ? "quizzes" : "others";
}

/** One kind's scores. Quizzes say nothing of now once they have been followed by many tests, and the other way round. */
function scoresOf({ scores }: Results, kind: Kind): Score[] {
  const own = scores.filter((score) => score.kind === kind);
  const latest = own.at(-1);
  // One such item may be for taking part, or for anything else.
  if (kind === "others" && own.length === 1 && !namesTest(latest?.title ?? "")) return [];
  if (!latest || latest.quizzesAgo === null || kind === "assignments") return own;
  const since = count(scores.slice(scores.indexOf(latest) + 1), (later) => later.kind !== "assignments");
  return since < RECENT.quizzes ? own : [];
}

/** Tries a rule on each kind of score in turn. */
export function inAnyKind<Figures>(
  find: (results: Results) => Figures | null,
): (of: { results: Results }) => Figures | null {
  return ({ results }) => {
    for (const kind of KINDS) {
      const scores = scoresOf(results, kind);
      const figures = scores.length ? despiteExcuses(find, { ...results, scores }) : null;
      if (figures) return figures;
    }
    return null;
  };
}

/** Their scores in the latest `quizzes` quizzes, or in all that have dates. */
export const datedScores = ({ scores }: Results, quizzes = Infinity): Score[] =>
  scores.filter(({ quizzesAgo }) => quizzesAgo !== null && quizzesAgo < quizzes);

/** Their recent scores, or none if the latest is at or above the class mean, which clears every reason about scores. */
export function worryingScores(results: Results): Score[] {
  const recent = datedScores(results, RECENT.quizzes).slice(-RECENT.scores);
  return recent.length && gapOf(recent.slice(-1)) > 0 ? recent : [];
}

export function isLow(scores: Score[]): boolean {
  const low = scores.length === 1 ? LOW_FROM_ONE_SCORE : LOW;
  return scores.length > 0 && ownMean(scores) < low.score && gapOf(scores) >= low.gap;
}

/**
 * Their recent scores if those are low, or else their mark in a sheet's latest test if that alone is. Among many
 * tests, one low mark is only a bad day.
 */
export function lowOnes(results: Results): Score[] {
  const recent = worryingScores(results);
  const latestTest = recent.filter((score) => score.kind === "tests" && score.quizzesAgo === 0);
  if (isLow(recent)) return recent;
  return results.scores.length <= RECENT.scores && isLow(latestTest) ? latestTest : [];
}

/** Whether they sat the latest quiz, if there has been one. */
export const satLatest = ({ due }: Results): boolean => due.at(-1)?.missed !== true;

export function hasCaughtUp(results: Results): boolean {
  const latest = results.scores.slice(-1);
  return latest.length > 0 && satLatest(results) && gapOf(latest) <= CAUGHT_UP_GAP;
}

/** Makes the function that gives a student's share of the maximum, unless it is the score that nearly everyone got. */
export function tellingShares(quiz: Standing): (student: number) => number | null {
  const commonest = commonestScore(quiz);
  const saysNothing = commonest && commonest.share >= SHARED_SCORE ? commonest.score : null;
  return (student) => (at(quiz.marks, student).score === saysNothing ? null : shareOf(quiz, student));
}

export const isOwnWork = ({ facts, isPractice }: Assessment): boolean => !facts.team?.value && !isPractice;

/** Whether an assessment's marks are each student's own, for work that was set, and on a scale with more than pass and fail. */
export const hasOwnScores = (quiz: Standing): boolean =>
  hasScores(quiz) && isOwnWork(quiz.assessment) && !isPassOrFail(quiz);

/** In a manual item, nothing but zeros and full marks are ticks. */
function isPassOrFail({ assessment, marks, maximum }: Standing): boolean {
  const isExtreme = ({ score }: Mark): boolean => score === null || score === 0 || score === maximum?.value;
  return (assessment.facts.pass?.value === maximum?.value || kindOf(assessment) === "others") && marks.every(isExtreme);
}

/** The pass mark as a share of the maximum: the assessment's own, or else the one in the settings. */
function passShare({ assessment, maximum }: Standing, { pass }: Settings): number | null {
  if (!maximum || maximum.source === "inferred" || !isOwnWork(assessment)) return null;
  const own = assessment.facts.pass?.value;
  return own === undefined ? (pass === undefined ? null : pass / 100) : own / maximum.value;
}

/** How many later assessments of each kind with scores a student was set, and the kinds in which one is unmarked. */
type Later = Record<Kind, number> & { unmarked: Kind[] };

const ABSENT: Mark = { status: "absent", score: null, begun: false, finishes: [] };

/** Makes the test of whether a 0 in a Moodle quiz was typed for someone whom a whole log shows not to have sat it. */
function unsatZeroTest(course: Course, { assessment, marks, firstFinishes }: Standing): (student: number) => boolean {
  const [start] = firstFinishes;
  if (assessment.type !== "quiz" || start === undefined || !isLoggedFrom(course, start)) return () => false;
  return (student) =>
    at(marks, student).score === 0 && !assessment.work[student]?.tries.length && at(course.students, student).linked;
}

/** One assessment, with the class figures that each student is set against. */
function against(
  snapshot: Snapshot,
  quiz: Standing,
  dated: Ended | null,
  isInOrder: boolean,
): (student: number, into: Results, later: Later) => void {
  const { known, active, course } = snapshot;
  const { name: title, chosen, facts, isPractice } = quiz.assessment;
  const [assignment, kind] = [isAssignment(quiz.assessment), kindOf(quiz.assessment)];
  const isUnsat = unsatZeroTest(course, quiz);
  const sat = count(active, (student) => isFinished(at(quiz.marks, student)) && !isUnsat(student));
  const turnout =
    sat / count(active, (student) => isFinished(at(quiz.marks, student)) || isUndone(at(quiz.marks, student)));
  const quadrants = dated && chosen ? quadrantsOf(quizPoints(snapshot, dated), course.settings.centre) : [];
  const quadrantOf = new Map(quadrants.map((quadrant, place) => [at(known, place), quadrant]));
  const classMean = meanOf(mapKnown(known, (student) => shareOf(quiz, student))) ?? 0;
  const tellingShare = hasOwnScores(quiz) ? tellingShares(quiz) : () => null;
  const [pass, passOrFail] = [passShare(quiz, course.settings), isPassOrFail(quiz)];
  // Where students take a quiz in their own time, many may have yet to come to it.
  const hasSetTime = dated !== null && (!dated.selfPaced || !!facts.deadline);
  const canBeMissed = !facts.optional?.value && (hasSetTime || turnout >= MISSED.clearTurnout);
  const topScore = quiz.maximum?.source === "inferred" ? quiz.maximum.value : null;

  const agesEarlier = hasOwnScores(quiz) && commonestScore(quiz)?.share !== 1;
  return (student, into, later) => {
    const mark = isUnsat(student) ? ABSENT : at(quiz.marks, student);
    const [share, own] = mark.score === null ? [null, null] : [shareOf(quiz, student), tellingShare(student)];
    const excused = mark.relief === "excused-then";
    const missed = canBeMissed && isMissed(mark);
    const quizzesAgo = isInOrder ? later[kind] : null;
    if (agesEarlier && (isFinished(mark) || isUndone(mark))) later[kind]++;
    if (mark.status === "unmarked" && mark.finishes.length && !facts.team?.value) later.unmarked.push(kind);
    into.anyScore ||= share !== null;
    if (own !== null)
      into.scores.push({
        title,
        kind,
        own,
        classMean,
        excused,
        quizzesAgo,
        beforeUnmarked: later.unmarked.includes(kind),
        topScore,
        quadrant: quadrantOf.get(student) ?? null,
      });
    if (share !== null && pass !== null)
      into.passable.push({ title, own: share, pass, assignment, excused, passOrFail });
    if (chosen && !assignment && !isPractice && (missed || isFinished(mark)))
      into.due.push({ title, typed: kind !== "quizzes", missed, turnout, end: dated?.end ?? null });
  };
}

/** The graded work that is over, oldest first. What has no date comes first, unless it is Moodle's and fell in a gap in the log. */
export function inOrderOfTime({ course, graded: { ended, undated } }: Snapshot): {
  all: Standing[];
  unordered: Standing[];
} {
  const gap = course.startsLate ? undefined : course.gaps.at(-1);
  const inGap = gap ? undated.filter(({ assessment }) => ["quizzes", "assignments"].includes(kindOf(assessment))) : [];
  const unordered = undated.filter((one) => !inGap.includes(one));
  const before = count(ended, ({ end }) => end <= (gap?.from ?? 0));
  return { all: [...unordered, ...ended.slice(0, before), ...inGap, ...ended.slice(before)], unordered };
}

/** Works out each assessment's class figures once, and makes the function that sets a student against them. */
export function resultsReader(snapshot: Snapshot): (student: number) => Results {
  const { all, unordered } = inOrderOfTime(snapshot);
  const dated = new Map<Standing, Ended>(snapshot.graded.ended.map((quiz) => [quiz, quiz]));
  const classHasScores = all.some(hasScores);
  const latestFirst = all
    .map((quiz) => against(snapshot, quiz, dated.get(quiz) ?? null, !unordered.includes(quiz)))
    .reverse();
  return (student) => {
    const results: Results = {
      scores: [],
      anyScore: false,
      classHasScores,
      passable: [],
      due: [],
    };
    const later: Later = { quizzes: 0, tests: 0, assignments: 0, others: 0, unmarked: [] };
    for (const read of latestFirst) read(student, results, later);
    for (const series of [results.scores, results.passable, results.due]) series.reverse();
    return results;
  };
}
