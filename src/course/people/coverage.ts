import { at, count, entry, only } from "../../core/collections.ts";
import { compareText } from "../../core/text.ts";
import type { Span } from "../../core/time.ts";
import { DAY, endOfDay, type Time, WEEK } from "../../core/time.ts";
import type { LogFile } from "../../sources/moodle/log/builder.ts";
import type { Participants } from "../../sources/moodle/participants.ts";
import { LATELY, ZONE_DOUBT } from "./departures.ts";
import { hasLeft } from "./enrolment.ts";
import { type Listing, mayGoBy, newPerson, type Person } from "./person.ts";
import { isStudying } from "./recorded.ts";
import type { ClassFiles } from "./students.ts";

/** A file is one group's if it lacks at least this many people, and this share of those that it should have. */
const LACKING = { people: 3, share: 0.2 };
/** The fewest students who show that a file lacks their whole group. */
const LEAST_GROUP = 2;

const lacksMany = (lacking: number, of: number): boolean => lacking >= Math.max(LACKING.people, LACKING.share * of);

type Participant = Participants["people"][number];

/** Someone whom the log or the participants list knows, and a score file may not. */
interface Member {
  person?: Person;
  account?: number;
  participant?: Participant;
}

function byGroup<T>(items: T[], groupsOf: (item: T) => Iterable<string>): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) for (const group of groupsOf(item)) entry(groups, group, () => []).push(item);
  return [...groups.values()];
}

/** Everyone who may be a student: the people of the score files, the other `accounts`, and participants never seen. */
function membersOf({ roster, sources, log }: ClassFiles, accounts: number[]): Member[] {
  const unlinked = roster.people.filter(({ account }) => account === null);

  const mayBeTaken = (names: string[]): boolean =>
    unlinked.some((person) => !names.length || names.some((known) => mayGoBy(person, known)));
  const members = new Map<Person | number | string, Member>();
  for (const person of roster.people) members.set(person, { person, account: person.account ?? undefined });
  for (const account of accounts) if (!mayBeTaken(at(log.accounts, account).names)) members.set(account, { account });
  for (const participant of sources.participants.at(-1)?.people ?? []) {
    const { name, email } = participant;
    const people = roster.find(participant);
    const named = roster.accounts.find(participant);
    const known = members.get(only(people) ?? only(named) ?? -1);
    if (known) known.participant = participant;
    else if (name && !people.length && !named.length) members.set(email ?? name, { participant });
  }
  return [...members.values()];
}

const nameOf = ({ person, account = -1, participant }: Member, { log }: ClassFiles): string | null =>
  participant?.name ?? log.accounts[account]?.names[0] ?? person?.name ?? null;

/** Puts a member in the class, as someone of whom these files say nothing. */
function admit(member: Member, silent: Listing[], files: ClassFiles): void {
  const { roster, linker } = files;
  const { person, account, participant } = member;
  const name = nameOf(member, files);
  const admitted = person ?? roster.add(newPerson({ ...participant, groups: new Set(), name, inMoodle: true }));
  if (!person && account !== undefined) linker.claim(admitted, account);
  for (const { file } of silent) entry(roster.confused, file, () => new Set()).add(admitted);
}

/**
 * Keeps the students whom Moodle's score files lack because those are one group's, or older than their enrolment.
 * `accounts` are the log's that look like students and belong to nobody. Those who are left out are not missed.
 */
