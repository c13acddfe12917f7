import { entry, only } from "../../core/collections.ts";
import { startOfDay, type Time } from "../../core/time.ts";
import type { CourseRecord, EnrolmentRecord } from "../../sources/record.ts";
import type { Student } from "../course.ts";
import { factFrom, mostTrusted } from "../facts/fact.ts";
import { ZONE_DOUBT } from "./departures.ts";
import type { Enrolment } from "./enrolment.ts";
import type { Linker } from "./link.ts";
import { newPerson, type Person } from "./person.ts";
import type { Roster } from "./roster.ts";
import type { Roles } from "./staff.ts";
import type { ClassFiles } from "./students.ts";

/** What Moodle's own record says of one participant, and when it said so. */
export interface Enrolled extends EnrolmentRecord {
  madeAt: Time;
}

/** Each participant as the newest record that lists them has them. Records must come newest first. */
export function enrolledIn(records: CourseRecord[], logEnd: Time): Enrolled[] {
  const all = records.flatMap(({ enrolments = [], madeAt }) =>
    enrolments.map((one) => ({ ...one, madeAt: madeAt ?? logEnd })),
  );
  return [...new Map(all.toReversed().map((one) => [one.person.id ?? one.person.email, one])).values()];
}

export const isStudying = ({ student, suspended, to = Infinity, madeAt }: Enrolled): boolean =>
  student && !suspended && to > madeAt;

const accountOf = ({ person }: Enrolled, roster: Roster): number | undefined =>
  only(roster.accounts.byMoodleId(person.id));

/** Puts Moodle's word on who is a student in place of what the log suggests. */
export function applyRoles(roles: Roles, enrolled: Enrolled[], roster: Roster): void {
  for (const one of enrolled) {
    const account = accountOf(one, roster);
    if (account === undefined) continue;
    roles.holdsStudentRole[account] = one.student;
    if (one.student && one.roles.length === 1) roles.staff[account] = null;
    if (!one.student && one.roles.length) roles.staff[account] ??= "likely";
  }
}

/** Ties people to accounts by the Moodle id that a record gives beside their email, which settles namesakes. */
export function linkByRecord(enrolled: Enrolled[], roster: Roster, linker: Linker): void {
  const byEmail = new Map(roster.people.map((person) => [person.email, person]));
  const free = new Set(linker.unclaimed);
  for (const one of enrolled) {
    const [person, account] = [one.person.email ? byEmail.get(one.person.email) : undefined, accountOf(one, roster)];
    if (person?.account === null && account !== undefined && free.delete(account)) linker.claim(person, account);
  }
}

/** Whether the log shows no change to an enrolment since the record was made. */
function stillHolds({ madeAt }: Enrolled, logged: Enrolment | undefined): boolean {
  const changes = [...(logged?.edits ?? []), ...(logged?.away.map(({ from }) => from) ?? [])];
  return changes.every((time) => time <= madeAt);
}

/** Gives each person their record, and adds the enrolled students whom the score files lack. */
export function joinEnrolled({ enrolled, roster, linker, listings, enrolments }: ClassFiles): void {
  const byAccount = new Map(roster.people.map((person) => [person.account, person]));
  const byEmail = new Map(roster.people.map((person) => [person.email, person]));
  const admit = (one: Enrolled, account: number | undefined): Person => {
    const person = roster.add(newPerson({ ...one.person, inMoodle: true }));
    if (account !== undefined) linker.claim(person, account);
    return person;
  };
  const gradebooks = listings
    .filter(({ kind }) => kind === "gradebook")
    .map(({ file, rows }) => ({ file, listed: new Set(rows.map(({ person }) => roster.personOf.get(person))) }));
  for (const one of enrolled) {
    const account = accountOf(one, roster);
    const { email } = one.person;
    const known =
      (email ? byEmail.get(email) : undefined) ?? (account === undefined ? undefined : byAccount.get(account));
    const fits = known ? [known] : roster.find(one.person).filter((other) => !other.record && !(other.email && email));
    const belongs = isStudying(one) && stillHolds(one, enrolments[account ?? -1]);
    const person = only(fits) ?? (belongs && !fits.length ? admit(one, account) : undefined);
    if (!person) continue;
    person.record = one;
    person.email ??= email;
    for (const group of one.groups ?? []) person.groups.add(group);
    // A gradebook that lacks an enrolled student is short, and proves nothing of them.
    const short = gradebooks.filter(
      ({ file, listed }) => belongs && !listed.has(person) && !isNewer(file, one, listings),
    );
    for (const { file } of short) entry(roster.confused, file, () => new Set()).add(person);
  }
}

/** Whether a gradebook is so much later than a record that the enrolment may have ended in between. */
const isNewer = (file: string, { madeAt }: Enrolled, listings: ClassFiles["listings"]): boolean =>
  listings.some((one) => one.file === file && one.writtenAfter > madeAt + ZONE_DOUBT);

/** Lays Moodle's record of an enrolment over what the log shows of it. */
export function applyEnrolment(student: Student, record: Enrolled, logged: Enrolment): void {
  const { person, from, to, suspended, madeAt } = record;
  student.moodleId ??= Number(person.id) || null;
  // Enrolling someone again moves their start past their first visit, and enrolling them late often backdates it.
  const isRenewed = (logged.firstVisit ?? Infinity) < (from ?? 0);
  const isBackdated = (from ?? 0) < startOfDay(logged.joined ?? 0);
  if (!isRenewed && !isBackdated) student.joined = mostTrusted(factFrom("moodle", from), student.joined);
  if (!stillHolds(record, logged) || student.away.some(({ value }) => value.to === Infinity)) return;

  // Moodle does not date a suspension, so it is the enrolment's last edit, or else the last visit.
  const edited = logged.edits.findLast((time) => time >= (logged.lastVisit ?? 0));
  const suspendedAt = suspended ? (edited ?? logged.lastVisit ?? from ?? 0) : Infinity;
  const left = Math.min(suspendedAt, to ?? Infinity);
  const hasComeSince = (logged.lastVisit ?? 0) > Math.max(left, madeAt);
  if (left < Infinity && !hasComeSince) student.away.push({ value: { from: left, to: Infinity }, source: "moodle" });
}
