import { distance } from "fastest-levenshtein";
import { count, groupBy, only } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { LIMITS, pastLimit } from "../../core/limits.ts";
import type { Notices } from "../../core/notices.ts";
import { compareText, fold, listed, plural } from "../../core/text.ts";
import { DAY } from "../../core/time.ts";
import { isDamaged } from "../../read/cells.ts";
import type { Settings } from "../../settings/settings.ts";
import type { Log } from "../../sources/moodle/log/events.ts";
import { typedPerson } from "../../sources/people.ts";
import { NotStudent, type Sources, type Student } from "../course.ts";
import { type Enrolment, emptyEnrolment, hasLeft } from "./enrolment.ts";
import type { Linker } from "./link.ts";
import { looseKey } from "./names.ts";
import { newPerson, type Person } from "./person.ts";
import type { Roster } from "./roster.ts";
import type { Roles } from "./staff.ts";

/** What deciding who is a student draws on. */
export interface Evidence {
  sources: Sources;
  log: Log;
  roster: Roster;
  linker: Linker;
  roles: Roles;
  enrolments: Enrolment[];
  settings: Settings;
  notices: Notices;
}

export interface Class {
  students: Student[];
  /** The person behind each student. */
  people: Person[];
  studentOf: Int32Array;
}

const accountLabel = ({ accounts }: Log, index: number): string =>
  accounts[index]!.names[0] ?? `User ${accounts[index]!.id}`;

/** The people and accounts that a list in the settings names. */
function named(
  key: "staff" | "students" | "exclude",
  { settings, roster, sources, notices }: Evidence,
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
    if (Math.max(people.length, accounts.length) > 1)
      throw new ClassheatError(`Settings, ${key}: "${typed}" fits several people. Give an email or Moodle id.`);
    if (!people.length && !accounts.length)
      // One list of staff can serve many courses, so a stranger in it is no fault.
      notices[key === "staff" ? "infer" : "warn"]("unused-setting", `An entry under ${key} matches nobody:`, typed);
    for (const one of [...people, ...accounts]) found.add(one);
  }
  return found;
}

/** Whether an account belongs to this run of the course, when `--from` cuts off an earlier one. */
function isCurrent({ joined, lastVisit }: Enrolment, from = 0): boolean {
  return lastVisit === null ? joined === null || joined >= from - 90 * DAY : lastVisit >= from;
}

function addDetails({ sources, roster }: Evidence): void {
  for (const sheet of sources.sheets) {
    sheet.people.forEach((ref, row) => {
      const group = sheet.groups[row];
      if (group) roster.personOf.get(ref)?.groups.add(group);
    });
  }
  const settled = new Set<Person>();
  for (const { people } of sources.participants.toReversed()) {
    const byName = groupBy(people, ({ name }) => name);
    for (const ref of people) {
      const person = only(roster.find(ref));
      const certain =
        person && (person.email ? person.email === ref.email || !ref.email : byName.get(ref.name ?? "")?.length === 1);
      if (!certain || settled.has(person)) continue;
      settled.add(person);
      person.email ??= ref.email;
      person.firstName ??= ref.firstName;
      for (const group of ref.groups) person.groups.add(group);
    }
  }
}

/** Whether two spellings could be one person's name. */
function resembles(a: string, b: string): boolean {
  const [shorter = [], longer = []] = [a, b]
    .map((name) => looseKey(name).split(" "))
    .sort((x, y) => x.length - y.length);
  return isDamaged(a + b) || shorter.every((word) => longer.includes(word)) || distance(looseKey(a), looseKey(b)) <= 2;
}

function shareWord(a: string, b: string): boolean {
  const words = looseKey(b).split(" ");
  return looseKey(a)
    .split(" ")
    .some((word) => words.includes(word));
}

function toStudents(people: Person[], strangers: number[], { log, enrolments, notices }: Evidence): Student[] {
  // Having no row proves absence only where the log shows real names, and not blanks or pseudonyms.
  const sameName = ({ account, name }: Person): boolean =>
    !!name &&
    !!log.accounts[account ?? -1]?.names.some(
      (known) => fold(known).length === fold(name).length || resembles(known, name),
    );
  const namesMatch = count(people, sameName) >= Math.max(1, count(people, ({ account }) => account !== null) / 2);
  const typedOnly: string[] = [];
  const students = people.map((person): Student => {
    const account = log.accounts[person.account ?? -1];
    const { joined, away, edits } = enrolments[person.account ?? -1] ?? emptyEnrolment();
    const name =
      (person.reversed ? person.name : null) ??
      account?.names[0] ??
      person.name ??
      person.email ??
      `User ${account?.id ?? person.id ?? person.idNumber}`;
    const lookalike = (): boolean =>
      strangers.some((stranger) => log.accounts[stranger]!.names.some((known) => resembles(known, name)));
    // A typed name may be a nickname or a slip, so it must be like nobody else's.
    const mistyped = (): boolean =>
      strangers.some((stranger) => log.accounts[stranger]!.names.some((known) => shareWord(known, name))) ||
      people.some((other) => other.account !== null && !!other.name && resembles(other.name, name));
    const neverSeen =
      !account &&
      namesMatch &&
      person.name !== null &&
      !person.scored &&
      !person.sittings.length &&
      !person.doubtful &&
      !lookalike() &&
      (person.inMoodle || !mistyped());
    if (neverSeen && !person.inMoodle) typedOnly.push(name);
    return {
      key: account?.id ? `u${account.id}` : (person.email ?? name),
      name,
      label: name,
      firstName: person.firstName,
      aliases: [person.name, person.reversed, ...(account?.names ?? [])].filter((alias) => alias !== null),
      email: person.email,
      moodleId: account?.id ?? null,
      idNumber: person.idNumber ?? (account ? null : person.id),
      groups: [...person.groups].sort(compareText),
      linked: !!account || neverSeen,
      joined,
      away: away.map((span) => ({ ...span })),
      enrolmentEdits: edits,
      notes: [],
    };
  });
  for (const twins of groupBy(students, ({ key }) => key).values()) {
    if (twins.length > 1) for (const [index, twin] of twins.entries()) twin.key += ` #${index + 1}`;
  }
  for (const twins of groupBy(students, ({ name }) => name).values()) {
    if (twins.length > 1)
      for (const twin of twins)
        twin.label = `${twin.name} (${twin.email?.split("@")[0] ?? (twin.moodleId ? `id ${twin.moodleId}` : twin.key.slice(twin.name.length + 1))})`;
  }
  if (typedOnly.length) {
    notices.warn(
      "only-in-sheet",
      `${plural(typedOnly.length, "name is", "names are")} in a score sheet but nowhere in Moodle's files, and so taken as never seen. Check the spelling, or add the gradebook.`,
      `Who: ${listed(typedOnly, 20)}.`,
    );
  }
  const unlinked = students.filter(({ linked }) => !linked);
  if (unlinked.length) {
    const remedy = "Quiz reports tell namesakes apart by their attempt times; otherwise add links to classheat.yaml.";
    notices.warn(
      "unlinked",
      `${plural(unlinked.length, "student")} could not be tied to one person in the log, so their clicks are unknown. ${remedy}`,
      `Who: ${listed(
        unlinked.map(({ label }) => label),
        20,
      )}.`,
    );
  }
  return students;
}

