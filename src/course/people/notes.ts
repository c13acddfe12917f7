import { at, only, pick } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import type { Notices } from "../../core/notices.ts";
import { quoted } from "../../core/text.ts";
import type { Time } from "../../core/time.ts";
import { DAY, startOfDay } from "../../core/time.ts";
import type { Sources } from "../../sources/kinds.ts";
import { isGarbled, labelOf, type PersonRef, SAVE_AS_UTF8 } from "../../sources/people.ts";
import type { ContactRecord } from "../../sources/sheets/contacted.ts";
import type { Note, Student } from "../course.ts";
import { type Directory, mixedUp, studentDirectory } from "./names.ts";
import type { Roster } from "./roster.ts";
import type { Class } from "./students.ts";

interface TypedRow {
  person: PersonRef;
  line: number;
  /** Its name also fits someone else, in another course. */
  hasNamesakes?: boolean;
}

const hasOnlyName = ({ name, email, id, idNumber }: PersonRef): boolean => !name || !(email || id || idNumber);

/** Whether a row may as well be about someone in another course. */
const mayBeElsewhere = ({ person, hasNamesakes }: TypedRow): boolean => !!hasNamesakes && hasOnlyName(person);

/** The students that a row fits. Where there are namesakes elsewhere, an email or id beside the name must fit too. */
function fitsOf(directory: Directory<number>, { person, hasNamesakes }: TypedRow): number[] {
  const fits = directory.find(person).filter((student) => !directory.isAnothers(person, student));
  if (!hasNamesakes || hasOnlyName(person)) return fits;
  return directory.find({ ...person, name: null }).filter((student) => fits.includes(student));
}

/**
 * Pairs the rows of a teacher's file with students, and warns of the rows that fit nobody or several.
 * `check` sees each of those first, with the students that it fits.
 */
export function matchRows<T extends TypedRow>(
  students: readonly Student[],
  file: string,
  rows: T[],
  notices: Notices,
  check?: (row: T, fits: number[]) => void,
): [Student, T][] {
  const directory = studentDirectory(students);
  const mixed = rows.find(({ person }) => directory.isMixedUp(person));
  if (mixed) throw mixedUp(`${file}:${mixed.line}`, mixed.person);
  const found = rows.map((row) => ({ row, fits: fitsOf(directory, row) }));
  const isSettled = ({ row, fits }: (typeof found)[number]): boolean => fits.length === 1 && !mayBeElsewhere(row);
  const unmatched = found.filter((one) => !isSettled(one));
  for (const { row, fits } of unmatched) check?.(row, fits);
  if (unmatched.length) {
    const personal = unmatched.map(({ row, fits }) => ({
      who: labelOf(row.person),
      line: row.line,
      several: fits.length > 0,
    }));
    notices.warn("unmatched-rows/record", { file, count: unmatched.length, personal });
  }
  return found.filter(isSettled).map(({ row, fits }) => [at(students, at(fits, 0)), row]);
}

/** With no date of contact, an excuse is the latest word until it ends, and a note always is. */
const placeOf = ({ date, excusedUntil }: Note): Time => date ?? excusedUntil ?? Number.MAX_SAFE_INTEGER;
const inOrder = (a: Note, b: Note): number => placeOf(a) - placeOf(b) || (a.excusedUntil ?? 0) - (b.excusedUntil ?? 0);

const SAID = ["date", "text", "excusedFrom", "excusedUntil"] as const;
/** Each file that a page saves repeats the ticks of the one before. */
const areAlike = (a: Note, b: Note): boolean => SAID.every((field) => a[field] === b[field]);

const ENDS_EXCUSE = /^excuse (cancell?ed|revoked|withdrawn|ended)\W*$/i;

/** A student's notes, with each excuse ending before the day of a later note that says no more than that it is over. */
const withExcusesEnded = (notes: Note[]): Note[] =>
  notes.map((note, place) => {
    const end = notes.slice(place + 1).find(({ text, date }) => date !== null && ENDS_EXCUSE.test(text))?.date;
    return end && note.excusedUntil
      ? { ...note, excusedUntil: Math.min(note.excusedUntil, startOfDay(end) - 1) }
      : note;
  });

/** A contact this long before the log begins has the wrong year, or is from another run of the course. */
const LONG_BEFORE = 180 * DAY;

type RecordRows = ContactRecord["rows"];

