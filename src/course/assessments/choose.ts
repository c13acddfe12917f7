import { at, count, groupBy, only } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import type { Notices } from "../../core/notices.ts";
import { fold, listed, matching, suggestion } from "../../core/text.ts";
import type { Time } from "../../core/time.ts";
import type { Settings } from "../../settings/settings.ts";
import { settingsFor } from "../../sources/sheets/left-out.ts";
import { namesExtraWork, namesPractice } from "../../sources/sheets/mark-words.ts";
import type { Assessment, Work } from "../course.ts";
import { withFacts } from "../facts/assessment-facts.ts";
import { OPEN_UNTIL } from "../snapshot/thresholds.ts";
import type { Candidate } from "./builder.ts";
import type { Groups } from "./groups.ts";
import { hasNothing } from "./work.ts";

/** The one assessment that a typed name means. `where` names the flag or setting. */
export function assessmentNamed<T extends Assessment>(typed: string, all: readonly T[], where: string): T {
  const found = matching(typed, all, ({ name }) => [name]);
  const one = only(found) ?? only(found.filter(({ files }) => files.length));
  if (one) return one;
  if (found.length)
    throw new ClassheatError(
      `${where}: "${typed}" fits ${listed(
        found.map(({ name }) => `"${name}"`),
        4,
      )}. Give more of the name.`,
    );
  throw new ClassheatError(
    `${where}: nothing graded is called "${typed}".${
      suggestion(
        typed,
        all.map(({ name }) => name),
      ) || " Add the gradebook or a quiz report."
    }`,
  );
}

/** So many zeros and no other score are no accident. */
const FEWEST_ZEROS = 3;

const KINDS: Record<string, (candidate: Candidate) => boolean> = {
  quiz: ({ type }) => type === "quiz",
  assignment: ({ type }) => type === "assign",
  sheet: ({ origin, total }) => origin === "sheet" && !total,
  manual: ({ origin, type, total }) => origin === "moodle" && type === null && !total,
  all: ({ total, type, files }) => !total && (files.length > 0 || type === "quiz"),
};

/** Numbers the assessments that share a name, in the order in which they were first taken. */
export function tellApart(all: Candidate[]): void {
  const firstTaken = ({ work }: Candidate): Time =>
    work.reduce((first, one) => Math.min(first, one?.tries[0]?.finished ?? first), Number.MAX_SAFE_INTEGER);
  for (const namesakes of groupBy(all, ({ name, type }) => `${type} ${name}`).values()) {
    if (namesakes.length < 2) continue;
    namesakes.sort((a, b) => firstTaken(a) - firstTaken(b));
    for (const [place, one] of namesakes.entries()) one.name += ` (${place + 1})`;
  }
}

const hasGrade = ({ work }: Candidate, fits: (grade: unknown) => boolean): boolean =>
  work.some((one) => !!one && (fits(one.recorded) || one.tries.some(({ grade }) => fits(grade))));

const hasScores = (candidate: Candidate): boolean => hasGrade(candidate, (grade) => typeof grade === "number");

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

/** In a sheet, a group that has nothing but zeros in a test has not been marked either. */
export function clearGroupZeros(all: Candidate[], { byName, byId }: Groups, notices: Notices): void {
  for (const { name, files, work } of all.filter((one) => KINDS.sheet!(one) && one.module === null)) {
    const hasOnlyZeros = (members: number[]): boolean => {
      const scores = members.map((student) => work[student]?.recorded).filter((score) => typeof score === "number");
      return scores.length >= Math.max(FEWEST_ZEROS, members.length / 2) && scores.every((score) => score === 0);
    };
    const members = new Set([...byName.values(), ...byId.values()].filter(hasOnlyZeros).flat());
    const waiting = [...members].flatMap((student) => work[student] ?? []).filter(hasNothing);
    for (const one of waiting) one.recorded = "unmarked";
    if (waiting.length)
      notices.infer("still-to-mark/zeros", { file: at(files, 0), count: waiting.length, personal: [name] });
  }
}

/** A hidden item counts only if it was hidden after most of the class had done it. */
function isOutOfSight({ facts, work }: Candidate): boolean {
  if (!facts.hidden?.value) return false;
  const takers = count(work, (one) => typeof one?.recorded === "number" || one?.tries.some(({ done }) => done));
  return facts.hidden.source === "setting" || takers < OPEN_UNTIL * work.length;
}

/** The end of a workshop's second column, which is the mark for reviewing the others' work. */
const FOR_REVIEWING = /\((assessment|evaluación|évaluation|bewertung|beurteilung|avaliação|valutazione)\)$/i;

/** Marks the items whose titles say that they are optional, or for practice beside others like them that are not. */
export function markPractice(all: Candidate[], settings: Settings, notices: Notices): void {
  const counted = all.filter(({ counts }) => counts);
  const isRequired = ({ name }: Candidate): boolean => !namesExtraWork(name) && !namesPractice(name);
  const required = counted.filter((one) => isRequired(one) && (one.type !== null || hasScores(one)));
  const hasOthers = ({ type }: Candidate): boolean => required.some((one) => type === null || one.type === type);
  const pairs = [...groupBy(counted, ({ name }) => name.replace(/\([^()]*\)$/, "")).values()];
  const forReviewing = pairs.flatMap((columns) => columns.slice(1).filter(({ name }) => FOR_REVIEWING.test(name)));
  const practice = counted.filter(
    (one) =>
      !settingsFor(one.name, settings) &&
      (forReviewing.includes(one) || namesExtraWork(one.name) || (!isRequired(one) && hasOthers(one))),
  );
  for (const one of practice) {
    one.isPractice = true;
    one.facts = withFacts(one.facts, "inferred", { optional: true });
  }
  if (practice.length) notices.infer("practice", { titles: practice.map(({ name }) => name) });
}

/** Marks the assessments that count for the list, and those of them that are the heat map's columns. */
export function chooseAssessments(every: Candidate[], settings: Settings, notices: Notices): void {
  const all = every.filter((one) => !isOutOfSight(one) && one.type !== "attendance");
  const quizzes = all.filter(KINDS.quiz!);
  const byDefault = quizzes.some(hasScores) ? [...quizzes, ...all.filter(KINDS.sheet!)] : all.filter(KINDS.all!);
  // A name may hold commas, so a text is split only if it means nothing whole.
  const split = (typed: string): string[] =>
    matching(typed, all, ({ name }) => [name]).length ? [typed] : typed.split(",");
  const chosen = settings.assessments?.flatMap(split).flatMap((typed) => {
    const kind =
      KINDS[
        fold(typed)
          .replace(/^quizzes$/, "quiz")
          .replace(/^assigns?$/, "assignment")
          .replace(/s$/, "")
      ];
    if (kind && !all.some(kind)) notices.warn("unused-setting/assessments", { kind: fold(typed) });
    if (kind) return all.filter(kind);
    const found = matching(typed, all, ({ name }) => [name]);
    return found.length ? found : [assessmentNamed(typed, all, "--assessments")];
  });
  const fallback = byDefault.some(hasScores)
    ? byDefault
    : [...byDefault, ...all.filter((one) => one.origin === "sheet" && hasScores(one))];
  for (const assessment of chosen ?? fallback) assessment.chosen = true;
  // A total would count its parts twice.
  for (const assessment of all) assessment.counts = assessment.chosen || (!chosen && !assessment.total);

  const left = all.filter((one) => !one.chosen && !one.total && hasScores(one));
  if (left.length && !chosen) notices.infer("assessments", { titles: left.map(({ name }) => name) });
}
