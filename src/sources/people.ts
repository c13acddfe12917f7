import { cleanText, isBlank, isDamaged, textOf } from "../read/cells.ts";
import type { Row } from "../read/table.ts";

/** Which columns say who a row is about. */
export interface PersonColumns {
  firstName?: number;
  lastName?: number;
  fullName?: number;
  email?: number;
  idNumber?: number;
  /** An id of unstated kind: a Moodle id, an ID number or a pseudonym. */
  id?: number;
}

/** A person as one row of one file gives them. */
export interface PersonRef {
  /** First name first, where the file has the parts. */
  name: string | null;
  /** Last name first, where the file has the parts. */
  reversed: string | null;
  firstName: string | null;
  /** In lower case. */
  email: string | null;
  idNumber: string | null;
  id: string | null;
}

export const EMAIL = /^[^\s@]+@[^\s@]+$/;

export const SAVE_AS_UTF8 = 'Save the file as UTF-8 ("CSV UTF-8" in Excel), or use the download as it came.';

/** Whether an encoding has spoilt a name. Excel writes "?" for a letter that its own lacks, and may read "ñ" as "Ã±". */
export const isGarbled = (name: string): boolean => isDamaged(name) || /\?(?!\))|[ÃÅ][¡-¿]/.test(name);

/** The person that typed text means, which may be an email, an id or a name. */
export function typedPerson(text: string): PersonRef {
  const nobody = { name: null, reversed: null, firstName: null, email: null, idNumber: null, id: null };
  if (EMAIL.test(text)) return { ...nobody, email: text.toLowerCase() };
  return /^\d+(\.0)?$/.test(text) ? { ...nobody, id: text.replace(/\.0$/, "") } : { ...nobody, name: text };
}

/** Null for a row that names nobody. */
export function personOf(row: Row, columns: PersonColumns): PersonRef | null {
  const cell = (column?: number): string | undefined => (column === undefined ? undefined : row[column]);
  // "NA" beside a real name is a family name, not R's blank.
  const parts = [cell(columns.firstName), cell(columns.lastName)];
  const names = parts.every(isBlank) ? [] : parts.map(cleanText).filter((part) => part && part !== "-");
  const single = names.length === 2 ? null : (textOf(cell(columns.fullName)) ?? names[0]);
  const typed = single ? typedPerson(single) : null;
  const email = textOf(cell(columns.email))
    ?.toLowerCase()
    .replace(/^mailto:/, "");
  const person: PersonRef = {
    name: names.length === 2 ? names.join(" ") : (typed?.name ?? null),
    reversed: names.length === 2 ? names.toReversed().join(" ") : null,
    firstName: names.length === 2 ? names[0]! : null,
    email: email && EMAIL.test(email) ? email : (typed?.email ?? null),
    idNumber: textOf(cell(columns.idNumber)),
    id: textOf(cell(columns.id))?.replace(/^(\d+)\.0$/, "$1") ?? typed?.id ?? null,
  };
  return labelOf(person) ? person : null;
}

/** How to speak of someone in a message. */
export function labelOf(person: PersonRef): string {
  return person.name ?? person.email ?? person.id ?? person.idNumber ?? "";
}

/** What tells one file's people apart. */
export const identityOf = (person: PersonRef): string => person.email ?? labelOf(person);
