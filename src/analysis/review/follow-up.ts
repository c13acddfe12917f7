import { at, count, entry } from "../../core/collections.ts";
import { DAY, endOfDay, isoDate, type Time } from "../../core/time.ts";
import { type Course, isActive, type Note } from "../../course/course.ts";
import type { FollowedContact, FollowUp, GroupSequel, NoSequel, Sequel } from "./result.ts";
import { lacksLog, type Replayed } from "./weeks.ts";

/** Long enough to hold a weekly class and its quiz twice. The page calls it a fortnight. */
const FOLLOWED_FOR = 14 * DAY;

/** A student on a day of contact, given as its last second. The day is null where the record has none. */
interface Contact {
  student: number;
  day: Time | null;
}

/** An excuse with no date of contact is no contact. */
const isContact = ({ date, excusedUntil }: Note): boolean => date !== null || excusedUntil === null;

/** In order of date, and once for each student and day. One written after the log was downloaded counts too. */
function contactsIn({ students, settings }: Course): Contact[] {
  const all = students.flatMap(({ notes }, student) => {
    const days = notes.filter(isContact).map(({ date }) => (date === null ? null : endOfDay(date)));
    return [...new Set(days)].map((day) => ({ student, day }));
  });
  const until = settings.asOf === undefined ? Infinity : endOfDay(settings.asOf);
  return all.filter(({ day }) => (day ?? 0) <= until).sort((a, b) => (a.day ?? 0) - (b.day ?? 0));
}

/** The day itself is on neither side, since a visit on it may have come before the contact. */
function sequelOf(course: Course, weeks: Replayed[], student: number, day: Time): Sequel | NoSequel {
  const [start, end] = [day - DAY - FOLLOWED_FOR, day + FOLLOWED_FOR];
  const later = weeks.find(({ sunday }) => sunday >= end);
  const person = at(course.students, student);
  if (!later) return "too-recent";
  if (later.excused.has(student)) return "excused";
  if (!person.linked || lacksLog(course, { from: start, to: end })) return "not-in-log";
  const isAfter = (time: Time | null): boolean => time !== null && time > day && time <= end;
  const standing = later.listed.has(student) ? "listed" : "off the list";
  return {
    daysBefore: course.index.activeDays(student, start, day - DAY),
    daysAfter: course.index.activeDays(student, day, end),
    handedIn: course.assessments.some(
      ({ counts, work }) =>
        counts && work[student]?.tries.some(({ finished, assumed }) => !assumed && isAfter(finished)),
    ),
    standing: isActive(person, later.sunday) ? standing : "left",
  };
}

function groupOf(sequels: Iterable<Sequel>): GroupSequel {
  const all = [...sequels];
  return {
    students: all.length,
    daysBefore: all.reduce((sum, { daysBefore }) => sum + daysBefore, 0),
    daysAfter: all.reduce((sum, { daysAfter }) => sum + daysAfter, 0),
    wereIn: count(all, ({ daysBefore }) => daysBefore > 0),
    cameIn: count(all, ({ daysAfter }) => daysAfter > 0),
    handedIn: count(all, ({ handedIn }) => handedIn),
    offList: count(all, ({ standing }) => standing === "off the list"),
  };
}

/** The sequels from `day` of those on a list who had no contact before its fortnight ended. An undated one may have. */
function uncontactedOn(course: Course, weeks: Replayed[], list: Replayed, day: Time): [number, Sequel][] {
  const mayBeEarlier = (note: Note): boolean => isContact(note) && (note.date ?? 0) <= day + FOLLOWED_FOR;
  return [...list.listed].flatMap((student): [number, Sequel][] => {
    if (at(course.students, student).notes.some(mayBeEarlier)) return [];
    const sequel = sequelOf(course, weeks, student, day);
    return typeof sequel === "string" ? [] : [[student, sequel]];
  });
}

/** What followed each recorded contact, and the same days for listed students who were not contacted. */
export function followUpOf(course: Course, weeks: Replayed[]): { contacts: FollowedContact[]; followUp: FollowUp } {
  const [contacted, notContacted, unlisted] = [
    new Map<number, Sequel>(),
    new Map<number, Sequel>(),
    new Map<number, Sequel>(),
  ];
  const othersByDay = new Map<Time, GroupSequel>();
  const othersOn = (list: Replayed, day: Time): GroupSequel =>
    entry(othersByDay, day, () => {
      const others = uncontactedOn(course, weeks, list, day);
      for (const [student, sequel] of others) entry(notContacted, student, () => sequel);
      return groupOf(others.map(([, sequel]) => sequel));
    });

  const recorded = contactsIn(course);
  const contacts = recorded.map(({ student, day }): FollowedContact => {
    const about = { student: at(course.students, student).key, date: day === null ? null : isoDate(day) };
    if (day === null) return { ...about, wasListed: false, sequel: "undated", others: null };
    const list = weeks.findLast(({ sunday }) => sunday <= day);
    if (!list) return { ...about, wasListed: false, sequel: "too-early", others: null };
    const wasListed = list.listed.has(student);
    const sequel = sequelOf(course, weeks, student, day);
    if (typeof sequel === "string") return { ...about, wasListed, sequel, others: null };
    entry(wasListed ? contacted : unlisted, student, () => sequel);
    return { ...about, wasListed, sequel, others: wasListed ? othersOn(list, day) : null };
  });
  for (const student of contacted.keys()) unlisted.delete(student);
  const followUp = {
    contacted: groupOf(contacted.values()),
    notContacted: groupOf(notContacted.values()),
    contactedUnlisted: groupOf(unlisted.values()),
    notFollowed: new Set(recorded.map(({ student }) => student)).size - contacted.size - unlisted.size,
  };
  return { contacts, followUp };
}
