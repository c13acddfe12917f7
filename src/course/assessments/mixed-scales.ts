import { at, count } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import { warnOfLeftOut } from "../../sources/sheets/left-out.ts";
import type { Candidate } from "./builder.ts";
import { allGroups, type Groups } from "./groups.ts";

/** Fewer marks than this, in a column of their own or in a group, may all be low by chance. */
const FEWEST = { inColumn: 3, inGroup: 5 };
/** A part of the class may have had a shorter paper if its top mark is at most this share of the class's. */
const FAR_BELOW = 1 / 2;
/** Under a stated maximum, only a group whose top mark is at most this share of it is taken to have had one. */
const FAR_BELOW_MAXIMUM = 1 / 4;
/** This share of the others may have done so badly that their marks are among that part's. */
const STRAYS = 1 / 10;

const topOf = (marks: Iterable<number>): number => [...marks].reduce((top, mark) => Math.max(top, mark), 0);

/** Whether some of these parts of the class have marks far below, and apart from, those of everyone else. */
function standApart(parts: number[][], fewest: number, marks: Map<number, number>, most = Infinity): boolean {
  const marksOf = (students: number[]): number[] => students.flatMap((student) => marks.get(student) ?? []);
  const limit = Math.min(most, FAR_BELOW * topOf(marks.values()));
  // A team that shares one mark says nothing of a scale.
  const isLow = (own: number[]): boolean => own.length >= fewest && new Set(own).size > 1 && topOf(own) <= limit;
  const low = new Set(parts.filter((part) => isLow(marksOf(part))).flat());
  const lowTop = topOf(marksOf([...low]));
  const others = marksOf([...marks.keys()].filter((student) => !low.has(student)));
  if (!low.size || others.length < fewest) return false;
  return count(others, (mark) => mark <= lowTop) <= STRAYS * others.length;
}

function hasMixedScales({ work, facts, withoutMaximum = [] }: Candidate, groups: Groups): boolean {
  if (facts.maximum ? facts.maximum.source !== "sheet" : !withoutMaximum.length) return false;
  const marks = new Map<number, number>();
  for (const [student, one] of work.entries()) if (typeof one?.recorded === "number") marks.set(student, one.recorded);
  if (standApart(withoutMaximum, FEWEST.inColumn, marks)) return true;
  return standApart(allGroups(groups), FEWEST.inGroup, marks, FAR_BELOW_MAXIMUM * (facts.maximum?.value ?? Infinity));
}

/** Empties each typed test that parts of the class plainly sat on different scales. */
export function clearMixedScales(all: Candidate[], groups: Groups, notices: Notices): void {
  for (const test of all.filter((one) => one.module === null && !one.total && hasMixedScales(one, groups))) {
    warnOfLeftOut(at(test.files, 0), [{ name: test.name, doubt: "scales" }], notices);
    test.work = test.work.map(() => null);
    test.files = [];
  }
}
