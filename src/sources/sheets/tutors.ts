import { fold } from "../../core/text.ts";
import { peopleAccount } from "../accounts.ts";
import type { InputKind } from "../kind.ts";
import type { PersonRef } from "../people.ts";
import { type AdviserRef, namesAnyone, readAdvisers } from "./advisers.ts";
import { adviserHeading } from "./advisers-columns.ts";

/** The teacher's table of who is whose tutor. It is laid out like a batch's table of advisers. */
export interface TutorTable {
  file: string;
  rows: { person: PersonRef; tutor: AdviserRef; line: number }[];
  /** The lines that give only a student, or only a tutor. */
  halfFilled: number[];
}

/** A sheet of scores may have a column of tutors too, so only the file's name makes it this table. */
const FILE_NAME = /^(tutors|tutores|tuteurs|tutoren)(copy)?\d*(csv|tsv|txt|xlsx|ods)/;

const studentsOf = ({ rows }: TutorTable): PersonRef[] => rows.map(({ person }) => person);

export const tutorsKind: InputKind<TutorTable> = {
  async read({ table }) {
    if (!FILE_NAME.test(fold(table.name)) || !adviserHeading(table.head)) return null;
    const rows: TutorTable["rows"] = [];
    const halfFilled = new Set<number>();
    for (const { student, adviser, line } of await readAdvisers(table)) {
      const { moodleId, ...person } = student;
      if (adviser && namesAnyone(student))
        rows.push({ person: { ...person, id: moodleId ?? person.id }, tutor: adviser, line });
      else halfFilled.add(line);
    }
    return { file: table.name, rows, halfFilled: [...halfFilled] };
  },
  account: (table) => peopleAccount(table.file, "tutors", studentsOf(table)),
  people: (table) => [...studentsOf(table), ...table.rows.map(({ tutor }) => tutor)],
};
