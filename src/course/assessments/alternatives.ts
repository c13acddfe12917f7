import { ascending, count, groupBy, leaders, mapKnown, only, quantile } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import { type Time, WEEK } from "../../core/time.ts";
import { namesStage } from "../../sources/sheets/mark-words.ts";
import { namesExam } from "../../sources/sheets/test-names.ts";
import { relieve, type Work } from "../course.ts";
import { WHOLE_GROUP } from "../snapshot/thresholds.ts";
import type { Candidate } from "./builder.ts";
import { allGroups, type Groups } from "./groups.ts";
import { workOf } from "./records.ts";
import { namesOtherSitting } from "./resits.ts";
import { hasNothing, isDone, markIn } from "./work.ts";

// Some students are set other work, or use another drop box. It shows in their being the very ones who lack the usual.

/** Work that can be owed was done by this share of the class, and what stands in for it by at most `other`, or `beside` it in a sheet. */
const TAKEN = { usual: 0.4, other: 0.6, beside: 0.25 };
/** It comes in this long before or after the usual work's middle hand-in. */
const NEAR = { before: 2 * WEEK, after: 4 * WEEK };
/** With no word in its title, this share of at least `fewest` takers must lack the usual work, against these odds. */
const BY_NUMBERS = { share: 0.9, fewest: 2, chance: 0.05 };
const INSTEAD = /\b(alternat(iv)?e|instead|in lieu|replacement|if you missed|(extensions|late)$)\b/i;

interface Taken {
  assessment: Candidate;
  /** Each taker's first finish. */
  finishes: Map<number, Time>;
  middle: Time;
  share: number;
}

const firstFinish = (work: Work | null): Time | undefined =>
  work?.tries.find(({ done }) => done)?.finished ?? undefined;

function takenOf(assessment: Candidate): Taken {
  const { work, module, facts } = assessment;
  const finishes = new Map<number, Time>();
  for (const [student, own] of work.entries()) {
    const isTyped = module === null && typeof own?.recorded === "number";
    const finish = isTyped ? facts.windowEnd?.value : firstFinish(own);
    if (finish !== undefined) finishes.set(student, finish);
  }
  const middle = finishes.size ? quantile(ascending([...finishes.values()]), 0.5) : 0;
  return { assessment, finishes, middle, share: finishes.size / work.length };
}

const numberIn = (title: string): string | undefined => /\d+/.exec(title)?.[0];
const mayBeNamed = (title: string, { assessment }: Taken): boolean =>
  !numberIn(title) || numberIn(title) === numberIn(assessment.name);
const lacks = ({ assessment: { work } }: Taken, student: number): boolean =>
  !!work[student] && hasNothing(work[student]);
const isNear = ({ middle }: Taken, time: Time): boolean => time >= middle - NEAR.before && time <= middle + NEAR.after;

/** Whether two titles may be of one exam, as "Midterm exam" and "Midterm (large print)" are. */
const mayBeOneExam = (...titles: string[]): boolean =>
  titles.every(namesExam) && new Set(titles.map((title) => /\bfinal/i.test(title))).size === 1;

function standsInFor({ assessment, finishes, middle }: Taken, usual: Taken): boolean {
  // Those who missed one test on paper may well be the few who sit another.
  if (usual.assessment.module === null ? middle !== usual.middle : !isNear(usual, middle)) return false;
  const lacking = count(finishes.keys(), (student) => lacks(usual, student));
  if (lacking === finishes.size && mayBeOneExam(assessment.name, usual.assessment.name))
    return mayBeNamed(assessment.name, usual);
  const isMost = lacking >= Math.max(BY_NUMBERS.fewest, BY_NUMBERS.share * finishes.size);
  return isMost && (1 - usual.share) ** lacking <= BY_NUMBERS.chance;
}

interface Credit {
  student: number;
  finished: Time;
  name: string;
  usual: Candidate;
}

/** A sheet's column with no date and a few marks stands for the one test beside it that all of those students lack. */
function creditsBeside({ name, work, files, module, facts }: Candidate, taken: Taken[]): Credit[] {
  const who = [...work.keys()].filter((student) => typeof work[student]?.recorded === "number");
  if (module !== null || facts.windowEnd || who.length > TAKEN.beside * work.length) return [];
  const isLacked = (one: Taken): boolean =>
    one.share >= TAKEN.usual &&
    one.assessment.origin === "sheet" &&
    one.assessment.files.some((file) => files.includes(file)) &&
    who.every((student) => lacks(one, student));
  const usual = only(taken.filter(isLacked));
  return usual ? who.map((student) => ({ student, finished: usual.middle, name, usual: usual.assessment })) : [];
}

/** Takes work as handed in where the student handed in something that stands for it. Each piece stands for one, the nearest. */
export function addAlternatives(all: Candidate[], groups: Groups, notices: Notices): void {
  const taken = all.filter(({ counts, isPractice }) => counts && !isPractice).map(takenOf);
  const credits = taken
    .filter(({ share, assessment }) => share > 0 && share <= TAKEN.other && !namesStage(assessment.name))
    .flatMap((other) => {
      const { name, type } = other.assessment;
      const isTitled = INSTEAD.test(name) || namesOtherSitting(name);
      const usual = taken.filter(
        (one) =>
          one !== other &&
          one.share >= TAKEN.usual &&
          ((isTitled && mayBeNamed(name, one)) || (one.assessment.type === type && standsInFor(other, one))),
      );
      return mapKnown([...other.finishes], ([student, finished]) => {
        const owed = usual.filter((one) => lacks(one, student) && isNear(one, finished));
        const ofType = leaders(owed, ({ assessment }) => Number(assessment.type === type));
        const [nearest] = leaders(ofType, ({ middle }) => -Math.abs(middle - finished));
        return nearest && { student, finished, name, usual: nearest.assessment };
      });
    });
  credits.push(...taken.flatMap(({ assessment }) => creditsBeside(assessment, taken)));
  // Where a whole group does the other work, the usual was set for none of them.
  for (const [usual, some] of groupBy(credits, (one) => one.usual)) {
    const credited = new Set(some.map(({ student }) => student));
    const doesOther = (members: number[]): boolean =>
      count(members, (student) => credited.has(student)) >= Math.max(WHOLE_GROUP, members.length / 2) &&
      members.every((student) => !isDone(usual.work[student]) && markIn(usual.work[student]) === null);
    for (const student of allGroups(groups).filter(doesOther).flat()) workOf(usual, student).notTheirs = true;
  }
  for (const { student, finished, usual } of credits.filter((one) => !one.usual.work[one.student]?.notTheirs)) {
    const tries = [{ started: null, finished, done: true, grade: null, assumed: true }];
    const instead = usual.module === null ? { notTheirs: true } : { tries };
    relieve(workOf(usual, student), "alternative", { ...instead, recorded: null, marked: null });
  }
  const pairs = new Map(credits.map(({ name, usual }) => [`${name}\n${usual.name}`, [name, usual.name]]));
  for (const titles of pairs.values()) notices.infer("copies/alternative", { titles });
}
