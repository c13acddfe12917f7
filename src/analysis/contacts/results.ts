import { at, count, leaders, mapKnown } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import { startOfDay } from "../../core/time.ts";
import type { Course } from "../../course/course.ts";
import { isAssignment } from "../../course/course.ts";
import type { Mark } from "../../course/snapshot/marks.ts";
import { isFinished, isMissed, isUndone } from "../../course/snapshot/marks.ts";
import type { Ended, Snapshot, Standing } from "../../course/snapshot/standing.ts";
import { commonestScore, hasScores, shareOf } from "../../course/snapshot/standing.ts";
import { namesResit } from "../../sources/sheets/mark-words.ts";
import { namesExam } from "../../sources/sheets/test-names.ts";
import { meanOf, medianOf } from "../../stats/summary.ts";
import { quadrantsOf } from "../column.ts";
import { quizPoints } from "../heat-map.ts";
import { hasOwnScores, isOtherItem, isOwnWork, isPassOrFail, kindOf, passShare, tellingShares } from "./items.ts";
import type { Kind, Results, Turn } from "./scores.ts";
import { exact } from "./scores.ts";
import { EASY, MISSED } from "./thresholds.ts";
import { isLoggedFrom } from "./work.ts";

// Sets each student's marks against the class's, as the rules need them.

/** How many later assessments of each kind with scores a student was set, and the kinds in which their next is left out. */
type Later = Record<Kind, number> & { leftOut: Set<Kind> };

const ABSENT: Mark = { status: "absent", score: null, begun: false, finishes: [] };

/** Makes the test of whether a 0 was typed for someone whom a register, or a whole log, shows not to have sat it. */
function unsatZeroTest(course: Course, { assessment, marks, firstFinishes }: Standing): (student: number) => boolean {
  const [start] = firstFinishes;
  const day = startOfDay(assessment.facts.windowEnd?.value ?? 0);
  if (assessment.module === null && day)
    return (student) => {
      const classes =
        at(marks, student).score === 0
          ? course.attendance?.[student]?.filter(({ time }) => startOfDay(time) === day)
          : [];
      return !!classes?.length && classes.every(({ mark }) => mark === "absent");
    };
  const isOwed = assessment.type === "quiz" || (isAssignment(assessment) && !assessment.facts.optional?.value);
  if (!isOwed || start === undefined || !isLoggedFrom(course, start)) return () => false;
  return (student) =>
    at(marks, student).score === 0 && !assessment.work[student]?.tries.length && at(course.students, student).linked;
}

/** The mean share of those who sat it. */
function classMeanOf({ course, known }: Snapshot, quiz: Standing): number | null {
  const isUnsat = unsatZeroTest(course, quiz);
  return meanOf(mapKnown(known, (student) => (isUnsat(student) ? null : shareOf(quiz, student))));
}

/** One assessment, with the class figures that each student is set against. */
function against(
  snapshot: Snapshot,
  quiz: Standing,
  dated: Ended | null,
  isInOrder: boolean,
  means: ReadonlyMap<Standing, number | null>,
  sharesDay: boolean,
): (student: number, into: Results, later: Later) => void {
  const { known, active, course } = snapshot;
  const { name: title, chosen, facts, isPractice } = quiz.assessment;
  const [assignment, kind] = [isAssignment(quiz.assessment), kindOf(quiz.assessment)];
  const [isUnsat, isExam] = [unsatZeroTest(course, quiz), namesExam(title)];
  const sat = count(active, (student) => isFinished(at(quiz.marks, student)) && !isUnsat(student));
  const turnout =
    sat / count(active, (student) => isFinished(at(quiz.marks, student)) || isUndone(at(quiz.marks, student)));
  const quadrants = dated && chosen ? quadrantsOf(quizPoints(snapshot, dated), course.settings.centre) : [];
  const quadrantOf = new Map(quadrants.map((quadrant, place) => [at(known, place), quadrant]));
  const classMean = means.get(quiz) ?? 0;
  const usualMean = medianOf(mapKnown([...means], ([one, mean]) => (one === quiz ? null : mean))) ?? 1;
  const isEasy = exact(classMean) >= Math.max(EASY.mean, exact(usualMean + EASY.above));
  const tellingShare = hasOwnScores(quiz) ? tellingShares(quiz, isEasy) : () => null;
  const [pass, passOrFail] = [passShare(quiz, course.settings), isPassOrFail(quiz)];
  // Where students take a quiz in their own time, many may have yet to come to it.
  const hasSetTime = dated !== null && (!dated.selfPaced || !!facts.deadline);
  const leastTurnout = !hasSetTime
    ? MISSED.clearTurnout
    : quiz.assessment.module === null && kind === "tests"
      ? MISSED.onPaper
      : 0;
  const canBeMissed = !facts.optional?.value && turnout >= leastTurnout;
  const topScore = quiz.maximum?.source === "inferred" ? quiz.maximum.value : null;

  const agesEarlier = hasOwnScores(quiz) && !sharesDay && !isEasy && commonestScore(quiz)?.share !== 1;
  return (student, into, later) => {
    const mark = isUnsat(student) ? ABSENT : at(quiz.marks, student);
    const [share, own] = mark.score === null ? [null, null] : [shareOf(quiz, student), tellingShare(student)];
    const excused = mark.relief === "excused-then";
    const missed = canBeMissed && isMissed(mark);
    const quizzesAgo = isInOrder ? later[kind] : null;
    if (agesEarlier && (isFinished(mark) || isUndone(mark))) later[kind]++;
    const hasLater = later.leftOut.has(kind);
    if (own === null && isFinished(mark) && isInOrder) later.leftOut.add(kind);
    into.anyScore ||= share !== null;
    if (own !== null)
      into.scores.push({
        title,
        kind,
        own,
        classMean,
        excused,
        quizzesAgo,
        hasLater,
        topScore,
        quadrant: quadrantOf.get(student) ?? null,
      });
    if (share !== null && pass !== null)
      into.passable.push({ title, own: share, pass, assignment: kind !== "quizzes", excused, passOrFail });
    if (!chosen || assignment || isPractice) return;
    if (canBeMissed && isUndone(mark) && into.due.every((turn) => turn.missed))
      into.undone.unshift({ title, begun: !missed });
    if (missed || isFinished(mark))
      addTurn(into.due, {
        title,
        typed: quiz.assessment.type !== "quiz",
        isExam,
        missed,
        turnout,
        end: dated?.end ?? null,
      });
    else into.isPartial = true;
  };
}

