import type { Notices } from "../../core/notices.ts";
import type { PersonRef } from "../../sources/people.ts";
import type { ScoreItem, ScoreTable } from "../../sources/scores.ts";
import { rowsStillToMark } from "../../sources/sheets/still-to-mark.ts";
import type { Groups } from "./groups.ts";

/** A sheet's table, with no mark yet for anyone who has a question that is still to be marked. */
export function withoutHalfMarked(
  table: ScoreTable,
  studentOf: (person: PersonRef) => number | undefined,
  { byName, byId }: Groups,
  notices: Notices,
): ScoreTable {
  const rowOf = new Map(table.people.map((person, row) => [studentOf(person), row]));
  const groups = [...byName.values(), ...byId.values()].map((members) =>
    members.flatMap((student) => rowOf.get(student) ?? []),
  );
  const withoutWaiting = (item: ScoreItem): ScoreItem => {
    const { columns = [], openRows = [] } = item.questions ?? {};
    const toMark = columns.map(({ cells, numbers }) => rowsStillToMark(cells, numbers, groups));
    const waiting = new Set(
      openRows.filter((row) => item.entries[row] !== "unmarked" && toMark.some((rows) => rows.has(row))),
    );
    if (!waiting.size) return item;
    notices.infer("still-to-mark", { file: table.file, count: waiting.size, personal: [item.name] });
    return { ...item, entries: item.entries.map((entry, row) => (waiting.has(row) ? "unmarked" : entry)) };
  };
  return { ...table, items: table.items.map(withoutWaiting) };
}
