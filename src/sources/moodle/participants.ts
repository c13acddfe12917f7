import { textOf } from "../../read/cells.ts";
import { bodyOf, type Table } from "../../read/table.ts";
import { peopleAccount } from "../accounts.ts";
import type { InputKind } from "../kind.ts";
import { type PersonRef, personOf } from "../people.ts";
import { isOutcomes } from "../sheets/outcomes.ts";
import { hasLostItsHeader } from "../unread.ts";
import type { Layout } from "./header.ts";
import { hasAny } from "./recognise.ts";

/** The participants list, which mixes staff with students and so only adds details. */
export interface Participants {
  file: string;
  people: (PersonRef & { groups: string[] })[];
}

async function readParticipants(table: Table, { index, columns }: Layout): Promise<Participants> {
  const people = (await bodyOf(table, index)).flatMap(({ cells }) => {
    const person = personOf(cells, columns);
    // A comma inside brackets is part of a group's name.
    const groups = textOf(cells[columns.groups ?? -1])?.split(/, (?![^(]*\))/) ?? [];
    return person ? [{ ...person, groups }] : [];
  });
  const once = new Map(people.map((person, row) => [person.email ? JSON.stringify(person) : row, person]));
  return { file: table.name, people: [...once.values()] };
}

export const participantsKind: InputKind<Participants> = {
  async read({ table, layout }) {
    const isList = hasAny(layout, "firstName", "fullName") && hasAny(layout, "email", "groups");
    return isList && !isOutcomes(layout) && !hasLostItsHeader(table) ? readParticipants(table, layout) : null;
  },
  account: ({ file, people }) => peopleAccount(file, "participants", people),
  people: ({ people }) => people,
};
