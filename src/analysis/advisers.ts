import { count, groupBy, only } from "../core/collections.ts";
import { looseKey, resembles } from "../course/people/names.ts";
import type { AdviserRef, AdviserRow } from "../sources/sheets/advisers.ts";
import { type IdKind, type Ids, plainId } from "./join-people.ts";

/** A student, as the advisers table is matched against them. */
export interface Candidate {
  ids: Ids;
  realNames: string[];
}

/** Gives an identifier in the form that `Ids` holds. */
export type IdCoder = (kind: IdKind, id: string) => string;

/** Why a row gives nobody an adviser. */
export type Unused = "nobody" | "name-only" | "conflict" | "no-adviser" | "no-student";

export interface Assigned<Student> {
  advisers: (AdviserRef & { key: string; students: Student[] })[];
  unused: { row: AdviserRow; why: Unused }[];
}

/** Makes the function that gives the one student whom a row means. A name can rule a student out, but finds nobody. */
function finder<Student extends Candidate>(
  rows: AdviserRow[],
  students: Student[],
  coded: IdCoder,
): (row: AdviserRow) => Student | Unused {
  const by = (kind: IdKind): Map<string, Student[]> => groupBy(students, ({ ids }) => ids[kind]);
  const index = { email: by("email"), moodleId: by("moodleId"), idNumber: by("idNumber") };
  const holders = (kind: IdKind, id: string | null): Student[] => {
    const plain = id && plainId(id);
    return (plain && index[kind].get(coded(kind, plain))) || [];
  };
  // A column headed "ID" is of one kind throughout, or an outsider's ID number would pass for someone's Moodle id.
  const fits = (kind: IdKind): number => count(rows, ({ student }) => holders(kind, student.id).length);
  const idKinds = (["moodleId", "idNumber"] as const).filter(
    (kind) => fits(kind) === Math.max(fits("moodleId"), fits("idNumber")),
  );
  return ({ student: { name, email, idNumber, id, moodleId } }) => {
    if (![email, idNumber, id, moodleId].some(Boolean)) return name ? "name-only" : "no-student";
    const byEmail = holders("email", email);
    const byId = [...new Set(idKinds.flatMap((kind) => holders(kind, id)))];
    const [first, ...rest] = [byEmail, holders("idNumber", idNumber), holders("moodleId", moodleId), byId].filter(
      (found) => found.length,
    );
    if (!first) return "nobody";
    const student = only(first.filter((one) => rest.every((found) => found.includes(one))));
    if (!student) return "conflict";
    if (byEmail.length) return student;
    const { ids, realNames } = student;
    if (name && realNames.length) return realNames.some((real) => resembles(real, name)) ? student : "conflict";
    return email && ids.email ? "conflict" : student;
  };
}

/** Makes the function that fills in an adviser's name or email, where the other rows give them only one. */
function completer(advisers: AdviserRef[]): (adviser: AdviserRef) => AdviserRef {
  const whole = [...new Map(advisers.filter((one) => one.name && one.email).map((one) => [keyOf(one), one])).values()];
  const byName = groupBy(whole, ({ name }) => looseKey(name ?? ""));
  const byEmail = groupBy(whole, ({ email }) => email);
  return (adviser) => {
    if (adviser.name && adviser.email) return adviser;
    return only(adviser.email ? byEmail.get(adviser.email) : byName.get(looseKey(adviser.name ?? ""))) ?? adviser;
  };
}

/** Both count, since two advisers may share a name, or an office's mailbox. */
const keyOf = ({ name, email }: AdviserRef): string => `${looseKey(name ?? "")} ${email ?? ""}`.trim();

/** Gives each adviser of the table their students. A student may have several advisers. */
export function assignAdvisers<Student extends Candidate>(
  rows: AdviserRow[],
  students: Student[],
  coded: IdCoder,
): Assigned<Student> {
  const find = finder(rows, students, coded);
  const complete = completer(rows.flatMap(({ adviser }) => adviser ?? []));
  const advisers = new Map<string, AdviserRef & { students: Set<Student> }>();
  const unused: Assigned<Student>["unused"] = [];
  for (const row of rows) {
    if (!row.adviser) {
      unused.push({ row, why: "no-adviser" });
      continue;
    }
    const named = complete(row.adviser);
    const adviser = advisers.get(keyOf(named)) ?? { ...named, students: new Set<Student>() };
    advisers.set(keyOf(named), adviser);
    const found = find(row);
    if (typeof found === "string") unused.push({ row, why: found });
    else adviser.students.add(found);
  }
  return { advisers: [...advisers].map(([key, one]) => ({ ...one, key, students: [...one.students] })), unused };
}
