import { at, count } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import { namesResit } from "../../sources/sheets/mark-words.ts";
import { blankGroups } from "../../sources/sheets/still-to-mark.ts";
import type { Work } from "../course.ts";
import { WHOLE_GROUP } from "../snapshot/thresholds.ts";
import type { Candidate } from "./builder.ts";
import { hasGrade } from "./choose.ts";
import type { Groups } from "./groups.ts";
import { hasNothing } from "./work.ts";

/** So many zeros and no other score are no accident. */
const FEWEST_ZEROS = 3;

/** An item on which everyone has 0 has not been marked, and all that stays of it is who made an attempt. */
export function clearZeros(all: Candidate[], notices: Notices): void {
  const unmarked = all.filter((one) => {
    const takers = count(
      one.work,
      (work) => typeof work?.recorded === "number" || work?.tries.some(({ grade }) => grade !== null),
    );
    return takers >= FEWEST_ZEROS && !hasGrade(one, (grade) => typeof grade === "number" && grade !== 0);
  });
  for (const assessment of unmarked) {
    const cleared = (work: Work): Work => ({
      ...work,
      recorded: null,
      tries: work.tries.map((one) => ({ ...one, grade: null })),
    });
    assessment.work = assessment.work.map((work) => (work && assessment.module !== null ? cleared(work) : null));
    if (assessment.module === null) assessment.files = [];
  }
  const titles = unmarked.filter(({ total }) => !total).map(({ name }) => name);
  if (titles.length) notices.infer("all-zero", { titles });
}

/** In a sheet, a group that has nothing but zeros, or blanks, in a test that others have has not been marked either. */
export function clearUnmarkedGroups(all: Candidate[], { byName, byId }: Groups, notices: Notices): void {
  for (const { name, files, work } of all.filter(
    (one) => one.origin === "sheet" && !one.total && one.module === null,
  )) {
    const hasOnlyZeros = (members: number[]): boolean => {
      const scores = members.map((student) => work[student]?.recorded).filter((score) => typeof score === "number");
      return scores.length >= Math.max(FEWEST_ZEROS, members.length / 2) && scores.every((score) => score === 0);
    };
    const groups = [...byName.values(), ...byId.values()];
    const entries = work.map((one) => one?.recorded ?? null);
    const isForMany = count(entries, (entry) => typeof entry === "number") >= WHOLE_GROUP && !namesResit(name);
    const blank = new Set(isForMany ? blankGroups(entries, groups) : []);
    for (const student of blank) Object.assign(work[student] ?? {}, { recorded: "unmarked" });
    if (blank.size) notices.infer("still-to-mark", { file: at(files, 0), count: blank.size, personal: [name] });
    const members = new Set(groups.filter(hasOnlyZeros).flat());
    const waiting = [...members].flatMap((student) => work[student] ?? []).filter(hasNothing);
    for (const one of waiting) one.recorded = "unmarked";
    if (waiting.length)
      notices.infer("still-to-mark/zeros", { file: at(files, 0), count: waiting.length, personal: [name] });
  }
}
