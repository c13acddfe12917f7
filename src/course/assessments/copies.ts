import { count, groupBy } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import { fold, rounded } from "../../core/text.ts";
import { HOUR } from "../../core/time.ts";
import { parseFileName } from "../../sources/moodle/file-name.ts";
import type { Gradebook } from "../../sources/moodle/gradebook.ts";
import type { QuizReport } from "../../sources/moodle/quiz-report.ts";
import { labelOf, type PersonRef } from "../../sources/people.ts";
import type { ReportMatch } from "./match-reports.ts";

/** The reports of one quiz that are in use. There are several when each group's was downloaded apart. */
export interface ReportedQuiz {
  module: number | null;
  reports: QuizReport[];
}

const identity = (person: PersonRef): string => person.email ?? labelOf(person);

/** Of copies in order of age, the newest, and any older one that is mostly about other people. */
function newest<T extends { file: string }>(copies: T[], peopleOf: (copy: T) => PersonRef[], notices: Notices): T[] {
  const kept: T[] = [];
  const seen = new Set<string>();
  for (const copy of copies.toReversed()) {
    const people = new Set(peopleOf(copy).map(identity));
    if (
      kept.length &&
      count(people, (person) => seen.has(person)) >= people.size / 2 &&
      people.size <= 1.5 * seen.size
    ) {
      notices.infer("older-copy", `${copy.file} is not used: ${kept[0]!.file} is a newer copy (setting: ignore).`);
      continue;
    }
    kept.push(copy);
    for (const person of people) seen.add(person);
  }
  return kept;
}

/** The gradebooks in use, the newest first. */
export function newestGradebooks(gradebooks: Gradebook[], notices: Notices): Gradebook[] {
  return newest(
    gradebooks.toSorted((a, b) => (a.downloaded ?? 0) - (b.downloaded ?? 0)),
    ({ people }) => people,
    notices,
  );
}

/** Puts each report on the log's clock, groups the copies of each quiz, and keeps the newest. */
export function reportedQuizzes(
  reports: QuizReport[],
  match: (report: QuizReport) => ReportMatch,
  notices: Notices,
): ReportedQuiz[] {
  const modules = new Map<QuizReport, number | null>();
  for (const report of reports) {
    const { module, shift } = match(report);
    modules.set(report, module);
    if (!shift) continue;
    notices.warn(
      "shifted-report",
      `${report.file}: its times are ${rounded(Math.abs(shift) / HOUR)} hours ${shift > 0 ? "behind" : "ahead of"} the log's, as if from another time zone. They were moved to match.`,
    );
    for (const attempt of report.attempts) {
      attempt.started &&= attempt.started + shift;
      attempt.finished &&= attempt.finished + shift;
    }
  }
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
