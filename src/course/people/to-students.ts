import { at, count, groupBy } from "../../core/collections.ts";
import { compareText, fold } from "../../core/text.ts";
import type { Account, Log } from "../../sources/moodle/log/events.ts";
import { isGarbled } from "../../sources/people.ts";
import type { Student } from "../course.ts";
import { factFrom } from "../facts/fact.ts";
import { emptyEnrolment } from "./enrolment.ts";
import { keyOfAccount, resembles } from "./names.ts";
import type { Person } from "./person.ts";
import { applyEnrolment } from "./recorded.ts";
import type { ClassFiles } from "./students.ts";

const accountOf = ({ account }: Person, log: Log): Account | undefined =>
  account === null ? undefined : log.accounts[account];

function nameOf(person: Person, account: Account | undefined): string {
  // A name that came in two columns is Moodle's own, with the first name first.
  const inParts = person.reversed ? person.name : null;
  const number = account?.id ?? person.id ?? person.idNumber;
  const forms = [inParts, ...(account?.names ?? []), person.name].filter((form) => form !== null);
  return forms.find((form) => !isGarbled(form)) ?? forms[0] ?? person.email ?? `User ${number}`;
}

/** Whether the log shows real names, and not blanks or pseudonyms. */
function logHasRealNames(people: Person[], log: Log): boolean {
  const linked = people.filter(({ account }) => account !== null);
  const isNamedAlike = (person: Person): boolean => {
    const { name } = person;
    const alike = (known: string): boolean =>
      !!name && (fold(known).length === fold(name).length || resembles(known, name));
    return !!accountOf(person, log)?.names.some(alike);
  };
  return count(linked, isNamedAlike) >= Math.max(1, linked.length / 2);
}

/** Makes the test of whether having no account in the log proves that someone did not come in its days. */
function neverSeenTest(
  namesAreReal: boolean,
  strangers: number[],
  log: Log,
  startsLate: boolean,
): (person: Person) => boolean {
  const logHasIds = log.accounts.every(({ acted, id }) => !acted || id !== null);
  const strangerNames = strangers.flatMap((account) => at(log.accounts, account).names);
  return ({ account, name, scored, sittings, doubtful, inMoodle, record }) => {
    if (account !== null || name === null || !namesAreReal) return false;
    // A mark can come through a team, so it counts for nothing against a Moodle id that the log does not have.
    const isKnownById = !!record?.person.id && logHasIds;
    const mayBeEarlier = startsLate && sittings.every(({ started }) => (started ?? 0) < at(log.events.time, 0));
    if (!mayBeEarlier && (sittings.length || (scored && !isKnownById))) return false;
    if (doubtful || strangerNames.some((known) => resembles(known, name))) return false;
    return inMoodle;
  };
}

/** Gives namesakes keys and labels that tell them apart. */
function tellApart(students: Student[]): void {
  const shared = (by: "key" | "name"): Student[][] =>
    [...groupBy(students, (student) => student[by]).values()].filter(({ length }) => length > 1);
  for (const twins of shared("key")) for (const [index, twin] of twins.entries()) twin.key += ` #${index + 1}`;
  for (const twin of shared("name").flat()) {
    const number = twin.moodleId ? `id ${twin.moodleId}` : twin.key.slice(twin.name.length + 1);
    twin.label = `${twin.name} (${twin.email?.split("@")[0] ?? number})`;
  }
}

/**
 * The student that each person is. `strangers` are the accounts that look like students and belong to nobody.
 * The log is known to lack the rows of those `outsideLog`.
 */
export function toStudents(
  people: Person[],
  strangers: number[],
  outsideLog: Set<Person>,
  {
    log,
    enrolments,
    notices,
    startsLate,
    lacksDays,
  }: Pick<ClassFiles, "log" | "enrolments" | "notices" | "startsLate" | "lacksDays">,
): Student[] {
  const namesAreReal = logHasRealNames(people, log);
  const isNeverSeen = neverSeenTest(namesAreReal, strangers, log, startsLate);
  const fitsNobody = ({ account, inMoodle, doubtful, email }: Person): boolean =>
    namesAreReal && account === null && !inMoodle && !doubtful && !email;
  const students = people.map((person): Student => {
    const account = accountOf(person, log);
    const { joined, away, edits, completed } =
      person.account === null ? emptyEnrolment() : at(enrolments, person.account);
    // Whichever of the namesakes' accounts is theirs, they were enrolled by the time that the last of those was.
    const latest = Math.max(0, ...(person.candidates ?? []).map((one) => at(enrolments, one).joined ?? 0));
    const name = nameOf(person, account);
    return {
      // The email comes first, since the gradebook gives it before a student has a row in the log.
      key: person.email ?? (account?.id ? keyOfAccount(account) : name),
      name,
      label: name,
      firstName: isGarbled(person.firstName ?? "") ? null : person.firstName,
      aliases: [person.name, person.reversed, ...(account?.names ?? []), ...person.formerEmails].filter(
        (alias) => alias !== null,
      ),
      email: person.email,
      moodleId: account?.id ?? null,
      idNumber: person.idNumber ?? (account ? null : person.id),
      groups: [...person.groups].sort(compareText),
      linked: !outsideLog.has(person) && (!!account || isNeverSeen(person)),
      onlyTyped: !outsideLog.has(person) && fitsNobody(person),
      joined: account ? factFrom("log", joined) : factFrom("inferred", latest || null),
      away: away.map((value) => ({ value, source: "log" })),
      completed,
      enrolmentEdits: edits,
      notes: [],
    };
  });
  for (const [index, { record, account }] of people.entries())
    if (record) applyEnrolment(at(students, index), record, enrolments[account ?? -1] ?? emptyEnrolment());
  tellApart(students);

  const typedOnly = students.filter(({ onlyTyped }) => onlyTyped);
  if (typedOnly.length)
    notices.warn("only-in-sheet", { count: typedOnly.length, personal: typedOnly.map(({ name }) => name) });
  const mayBeStranger = ({ name }: Person): boolean =>
    !name || strangers.some((account) => at(log.accounts, account).names.some((known) => resembles(known, name)));
  // With no account that could be theirs, they came in the days that the log is warned of as lacking.
  const cameUnlogged = (person: Person): boolean =>
    lacksDays && namesAreReal && person.account === null && !person.doubtful && !mayBeStranger(person);
  const unlinked = students
    .filter((_, index) => !cameUnlogged(at(people, index)) && !outsideLog.has(at(people, index)))
    .filter(({ linked, onlyTyped }) => !linked && !onlyTyped)
    .map(({ label }) => label);
  if (unlinked.length) notices.warn("unlinked", { count: unlinked.length, personal: unlinked });
  return students;
}
