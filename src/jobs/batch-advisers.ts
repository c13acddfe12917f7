import { createHash } from "node:crypto";
import { assignAdvisers, type Candidate } from "../analysis/advisers.ts";
import type { Adviser } from "../analysis/batch.ts";
import { groupBy } from "../core/collections.ts";
import { ClassheatError } from "../core/error.ts";
import type { Finding } from "../core/notices.ts";
import { compareText, fold, listed, slug } from "../core/text.ts";
import { en } from "../messages/catalogue.ts";
import { pseudonyms } from "../privacy/pseudonyms.ts";
import { listFiles } from "../sources/files.ts";
import { labelOf } from "../sources/people.ts";
import { type AdviserRow, readAdvisers } from "../sources/sheets/advisers.ts";
import { ADVISERS_FILE, adviserHeading } from "../sources/sheets/advisers-columns.ts";
import { RECORD_FILE } from "../sources/sheets/contacted-words.ts";
import { tablesIn } from "../sources/tables.ts";
import { idCoder } from "./batch-students.ts";

export interface AdvisersTable {
  rows: AdviserRow[];
  findings: Finding[];
}

const isAdvisersFile = (name: string): boolean => ADVISERS_FILE.test(fold(name)) && !RECORD_FILE.test(fold(name));

/** The advisers table that lies beside the courses, if any. Two are refused, since one may be out of date. */
export async function advisersTableIn(parent: string): Promise<AdvisersTable | null> {
  const files = listFiles([parent]).files.filter(({ name }) => isAdvisersFile(name));
  if (files.length > 1)
    throw new ClassheatError(
      `${parent}: there is more than one advisers table (${listed(files.map(({ name }) => name))}). Keep one.`,
    );
  const [file] = files;
  if (!file) return null;
  const tables = await tablesIn(file.path, (head) => adviserHeading(head)?.header.length ?? 0);
  if (typeof tables === "string")
    throw new ClassheatError(`${file.name}: cannot be used (${en.findings.skipped[tables]}).`);
  const [table = tables[0], ...others] = tables.filter(({ head, hidden }) => !hidden && adviserHeading(head));
  for (const unread of tables) if (unread !== table) unread.close?.();
  return {
    rows: table ? await readAdvisers(table) : [],
    findings: others.length ? [{ id: "adviser-rows/other-sheets", figures: { count: others.length } }] : [],
  };
}

/** File names that never pass from one adviser to another, as numbering namesakes would let them. */
function withFileKeys<One extends { key: string; name: string | null; email: string | null }>(advisers: One[]): One[] {
  const digest = ({ key }: One): string => createHash("sha256").update(key).digest("hex").slice(0, 8);
  return [...groupBy(advisers, ({ name, email }) => slug(email ?? name ?? ""))].flatMap(([key, alike]) =>
    alike.map((one) => ({ ...one, key: alike.length > 1 ? `${key}-${digest(one)}` : key })),
  );
}

/** Each adviser with the keys of their students, in the order given, and the warnings about rows that were not used. */
export function advisersOf(
  { rows, findings }: AdvisersTable,
  students: (Candidate & { key: string })[],
  anonymised: boolean,
): { advisers: Adviser[]; findings: Finding[] } {
  const assigned = assignAdvisers(rows, students, idCoder(anonymised));
  const places = new Map(students.map(({ key }, place) => [key, place]));
  const code = anonymised ? pseudonyms() : null;
  const advisers = withFileKeys(assigned.advisers).map(({ key, name, email, students: own }): Adviser => {
    const keys = own.map((one) => one.key).sort((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
    const pseudonym = code?.(`adviser ${key}`);
    if (pseudonym) return { key: pseudonym, name: `Adviser ${pseudonym}`, email: null, students: keys };
    return { key, name: name ?? email ?? key, email, students: keys };
  });
  const unused = [...groupBy(assigned.unused, ({ why }) => why)].map(([why, found]): Finding => {
    const lines = [...new Set(found.map(({ row }) => row.line))];
    const labels = new Set(found.flatMap(({ row }) => labelOf(row.student) || (row.student.moodleId ?? [])));
    const personal = labels.size ? [...labels] : undefined;
    return { id: `adviser-rows/${why}`, figures: { count: lines.length, lines, personal } };
  });
  return { advisers: advisers.sort((a, b) => compareText(a.name, b.name)), findings: [...findings, ...unused] };
}
