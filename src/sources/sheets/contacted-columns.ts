import { fold } from "../../core/text.ts";
import { isBlank } from "../../read/cells.ts";
import type { Row, Table } from "../../read/table.ts";
import { labelsOf } from "../../read/table.ts";
import {
  ABSENCES_FILE,
  ADDRESS_BOOK,
  BARE_END_HEADER,
  CONTACTS_FILE,
  DATE_HEADER,
  EXCUSE_HEADER,
  FROM_HEADER,
  HEADS_CONTACT,
  NOTE_HEADER,
  OUTCOME_HEADER,
  REASON_HEADER,
  RECORD_FILE,
  RETURN_HEADER,
  UNTIL_HEADER,
} from "./contacted-words.ts";
import type { Heading } from "./context.ts";
import { asksIfExcused, speaksOfExcuse } from "./excuse-words.ts";
import { namesExcuses } from "./plain-words.ts";

/** Where a record keeps what. -1 for a column that it lacks. */
export interface RecordColumns {
  date: number;
  note: number;
  excusedFrom: number;
  excused: number;
  /** The columns that are none of these, and do not say who a row is about. */
  others: number[];
  /** It lists absences, as a file of sick notes does, so its dates are not those of contacts. */
  isOfAbsences: boolean;
  /** It is called or headed like a log of messages, so a status or outcome is that of a message. */
  isOfContacts: boolean;
}

const NUMBER = /^\s*\d{1,3}([.,]\d+)?\s*$/;
/** Three words or more, which no mark is. */
const PROSE = /\S\s+\S+\s+\S/;

export function personColumns({ columns }: Heading): number[] {
  const { firstName, lastName, fullName, email, id, idNumber, username } = columns;
  return [firstName, lastName, fullName, email, id, idNumber, username].filter((column) => column !== undefined);
}

const filledCells = (rows: Row[], column: number): string[] =>
  rows.map((row) => row[column] ?? "").filter((cell) => !isBlank(cell));

/** The columns of a record of contacts, or null for a table of another kind. */
export function recordColumns(table: Table, heading: Heading): RecordColumns | null {
  const { name, head, isOwnCopy, addedColumns } = table;
  const keys = heading.header.map(fold);
  const rows = head.slice(heading.index + 1);
  const holdsNumbers = (column: number): boolean => filledCells(rows, column).some((cell) => NUMBER.test(cell));
  const holdsDigits = (column: number): boolean => filledCells(rows, column).some((cell) => /\d/.test(cell));

  const excusedFrom = keys.findIndex(
    (key, column) => FROM_HEADER.test(key) && !UNTIL_HEADER.test(key) && holdsDigits(column),
  );
  const find = (...patterns: RegExp[]): number =>
    keys.findIndex((key, column) => column !== excusedFrom && patterns.every((one) => one.test(key)));
  const firstOf = (...patterns: RegExp[]): number => patterns.map((one) => find(one)).find((one) => one >= 0) ?? -1;
  const isNamedForContacts = CONTACTS_FILE.test(fold(name));
  if (!isNamedForContacts && labelsOf(table).some((label) => ADDRESS_BOOK.test(fold(label)))) return null;
  const isNamedForAbsences =
    !isNamedForContacts && labelsOf(table).some((label) => speaksOfExcuse(label) || ABSENCES_FILE.test(fold(label)));
  // "Contacted" may head a yes or no, with the day beside it.
  const dated = keys.findIndex((key, column) => column !== excusedFrom && DATE_HEADER.test(key) && holdsDigits(column));
  const [date, excusedUntil] = [dated < 0 ? find(DATE_HEADER) : dated, find(EXCUSE_HEADER, UNTIL_HEADER)];
  const isLog =
    date >= 0 &&
    !isNamedForAbsences &&
    [...labelsOf(table), keys[date] ?? ""].some((text) => HEADS_CONTACT.test(fold(text)));
  const isOfContacts = isNamedForContacts || isLog;
  const isOfPeriods = excusedFrom >= 0 || isNamedForAbsences;
  const note = firstOf(NOTE_HEADER, ...(isOfPeriods ? [REASON_HEADER] : []), ...(isOfContacts ? [OUTCOME_HEADER] : []));
  const mayGivePeriods = isNamedForAbsences
    ? Math.max(excusedFrom, date) >= 0
    : excusedFrom >= 0 && filledCells(rows, note).some(speaksOfExcuse);
  const periodEnd = mayGivePeriods ? firstOf(BARE_END_HEADER, RETURN_HEADER) : -1;
  // In a list of absences, a bare "Excused" over yes and no is a decision.
  const bare = find(EXCUSE_HEADER);
  const isDecision = isNamedForAbsences && asksIfExcused(heading.header[bare] ?? "") && !holdsDigits(bare);
  const candidates = [excusedUntil, periodEnd, find(UNTIL_HEADER), isDecision ? -1 : bare].filter(
    (column) => column >= 0,
  );
  const excused = candidates[0] ?? -1;
  const known = [date, note, excused, ...personColumns(heading)];
  const others = [...keys.keys()].filter((column) => !known.includes(column));
  const isOfAbsences = excusedUntil < 0 && (isNamedForAbsences || (periodEnd >= 0 && !isNamedForContacts));
  const columns = { date, note, excusedFrom, excused, others, isOfAbsences, isOfContacts };

  const namesPeople = personColumns(heading).length > 0;
  // An attendance register counts excused absences, and in French and German a "Note" is a mark.
  const hasExcuses = find(EXCUSE_HEADER) >= 0 && !holdsNumbers(excused) && (date >= 0 || holdsDigits(excused));
  const hasDates = date >= 0 || (excused >= 0 && !holdsNumbers(excused));
  const hasOnlyNotes = isOwnCopy
    ? !others.some(holdsNumbers)
    : !others.length && filledCells(rows, note).some((cell) => PROSE.test(cell) || speaksOfExcuse(cell));
  // Beside a download's rows, a note with no date is a remark, and no contact.
  const hasNotes = note >= 0 && !holdsNumbers(note) && (hasDates || (hasOnlyNotes && !addedColumns));
  const listsDays = namesPeople && date >= 0 && labelsOf(table).some(namesExcuses);
  const isNamedSo =
    listsDays || (RECORD_FILE.test(fold(name)) && (namesPeople || !name.includes("(sheet")) && head.length > 0);
  return isNamedSo || excusedUntil >= 0 || (namesPeople && (hasExcuses || hasNotes || periodEnd >= 0)) ? columns : null;
}
