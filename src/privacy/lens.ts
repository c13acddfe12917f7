import type { StudentResult } from "../analysis/result.ts";
import { pick } from "../core/collections.ts";
import type { Finding } from "../core/notices.ts";
import { compareText } from "../core/text.ts";

/** The fewest people who can stand behind a figure or a group's name without being given away. */
export const FEWEST = 5;

/** Who someone is. */
export type Identity = Pick<StudentResult, "key" | "name" | "label" | "firstName" | "email" | "moodleId">;

/** What one audience may see of the people in a result. A view passes everything that could name someone through it. */
export interface Lens {
  /** Whether this person appears at all. */
  shows(key: string): boolean;
  key(key: string): string;
  /** What to call them. `role` is how a pseudonym starts, and is "Student" unless given. */
  name(key: string, name: string, role?: string): string;
  /** Whether names, emails and ids are shown as they are. */
  named: boolean;
  /** Whether the account of the files, and the warnings about them, are shown. */
  showsFiles: boolean;
  /** A title, file name or other text that a user wrote. */
  title(text: string): string;
  /** What to call a group. Null if it is not shown. */
  group(name: string): string | null;
}

export function identityThrough(person: Identity, lens: Lens): Identity {
  if (lens.named) return pick(person, "key", "name", "label", "firstName", "email", "moodleId");
  const name = lens.name(person.key, person.name);
  return { key: lens.key(person.key), name, label: name, firstName: null, email: null, moodleId: null };
}

/** The rows about people who are shown. Rows in the order of real names would give those away, so pseudonyms set the order. */
export function rosterThrough<T>(rows: readonly T[], keyOf: (row: T) => string, lens: Lens): T[] {
  const shown = rows.filter((row) => lens.shows(keyOf(row)));
  return lens.named ? shown : shown.sort((a, b) => compareText(lens.key(keyOf(a)), lens.key(keyOf(b))));
}

const ISO_TIME = /^\d{4}-\d\d-\d\d(T\d\d:\d\d:\d\d)?$/;

/** The figures of a reason or notice. `personal` ones go, and all text but times and `codes` is taken for a user's. */
export function figuresThrough<T>(figures: T, lens: Lens): T {
  const through = (value: unknown): unknown => {
    if (typeof value === "string") return ISO_TIME.test(value) ? value : lens.title(value);
    if (Array.isArray(value)) return value.map(through);
    if (typeof value !== "object" || value === null) return value;
    const allowed = Object.entries(value).filter(([name]) => name !== "personal");
    return Object.fromEntries(allowed.map(([name, inner]) => [name, name === "codes" ? inner : through(inner)]));
  };
  return through(figures) as T;
}

export function findingsThrough(findings: readonly Finding[], lens: Lens): Finding[] {
  if (!lens.showsFiles) return [];
  return findings.map(({ id, figures }) => ({ id, figures: figuresThrough(figures, lens) }) as Finding);
}
