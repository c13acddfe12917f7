import { count } from "../core/collections.ts";
import { fold } from "../core/text.ts";
import { bytesAt } from "../read/open.ts";
import { parseFileName } from "./moodle/file-name.ts";
import type { PersonRef } from "./people.ts";

// Tells the files that may be about this course from the rest of a Downloads folder.

/** A table that names this many of the class is about the class. */
const MANY = 5;
const RECORD_NAME = /contacted|excuse/i;
const MARKS_NAME =
  /(?<!\p{L})(marks?|grades?|gradebook|scores?|results?|quiz(zes)?|tests?|exams?|logs?|moodle|participants|notas|noten|notes|voti|cijfers|calificaciones)(?!\p{L})|成績|成绩|оценки/iu;
/** Text that only Moodle's pages and downloads hold. */
const MOODLE_TEXT =
  /The user with id|page-login-index|name="logintoken"|Last downloaded from this course|^\W*\[\[\{"(time|lastname|surname|firstname)"/;

const wordsOf = (text: string): string[] =>
  text
    .split(/[^\p{L}\p{M}\d]+/u)
    .map(fold)
    .filter(Boolean);

/** Whether Moodle named the file. "Old grades.xls" only looks so, since Moodle writes no such format. */
export const hasMoodleName = (name: string): boolean => parseFileName(name).kind !== null && !/\.xls$/i.test(name);

export const isNamedAsRecord = (name: string): boolean => RECORD_NAME.test(name);

/** Whether a file's name suggests marks, a download or the teacher's record. */
export const isSuggestive = (name: string): boolean =>
  hasMoodleName(name) || isNamedAsRecord(name) || MARKS_NAME.test(name) || /extensions/i.test(name);

export const holdsMoodleText = (text: string): boolean => MOODLE_TEXT.test(text);

/** The start of a file that cannot be read, with the zero bytes of UTF-16 taken out so that names show. */
export async function rawText(path: string): Promise<string> {
  const bytes = await bytesAt(path, "start").catch(() => Buffer.alloc(0));
  return bytes.toString().replaceAll("\0", "");
}

/** The people whom the course's own files name. */
export class Acquaintances {
  private readonly names = new Map<string, string[]>();
  private readonly words = new Set<string>();
  private readonly emails = new Set<string>();

  add(people: Partial<PersonRef>[]): void {
    for (const { name, email } of people) {
      if (email) this.emails.add(email);
      if (!name || this.names.has(name)) continue;
      const words = wordsOf(name);
      if (words.length) this.names.set(name, words);
      for (const word of words) this.words.add(word);
    }
  }

  /** Whether a text holds someone's email, or every word of their name. With nobody known, any text may. */
  areIn(text: string): boolean {
    return !this.names.size || this.countIn(text) > 0;
  }

  /** Whether a text names several of them, or half of a small class. */
  manyAreIn(text: string): boolean {
    return this.countIn(text) >= Math.max(2, Math.min(MANY, this.names.size / 2));
  }

  /** Whether at least half of a table's rows, apart from a header, each name one of them. */
  areListedIn(rows: string[][]): boolean {
    const lines = rows.map((row) => row.join(" ")).filter((line) => line.trim());
    return count(lines, (line) => this.countIn(line)) >= Math.max(1, (lines.length - 1) / 2);
  }

  private countIn(text: string): number {
    const words = new Set(wordsOf(text));
    const lower = text.toLowerCase();
    return Math.max(
      count(this.names.values(), (name) => name.every((word) => words.has(word))),
      count(this.emails, (email) => lower.includes(email)),
    );
  }

  /** Whether these are plainly other people. Those given by id alone, or by part of a name, may not be. */
  areNoneOf(people: Partial<PersonRef>[]): boolean {
    const mayBeKnown = ({ name, email }: Partial<PersonRef>): boolean =>
      name ? wordsOf(name).some((word) => this.words.has(word)) : !(email && this.emails.size);
    if (!this.names.size || !people.length || count(people, mayBeKnown) >= people.length / 2) return false;
    return !this.areIn(people.map(({ name, email }) => `${name ?? ""} ${email ?? ""}`).join("\n"));
  }
}

/** Whether a zip file holds a download, going by the names in the list at its end. */
export async function zipsDownloads(path: string): Promise<boolean> {
  const [NAME_LENGTH, NAME] = [24, 42];
  const end = await bytesAt(path, "end").catch(() => Buffer.alloc(0));
  return end
    .toString("latin1")
    .split("PK\u0001\u0002")
    .slice(1)
    .map((entry) => entry.slice(NAME, NAME + entry.charCodeAt(NAME_LENGTH)))
    .map((name) => Buffer.from(name, "latin1").toString().replace(/.*\//, ""))
    .some((name) => /\.(csv|xlsx|ods|json)$/i.test(name) && (hasMoodleName(name) || isNamedAsRecord(name)));
}
