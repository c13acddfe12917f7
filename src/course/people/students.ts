import { at, count, groupBy, only } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { LIMITS, pastLimit } from "../../core/limits.ts";
import type { Notices } from "../../core/notices.ts";
import { compareText, fold, quoted } from "../../core/text.ts";
import { DAY, type Time } from "../../core/time.ts";
import type { Settings } from "../../settings/settings.ts";
import type { Sources } from "../../sources/kinds.ts";
import type { Log } from "../../sources/moodle/log/events.ts";
import { typedPerson } from "../../sources/people.ts";
import { NotStudent, type Student } from "../course.ts";
import type { Submissions } from "../submissions.ts";
import { admitUnlisted, outsideLog } from "./coverage.ts";
import { type Enrolment, hasLeft } from "./enrolment.ts";
import type { Linker } from "./link.ts";
import { Directory } from "./names.ts";
import { type Listing, mayGoBy, newPerson, type Person, takeReadableName } from "./person.ts";
import { type Enrolled, joinEnrolled } from "./recorded.ts";
import type { Roster } from "./roster.ts";
import { spareAccounts } from "./second-accounts.ts";
import type { Roles } from "./staff.ts";
import { toStudents } from "./to-students.ts";

/** What deciding who is a student draws on. */
export interface ClassFiles {
  sources: Sources;
  log: Log;
  /** The score files in use, the newest gradebook first. */
  listings: Listing[];
  submissions: Submissions;
  roster: Roster;
  linker: Linker;
  roles: Roles;
  enrolments: Enrolment[];
  /** Moodle's own record of the participants, if any file holds it. */
  enrolled: Enrolled[];
  settings: Settings;
  notices: Notices;
  withLeavers: boolean;
  /** Those who stopped before this belong to an earlier run of the course. */
  runFrom: Time;
  /** The class was at work before the log begins. */
  startsLate: boolean;
  /** The log has a gap, or ends well before the scores. */
  lacksDays: boolean;
}

export interface Class {
  students: Student[];
  /** The person behind each student. */
  people: Person[];
  studentOf: Int32Array;
}

const accountLabel = ({ accounts }: Log, index: number): string =>
  accounts[index]!.names[0] ?? `User ${accounts[index]!.id}`;

/** The email of each person who has this name in the newest participants list. */
export function participantsNamed(name: string | null, { participants }: Sources): string[] {
  const listed = new Directory(participants.at(-1)?.people ?? [], (one) => ({ names: [one.name ?? ""] }));
  return [...new Set(listed.byName(name).flatMap(({ email }) => email ?? []))];
}

/** The people and accounts that a list in the settings names. */
function named(
  key: "staff" | "students" | "exclude",
  { settings, roster, sources, notices }: ClassFiles,
): Set<Person | number> {
  const found = new Set<Person | number>();
  for (const typed of settings[key] ?? []) {
    const ref = typedPerson(typed);
    const people = roster.find(ref);
    // The log has no emails, so for someone in no score file the participants list supplies the name.
    const participant = sources.participants
      .flatMap((list) => list.people)
      .find(({ email }) => email && email === ref.email);
    const accounts = people.length
      ? people.flatMap(({ account }) => account ?? [])
      : roster.accounts.find(participant ?? ref);
    // A student's namesake among the staff is in no score file.
    const namesakes = [roster.accounts.byName(ref.name), participantsNamed(ref.name, sources)];
    if ([people, accounts, ...namesakes].some(({ length }) => length > 1))
      throw new ClassheatError(`Settings, ${key}: ${quoted(typed)} fits several people. Give an email or Moodle id.`);
    if (!people.length && !accounts.length)
      // One list of staff can serve many courses, so a stranger in it is no fault.
      notices[key === "staff" ? "infer" : "warn"]("unused-setting/people", {
        codes: { setting: key },
        personal: [typed],
      });
    for (const one of [...people, ...accounts]) found.add(one);
  }
  return found;
}

/** Whether an account belongs to this run of the course, when `--from` cuts off an earlier one. */
function isCurrent({ joined, lastVisit }: Enrolment, from: Time): boolean {
  return lastVisit === null ? joined === null || joined >= from - 90 * DAY : lastVisit >= from;
}

function addDetails({ sources, roster }: ClassFiles): void {
  for (const sheet of sources.sheets) {
    sheet.people.forEach((ref, row) => {
      const group = sheet.groups[row];
      if (group) roster.personOf.get(ref)?.groups.add(group);
    });
  }
  const settled = new Set<Person>();
  for (const { people } of sources.participants.toReversed()) {
    const byName = groupBy(people, ({ name }) => name);
    const emails = new Set(people.map(({ email }) => email));
    for (const ref of people) {
      const person = only(roster.find(ref));
      // An email that the list does not have has changed since, and then a name that is there once will do.
      const goesByEmail = !!person?.email && emails.has(person.email);
      const certain = person && (goesByEmail ? person.email === ref.email : byName.get(ref.name ?? "")?.length === 1);
      if (!certain || settled.has(person)) continue;
      settled.add(person);
      person.email ??= ref.email;
      if (ref.email && ref.email !== person.email) person.formerEmails.push(ref.email);
      takeReadableName(person, ref);
      person.firstName ??= ref.firstName;
      for (const group of ref.groups) person.groups.add(group);
    }
  }
}

