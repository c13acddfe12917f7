import { at, count, leaders, only } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import { namesActivity, parseFileName } from "../../sources/moodle/file-name.ts";
import type { Log } from "../../sources/moodle/log/events.ts";
import type { ScoreItem } from "../../sources/scores.ts";
import type { Assessment } from "../course.ts";

/** A gradebook column with its entries by student. */
export interface Graded {
  item: ScoreItem;
  scores: Map<number, number>;
}

/** A gradebook and a report may round one grade differently, by up to this. */
const ROUNDING = 0.06;
/** With no name to go by, a column must be this alike to an assessment to be taken for it. */
const ALIKE = 0.85;

/** How alike a column and an assessment are, from 0 to 1: by their scores if both have some, else by who took them. */
function likeness({ scores, item }: Graded, assessment: Assessment): number {
  const takers = [...assessment.work.keys()].filter((student) =>
    assessment.work[student]?.tries.some(({ done }) => done),
  );
  const scale = item.percentage ? (assessment.facts.maximum?.value ?? 100) / 100 : 1;
  const agreeing = count(takers, (student) => {
    const grades = assessment.work[student]!.tries.flatMap(({ grade }) => grade ?? []);
    const score = (scores.get(student) ?? Number.NaN) * scale;
    return grades.length
      ? score >= Math.min(...grades) - ROUNDING && score <= Math.max(...grades) + ROUNDING
      : scores.has(student);
  });
  return agreeing / Math.max(takers.length, scores.size, 1);
}

function sameName({ item }: Graded, assessment: Assessment, log: Log): boolean {
  const names = [assessment.name, ...(log.modules[assessment.module ?? -1]?.names ?? [])];
  // In a language that is not known, the title keeps its prefix.
  const titles = item.type ? [item.name] : [item.name, item.name.replace(/^[^:：]*[:：]/, "")];
  if (names.some((name) => titles.some((title) => fold(title) === fold(name)))) return true;
  return assessment.module === null && assessment.files.some((file) => namesActivity(parseFileName(file), item.name));
}

/** Pairs gradebook columns with the quizzes and assignments already known: by name, then by content. */
export function matchItems<T extends Assessment>(columns: Graded[], known: T[], log: Log): Map<Graded, T> {
  const pairs = new Map<Graded, T>();
  const free = new Set(known);
  // Where nothing else tells apart items with one name, the gradebook has them in the order in which they were made.
  const madeAt = ({ module }: Assessment): number => (module === null ? 0 : (at(log.modules, module).id ?? 0));
  const round = (fit: (column: Graded, assessment: Assessment) => number, tiesInOrder: boolean): void => {
    const open = (): Graded[] => columns.filter((one) => !pairs.has(one) && !one.item.total);
    for (const column of open()) {
      const candidates = [...free].filter(({ type }) => !column.item.type || type === column.item.type);
      const tied = leaders(candidates, (assessment) => fit(column, assessment));
      const best = tiesInOrder ? leaders(tied, (one) => -madeAt(one))[0] : only(tied);
      const own = best ? fit(column, best) : 0;
      if (!best || own <= 0) continue;
      const rivals = open()
        .filter((other) => other !== column)
        .map((other) => fit(other, best));
      if (rivals.some((rival) => (tiesInOrder ? rival > own : rival >= own))) continue;
      pairs.set(column, best);
      free.delete(best);
    }
  };
  const byName = (column: Graded, assessment: Assessment): number =>
    sameName(column, assessment, log) ? 1 + likeness(column, assessment) : 0;
  // A column that lost to a rival may fit another assessment once that rival is paired.
  for (let paired = -1; paired < pairs.size; ) {
    paired = pairs.size;
    round(byName, true);
  }
  round(
    (column, assessment) => (column.item.type && column.scores.size >= 3 ? likeness(column, assessment) - ALIKE : 0),
    false,
  );
  return pairs;
}
