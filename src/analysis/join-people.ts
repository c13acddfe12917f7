import { entry, groupBy } from "../core/collections.ts";
import { resembles } from "../course/people/names.ts";

export const ID_KINDS = ["email", "moodleId", "idNumber"] as const;
export type IdKind = (typeof ID_KINDS)[number];

/** What a student is known by from course to course. Where names are hidden, each is a code that stands for it. */
export type Ids = Record<IdKind, string | null>;

/** A student as one course knows them. */
export interface Known {
  folder: string;
  ids: Ids;
  /** Their real name, if the course has one. It can keep two students apart, and never joins them. */
  realName: string | null;
}

/** A spreadsheet drops a number's leading zeros, and may add ".0". */
export const plainId = (id: string): string | null => id.toLowerCase().replace(/^0*(\d*)(\.0)?$/, "$1") || null;

const valuesOf = (rows: Known[], kind: IdKind): Set<string> => new Set(rows.flatMap(({ ids }) => ids[kind] ?? []));
const idsDiffer = (rows: Known[]): boolean => ID_KINDS.some((kind) => valuesOf(rows, kind).size > 1);
const areClassmates = (rows: Known[]): boolean => new Set(rows.map(({ folder }) => folder)).size < rows.length;

function namesDiffer(rows: Known[]): boolean {
  const names = [...new Set(rows.flatMap(({ realName }) => realName ?? []))];
  return names.some((name, index) => names.slice(0, index).some((other) => !resembles(name, other)));
}

/** Two Moodle sites give out the same numbers, so without an email in common, the names must agree as well. */
function cannotBeOnePerson(rows: Known[]): boolean {
  if (areClassmates(rows) || idsDiffer(rows)) return true;
  return rows.some(({ ids }) => ids.email === null) && namesDiffer(rows);
}

/** The sets of rows that these links connect. */
function connected<Row>(rows: Row[], links: Row[][]): Row[][] {
  const linksOf = new Map<Row, Row[][]>();
  for (const link of links) for (const row of link) entry(linksOf, row, () => []).push(link);
  const waiting = new Set(rows);
  const followed = new Set<Row[]>();
  const sets: Row[][] = [];
  for (const first of waiting) {
    waiting.delete(first);
    const set = [first];
    for (const row of set) {
      for (const link of linksOf.get(row) ?? []) {
        if (!followed.has(link)) set.push(...link.filter((other) => waiting.delete(other)));
        followed.add(link);
      }
    }
    sets.push(set);
  }
  return sets;
}

export interface Joined<Row> {
  /** Each person's rows. */
  people: Row[][];
  /** Rows that share an identifier with another person's. */
  keptApart: Row[];
}

/**
 * Joins the students of many courses into people. An identifier joins nobody if those who hold it cannot be one person.
 * Where only a chain of identifiers leads to a conflict, the email alone is trusted.
 */
export function joinPeople<Row extends Known>(rows: Row[]): Joined<Row> {
  const sharing = (some: Row[], kind: IdKind): Row[][] => [...groupBy(some, ({ ids }) => ids[kind]).values()];
  const along = (some: Row[], links: Row[][]): Row[][] =>
    connected(
      some,
      links.filter((link) => !cannotBeOnePerson(link)),
    );
  const links = ID_KINDS.flatMap((kind) => sharing(rows, kind));
  const people = along(rows, links).flatMap((set) =>
    cannotBeOnePerson(set) ? along(set, sharing(set, "email")) : [set],
  );
  const personOf = new Map(people.flatMap((person) => person.map((row) => [row, person] as const)));
  const isSplit = (link: Row[]): boolean => new Set(link.map((row) => personOf.get(row))).size > 1;
  return { people, keptApart: [...new Set(links.filter(isSplit).flat())] };
}

/** All that one person's rows say of who they are. */
export function idsOf(rows: Known[]): Ids {
  const first = (kind: IdKind): string | null => [...valuesOf(rows, kind)][0] ?? null;
  return { email: first("email"), moodleId: first("moodleId"), idNumber: first("idNumber") };
}