/** Whether an account did graded work or was made a student, and neither the log nor Moodle's record shows a suspension since. */
function hasVanished(account: number, { submissions, enrolments, enrolled, log, roles }: ClassFiles): boolean {
  const { edits, lastVisit } = at(enrolments, account);
  const isOnRecord = enrolled.some(({ person }) => Number(person.id) === at(log.accounts, account).id);
  if (isOnRecord || roles.holdsOtherRole[account] || edits.some((time) => time >= (lastVisit ?? 0))) return false;
  const hasWorked = [...submissions.values()].some((byAccount) => byAccount.get(account)?.finishes.length);
  return hasWorked || at(roles.holdsStudentRole, account);
}

/** The people in the score files, or with a log alone those who act or hold the student role in it, less staff. */
export function classOf(files: ClassFiles): Class {
  const { log, roster, linker, roles, enrolments, runFrom, notices, sources } = files;
  const [forced, staff, excluded] = [named("students", files), named("staff", files), named("exclude", files)];
  const logAlone = !roster.people.length;
  const isStaff = (account: number, listedInScores: boolean): boolean =>
    staff.has(account) ||
    (!forced.has(account) &&
      (roles.staff[account] === "sure" || (!listedInScores && roles.staff[account] === "likely")));
  const looksLikeStudent = (account: number): boolean =>
    (enrolments[account]!.lastVisit !== null || roles.holdsStudentRole[account]!) &&
    !isStaff(account, false) &&
    !excluded.has(account) &&
    isCurrent(enrolments[account]!, runFrom);

  // Beside a gradebook or another role, a typed row is no proof that someone is a student.
  const isVouchedFor = ({ inMoodle, account }: Person): boolean =>
    inMoodle || (!sources.gradebooks.length && !roles.holdsOtherRole[account ?? -1]);
  for (const person of roster.people) person.isNamedAsStudent = forced.has(person);
  const spare = spareAccounts(roster.people);
  const isLeftOut = (person: Person): boolean =>
    (spare.has(person) && !person.isNamedAsStudent) ||
    staff.has(person) ||
    excluded.has(person) ||
    (person.account !== null && isStaff(person.account, isVouchedFor(person)));

  joinEnrolled(files);
  admitUnlisted(files, linker.unclaimed.filter(looksLikeStudent), isLeftOut);
  // Only a gradebook lists those who have taken nothing. While someone is unlinked, an unclaimed account may be theirs.
  const rosterIsPartial = !sources.gradebooks.length && roster.people.every(({ account }) => account !== null);
  for (const account of linker.unclaimed) {
    const wanted =
      logAlone ||
      (hasLeft(enrolments[account]!) ? files.withLeavers : rosterIsPartial && roles.holdsStudentRole[account]);
    if (forced.has(account) || (wanted && looksLikeStudent(account)))
      linker.claim(roster.add(newPerson({ name: log.accounts[account]!.names[0] ?? null, inMoodle: true })), account);
  }
  addDetails(files);

  const studentOf = Int32Array.from(log.accounts.keys(), (account) =>
    excluded.has(account) ? NotStudent.excluded : isStaff(account, false) ? NotStudent.staff : NotStudent.other,
  );
  const sortKey = new Map(
    roster.people.map((person) => [
      person,
      `${fold(person.reversed ?? person.name ?? "")} ${person.email ?? String(log.accounts[person.account ?? -1]?.id ?? person.id).padStart(12)}`,
    ]),
  );
  // A gradebook that has shed most of an earlier run's students lists the rest because they are repeating.
  const earlier = [...enrolments.keys()].filter((account) => !isCurrent(at(enrolments, account), runFrom));
  const stillListed =
    earlier.length - count(linker.unclaimed, (account) => !isCurrent(at(enrolments, account), runFrom));
  const listsOnlyThisRun = sources.gradebooks.length > 0 && stillListed < earlier.length / 2;
  const isInThisRun = (account: number): boolean => listsOnlyThisRun || isCurrent(at(enrolments, account), runFrom);
  const people = roster.people
    .filter((person) => !isLeftOut(person) && (person.account === null || isInThisRun(person.account)))
    .sort((a, b) => compareText(sortKey.get(a)!, sortKey.get(b)!));
  if (people.length > LIMITS.students)
    throw pastLimit(sources.logs[0]!.file, LIMITS.students, "students", "Report on one course at a time.");
  for (const [index, { account }] of people.entries()) if (account !== null) studentOf[account] = index;

  const staffAccounts = [...studentOf.keys()].filter((account) => studentOf[account] === NotStudent.staff);
  const naming = (accounts: number[]): { count: number; personal: string[] } => ({
    count: accounts.length,
    personal: accounts.map((account) => accountLabel(log, account)),
  });
  if (staffAccounts.length) notices.infer("staff", naming(staffAccounts));
  const strangers = linker.unclaimed.filter((account) => looksLikeStudent(account) && !hasLeft(enrolments[account]!));
  const students = toStudents(people, strangers, outsideLog(people, strangers.length, files), files);
  if (strangers.length > count(students, ({ linked }) => !linked)) {
    if (sources.gradebooks.length) notices.infer("not-in-scores/suspended", naming(strangers));
    else notices.warn("not-in-scores/no-gradebook", naming(strangers));
    const [gradebook] = files.listings.filter(({ kind }) => kind === "gradebook");
    // Namesakes who cannot be told apart have no account, but are in the gradebook.
    const unlinked = people.filter(({ account }) => account === null);
    const mayBeListed = (account: number): boolean =>
      at(log.accounts, account).names.some((known) => unlinked.some((person) => mayGoBy(person, known)));
    const vanished = strangers.filter((account) => !mayBeListed(account) && hasVanished(account, files));
    if (gradebook && vanished.length)
      notices.warn("inactive/unexplained", { file: gradebook.file, ...naming(vanished) });
  }
  return { students, people, studentOf };
}
