import { pick } from "../core/collections.ts";
import type { FileAccount } from "./kind.ts";
import type { RowCounts } from "./moodle/context.ts";
import type { PersonRef } from "./people.ts";
import { identityOf } from "./people.ts";
import type { ScoreTable } from "./scores.ts";

type Score = NonNullable<FileAccount["items"]>[number]["scores"][number];

export const rowCounts = (file: RowCounts): RowCounts => pick(file, "rows", "unreadableRows", "unreadableLines");

export const scoreOf = ({ name, id, idNumber }: PersonRef, score: unknown): Score => ({
  name,
  id: id ?? idNumber,
  score: typeof score === "number" ? score : null,
});

/** The account of a table with a column for each graded item. */
export function scoresAccount(kind: string, table: ScoreTable & RowCounts): FileAccount {
  const items = table.items.map(({ name, entries }) => ({
    name,
    scores: table.people.map((person, row) => scoreOf(person, entries[row])),
  }));
  return { name: table.file, kind, ...rowCounts(table), people: table.people.length, items };
}

/** The account of a table with a person in each row. */
export function peopleAccount(name: string, kind: string, people: PersonRef[]): FileAccount {
  return { name, kind, rows: people.length, people: new Set(people.map(identityOf)).size };
}