/** The people in the score files, or with a log alone those who act or hold the student role in it, less staff. */
export function classOf(evidence: Evidence): Class {
  const { log, roster, linker, roles, enrolments, settings, notices, sources } = evidence;
  const [forced, staff, excluded] = [named("students", evidence), named("staff", evidence), named("exclude", evidence)];
  const logAlone = !roster.people.length;
  const isStaff = (account: number, listedInScores: boolean): boolean =>
    staff.has(account) ||
    (!forced.has(account) &&
      (roles.staff[account] === "sure" || (!listedInScores && roles.staff[account] === "likely")));
  const looksLikeStudent = (account: number): boolean =>
    (enrolments[account]!.lastVisit !== null || roles.holdsStudentRole[account]!) &&
    !isStaff(account, false) &&
    !excluded.has(account) &&
    isCurrent(enrolments[account]!, settings.from);

  // Only a gradebook lists those who have taken nothing. While someone is unlinked, an unclaimed account may be theirs.
  const rosterIsPartial = !sources.gradebooks.length && roster.people.every(({ account }) => account !== null);
  for (const account of linker.unclaimed) {
    const wanted =
      logAlone ||
      (hasLeft(enrolments[account]!) ? settings.withLeavers : rosterIsPartial && roles.holdsStudentRole[account]);
    if (forced.has(account) || (wanted && looksLikeStudent(account)))
      linker.claim(roster.add(newPerson({ name: log.accounts[account]!.names[0] ?? null, inMoodle: true })), account);
  }
  addDetails(evidence);

  const studentOf = Int32Array.from(log.accounts.keys(), (account) =>
    excluded.has(account) ? NotStudent.excluded : isStaff(account, false) ? NotStudent.staff : NotStudent.other,
  );
  const sortKey = new Map(
    roster.people.map((person) => [
      person,
      `${fold(person.reversed ?? person.name ?? "")} ${person.email ?? String(log.accounts[person.account ?? -1]?.id ?? person.id).padStart(12)}`,
    ]),
  );
  const people = roster.people
    .filter(
      (person) =>
        !staff.has(person) &&
        !excluded.has(person) &&
        (person.account === null ||
          (!isStaff(person.account, true) && isCurrent(enrolments[person.account]!, settings.from))),
    )
    .sort((a, b) => compareText(sortKey.get(a)!, sortKey.get(b)!));
  if (people.length > LIMITS.students)
    throw pastLimit(sources.logs[0]!.file, LIMITS.students, "students", "Report on one course at a time.");
  for (const [index, { account }] of people.entries()) if (account !== null) studentOf[account] = index;

  const staffAccounts = [...studentOf.keys()].filter((account) => studentOf[account] === NotStudent.staff);
  if (staffAccounts.length) {
    notices.infer(
      "staff",
      `${plural(staffAccounts.length, "person is", "people are")} left out as staff (settings: staff, students).`,
      `Who: ${listed(
        staffAccounts.map((account) => accountLabel(log, account)),
        20,
      )}.`,
    );
  }
  const strangers = linker.unclaimed.filter((account) => looksLikeStudent(account) && !hasLeft(enrolments[account]!));
  const students = toStudents(people, strangers, evidence);
  if (strangers.length > count(students, ({ linked }) => !linked)) {
    const message = `${plural(strangers.length, "person", "people")} in the log ${strangers.length === 1 ? "is" : "are"} in no score file, and so not in the report.`;
    const who = `Who: ${listed(
      strangers.map((account) => accountLabel(log, account)),
      20,
    )}.`;
    if (sources.gradebooks.length)
      notices.infer("not-in-scores", `${message} They may have been suspended (setting: students).`, who);
    else
      notices.warn(
        "not-in-scores",
        `${message} Add the gradebook, which lists every student, or name them under students in classheat.yaml.`,
        who,
      );
  }
  return { students, people, studentOf };
}
