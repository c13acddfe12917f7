import { count, groupBy } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import { fold } from "../../core/text.ts";
import { HOUR } from "../../core/time.ts";
import { parseFileName } from "../../sources/moodle/file-name.ts";
import type { Gradebook } from "../../sources/moodle/gradebook.ts";
import type { QuizReport } from "../../sources/moodle/quiz-report.ts";
import type { PersonRef } from "../../sources/people.ts";
import { identityOf } from "../../sources/people.ts";
import type { ReportMatch } from "./match-reports.ts";

/** The reports of one quiz that are in use. There are several when each group's was downloaded apart. */
export interface ReportedQuiz {
  module: number | null;
  reports: QuizReport[];
}

/** An older file that lists this many times the people of the newer ones is no mere copy. */
const MUCH_LARGER = 1.5;

/** Of copies in order of age, the newest, and any older one that is mostly about other people. */
function newest<T extends { file: string }>(copies: T[], peopleOf: (copy: T) => PersonRef[], notices: Notices): T[] {
  const kept: T[] = [];
  const seen = new Set<string>();
  for (const copy of copies.toReversed()) {
    const people = new Set(peopleOf(copy).map(identityOf));
    const [newer] = kept;
    const mostlySeen = count(people, (person) => seen.has(person)) >= people.size / 2;
    if (newer && mostlySeen && people.size <= MUCH_LARGER * seen.size) {
      notices.infer("older-copy", { file: copy.file, newer: newer.file });
      continue;
    }
    kept.push(copy);
    for (const person of people) seen.add(person);
  }
  return kept;
}

/** The gradebooks in use, the newest first. */
export function newestGradebooks(gradebooks: readonly Gradebook[], notices: Notices): Gradebook[] {
  return newest(
    gradebooks.toSorted((a, b) => (a.downloaded ?? 0) - (b.downloaded ?? 0)),
    ({ people }) => people,
    notices,
  );
}

function shifted(report: QuizReport, shift: number): QuizReport {
  const attempts = report.attempts.map((attempt) => ({
    ...attempt,
    started: attempt.started && attempt.started + shift,
    finished: attempt.finished && attempt.finished + shift,
  }));
  return { ...report, attempts };
}

/** Puts each report on the log's clock, groups the copies of each quiz, and keeps the newest. */
export function reportedQuizzes(
  given: readonly QuizReport[],
  match: (report: QuizReport) => ReportMatch,
  notices: Notices,
): ReportedQuiz[] {
  const modules = new Map<QuizReport, number | null>();
  for (const report of given) {
    const { module, shift } = match(report);
    if (shift) notices.warn("shifted-report", { file: report.file, hoursBehind: shift / HOUR });
    modules.set(shift ? shifted(report, shift) : report, module);
  }
  const reports = [...modules.keys()];
  const latest = ({ attempts }: QuizReport): number =>
    attempts.reduce((time, { started, finished }) => Math.max(time, finished ?? started ?? 0), 0);
  const quizzes = groupBy(reports, (report) => modules.get(report) ?? fold(parseFileName(report.file).stem));
  return [...quizzes.values()].map((copies) => ({
    module: modules.get(copies[0]!) ?? null,
    reports: newest(
      copies.toSorted((a, b) => latest(a) - latest(b)),
      ({ attempts }) => attempts.map(({ person }) => person),
      notices,
    ),
  }));
}
