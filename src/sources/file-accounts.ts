import type { FileAccount } from "../analysis/result.ts";
import { groupBy } from "../core/collections.ts";
import { isoTime } from "../core/time.ts";
import type { RowCounts } from "./moodle/context.ts";
import { parseFileName } from "./moodle/file-name.ts";
import type { LogFile } from "./moodle/log/builder.ts";
import type { QuizReport } from "./moodle/quiz-report.ts";
import { labelOf, type PersonRef } from "./people.ts";
import type { ScoreTable } from "./scores.ts";

const identity = (person: PersonRef): string => person.email ?? labelOf(person);
const counts = ({ rows, unreadableRows, unreadableLines }: RowCounts): RowCounts => ({
  rows,
  unreadableRows,
  unreadableLines,
});
const scoreOf = (
  { name, id, idNumber }: PersonRef,
  score: unknown,
): { name: string | null; id: string | null; score: number | null } => ({
  name,
  id: id ?? idNumber,
  score: typeof score === "number" ? score : null,
});

export function logAccount(log: LogFile): FileAccount {
  const { from, to } = log.spans[0]!;
  return {
    name: log.file,
    kind: "log",
    ...counts(log),
    people: log.people,
    first: isoTime(from),
    last: isoTime(to),
    materialViews: log.materialViews,
  };
}

export function quizAccount(report: QuizReport): FileAccount {
  const scores = [...groupBy(report.attempts, ({ person }) => identity(person)).values()].map((attempts) => {
    const grades = attempts.flatMap(({ grade }) => grade ?? []);
    return scoreOf(attempts[0]!.person, grades.length ? Math.max(...grades) : null);
  });
  const { title, stem } = parseFileName(report.file);
  return {
    name: report.file,
    kind: "quiz",
    ...counts(report),
    people: scores.length,
    items: [{ name: title ?? stem, scores }],
  };
}

export function scoresAccount(kind: string, table: ScoreTable & RowCounts): FileAccount {
  const items = table.items.map(({ name, entries }) => ({
    name,
    scores: table.people.map((person, row) => scoreOf(person, entries[row])),
  }));
  return { name: table.file, kind, ...counts(table), people: table.people.length, items };
}

export function peopleAccount(name: string, kind: string, people: PersonRef[]): FileAccount {
  return { name, kind, rows: people.length, people: new Set(people.map(identity)).size };
}
