import { groupBy } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { fold } from "../../core/text.ts";
import { isDamaged, textOf } from "../../read/cells.ts";
import { bodyOf, isOverfull, type Line, type Row, type Table } from "../../read/table.ts";
import { EMAIL, isGarbled, type PersonRef, personOf, SAVE_AS_UTF8 } from "../people.ts";
import { type AdviserHeading, adviserHeading } from "./advisers-columns.ts";

export interface AdviserRef {
  name: string | null;
  /** In lower case. */
  email: string | null;
}

/** One student and one adviser. */
export interface AdviserRow {
  line: number;
  student: PersonRef & { moodleId: string | null };
  adviser: AdviserRef | null;
}

const NOBODY: PersonRef = { name: null, reversed: null, firstName: null, email: null, idNumber: null, id: null };
const NOT_ASSIGNED = /^(none|tb[acd]|unassigned|notassigned|noadvis[eo]r|0|)$/;
/** An address, as it stands alone or in `Ann Lee <ann@uni.example>`. */
const ADDRESS = /(?:mailto:)?([^\s<>(),;:"]+@[^\s<>(),;:"]+)/gi;
/** An ID number with letters, such as "S1234567". */
const LETTERED_ID = /^\p{L}{0,4}[-/]?\d{3,}[\w/-]*$/u;

const addressesIn = (text: string): string[] =>
  [...text.matchAll(ADDRESS)].map(([, address = ""]) => address.toLowerCase());

const besideAddress = (text: string): string | null =>
  textOf(text.replace(ADDRESS, "").replace(/<\s*>|\(\s*\)|"|^[\s,;]+|[\s,;]+$/g, ""));

/** A row's advisers. Several are set apart by semicolons, or by commas between addresses. */
function advisersIn(cells: Row, { adviser }: AdviserHeading): AdviserRef[] {
  const text = (column?: number): string => (column === undefined ? "" : (textOf(cells[column]) ?? ""));
  const written = text(adviser.fullName) || `${text(adviser.firstName)} ${text(adviser.lastName)}`;
  const emails = [...new Set(addressesIn(`${text(adviser.email)} ${written}`))];
  const names = written
    .split(";")
    .flatMap((part) => besideAddress(part) ?? [])
    .filter((name) => !NOT_ASSIGNED.test(fold(name)));
  if (!emails.length) return names.map((name) => ({ name, email: null }));
  return emails.map((email, index) => ({
    name: names.length === emails.length ? (names[index] ?? null) : null,
    email,
  }));
}

export const namesAnyone = (student: AdviserRow["student"]): boolean => Object.values(student).some(Boolean);

/** A row's students. A cell may list several addresses, and a blank one gives a student with no details. */
function studentsIn(cells: Row, { student: columns }: AdviserHeading): AdviserRow["student"][] {
  const text = (column?: number): string => (column === undefined ? "" : (textOf(cells[column]) ?? ""));
  const emails = addressesIn(text(columns.email) || text(columns.fullName));
  if (emails.length > 1) return emails.map((email) => ({ ...NOBODY, email, moodleId: null }));
  const student = { ...(personOf(cells, columns) ?? NOBODY), moodleId: text(columns.moodleId) || null };
  student.email = emails[0] ?? null;
  student.name &&= besideAddress(student.name);
  if (student.name && LETTERED_ID.test(student.name)) [student.id, student.name] = [student.id ?? student.name, null];
  // A mistyped address matches nobody, and so is named in a warning.
  if (!namesAnyone(student)) student.email = text(columns.email).toLowerCase() || null;
  return [student];
}

/** A plain "Email" just after "Adviser" is the adviser's if it goes with the adviser, and not with the student. */
function withEmailSettled(heading: AdviserHeading, lines: Line[]): AdviserHeading {
  const { adviser, student } = heading;
  const name = adviser.fullName ?? adviser.lastName;
  if (adviser.email !== undefined || name === undefined || student.email !== name + 1) return heading;
  const filled = lines.filter(({ cells }) => EMAIL.test(textOf(cells[name + 1]) ?? ""));
  const byEmail = [...groupBy(filled, ({ cells }) => fold(cells[name + 1] ?? "")).values()];
  const advisers = new Set(filled.map(({ cells }) => fold(cells[name] ?? "")));
  if (byEmail.length === filled.length || byEmail.length > advisers.size) return heading;
  return { ...heading, adviser: { ...adviser, email: name + 1 }, student: { ...student, email: undefined } };
}

/** The rows of a table that says who advises whom. A blank adviser or student is never taken from the row above. */
export async function readAdvisers(table: Table): Promise<AdviserRow[]> {
  const found = adviserHeading(table.head);
  if (!found)
    throw new ClassheatError(
      `${table.name}: no row of headers names both an adviser and a student. Head one column "Adviser", and another "Student email" or "ID number".`,
    );
  const lines = await bodyOf(table, found.index);
  const heading = withEmailSettled(found, lines);
  const isHeader = ({ cells }: Line): boolean => cells.join() === heading.header.join();
  return lines
    .filter((line) => !isHeader(line))
    .flatMap(({ cells, line }) => {
      if (isOverfull(table, cells, heading.header))
        throw new ClassheatError(
          `${table.name}:${line}: the row has more cells than the header. Put quotes around a name that holds a comma.`,
        );
      const advisers = advisersIn(cells, heading);
      if (advisers.some(({ name, email }) => isGarbled(name ?? "") || isDamaged(email ?? "")))
        throw new ClassheatError(`${table.name}:${line}: the adviser's name cannot be read. ${SAVE_AS_UTF8}`);
      const students = studentsIn(cells, heading);
      if (!advisers.length && !students.some(namesAnyone)) return [];
      return students.flatMap((student) =>
        (advisers.length ? advisers : [null]).map((adviser) => ({ line, student, adviser })),
      );
    });
}