/** A shared record's rows, less those of other courses. A spoilt name may be anyone's, so it stays. */
function rowsForCourse(students: Student[], { file, shared, rows }: ContactRecord, notices: Notices): RecordRows {
  if (!shared) return rows;
  const directory = studentDirectory(students);
  const others = new Set(rows.filter((row) => !fitsOf(directory, row).length && !isGarbled(labelOf(row.person))));
  if (others.size) notices.infer("other-courses-rows", { file, lines: [...others].map(({ line }) => line) });
  return rows.filter((row) => !others.has(row));
}

/** Gives students what is written on their rows. Rows that fit nobody are warned of where their marks are read. */
export function attachRemarks(
  { students, people }: Class,
  roster: Roster,
  { sheets, registers, gradebooks, participants, remarks, lists, extensions, bookings }: Sources,
  notices: Notices,
): void {
  const directory = studentDirectory(students);
  const rows = [
    ...sheets.flatMap(({ file, people, remarks }) =>
      people.map((person, row) => ({ file, person, remark: remarks[row] })),
    ),
    ...registers.flatMap(({ file, rows }) => rows.map(({ person, remark }) => ({ file, person, remark }))),
    ...[...gradebooks, ...participants, ...remarks, ...lists, ...extensions, ...bookings].flatMap(
      ({ file, remarked = [] }) => remarked.map((row) => ({ file, ...row })),
    ),
  ];
  for (const { file, remarked } of lists) {
    const isAnothers = (person: PersonRef): boolean =>
      directory.find(person).some((one) => directory.isAnothers(person, one));
    const unknown = remarked.filter(({ person }) => !only(roster.find(person)) || isAnothers(person));
    // Those who have left are often gone from Moodle's files too.
    const current = unknown.filter(
      ({ person, remark }) => remark.says !== "left" || isAnothers(person) || !roster.accounts.find(person).length,
    );
    matchRows(
      students,
      file,
      current.map(({ person, remark }) => ({ person, line: remark.line })),
      notices,
    );
  }
  const byPerson = new Map<unknown, Student>(people.map((person, index) => [person, at(students, index)]));
  for (const { file, person, remark } of rows) {
    if (!remark) continue;
    const student =
      byPerson.get(roster.personOf.get(person)) ??
      students[only(fitsOf(directory, { person, line: remark.line })) ?? -1];
    if (student) student.remarks = [...(student.remarks ?? []), { ...remark, file }];
  }
}

/** Gives students the notes of every record. Refuses an excuse that holds on `asOf` and fits no one student. */
export function attachNotes(
  students: Student[],
  records: readonly ContactRecord[],
  { roster, asOf, logFrom, notices }: { roster: Roster; asOf: Time; logFrom: Time; notices: Notices },
): void {
  const directory = studentDirectory(records.length ? students : []);
  const allAreLinked = students.every(({ linked }) => linked);
  const isOutsideClass = (person: PersonRef): boolean =>
    !!only(roster.find(person)) || (allAreLinked && roster.accounts.find(person).length === 1);

  for (const record of records) {
    const { file } = record;
    const check = (row: RecordRows[number], fits: number[]): void => {
      const { person, line, excusedUntil } = row;
      const who = labelOf(person);
      if (isGarbled(who)) throw new ClassheatError(`${file}:${line}: this name cannot be read. ${SAVE_AS_UTF8}`);
      if (
        excusedUntil === null ||
        excusedUntil < asOf ||
        (!fits.length && !directory.find(person).length && isOutsideClass(person))
      )
        return;
      const cause = fits.length
        ? `fits several students${mayBeElsewhere(row) ? " in different courses" : ""}. Give the email or Moodle id.`
        : "fits nobody in this course. Give the name or email as Moodle has it, or remove the row.";
      throw new ClassheatError(`${file}:${line}: the excuse for ${quoted(who)} ${cause}`);
    };
    const matched = matchRows(students, file, rowsForCourse(students, record, notices), notices, check);
    const isOld = ({ date, excusedUntil }: RecordRows[number]): boolean =>
      date !== null && date < logFrom - LONG_BEFORE && excusedUntil === null;
    const lines = matched.flatMap(([, row]) => (isOld(row) ? row.line : []));
    if (lines.length) notices[record.shared ? "infer" : "warn"]("unmatched-rows/long-ago", { file, lines });
    for (const [student, row] of matched.filter(([, one]) => !isOld(one))) {
      const note: Note = pick(row, ...SAID);
      if (student.notes.some((known) => areAlike(known, note))) continue;
      if (row.hintsAtExcuse) note.hint = { file, line: row.line, column: row.unreadColumn };
      student.notes = [...student.notes, note].sort(inOrder);
    }
  }
  for (const student of students) student.notes = withExcusesEnded(student.notes);
}