export function admitUnlisted(files: ClassFiles, accounts: number[], isLeftOut: (person: Person) => boolean): void {
  const { listings, roster, enrolments, roles, log, notices } = files;
  const gradebooks = listings.filter(({ kind }) => kind === "gradebook");
  const lists = gradebooks.length ? gradebooks : listings.filter(({ kind }) => kind === "quiz");
  const [newest] = lists;
  if (!newest) return;
  const listed = new Set(lists.flatMap(({ rows }) => rows.map(({ person }) => roster.personOf.get(person))));
  const isListed = ({ person }: Member): boolean => !!person && listed.has(person);
  const lastVisit = ({ account }: Member): Time => enrolments[account ?? -1]?.lastVisit ?? 0;
  const hasGone = (member: Member): boolean => {
    const enrolment = enrolments[member.account ?? -1];
    return !!enrolment && (hasLeft(enrolment) || (enrolment.edits.at(-1) ?? 0) > lastVisit(member));
  };
  const cameAfterDownload = ({ account = -1, participant }: Member): boolean => {
    const { joined, firstVisit } = enrolments[account] ?? {};
    if (!gradebooks.length) return false;
    if (joined) return joined > newest.writtenAfter - ZONE_DOUBT;
    // With no enrolment on record, a first visit may be a colleague's.
    const isEnrolled = !!participant || !roles.holdsStudentRole.includes(true);
    return isEnrolled && (firstVisit ?? 0) > newest.writtenAfter;
  };
  const logEnd = log.events.time.at(-1) ?? 0;
  const cameLately = (member: Member): boolean => lastVisit(member) >= logEnd - LATELY;
  const reported = new Set(lists.flatMap(({ rows }) => rows.flatMap(({ sitting }) => sitting?.module ?? [])));
  const lastReported = Math.max(...lists.map(({ writtenAfter }) => writtenAfter));
  const satReportedQuiz = ({ account = -1 }: Member): boolean =>
    [...reported].some(
      (module) => (files.submissions.get(module)?.get(account)?.finishes[0] ?? Infinity) <= endOfDay(lastReported),
    );
  // A quiz report rightly lacks those who have taken nothing.
  const shouldBeListed = (member: Member): boolean =>
    cameLately(member) && !cameAfterDownload(member) && (gradebooks.length > 0 || satReportedQuiz(member));

  const notStudying = new Set(files.enrolled.filter((one) => !isStudying(one)).map(({ person }) => Number(person.id)));
  const isOffTheRecord = ({ account = -1 }: Member): boolean => notStudying.has(log.accounts[account]?.id ?? -1);
  // Someone may have left between the end of the log and a much later gradebook.
  const wasThereAtDownload = (member: Member): boolean =>
    shouldBeListed(member) && lastVisit(member) >= newest.writtenAfter - LATELY && !isOffTheRecord(member);
  const hasWorked = ({ account = -1 }: Member): boolean =>
    [...files.submissions.values()].some((byAccount) => {
      const { starts = [], finishes = [] } = byAccount.get(account) ?? {};
      return starts.length + finishes.length > 0;
    });

  const isMissed = (member: Member): boolean => !hasGone(member) && !(member.person && isLeftOut(member.person));
  const members = membersOf(files, accounts).filter((member) => isListed(member) || isMissed(member));
  const unlisted = members.filter((member) => !isListed(member));
  const absentGroups = byGroup(members, ({ participant }) => participant?.groups ?? []).filter(
    (group) => !group.some(isListed) && count(group, shouldBeListed) >= LEAST_GROUP,
  );
  const inAbsentGroup = new Set(absentGroups.flat());
  const lacksManyOfLog = lacksMany(count(unlisted, shouldBeListed), members.length);
  // A gradebook lists every student, so one who is doing the work and is in no score file shows that it is short.
  const stillComing = new Set(gradebooks.length ? unlisted.filter(wasThereAtDownload) : []);
  // So does one whom the participants list has, while a log as recent as the gradebook shows no change of enrolment.
  const isVouchedFor = ({ participant }: Member): boolean =>
    !!participant && logEnd >= newest.writtenAfter - ZONE_DOUBT;
  const lacksWorker = [...stillComing].some((member) => (!member.person || isVouchedFor(member)) && hasWorked(member));
  const isOtherGroups = (member: Member): boolean =>
    inAbsentGroup.has(member) ||
    (lacksWorker && stillComing.has(member)) ||
    (lacksManyOfLog && (member.account !== undefined || !!member.person));

  const others = unlisted.filter(isOtherGroups);
  const late = unlisted.filter((member) => !isOtherGroups(member) && cameAfterDownload(member));
  for (const member of [...others, ...late]) admit(member, lists, files);
  const personal = others.flatMap((member) => nameOf(member, files) ?? []).sort(compareText);
  if (others.length) notices.warn("partial-gradebook", { file: newest.file, count: others.length, personal });
  if (late.length) notices.infer("enrolled-since", { file: newest.file, count: late.length });
}