/** A sheet's columns of one date are one sitting, which is missed only if all of them are. */
function addTurn(due: Turn[], turn: Turn): void {
  const last = due.at(-1);
  if (!turn.typed || turn.end === null || !last?.typed || last.end !== turn.end) due.push(turn);
  else if (last.missed) due[due.length - 1] = turn;
}

/** The graded work that is over, oldest first. What has no date comes first, unless it is Moodle's and fell in a gap in the log. */
export function inOrderOfTime({ course, graded: { ended, undated } }: Snapshot): {
  all: Standing[];
  unordered: Standing[];
} {
  const gap = course.startsLate ? undefined : course.gaps.at(-1);
  const inGap = gap
    ? undated.filter(({ assessment }) => assessment.origin !== "sheet" && !isOtherItem(assessment))
    : [];
  const unordered = undated.filter((one) => !inGap.includes(one));
  const before = count(ended, ({ end }) => end <= (gap?.from ?? 0));
  // Of one day's tests, an exam says most.
  const isExam = ({ assessment }: Ended): number => Number(namesExam(assessment.name));
  const dated = ended.toSorted((a, b) => a.end - b.end || isExam(a) - isExam(b));
  return { all: [...unordered, ...dated.slice(0, before), ...inGap, ...dated.slice(before)], unordered };
}

/** Makes the function that notes the open quizzes which a student has finished since the last one ended. They can only clear. */
function openReader(
  { open, ended }: Snapshot,
  usualMean: number,
): (student: number, into: Results, later: Later) => void {
  const quizzes = open.filter(
    ({ assessment }) => isOwnWork(assessment) && !assessment.facts.optional?.value && !namesResit(assessment.name),
  );
  // With no known maximum, the first to finish would have full marks.
  const scaled = quizzes.filter((quiz) => quiz.assessment.facts.maximum || commonestScore(quiz));
  const shares = new Map(scaled.map((quiz) => [quiz, tellingShares(quiz, false)]));
  const { end: since = Infinity, assessment: last } = ended.at(-1) ?? {};
  // "Quiz 8" follows "Quiz 7", and makes up for no exam.
  const seriesOf = (title = ""): string | undefined => /^\D*(?=\d)/.exec(fold(title))?.[0];
  const isNext = (title: string): boolean => seriesOf(title) !== undefined && seriesOf(title) === seriesOf(last?.name);
  return (student, into, later) => {
    const finishOf = ({ marks }: Standing): number => at(marks, student).finishes[0] ?? 0;
    const [latest] = leaders(quizzes, finishOf);
    if (!latest || finishOf(latest) <= since) return;
    const { assessment } = latest;
    later.leftOut.add(kindOf(assessment));
    into.isPartial = true;
    if (!isNext(assessment.name)) return;
    into.due.push({ title: assessment.name, typed: false, isExam: false, missed: false, turnout: 0, end: null });
    if (exact(shares.get(latest)?.(student) ?? 0) >= exact(usualMean)) into.cleared.add(kindOf(assessment));
  };
}

/** Works out each assessment's class figures once, and makes the function that sets a student against them. */
export function resultsReader(snapshot: Snapshot): (student: number) => Results {
  const { all, unordered } = inOrderOfTime(snapshot);
  const dated = new Map<Standing, Ended>(snapshot.graded.ended.map((quiz) => [quiz, quiz]));
  const classHasScores = all.some(hasScores);
  const means = new Map(all.map((quiz) => [quiz, classMeanOf(snapshot, quiz)]));
  const sittingOf = (quiz?: Standing): string | null => {
    const end = quiz?.assessment.origin === "sheet" && dated.get(quiz)?.end;
    return end ? `${end} ${namesExam(quiz.assessment.name)}` : null;
  };
  const sharesDay = (place: number): boolean =>
    !!sittingOf(all[place]) && sittingOf(all[place]) === sittingOf(all[place - 1]);
  const latestFirst = all
    .map((quiz, place) =>
      against(snapshot, quiz, dated.get(quiz) ?? null, !unordered.includes(quiz), means, sharesDay(place)),
    )
    .reverse();
  latestFirst.unshift(openReader(snapshot, medianOf(mapKnown([...means], ([, mean]) => mean)) ?? 1));
  return (student) => {
    const results: Results = {
      scores: [],
      anyScore: false,
      classHasScores,
      passable: [],
      due: [],
      undone: [],
      isPartial: false,
      cleared: new Set(),
    };
    const later: Later = { quizzes: 0, tests: 0, assignments: 0, others: 0, leftOut: new Set() };
    for (const read of latestFirst) read(student, results, later);
    for (const series of [results.scores, results.passable, results.due]) series.reverse();
    return results;
  };
}
