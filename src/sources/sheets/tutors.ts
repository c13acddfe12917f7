import { fold } from "../../core/text.ts";
import { peopleAccount } from "../accounts.ts";
import type { InputKind } from "../kind.ts";
import type { PersonRef } from "../people.ts";
import { type AdviserRef, readAdvisers } from "./advisers.ts";
import { adviserHeading } from "./advisers-columns.ts";

/** The teacher's table of who is whose tutor. It is laid out like a batch's table of advisers. */
export interface TutorTable {
  file: string;
  rows: { person: PersonRef; tutor: AdviserRef; line: number }[];
}

/** A sheet of scores may have a column of tutors too, so only the file's name makes it this table. */
const FILE_NAME = /^(tutors|tutores|tuteurs|tutoren)(copy)?\d*(csv|tsv|txt|xlsx|ods)/;

const studentsOf = ({ rows }: TutorTable): PersonRef[] => rows.map(({ person }) => person);

export const tutorsKind: InputKind<TutorTable> = {
  async read({ table }) {
    if (!FILE_NAME.test(fold(table.name)) || !adviserHeading(table.head)) return null;
    const rows = (await readAdvisers(table)).flatMap(({ student: { moodleId, ...student }, adviser, line }) =>
      adviser ? [{ person: { ...student, id: moodleId ?? student.id }, tutor: adviser, line }] : [],
    );
    return { file: table.name, rows };
  },
  account: (table) => peopleAccount(table.file, "tutors", studentsOf(table)),
  people: (table) => [...studentsOf(table), ...table.rows.map(({ tutor }) => tutor)],
};
