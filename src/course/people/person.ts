import type { Time } from "../../core/time.ts";
import { isGarbled, type PersonRef } from "../../sources/people.ts";
import type { Seeker, Sitting } from "./link.ts";
import { resembles, shareWord } from "./names.ts";
import type { Enrolled } from "./recorded.ts";

/** One person of the score files, with their rows from every file joined. */
export interface Person extends Seeker {
  firstName: string | null;
  email: string | null;
  formerEmails: string[];
  idNumber: string | null;
  /** An id that matched nothing in the log. */
  id: string | null;
  groups: Set<string>;
  /** A file from Moodle lists them, and not only a hand-made sheet. */
  inMoodle: boolean;
  scored: boolean;
  /** The settings say that they are a student, whatever the files suggest. */
  isNamedAsStudent?: boolean;
  /** Their enrolment, where a file holds Moodle's own record of it. */
  record?: Enrolled;
}

/** The people that one score file lists. */
export interface Listing {
  file: string;
  kind: "gradebook" | "quiz" | "sheet";
  /** The file is no older than this. */
  writtenAfter: Time;
  rows: ({ person: PersonRef; scored: boolean; sitting?: Sitting } & Pick<Seeker, "hasPointsIn">)[];
}

/** Replaces a name that an encoding has spoilt with the one in another file's row about the same person. */
export function takeReadableName(person: Person, { name, reversed, firstName }: PersonRef): void {
  if (isGarbled(person.name ?? "") && name && !isGarbled(name)) Object.assign(person, { name, reversed, firstName });
}

/** Whether a name in the log may be theirs. Someone with marks has an account, perhaps under an earlier name. */
export const mayGoBy = ({ name, scored }: Person, known: string): boolean =>
  !name || resembles(known, name) || (scored && shareWord(known, name));

export const newPerson = (known: Partial<Person>): Person => ({
  name: null,
  reversed: null,
  firstName: null,
  email: null,
  formerEmails: [],
  idNumber: null,
  id: null,
  account: null,
  doubtful: false,
  sittings: [],
  groups: new Set(),
  inMoodle: false,
  scored: false,
  ...known,
});