const actorsIn = ({ accounts }: LogFile): number[] => accounts.flatMap(({ id, acted }) => (acted ? (id ?? []) : []));

/** The Moodle ids of those who are only in an older log, whose days the newer ones have too. It is another group's. */
function onlyInOlderLogs(logs: readonly LogFile[]): Set<number | null | undefined> {
  const spanOf = ({ spans }: LogFile): Span => at(spans, 0);
  return new Set(
    logs.flatMap((older) => {
      const { to } = spanOf(older);
      const newer = logs.filter((one) => spanOf(one).to > to + DAY);
      if (!newer.some((one) => spanOf(one).from < to - LATELY)) return [];
      const [own, seen] = [actorsIn(older), new Set(newer.flatMap(actorsIn))];
      const lost = own.filter((id) => !seen.has(id));
      return lost.length > own.length / 2 ? lost : [];
    }),
  );
}

/**
 * The people whose rows the log lacks because it is one group's, which shows in others having done work that it has
 * no trace of. `strangers` is how many accounts belong to nobody, and so may be theirs.
 */
export function outsideLog(people: Person[], strangers: number, files: ClassFiles): Set<Person> {
  const { enrolments, log, sources, notices } = files;
  const lastVisit = ({ account }: Person): Time | null => enrolments[account ?? -1]?.lastVisit ?? null;
  const isLogged = (time: Time): boolean => log.spans.some(({ from, to }) => time >= from && time <= to);
  const satUnlogged = (person: Person): boolean =>
    person.sittings.some(
      ({ started }) => started !== null && started > (lastVisit(person) ?? 0) + DAY && isLogged(started),
    );
  // A log of the last few days rightly lacks much of the class.
  const isGlimpse = files.startsLate && Number(log.events.time.at(-1)) - at(log.events.time, 0) < WEEK;
  const { file } = at(sources.logs, sources.logs.length - 1);
  const older = onlyInOlderLogs(sources.logs);
  const leftBehind = people.filter(({ account }) => older.has(log.accounts[account ?? -1]?.id));
  const hasUnloggedWork = (person: Person): boolean => {
    const last = lastVisit(person);
    if (last === null && !isGlimpse) return person.scored && person.inMoodle && !person.doubtful;
    return satUnlogged(person);
  };
  const workers = people.filter(({ scored }) => scored);
  const unlogged = new Set([...workers.filter(hasUnloggedWork), ...leftBehind]);
  if (strangers > unlogged.size / 2) return new Set();

  const groups = byGroup(people, (person) => person.groups);
  const isAbsent = (group: Person[]): boolean =>
    count(group, (person) => unlogged.has(person)) >= LEAST_GROUP &&
    group.every((person) => !person.scored || unlogged.has(person));
  const isPresent = (group: Person[]): boolean =>
    count(group, lastVisit) >= LACKING.people && !group.some((person) => unlogged.has(person));
  const inAbsentGroup = new Set(groups.filter(isAbsent).flat());
  if (!inAbsentGroup.size && leftBehind.length < LEAST_GROUP && !lacksMany(unlogged.size, workers.length)) {
    // The source "Web" leaves out those who use Moodle's app.
    const few = people.filter((person) => person.account !== null && satUnlogged(person));
    const personal = few.flatMap(({ name }) => name ?? []);
    if (few.length) notices.warn("partial-log/attempts", { file, count: few.length, personal });
    return new Set(few);
  }

  const inPresentGroup = new Set(groups.filter(isPresent).flat());
  const mayBeOutside = (person: Person): boolean => lastVisit(person) === null && !inPresentGroup.has(person);
  const outside = people.filter((person) => unlogged.has(person) || inAbsentGroup.has(person) || mayBeOutside(person));
  notices.warn("partial-log", { file, count: outside.length });
  return new Set(outside);
}
