import { count, groupBy, only } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import type { Notices } from "../../core/notices.ts";
import { fold, listed, matching, nearestTo, suggestion } from "../../core/text.ts";
import type { Time } from "../../core/time.ts";
import type { Settings } from "../../settings/settings.ts";
import type { QuizSettings } from "../../settings/values.ts";
import { type Log, MATERIAL_TYPES } from "../../sources/moodle/log/events.ts";
import { moduleType, typeLabel } from "../../sources/moodle/vocabulary.ts";
import type { Assessment, Work } from "../course.ts";
import { withFacts } from "../facts/assessment-facts.ts";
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

/** So many zeros and no other score are no accident. */
const FEWEST_ZEROS = 3;

const KINDS: Record<string, (candidate: Candidate) => boolean> = {
  quiz: ({ type }) => type === "quiz",
  assignment: ({ type, files }) => type === "assign" && files.length > 0,
  sheet: ({ origin, total }) => origin === "sheet" && !total,
  manual: ({ origin, type, total }) => origin === "moodle" && type === null && !total,
  all: ({ total, type, files }) => !total && (files.length > 0 || type === "quiz"),
};

/** Lays one entry of the `quizzes` setting over an assessment. Its `end` is both the deadline and the window's end. */
function applySettings(assessment: Candidate, { from, end, maximum, selfPaced }: QuizSettings): void {
  const stated = { maximum, selfPaced, deadline: end, windowStart: from, windowEnd: end };
  assessment.facts = withFacts(assessment.facts, "setting", stated);
  if (!assessment.inPercent || maximum === undefined) return;
  for (const work of assessment.work) if (typeof work?.recorded === "number") work.recorded *= maximum / 100;
  assessment.inPercent = false;
}

/** Numbers the assessments that share a name, in the order in which they were first taken. */
function tellApart(all: Candidate[]): void {
  const firstTaken = ({ work }: Candidate): Time =>
    work.reduce((first, one) => Math.min(first, one?.tries[0]?.finished ?? first), Number.MAX_SAFE_INTEGER);
  for (const namesakes of groupBy(all, ({ name, type }) => `${type} ${name}`).values()) {
    if (namesakes.length < 2) continue;
    namesakes.sort((a, b) => firstTaken(a) - firstTaken(b));
    for (const [place, one] of namesakes.entries()) one.name += ` (${place + 1})`;
  }
}

const gradesOf = ({ work }: Candidate): number[] =>
  work
    .flatMap((one) => [one?.recorded, ...(one?.tries ?? []).map(({ grade }) => grade)])
    .filter((grade) => typeof grade === "number");

const hasScores = (candidate: Candidate): boolean => gradesOf(candidate).length > 0;

/** An item on which everyone has 0 has not been marked, and all that stays of it is who made an attempt. */
function clearZeros(all: Candidate[], notices: Notices): void {
  const unmarked = all.filter((one) => {
    const takers = count(
      one.work,
      (work) => typeof work?.recorded === "number" || work?.tries.some(({ grade }) => grade !== null),
    );
    return takers >= FEWEST_ZEROS && gradesOf(one).every((grade) => grade === 0);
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

/** Marks the assessments that count, and lays the settings over them. */
export function chooseAssessments(all: Candidate[], settings: Settings, notices: Notices): void {
  tellApart(all);
  clearZeros(all, notices);
  const names = all.map(({ name }) => name);
  for (const [typed, own] of Object.entries(settings.quizzes ?? {})) {
    if (matching(typed, names, (name) => [name]).length)
      applySettings(assessmentNamed(typed, all, "Settings, quizzes"), own);
    else notices.warn("unused-setting/quizzes", { personal: { typed, nearest: nearestTo(typed, names) } });
  }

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

  const left = all.filter((one) => !one.chosen && !one.total && hasScores(one));
  if (left.length && !chosen) notices.infer("assessments", { titles: left.map(({ name }) => name) });
}

/** The activity types whose views are clicks. "default" stands for the usual ones, and "all" for every type. */
export function chooseMaterials(log: Log, typed: string[] = ["default"]): string[] {
  const present = [...new Set(log.modules.flatMap(({ type }) => type ?? []))];
  const types = typed
    .flatMap((words) => words.split(","))
    .flatMap((word) => {
      if (fold(word) === "default") return MATERIAL_TYPES;
      if (fold(word) === "all") return present;
      const forms = [fold(word), fold(word).replace(/s$/, "")];
      const found = [...present, ...MATERIAL_TYPES].filter((type) =>
        forms.some((form) => [fold(type), fold(typeLabel(type))].includes(form) || moduleType(form) === type),
      );
      if (found.length || moduleType(word)) return found;
      throw new ClassheatError(
        `--materials: the log has no activity type "${word}". It has ${listed(present.sort(), 30)}.`,
      );
    });
  return [...new Set(types)];
}
