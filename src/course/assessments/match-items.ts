import { ascending, at, count, entry, leaders, only } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { fold, quoted } from "../../core/text.ts";
import { activityNamesIn, parseFileName } from "../../sources/moodle/file-name.ts";
import type { Log } from "../../sources/moodle/log/events.ts";
import type { ScoreItem } from "../../sources/scores.ts";
import { medianOf } from "../../stats/summary.ts";
import type { Assessment } from "../course.ts";
import { finderOf } from "./match-names.ts";

/** A gradebook column with its entries by student. */
export interface Graded {
  item: ScoreItem;
  scores: Map<number, number>;
}

/** A gradebook and a report may round one grade differently, by up to this. */
const ROUNDING = 0.06;
/** With no name to go by, a column must be this alike to an assessment to be taken for it. */
const ALIKE = 0.85;
/** And it must have this many scores. */
const FEWEST_SCORES = 3;
/** Fewer scores than this may differ from a report's by corrections. */
const FEWEST_MISPLACED = 5;

/** How alike a column and an assessment are, from 0 to 1: by their scores if both have some, else by who took them. */
function likeness({ scores, item }: Graded, assessment: Assessment): number {
  const takers = [...assessment.work.keys()].filter((student) =>
    assessment.work[student]?.tries.some(({ done }) => done),
  );
  const scale = item.percentage ? (assessment.facts.maximum?.value ?? 100) / 100 : 1;
  const agreeing = count(takers, (student) => {
    const grades = assessment.work[student]!.tries.map(({ grade }) => grade).filter((grade) => grade !== null);
    const score = (scores.get(student) ?? Number.NaN) * scale;
    return grades.length
      ? score >= Math.min(...grades) - ROUNDING && score <= Math.max(...grades) + ROUNDING
      : scores.has(student);
  });
  return agreeing / Math.max(takers.length, scores.size, 1);
}

/** Assignments with one name are taken in the order in which they were made, unless more students than this speak against it. */
const WORTH_OF_ORDER = 1.5;

/** How many students have a mark for an assignment that they did not hand in, or 0 for one that they did. A blank says nothing. */
const misfits = ({ scores }: Graded, { work }: Assessment): number =>
  count(scores, ([student, score]) => score > 0 !== !!work[student]?.tries.some(({ done }) => done));

const madeAt = ({ module }: Assessment, log: Log): number => (module === null ? 0 : (at(log.modules, module).id ?? 0));

/** Makes a look-up of the assessments that have a column's name. One that the log lacks also goes by its files' names. */
function namesakesAmong<T extends Assessment>(known: T[], log: Log): (column: Graded) => T[] {
  const ofFile = (name: string): string => `file ${name}`;
  const called = finderOf(known, ({ name, module, files }) => [
    ...[name, ...(log.modules[module ?? -1]?.names ?? [])].map(fold),
    ...(module === null ? files.flatMap((file) => activityNamesIn(parseFileName(file)).map(ofFile)) : []),
  ]);
  return ({ item }) => {
    // In a language that is not known, the title keeps its prefix.
    const titles = item.type ? [item.name] : [item.name, item.name.replace(/^[^:：]*[:：]/, "")];
    return called([...titles.map(fold), ofFile(fold(item.name))]);
  };
}

/** One way to pair columns with assessments. */
interface Pairing<T> {
  candidatesOf(column: Graded): T[];
  /** The columns that have this assessment as a candidate. */
  claimsOn(assessment: T): Graded[];
  /** Above 0 for a pair that may be made. */
  fit(column: Graded, assessment: T): number;
  tiesInOrder: boolean;
}

function byName<T extends Assessment>(columns: Graded[], known: T[], log: Log): Pairing<T> {
  const candidatesOf = namesakesAmong(known, log);
  const claims = new Map<T, Graded[]>();
  for (const column of columns) for (const one of candidatesOf(column)) entry(claims, one, () => []).push(column);
  return {
    candidatesOf,
    claimsOn: (assessment) => claims.get(assessment) ?? [],
    fit(column, assessment) {
      const [rivals = [], namesakes] = [claims.get(assessment), candidatesOf(column)];
      if (rivals.length === 1 && namesakes.length === 1) return 1;
      if (column.item.type !== "assign" || assessment.type !== "assign") return 1 + likeness(column, assessment);
      const place = count(namesakes, (one) => one.type === "assign" && madeAt(one, log) < madeAt(assessment, log));
      const isInOrder = rivals.filter(({ item }) => item.type === "assign").indexOf(column) === place;
      return 1 / (1 + misfits(column, assessment) + (isInOrder ? 0 : WORTH_OF_ORDER));
    },
    tiesInOrder: true,
  };
}

