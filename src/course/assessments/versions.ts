import { ascending, at, count, leaders, quantile } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import type { Time } from "../../core/time.ts";
import { DAY, WEEK } from "../../core/time.ts";
import { namesStage } from "../../sources/sheets/mark-words.ts";
import type { Work } from "../course.ts";
import type { Candidate } from "./builder.ts";
import type { Groups } from "./groups.ts";
import { allGroups } from "./groups.ts";

/** Two quizzes are copies of one only if at most this share of either's takers took both, within this time of each other. */
const [TOOK_BOTH, APART] = [0.1, WEEK];
const FEWEST_TAKERS = 2;
/** The number in "90 minutes" does not say which quiz it is. */
const LENGTH = /[\d.]+(?= ?(%|x\b|min|h(ou)?rs?\b))/g;

interface Copy {
  assessment: Candidate;
  takers: Set<number>;
  /** When its middle taker finished, or its date in a sheet. Tests in a sheet that have no date share the time 0. */
  time: Time;
}

const hasTaken = (work: Work | null): boolean => !!work && (typeof work.recorded === "number" || work.tries.length > 0);

const isOnPaper = ({ origin, module }: Candidate): boolean => origin === "sheet" && module === null;

function copyOf(assessment: Candidate): Copy | null {
  const takers = new Set([...assessment.work.keys()].filter((student) => hasTaken(at(assessment.work, student))));
  if (takers.size < (isOnPaper(assessment) ? 1 : FEWEST_TAKERS) || assessment.total) return null;
  if (isOnPaper(assessment)) return { assessment, takers, time: assessment.facts.deadline?.value ?? 0 };
  const times = assessment.work.flatMap((work) => work?.tries[0]?.finished ?? []);
  if (assessment.module === null || !times.length) return null;
  return { assessment, takers, time: quantile(ascending(times), 0.5) };
}

/** Whether names differ in one place only, as "Quiz 1 (Day)" and "Quiz 1 (Evening)" do, and not just as "Quiz 1" and "Quiz 2". */
function areVariants(a: string, b: string): boolean {
  const [first = [], second = []] = [a, b].map(
    (name) =>
      name
        .toLowerCase()
        .replace(LENGTH, "")
        .match(/\p{L}+|\d+/gu) ?? [],
  );
  const sharedRun = (x: string[], y: string[]): number => {
    const differs = x.findIndex((word, place) => word !== y[place]);
    return differs < 0 ? x.length : differs;
  };
  const before = sharedRun(first, second);
  const after = sharedRun(first.slice(before).reverse(), second.slice(before).reverse());
  const shared = [...first.slice(0, before), ...first.slice(first.length - after)];
  const [own = [], other = []] = [first, second].map((words) => words.slice(before, words.length - after));
  const isNumber = (word: string): boolean => /^\d/.test(word);
  if (!shared.length || own.some((word) => other.includes(word))) return false;
  return shared.some(isNumber) || ![...own, ...other].some(isNumber);
}

/** Columns of one sheet that differ only in their date or group, however far apart they are. */
const areSlots = (a: Candidate, b: Candidate): boolean =>
  a.series !== undefined && a.series === b.series && a.files.some((file) => b.files.includes(file));

function lookAlike(a: Copy, b: Copy): boolean {
  if (namesStage(a.assessment.name) !== namesStage(b.assessment.name)) return false;
  if (a.assessment.type !== b.assessment.type || Math.abs(a.time - b.time) > APART) return false;
  // A copy in another language keeps only its number.
  const [first, second] = [a, b].map(({ assessment }) => /\d+/.exec(assessment.name)?.[0]);
  const areTranslated = !!first && first === second && a.time > 0 && Math.abs(a.time - b.time) <= DAY;
  return (
    Math.min(a.takers.size, b.takers.size) >= FEWEST_TAKERS &&
    (areTranslated || areVariants(a.assessment.name, b.assessment.name))
  );
}

function areCopies(a: Copy, b: Copy): boolean {
  if (!areSlots(a.assessment, b.assessment) && !lookAlike(a, b)) return false;
  return count(a.takers, (student) => b.takers.has(student)) <= TOOK_BOTH * Math.min(a.takers.size, b.takers.size);
}

/** The copy that a student took, or else the one that most of their group took, or else the latest. */
function copyFor(student: number, copies: Copy[], groups: number[][]): Copy {
  const mates = groups.filter((members) => members.includes(student)).flat();
  const claim = ({ takers, assessment }: Copy): number => {
    if (takers.has(student)) return Infinity;
    return assessment.work[student]?.notTheirs ? -1 : count(mates, (mate) => takers.has(mate));
  };
  return at(leaders(copies.toReversed(), claim), 0);
}

function merged(copies: Copy[], groups: number[][]): Candidate {
  const [first, all] = [at(copies, 0).assessment, copies.map(({ assessment }) => assessment)];
  const work = first.work.map((_, student): Work | null => {
    const { facts, work: own } = copyFor(student, copies, groups).assessment;
    const one = own[student];
    const scale = first.facts.maximum && facts.maximum ? first.facts.maximum.value / facts.maximum.value : 1;
    if (!one) return null;
    return {
      ...one,
      deadline: one.deadline ?? facts.deadline ?? undefined,
      recorded: typeof one.recorded === "number" ? one.recorded * scale : one.recorded,
      tries: one.tries.map((attempt) => ({ ...attempt, grade: attempt.grade && attempt.grade * scale })),
    };
  });
  const { windowEnd } = (isOnPaper(first) ? at(all, all.length - 1) : first).facts;
  return {
    ...first,
    name: all.map(({ name }) => name).join(" / "),
    files: [...new Set(all.flatMap(({ files }) => files))],
    facts: { ...first.facts, windowEnd, deadline: null, optional: null },
    withoutMaximum: all.flatMap(({ withoutMaximum = [] }) => withoutMaximum),
    others: all.flatMap(({ others }) => others),
    papers: all.flatMap(({ name, papers = [] }) => papers.map((paper) => ({ ...paper, name }))),
    work,
  };
}

/** Where each group has its own copy of a quiz, test or assignment, makes one assessment of the copies. */
export function mergeCopies(all: Candidate[], known: Groups, notices: Notices): Candidate[] {
  const sets: Copy[][] = [];
  for (const copy of all.flatMap((one) => copyOf(one) ?? []).sort((a, b) => a.time - b.time)) {
    const set = sets.findLast((others) => others.every((other) => areCopies(other, copy)));
    if (set) set.push(copy);
    else sets.push([copy]);
  }
  const replaced = new Map<Candidate, Candidate[]>();
  for (const copies of sets.filter(({ length }) => length > 1)) {
    notices.infer("copies", { titles: copies.map(({ assessment }) => assessment.name) });
    const whole = merged(copies, allGroups(known));
    for (const [place, { assessment }] of copies.entries()) replaced.set(assessment, place ? [] : [whole]);
  }
  return all.flatMap((one) => replaced.get(one) ?? [one]);
}
