import { join } from "node:path";
import { at, only } from "../core/collections.ts";
import { ClassheatError, usageError } from "../core/error.ts";
import { type Notice, Notices } from "../core/notices.ts";
import { NEAR_LOG, oneLine, RECORD_HEADER, recordLine, slipIn } from "../core/record.ts";
import { listed, quoted, resembles, suggestion } from "../core/text.ts";
import { endOfDay, isoDate, longDate, parseIso, startOfDay, type Time, today } from "../core/time.ts";
import type { Course, Student } from "../course/course.ts";
import { studentDirectory } from "../course/people/names.ts";
import { wordedNotices } from "../messages/worded.ts";
import { appendTo, bytesOf } from "../output/append.ts";
import { checkOptions } from "../settings/command-options.ts";
import type { CourseOptions } from "../settings/options.ts";
import { folderOf } from "../sources/files.ts";
import { isIgnoredBy } from "../sources/ignore.ts";
import { typedPerson } from "../sources/people.ts";
import { additionTo, type NewEntry, says } from "../sources/sheets/contacted-addition.ts";
import { isPlainDeparture } from "../sources/sheets/plain-words.ts";
import { checkStrict } from "./deliver.ts";
import { courseOf, type Loaded, load } from "./load.ts";

export interface NoteOptions extends CourseOptions {
  /** A name, email or Moodle id that fits one student. Several get a row each. */
  student?: string | string[];
  text?: string;
  /** The day of the contact, as YYYY-MM-DD. By default `asOf`, or else today. */
  date?: string;
  /** The last day on which they are left off the list. */
  excusedUntil?: string;
}

export interface Noted {
  /** The file that was added to. Null if the record said all this already. */
  path: string | null;
  /** Their names, or under `anonymise`, what was typed. */
  students: string[];
  date: string;
  text: string;
  excusedUntil: string | null;
  warnings: Notice[];
}

function studentMeant(typed: string, students: readonly Student[]): Student {
  const person = typedPerson(typed.trim());
  const fits = studentDirectory(students)
    .find(person)
    .map((index) => at(students, index));
  const student = only(fits);
  if (student) return student;
  const keys = fits.map(({ key }) => `"${key}"`);
  const choices = person.id ? [] : students.flatMap(({ label, email }) => (person.email ? email : label) ?? []);
  // A note on a stranger's name must not be steered to whichever classmate is least unlike it.
  const alike = choices.filter((choice) => resembles(typed, choice));
  const cause = fits.length
    ? `fits ${fits.length} students, ${listed(keys)}. Give one of those in its place.`
    : `fits nobody in this course. Give a whole name, an email or a Moodle id.${suggestion(typed, alike)}`;
  throw new ClassheatError(`Nothing was recorded: ${quoted(typed)} ${cause}`);
}

function datesOf(given: NoteOptions, { settings, span }: Course): Pick<NewEntry, "date" | "excusedUntil"> {
  const dayOf = (text = ""): Time | null => parseIso(text);
  const date = startOfDay(dayOf(given.date) ?? settings.asOf ?? today());
  const lastDay = dayOf(given.excusedUntil);
  const latest = Math.max(today(), span.to, settings.asOf ?? 0);
  const slip = slipIn(date, lastDay, { from: span.from - NEAR_LOG, to: latest });
  if (slip === "date") {
    const when = date > latest ? "is in the future" : `is long before the log begins, on ${longDate(span.from)}`;
    throw new ClassheatError(`Nothing was recorded: ${longDate(date)} ${when}. Give the day of the contact as --date.`);
  }
  if (slip)
    throw new ClassheatError(
      `Nothing was recorded: --excused-until ${given.excusedUntil} must be on the day of the contact, ${longDate(date)}, or within a year after it. Check it, or give an earlier --date.`,
    );
  return { date, excusedUntil: lastDay === null ? null : endOfDay(lastDay) };
}

/** Adds to contacted.csv, or if that cannot take the rows, to the first of contacted-2.csv and so on that can. */
async function record(loaded: Loaded, entries: NewEntry[], number = 1): Promise<Pick<Noted, "path" | "warnings">> {
  const { paths, settings, sources, strict } = loaded;
  const name = number === 1 ? "contacted.csv" : `contacted-${number}.csv`;
  const path = join(folderOf(paths), name);
  if (settings.ignore?.some((entry) => isIgnoredBy(entry, name)))
    throw new ClassheatError(`Nothing was recorded: the settings ignore ${name}. Take it out of "ignore".`);
  const bytes = bytesOf(path);
  // The byte-order mark makes Excel read accents.
  const start = bytes ? "" : `\uFEFF${recordLine(RECORD_HEADER)}\n`;
  const context = { logs: sources.logs, dateOrder: settings.dateOrder };
  // Rows are added as UTF-8, which would spoil a file of UTF-16.
  const addition = bytes?.includes(0) ? null : await additionTo(name, bytes?.toString() ?? start, entries, context);
  if (!addition && bytes) return record(loaded, entries, number + 1);
  if (!addition)
    throw new ClassheatError(
      "Nothing was recorded: the row would not read back as it was given. Reword the note, or add the gradebook, whose emails tell students apart.",
    );

  const notices = new Notices();
  const lines = addition.rows
    .filter(({ hintsAtExcuse, text }) => hintsAtExcuse && !isPlainDeparture(text))
    .map(({ line }) => line);
  if (lines.length) notices.warn("date-in-note", { file: name, lines });
  const warnings = wordedNotices(notices.warnings);
  checkStrict(warnings, strict);
  return (await appendTo(path, bytes, start + addition.text)) ? { path, warnings } : record(loaded, entries, number);
}

/** Records a contact or an excuse beside the downloads. It changes no byte that is there. */
export async function note(paths: string[], given: NoteOptions): Promise<Noted> {
  const { student = [], text = "", date: _, excusedUntil: __, ...options } = checkOptions(given, "note");
  const typed = [student].flat();
  if (!typed.length) throw usageError("Say whom you contacted with --student, and a name, email or Moodle id.");
  const loaded = await load(paths, options);
  const course = courseOf(loaded);
  const students = [...new Set(typed.map((one) => studentMeant(one, course.students)))];
  const said = { ...datesOf(given, course), text: oneLine(text) };
  const directory = studentDirectory(course.students);
  const entryOf = (one: Student): NewEntry => ({
    ...said,
    student: one,
    isStudent: (person) => course.students[only(directory.find(person)) ?? -1] === one,
  });
  const rows = loaded.sources.contacted.flatMap((one) => one.rows);
  const fresh = students.map(entryOf).filter((entry) => !rows.some((row) => says(row, entry)));
  return {
    ...(fresh.length ? await record(loaded, fresh) : { path: null, warnings: [] }),
    students: loaded.settings.anonymise ? typed : students.map(({ label }) => label),
    date: isoDate(said.date),
    text: said.text,
    excusedUntil: said.excusedUntil === null ? null : isoDate(said.excusedUntil),
  };
}
