import { at, count, groupBy, only } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import { fold } from "../../core/text.ts";
import { HOUR } from "../../core/time.ts";
import { parseFileName } from "../../sources/moodle/file-name.ts";
import type { Gradebook } from "../../sources/moodle/gradebook.ts";
import type { QuizReport } from "../../sources/moodle/quiz-report.ts";
import type { PersonRef } from "../../sources/people.ts";
import { identityOf } from "../../sources/people.ts";
import type { ScoreItem } from "../../sources/scores.ts";
import type { ReportMatch } from "./match-reports.ts";
import { addsQuestions, withQuestionsFrom } from "./papers.ts";

/** The reports of one quiz that are in use. There are several when each group's was downloaded apart. */
export interface ReportedQuiz {
  module: number | null;
  /** The file whose name gives the quiz's. */
  namedBy: string;
  reports: QuizReport[];
}

/** An older file that lists this many times the people of the newer ones is no mere copy. */
const MUCH_LARGER = 1.5;
/** An item has been renamed if a new one has this share of its scores. */
const RENAMED = 0.8;

/**
 * Of copies in order of age, the newest, and any older one that is mostly about other people.
 * `salvage` gives what is still of use in any other, from the people in the newer ones.
 * `setAside` says what becomes of one of which nothing is salvaged.
 */
function newest<T extends { file: string }>(
  copies: T[],
  peopleOf: (copy: T) => PersonRef[],
  notices: Notices,
  {
    salvage,
    setAside = () => "older-copy",
  }: {
    salvage?: (older: T, newer: T[], seen: Set<string>) => T | null;
    setAside?: (older: T, newer: T[]) => "older-copy" | "older-copy/questions" | "older-copy/quiz";
  },
): T[] {
  const kept: T[] = [];
  const seen = new Set<string>();
  for (const copy of copies.toReversed()) {
    const people = new Set(peopleOf(copy).map(identityOf));
    const [newer] = kept;
    const mostlySeen = count(people, (person) => seen.has(person)) >= people.size / 2;
    if (newer && mostlySeen && people.size <= MUCH_LARGER * seen.size) {
      const rest = salvage?.(copy, kept, seen);
      notices.infer(rest ? "older-copy/in-part" : setAside(copy, kept), { file: copy.file, newer: newer.file });
      if (rest) kept.push(rest);
      continue;
    }
    kept.push(copy);
    for (const person of people) seen.add(person);
  }
  return kept;
}

function scoresOf({ people }: Gradebook, { entries }: ScoreItem): Map<string, number> {
  return new Map(
    entries.flatMap((score, row) => (typeof score === "number" ? [[identityOf(at(people, row)), score]] : [])),
  );
}

/** The items of an older gradebook that no newer one has, under their name or another, for those who are still listed. */
function itemsLeftOut(older: Gradebook, newer: Gradebook[], seen: Set<string>): Gradebook | null {
  const known = newer.flatMap((book) => book.items.map((item) => ({ item, scores: scoresOf(book, item) })));
  const isNamed = (item: ScoreItem, among: ScoreItem[]): boolean =>
    among.some(({ name }) => fold(name) === fold(item.name));
  const fresh = known.filter(({ item }) => !item.total && !isNamed(item, older.items));
  const isRenamed = (item: ScoreItem): boolean => {
    const own = [...scoresOf(older, item)].filter(([person]) => seen.has(person));
    return fresh.some(
      ({ scores }) => count(own, ([person, score]) => scores.get(person) === score) >= RENAMED * own.length,
    );
  };
  const knownItems = known.map(({ item }) => item);
  const items = older.items.filter(
    (item) => !item.total && scoresOf(older, item).size && !isNamed(item, knownItems) && !isRenamed(item),
  );
  const stays = <T>(_: T, row: number): boolean => seen.has(identityOf(at(older.people, row)));
  if (!items.length) return null;
  return {
    ...older,
    people: older.people.filter(stays),
    suspended: older.suspended.filter(stays),
    items: items.map((item) => ({ ...item, entries: item.entries.filter(stays) })),
  };
}

const markedItems = ({ items }: Gradebook): number =>
  count(items, ({ total, entries }) => !total && entries.some((one) => typeof one === "number"));

/** Warns of two copies of one download whose marks differ, since only their files' dates say which is the corrected one. */
function warnIfEdited(older: Gradebook, newer: Gradebook, notices: Notices): void {
  if (!older.downloaded || older.downloaded !== newer.downloaded) return;
  for (const item of older.items.filter(({ total }) => !total)) {
    const twin = only(
      newer.items.filter(({ name, percentage }) => name === item.name && percentage === item.percentage),
    );
    const [before, after] = [scoresOf(older, item), twin && scoresOf(newer, twin)];
    const differ = count(before, ([person, score]) => Math.abs((after?.get(person) ?? score) - score) > 0.01);
    if (differ)
      notices.warn("older-copy/differs", { file: older.file, newer: newer.file, title: item.name, count: differ });
  }
}

/** The gradebooks in use, the newest first. One with no date is newer than those that have fewer items marked. */
export function newestGradebooks(gradebooks: readonly Gradebook[], notices: Notices): Gradebook[] {
  const ageOf = (book: Gradebook): number =>
    book.downloaded ??
    Math.max(
      0,
      ...gradebooks.filter((one) => markedItems(one) < markedItems(book)).map((one) => (one.downloaded ?? -1) + 1),
    );
  const byAge = gradebooks.toSorted((a, b) => ageOf(a) - ageOf(b));
  for (const older of byAge.slice(0, -1)) warnIfEdited(older, at(byAge, byAge.length - 1), notices);
  return newest(byAge, ({ people }) => people, notices, { salvage: itemsLeftOut });
}

function shifted(report: QuizReport, shift: number): QuizReport {
  const attempts = report.attempts.map((attempt) => ({
    ...attempt,
    started: attempt.started && attempt.started + shift,
    finished: attempt.finished && attempt.finished + shift,
  }));
  return { ...report, attempts };
}

/** Whether most of one report's finished attempts are in another. */
function shareAttempts(report: QuizReport, other: QuizReport): boolean {
  const keysOf = ({ attempts }: QuizReport): string[] =>
    attempts.flatMap(({ person, finished }) => (finished === null ? [] : `${identityOf(person)} ${finished}`));
  const [own, others] = [keysOf(report), new Set(keysOf(other))];
  return count(own, (key) => others.has(key)) > own.length / 2;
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
  // A Responses report is named differently from the Grades report, and has the same attempts.
  const named = reports.filter((report) => modules.get(report) !== null || parseFileName(report.file).kind);
  const leaderOf = (report: QuizReport): QuizReport =>
    (named.includes(report) ? report : named.find((other) => shareAttempts(report, other))) ?? report;
  const quizzes = groupBy(
    reports,
    (report) => modules.get(leaderOf(report)) ?? fold(parseFileName(leaderOf(report).file).stem),
  );
  return [...quizzes.values()].map((copies) => {
    const byAge = copies.toSorted((a, b) => latest(a) - latest(b));
    const peopleOf = ({ attempts }: QuizReport): PersonRef[] => attempts.map(({ person }) => person);
    const inUse = newest(byAge, peopleOf, notices, {
      setAside: (report, kept) => (addsQuestions(report, kept) ? "older-copy/questions" : "older-copy/quiz"),
    });
    return {
      module: modules.get(leaderOf(at(copies, 0))) ?? null,
      namedBy: leaderOf(at(inUse, 0)).file,
      reports: inUse.map((report) => withQuestionsFrom(report, byAge)),
    };
  });
}
