import type { PersonRef } from "../../sources/people.ts";
import type { Seeker, Sitting } from "./link.ts";

/** One person of the score files, with their rows from every file joined. */
export interface Person extends Seeker {
  firstName: string | null;
  email: string | null;
  idNumber: string | null;
  /** An id that matched nothing in the log. */
  id: string | null;
  groups: Set<string>;
  /** A file from Moodle lists them, and not only a hand-made sheet. */
  inMoodle: boolean;
  scored: boolean;
}

/** The people that one score file lists. */
export interface Listing {
  file: string;
  kind: "gradebook" | "quiz" | "sheet";
  rows: { person: PersonRef; scored: boolean; sitting?: Sitting }[];
}

export const newPerson = (known: Partial<Person>): Person => ({
  name: null,
  reversed: null,
  firstName: null,
  email: null,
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
