import { at } from "../../core/collections.ts";
import type { Gradebook } from "../../sources/moodle/gradebook.ts";
import { identityOf } from "../../sources/people.ts";
import { type Enrolled, isStudying } from "./recorded.ts";

/** The gradebooks in use, followed by the rows of older copies for enrolled students whom those lack. */
export function withRowsLeftOut(inUse: Gradebook[], all: readonly Gradebook[], enrolled: Enrolled[]): Gradebook[] {
  const current = enrolled.filter(isStudying);
  const lacking = new Set(current.map(({ person }) => identityOf(person)));
  const books = [...inUse];
  for (const { people } of inUse) for (const person of people) lacking.delete(identityOf(person));
  for (const older of all.toSorted((a, b) => (b.downloaded ?? 0) - (a.downloaded ?? 0))) {
    const rows = [...older.people.keys()].filter((row) => lacking.delete(identityOf(at(older.people, row))));
    if (!rows.length) continue;
    const pickRows = <T>(cells: readonly T[]): T[] => rows.map((row) => at(cells, row));
    const items = older.items.map((item) => ({ ...item, entries: pickRows(item.entries) }));
    books.push({ ...older, people: pickRows(older.people), suspended: pickRows(older.suspended), items });
  }
  return books;
}
