import { distance } from "fastest-levenshtein";
import { entry, remembered } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { foldName, quoted } from "../../core/text.ts";
import type { Account } from "../../sources/moodle/log/events.ts";
import { EMAIL, isGarbled, type PersonRef } from "../../sources/people.ts";
import type { Student } from "../course.ts";

const wordsOf = (name: string): string[] => name.split(/[\s,.]+/).filter(Boolean);

/** The letters as written, ignoring case, spaces and punctuation. */
export const exactKey = remembered((name): string => name.toLowerCase().replace(/[^\p{L}\p{M}\p{N}\uFFFD]/gu, ""));

/** The same words in any order, ignoring accents too. */
export const looseKey = remembered((name): string =>
  wordsOf(name.replace(/[-‐]/g, " ")).map(foldName).sort().join(" ").trim(),
);

/** What is left of a name after a wrong encoding. Null if too little is left to go by. */
export function asciiKey(name: string): string | null {
  const key = looseKey(name.replace(/[^ -~]/g, ""));
  return key.length >= 5 ? key : null;
}

const looseWords = (name: string): string[] => looseKey(name).split(" ").filter(Boolean);

export const shareWord = (a: string, b: string): boolean => looseWords(a).some((word) => looseWords(b).includes(word));

/** Two names within this many letters of each other may be one person's. */
const SLIP = 2;

/** Whether two spellings could be one person's name. */
export function resembles(a: string, b: string): boolean {
  const [shorter = [], longer = []] = [a, b].map(looseWords).sort((x, y) => x.length - y.length);
  const isPartOf = shorter.every((word) => longer.includes(word));
  return isGarbled(a + b) || isPartOf || distance(looseKey(a), looseKey(b)) <= SLIP;
}

const digits = (id: string): string => id.toLowerCase().replace(/^(participant)?0*/, "");

export interface Identity {
  names: string[];
  email?: string | null;
  moodleId?: number | null;
  idNumber?: string | null;
  /** Further emails, user names and ID numbers. */
  handles?: string[];
}

/** Finds people by email, id or name. A search gives everyone who fits equally, so that the caller never guesses. */
export class Directory<T> {
  private readonly keys = new Map<string, T[]>();
  // Names are indexed only when a search needs them, and most searches need only the names as written.
  private readonly unindexed: [T, string[]][] = [];
  private readonly notLooselyIndexed: [T, string][] = [];

  constructor(
    items: Iterable<T>,
    private readonly identify: (item: T) => Identity,
  ) {
    for (const item of items) this.add(item);
  }

  add(item: T): void {
    const { names, email, moodleId, idNumber, handles = [] } = this.identify(item);
    if (email) this.file(`@${email}`, item);
    if (moodleId) this.file(`#${moodleId}`, item);
    if (idNumber) this.file(`n${digits(idNumber)}`, item);
    for (const handle of handles) {
      if (EMAIL.test(handle)) this.file(`@${handle}`, item);
      // A user name is often the ID number, with or without the site's domain.
      this.file(`n${digits(handle.replace(/@.*/, ""))}`, item);
    }
    this.unindexed.push([item, names]);
  }

  private file(key: string, item: T): void {
    const items = entry(this.keys, key, () => []);
    if (items.at(-1) !== item) items.push(item);
  }

  private get(key: string): T[] {
    return this.keys.get(key) ?? [];
  }

  byEmail(email: string | null): T[] {
    return email ? this.get(`@${email}`) : [];
  }

  byMoodleId(id: string | number | null): T[] {
    return id ? this.get(`#${digits(String(id))}`) : [];
  }

  byIdNumber(id: string | null): T[] {
    return id ? this.get(`n${digits(id)}`) : [];
  }

