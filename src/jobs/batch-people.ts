import type { BatchCourse, Enrolment, People, Person } from "../analysis/batch.ts";
import { timesListed } from "../analysis/batch.ts";
import { type Ids, idsOf, joinPeople } from "../analysis/join-people.ts";
import { at, entry, groupBy, only } from "../core/collections.ts";
import type { Finding } from "../core/notices.ts";
import { compareText } from "../core/text.ts";
import type { Messages } from "../messages/catalogue.ts";
import { wordedReason } from "../messages/worded.ts";
import { type AdvisersTable, advisersOf } from "./batch-advisers.ts";
import type { CourseStudents, StudentRow } from "./batch-students.ts";

type Row = StudentRow & { folder: string; stale: boolean };
type Named = Person & { realNames: string[] };

export interface RollUp {
  courses: BatchCourse[];
  /** By folder, for each course that has a report. */
  students: Map<string, CourseStudents>;
  table: AdvisersTable | null;
  anonymised: boolean;
  /** The people of the last batch. */
  earlier: Person[];
}

/** An anonymised report has no names to keep apart those who share a number, so such a number is not carried over. */
function withoutSharedNumbers(people: Person[]): Person[] {
  const [byId, byNumber] = [groupBy(people, ({ ids }) => ids.moodleId), groupBy(people, ({ ids }) => ids.idNumber)];
  const own = (id: string | null, holders: Map<string, Person[]>): string | null =>
    id && only(holders.get(id)) ? id : null;
  return people.map(({ ids, ...person }) => ({
    ...person,
    ids: { email: ids.email, moodleId: own(ids.moodleId, byId), idNumber: own(ids.idNumber, byNumber) },
  }));
}

/** By folder, what tells apart courses that share a title. An adviser is not shown folders, whose names may be a student's. */
function titleEndings(courses: [folder: string, CourseStudents][]): Map<string, string> {
  const shared = [...groupBy(courses, ([, { title }]) => title).values()].filter(({ length }) => length > 1);
  return new Map(
    shared.flatMap((alike) => {
      const shortNames = new Set(alike.flatMap(([, { shortName }]) => shortName ?? []));
      const haveOwnNames = shortNames.size === alike.length;
      return alike.map(([folder, { shortName }], place) => [folder, ` (${haveOwnNames ? shortName : place + 1})`]);
    }),
  );
}

/** A report keeps no ID number, and an anonymised one no identifier at all, so a stale course's come from the last batch. */
function rowsOf({ students, earlier, anonymised }: RollUp, courses: BatchCourse[]): Row[] {
  const lastIds = new Map<string, Ids>();
  for (const { ids, courses: own } of anonymised ? withoutSharedNumbers(earlier) : earlier)
    for (const { folder, student } of own) lastIds.set(`${folder}/${student}`, ids);
  const endings = titleEndings([...students]);
  return courses.flatMap(({ folder, status }) =>
    (students.get(folder)?.rows ?? []).map((row) => {
      const stale = status === "stale";
      const ids = (stale && lastIds.get(`${folder}/${row.standing.student}`)) || row.ids;
      const standing = { ...row.standing, course: row.standing.course + (endings.get(folder) ?? "") };
      return { ...row, standing, ids, folder, stale };
    }),
  );
}

function personOf(rows: Row[], messages: Messages): Named {
  const enrolment = ({ folder, stale, standing }: Row): Enrolment => ({
    folder,
    stale,
    ...standing,
    // In a small class, the class's figure would tell an adviser the scores of someone else's students.
    reasons: standing.reasons.map((reason) => wordedReason(reason, messages.findings.reasonsAlone)),
  });
  const known = (row: Row): number => Number(row.ids.email !== null) + 2 * Number(row.realName !== null);
  const inOrder = rows.toSorted((a, b) => compareText(a.folder, b.folder));
  const { name, standing } = at(
    inOrder.toSorted((a, b) => known(b) - known(a)),
    0,
  );
  return {
    key: standing.student,
    name,
    email: rows.find(({ email }) => email)?.email ?? null,
    ids: idsOf(rows),
    advisers: [],
    courses: inOrder.map(enrolment).sort((a, b) => Number(b.listed) - Number(a.listed)),
    realNames: [...new Set(rows.flatMap(({ realName }) => realName ?? []))],
  };
}

/** A key is unique only in its course, so people who share one are told apart by their first course. */
function withOwnKeys(people: Named[]): Named[] {
  return [...groupBy(people, ({ key }) => key).values()].flatMap((alike) =>
    alike.length > 1 ? alike.map((one) => ({ ...one, key: `${one.key} (${at(one.courses, 0).folder})` })) : alike,
  );
}

const mostListedFirst = (a: Person, b: Person): number =>
  timesListed(b) - timesListed(a) || compareText(a.name, b.name) || compareText(a.key, b.key);

function withoutNames({ id, figures }: Finding): Finding {
  return { id, figures: { ...figures, personal: undefined } } as Finding;
}

/**
 * Each student across the courses, and each adviser's students. A course that is anonymised when the batch is not, or
 * the reverse, is left out: joining it would tie its pseudonyms to names.
 */
export function rollUp(given: RollUp, messages: Messages): People & { findings: Finding[] } {
  const { courses, students, table, anonymised } = given;
  const isLeftOut = ({ folder }: BatchCourse): boolean => students.get(folder)?.anonymised === !anonymised;
  const joined = joinPeople(
    rowsOf(
      given,
      courses.filter((course) => !isLeftOut(course)),
    ),
  );
  const people = withOwnKeys(joined.people.map((rows) => personOf(rows, messages))).sort(mostListedFirst);
  const { advisers = null, findings = [] } = table ? advisersOf(table, people, anonymised) : {};
  const advisersByStudent = new Map<string, string[]>();
  for (const { key, students: own } of advisers ?? [])
    for (const student of own) entry(advisersByStudent, student, () => []).push(key);

  const apart = new Set(joined.keptApart);
  const personal = joined.people.flatMap((rows) => rows.find((row) => apart.has(row))?.name ?? []);
  if (personal.length) findings.push({ id: "kept-apart", figures: { count: personal.length, personal } });
  // A row that matches nobody may be about a student of an anonymised course.
  const hidesNames = anonymised || courses.some((course) => course.anonymised || isLeftOut(course));
  return {
    anonymised,
    people: people.map(({ realNames, ...person }) => ({
      ...person,
      advisers: advisersByStudent.get(person.key) ?? [],
    })),
    advisers,
    leftOut: courses.filter(isLeftOut).map(({ folder }) => folder),
    findings: hidesNames ? findings.map(withoutNames) : findings,
  };
}