function byContent<T extends Assessment>(columns: Graded[], known: T[]): Pairing<T> {
  const isTelling = ({ item, scores }: Graded): boolean => Boolean(item.type) && scores.size >= FEWEST_SCORES;
  return {
    candidatesOf: (column) => (isTelling(column) ? known : []),
    claimsOn: () => columns.filter(isTelling),
    fit: (column, assessment) => likeness(column, assessment) - ALIKE,
    tiesInOrder: false,
  };
}

/** Pairs gradebook columns with the quizzes and assignments already known: by name, then by content. */
export function matchItems<T extends Assessment>(all: Graded[], known: T[], log: Log): Map<Graded, T> {
  const columns = all.filter(({ item }) => !item.total);
  const pairs = new Map<Graded, T>();
  const free = new Set(known);
  const isOpen = (column: Graded): boolean => !pairs.has(column);
  // Where nothing else tells apart items with one name, the gradebook has them in the order in which they were made.
  const round = ({ candidatesOf, claimsOn, fit, tiesInOrder }: Pairing<T>): void => {
    for (const column of columns.filter(isOpen)) {
      const { type } = column.item;
      const candidates = candidatesOf(column).filter((one) => free.has(one) && (!type || one.type === type));
      const tied = leaders(candidates, (assessment) => fit(column, assessment));
      const best = tiesInOrder ? leaders(tied, (one) => -madeAt(one, log))[0] : only(tied);
      const own = best ? fit(column, best) : 0;
      if (!best || own <= 0) continue;
      const rivals = claimsOn(best)
        .filter((other) => other !== column && isOpen(other))
        .map((other) => fit(other, best));
      if (rivals.some((rival) => (tiesInOrder ? rival > own : rival >= own))) continue;
      pairs.set(column, best);
      free.delete(best);
    }
  };
  const named = byName(columns, known, log);
  // A column that lost to a rival may fit another assessment once that rival is paired.
  for (let paired = -1; paired < pairs.size; ) {
    paired = pairs.size;
    round(named);
  }
  round(byContent(columns, [...free]));
  return pairs;
}

/** Each score of a column beside the grade of the student's only attempt. */
function besideAttempts({ item, scores }: Graded, { work, facts }: Assessment): { typed: number; grade: number }[] {
  const scale = item.percentage ? (facts.maximum?.value ?? 100) / 100 : 1;
  return [...scores].flatMap(([student, score]) => {
    const grade = only(work[student]?.tries ?? [])?.grade;
    return typeof grade === "number" ? { typed: score * scale, grade } : [];
  });
}

/** Maxima that differ by less than this share are one maximum, rounded. */
const SAME_MAXIMUM = 0.05;

/** What puts a column on the scale of a report or backup that was made before its maximum was changed. */
export function factorFor(column: Graded, assessment: Assessment): number {
  const [known, { percentage, maximum }] = [assessment.facts.maximum?.value, column.item];
  if (percentage) return (known ?? 100) / 100;
  const ratios = besideAttempts(column, assessment).flatMap(({ typed, grade }) => (typed ? grade / typed : []));
  const usual = medianOf(ratios) ?? 1;
  const isConstant =
    ratios.length >= FEWEST_MISPLACED && ratios.every((one) => Math.abs(one / usual - 1) < SAME_MAXIMUM);
  const factor = known && maximum ? known / maximum : isConstant ? usual : 1;
  return Math.abs(factor - 1) < SAME_MAXIMUM ? 1 : factor;
}

/** Whether most of a column's points are above the known maximum, with nothing to rescale them by. It has been raised since. */
export function outgrows(column: Graded, assessment: Assessment): boolean {
  const { item, scores } = column;
  const most = (assessment.facts.maximum?.value ?? Infinity) / factorFor(column, assessment);
  return !item.percentage && count(scores.values(), (score) => score > most) > Math.max(1, scores.size / 2);
}

/** Refuses a column that has a quiz report's scores beside other students' names. */
export function checkNotSorted(file: string, column: Graded, assessment: Assessment): void {
  const [{ item }, pairs] = [column, besideAttempts(column, assessment)];
  const differ = (typed: number[], grades: number[]): number =>
    count(typed.keys(), (place) => Math.abs(at(typed, place) - at(grades, place)) > ROUNDING);
  const [typed, grades] = [pairs.map((one) => one.typed), pairs.map(({ grade }) => grade)];
  const misplaced = differ(typed, grades);
  if (
    misplaced >= Math.max(FEWEST_MISPLACED, pairs.length / 2) &&
    differ(ascending(typed), ascending(grades)) < misplaced / 2
  )
    throw new ClassheatError(
      `${file}: its marks for ${quoted(item.name)} are those of the quiz's report, but beside other names, as if that column was sorted alone. Export the gradebook again.`,
    );
}
