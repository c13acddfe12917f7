import { textOf } from "../../read/cells.ts";
import { bodyOf, type Table } from "../../read/table.ts";
import { peopleAccount } from "../accounts.ts";
import type { InputKind } from "../kind.ts";
import { type PersonRef, personOf } from "../people.ts";
import { isOutcomes } from "../sheets/outcomes.ts";
import { remarkedIn } from "../sheets/remark-table.ts";
import type { Remarked } from "../sheets/row-remarks.ts";
import { sortRows } from "../sheets/sheet-rows.ts";
import { hasLostItsHeader } from "../unread.ts";
import { parseFileName } from "./file-name.ts";
import type { Layout } from "./header.ts";
import { hasAny } from "./recognise.ts";

/** The participants list, which mixes staff with students and so only adds details. */
export interface Participants {
  file: string;
  people: (PersonRef & { groups: string[] })[];
  /** What a teacher has added in columns of their own. */
  remarked?: Remarked[];
}

/** Moodle lists a person's groups in order, so a comma between a word and a number, or inside brackets, is part of a name. */
function groupsIn(cell: string | undefined): string[] {
  const groups: string[] = [];
  for (const part of textOf(cell)?.split(/, (?![^(]*\))/) ?? []) {
    const before = groups.at(-1);
    const isOutOfOrder = before !== undefined && /^\p{L}/u.test(before) && /^\d/.test(part);
    groups.push(isOutOfOrder ? `${groups.pop()}, ${part}` : part);
  }
  return groups;
}

/** Null for a table that has most people more than once, as a sign-in sheet does. */
async function readParticipants(table: Table, layout: Layout): Promise<Participants | null> {
  const { index, columns } = layout;
  const body = await bodyOf(table, index);
  const lines = body.flatMap((line) => {
    const person = personOf(line.cells, columns);
    return person ? [{ ...line, person }] : [];
  });
  const people = lines.map(({ cells, person }) => ({ ...person, groups: groupsIn(cells[columns.groups ?? -1]) }));
  const once = new Map(people.map((person, row) => [person.email ? JSON.stringify(person) : row, person]));
  if (people.length > 2 * once.size) return null;
  const hasOwnColumns = layout.header.length > Object.keys(columns).length || !parseFileName(table.name).kind;
  const remarked = hasOwnColumns ? remarkedIn(sortRows(body, layout, []), table) : [];
  return { file: table.name, people: [...once.values()], ...(remarked.length > 0 && { remarked }) };
}

export const participantsKind: InputKind<Participants> = {
  async read({ table, layout }) {
    const isList = !table.addedColumns && hasAny(layout, "firstName", "fullName") && hasAny(layout, "email", "groups");
    return isList && !isOutcomes(layout) && !hasLostItsHeader(table) ? readParticipants(table, layout) : null;
  },
  account: ({ file, people }) => peopleAccount(file, "participants", people),
  people: ({ people }) => people,
};