  /** The closest matches: as written, then in any order without accents, then through a damaged encoding. */
  byName(name: string | null): T[] {
    if (!name) return [];
    for (const [item, names] of this.unindexed.splice(0)) {
      for (const known of names) {
        this.file(`=${exactKey(known)}`, item);
        this.notLooselyIndexed.push([item, known]);
      }
    }
    const asWritten = this.keys.get(`=${exactKey(name)}`);
    if (asWritten) return asWritten;
    for (const [item, known] of this.notLooselyIndexed.splice(0)) {
      this.file(`~${looseKey(known)}`, item);
      for (const word of looseWords(known)) this.file(`w${word}`, item);
      const ascii = asciiKey(known);
      if (ascii) this.file(`${isGarbled(known) ? "!" : "?"}${ascii}`, item);
    }
    return this.keys.get(`~${looseKey(name)}`) ?? this.get(`${isGarbled(name) ? "?" : "!"}${asciiKey(name)}`);
  }

  /** Those whose name holds this one and more, as "Ada May Bell (Ash)" holds "Ada Bell". One word is too little. */
  byLongerName(name: string | null): T[] {
    const words = looseWords(name ?? "");
    if (words.length < 2 || this.byName(name).length) return [];
    const [rarest = []] = words.map((word) => this.get(`w${word}`)).sort((a, b) => a.length - b.length);
    const holdsAll = (known: string): boolean => words.every((word) => looseWords(known).includes(word));
    return rarest.filter((item) => this.identify(item).names.some(holdsAll));
  }

  /** Whether a row has one person's email and another's name, as after a column was sorted or filled down alone. */
  isMixedUp({ email, name }: PersonRef): boolean {
    const owners = this.byEmail(email);
    if (!name || !owners.length || !this.byName(name).length) return false;
    return !owners.some(
      (owner) => this.byName(name).includes(owner) || this.identify(owner).names.some((own) => resembles(own, name)),
    );
  }

  /** Whether a typed row gives an email or ID number of the same form as someone's, and not theirs. It is a namesake's. */
  isAnothers({ email, idNumber }: PersonRef, item: T): boolean {
    if ([...this.byEmail(email), ...this.byIdNumber(idNumber)].includes(item)) return false;
    const own = this.identify(item);
    const [formOf, siteOf] = [
      (id: string): string => id.replace(/\d/g, "0"),
      (one: string): string => one.replace(/.*@/, ""),
    ];
    const hasOtherNumber = !!idNumber && !!own.idNumber && formOf(idNumber) === formOf(own.idNumber);
    return hasOtherNumber || (!!email && !!own.email && siteOf(email) === siteOf(own.email));
  }

  /** Whoever a row or a typed text means, by the strongest thing that it gives. */
  find(person: PersonRef): T[] {
    const byId = (): T[] => [...new Set([...this.byMoodleId(person.id), ...this.byIdNumber(person.id)])];
    const searches = [
      () => this.byEmail(person.email),
      () => this.byIdNumber(person.idNumber),
      () => {
        const named = this.byName(person.name);
        return named.length > 1 && person.id ? named.filter((item) => byId().includes(item)) : named;
      },
      byId,
      () => this.byName(person.id),
      () => this.byIdNumber(person.name),
      () => (person.email ? [] : this.byLongerName(person.name)),
    ];
    for (const search of searches) {
      const found = search();
      if (found.length) return found;
    }
    return [];
  }
}

/** The refusal of a row that `isMixedUp`. `place` is its file, or file and line. */
export const mixedUp = (place: string, { name, email }: PersonRef): ClassheatError =>
  new ClassheatError(
    `${place}: the row for ${quoted(name ?? "")} has another student's email, ${quoted(email ?? "")}. Correct the name or the email.`,
  );

/** The key of someone whose email is not known. */
export const keyOfAccount = ({ id, names }: Pick<Account, "id" | "names">): string =>
  id === null ? (names[0] ?? "") : `u${id}`;

/** Everything that a teacher may type for a student, the key that a log alone would give them included. */
export function namesOf({ name, label, key, aliases, moodleId }: Student): string[] {
  return [label, name, ...aliases, key, ...(moodleId === null ? [] : [`u${moodleId}`])];
}

/** Finds students, by their index. */
export function studentDirectory(students: readonly Student[]): Directory<number> {
  return new Directory(students.keys(), (index) => {
    const student = students[index]!;
    return { ...student, names: namesOf(student), handles: student.aliases.filter((alias) => EMAIL.test(alias)) };
  });
}
