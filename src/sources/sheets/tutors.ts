import { ClassheatError } from "../../core/error.ts";
import { fold, quoted } from "../../core/text.ts";
import { textOf } from "../../read/cells.ts";
import { bodyOf, isOverfull, type Row } from "../../read/table.ts";
import { peopleAccount } from "../accounts.ts";
import type { InputKind } from "../kind.ts";
import { findLayout } from "../moodle/header.ts";
import { EMAIL, type PersonRef, personOf, typedPerson } from "../people.ts";

/** The teacher's table of who is whose tutor. */
export interface TutorTable {
  file: string;
  rows: { person: PersonRef; tutor: PersonRef; line: number }[];
}

/** A sheet of scores may have a column of tutors too, so only the file's name makes it this table. */
const FILE_NAME = /^(tutors|tutores|tuteurs|tutoren|チューター)/;
const TUTOR = /tutor|tuteur|tutrice|チューター/;

const holds = (words: RegExp, text: string): boolean => words.test(fold(text)) || words.test(text);
const isTutorHeader = (cell: string): boolean => holds(TUTOR, cell) && !cell.includes("@");

/** The tutor in a row's cells, which may hold a name in parts, an address, or "Name <address>". */
function tutorIn(cells: Row): PersonRef | null {
  const words = cells.flatMap((cell) => textOf(cell)?.split(/[\s<>]+/) ?? []).filter(Boolean);
  const email = words.filter((word) => EMAIL.test(word)).join(" ");
  const name = words.filter((word) => !EMAIL.test(word)).join(" ");
  if (email) return { ...typedPerson(name), name: name || null, email: email.toLowerCase() };
  return name ? typedPerson(name) : null;
}

const studentsOf = ({ rows }: TutorTable): PersonRef[] => rows.map(({ person }) => person);

export const tutorsKind: InputKind<TutorTable> = {
  async read({ table }) {
    if (!holds(FILE_NAME, table.name)) return null;
    const index = table.head.findIndex((row) => row.filter(Boolean).length > 1 && row.some(isTutorHeader));
    const header = table.head[index];
    if (!header) return null;
    const { columns } = findLayout([header.map((cell) => (isTutorHeader(cell) ? "" : cell))]);
    const rows: TutorTable["rows"] = [];
    for (const { cells, line } of await bodyOf(table, index)) {
      const person = personOf(cells, columns);
      const tutor = tutorIn(cells.filter((_, column) => isTutorHeader(header[column] ?? "")));
      if (!tutor) continue;
      if (!person || isOverfull(table, cells, header))
        throw new ClassheatError(
          `${table.name}:${line}: cannot read ${quoted(cells.join(","))} as a student and a tutor. Head the columns student and tutor, and put quotes around a name that holds a comma.`,
        );
      rows.push({ person, tutor, line });
    }
    return { file: table.name, rows };
  },
  account: (table) => peopleAccount(table.file, "tutors", studentsOf(table)),
  people: (table) => [...studentsOf(table), ...table.rows.map(({ tutor }) => tutor)],
};
