import { count, groupBy, only } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import type { Notices } from "../../core/notices.ts";
import { fold, listed, matching, suggestion } from "../../core/text.ts";
import type { Time } from "../../core/time.ts";
import type { Settings } from "../../settings/settings.ts";
import { settingsFor } from "../../sources/sheets/left-out.ts";
import { namesExtraWork, namesPractice } from "../../sources/sheets/mark-words.ts";
import type { Assessment } from "../course.ts";
import { withFacts } from "../facts/assessment-facts.ts";
import { OPEN_UNTIL } from "../snapshot/thresholds.ts";
import type { Candidate } from "./builder.ts";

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

export const hasGrade = ({ work }: Candidate, fits: (grade: unknown) => boolean): boolean =>
  work.some((one) => !!one && (fits(one.recorded) || one.tries.some(({ grade }) => fits(grade))));

const hasScores = (candidate: Candidate): boolean => hasGrade(candidate, (grade) => typeof grade === "number");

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
  const isRequired = ({ name }: Candidate): boolean =>
    !namesExtraWork(name) && !namesPractice(name) && !/ corrections$/i.test(name);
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
