import { at, count } from "../../core/collections.ts";
import type { Some } from "../../core/notices/parts.ts";
import type { Notices } from "../../core/notices.ts";
import { fold } from "../../core/text.ts";
import type { Span } from "../../core/time.ts";
import { DAY, HOUR, startOfDay, type Time, WEEK } from "../../core/time.ts";
import type { Gradebook } from "../../sources/moodle/gradebook.ts";
import { isPlainDeparture } from "../../sources/sheets/plain-words.ts";
import type { Fact } from "../facts/fact.ts";
import { factFrom, mostTrusted } from "../facts/fact.ts";
import type { Submissions } from "../submissions.ts";
import type { Enrolment } from "./enrolment.ts";
import type { Roster } from "./roster.ts";
import type { Class } from "./students.ts";

/** A gradebook's Unix time may be this far from the wall clock. */
export const ZONE_DOUBT = 14 * HOUR;
/** Someone who came within this long of the log's end is still taking the course. */
export const LATELY = 2 * WEEK;

/** Whether a gradebook may lack marks that the newest has. Groups' files that were downloaded together do not. */
function isBehind(book: Gradebook, newest: Gradebook): boolean {
  if (book.downloaded && newest.downloaded) return newest.downloaded - book.downloaded > DAY;
  const known = new Set(book.items.map(({ name }) => fold(name)));
  return newest.items.some(({ name, total }) => !total && !known.has(fold(name)));
}

/** How many of those still in the class are only in gradebooks that are behind the newest. */
function countLeftBehind({ students, people }: Class, gradebooks: Gradebook[], roster: Roster): number {
  const listedIn = (books: Gradebook[]): Set<unknown> =>
    new Set(books.flatMap((book) => book.people.map((ref) => roster.personOf.get(ref))));
  const inAny = listedIn(gradebooks);
  const upToDate = listedIn(gradebooks.filter((book) => !isBehind(book, at(gradebooks, 0))));
  const staying = people.filter((_, index) => !at(students, index).away.some(({ value }) => value.to === Infinity));
  return count(staying, (person) => inAny.has(person) && !upToDate.has(person));
}

/** Marks as gone the students whom a gradebook, downloaded at `downloaded`, shows as suspended or no longer lists. */
export function applyDepartures(
  members: Class,
  gradebooks: Gradebook[],
  downloaded: Time,
  logEnd: Time,
  { roster, enrolments, notices }: { roster: Roster; enrolments: Enrolment[]; notices: Notices },
): void {
  if (!gradebooks.length) return;
  const { students, people } = members;
  const suspended = new Map(
    gradebooks
      .toReversed()
      .flatMap((book) => book.people.map((ref, row) => [roster.personOf.get(ref), book.suspended[row]!] as const)),
  );
  // Someone whom a later gradebook lists has lost one of two enrolments, and the log lacks the start of the other.
  const isDisproved = ({ source, value }: Fact<Span>): boolean =>
    source === "log" && value.to === Infinity && value.from < downloaded - ZONE_DOUBT;
  const newest = at(gradebooks, 0);
  const stillListed = new Set(newest.downloaded ? newest.people.map((ref) => roster.personOf.get(ref)) : []);
  for (const [index, student] of students.entries())
    if (stillListed.has(people[index])) student.away = student.away.filter((absence) => !isDisproved(absence));
  const missing = [...people.keys()].filter((index) => {
    const person = people[index]!;
    const { joined, lastVisit } = enrolments[person.account ?? -1] ?? {};
    const lastSign = Math.max(joined ?? 0, lastVisit ?? 0, ...person.sittings.map(({ finished }) => finished ?? 0));
    const confused = gradebooks.some(({ file }) => roster.confused.get(file)?.has(person));
    if (students[index]!.away.some(({ source, value }) => source === "moodle" && value.from <= downloaded))
      return false;
    return (
      suspended.get(person) ??
      ((person.inMoodle || person.account !== null) &&
        !confused &&
        !students[index]!.away.some(({ value }) => value.to === Infinity) &&
        lastSign <= downloaded + ZONE_DOUBT)
    );
  });

  const lastEdit = (index: number): Time | undefined =>
    students[index]!.enrolmentEdits.findLast(
      (time) => time >= (enrolments[people[index]!.account ?? -1]?.lastVisit ?? 0) && time <= downloaded + ZONE_DOUBT,
    );
  const unexplained = missing.filter((index) => !suspended.has(people[index]) && lastEdit(index) === undefined);
  const partial = unexplained.length > Math.max(3, people.length / 4);
  const gone = missing.filter((index) => !partial || !unexplained.includes(index));
  for (const index of gone) {
    const from = mostTrusted(factFrom("log", lastEdit(index)), factFrom("inferred", Math.min(downloaded, logEnd)));
    if (from) at(students, index).away.push({ value: { from: from.value, to: Infinity }, source: from.source });
  }
  const lacking = (partial ? unexplained.length : 0) + countLeftBehind(members, gradebooks, roster);
  // Those whom no gradebook has are warned of already, and count too.
  const earlier = notices.warnings.find((one) => one.id === "partial-gradebook");
  if (earlier && lacking) earlier.figures = { file: newest.file, count: earlier.figures.count + lacking };
  else if (lacking) notices.warn("partial-gradebook", { file: newest.file, count: lacking });
  const naming = (some: number[]): Some => ({
    count: some.length,
    personal: some.map((index) => at(students, index).label),
  });
  const explained = missing.filter((index) => !unexplained.includes(index));
  if (explained.length) notices.infer("inactive", naming(explained));
  // One group's gradebook looks the same as this, so it is not passed over as a plain departure.
  if (unexplained.length && !partial)
    notices.warn("inactive/unexplained", { file: at(gradebooks, 0).file, ...naming(unexplained) });
}

/** A log that shows this share of the class being enrolled would show the rest too. */
const ALL_ENROLLED = 0.9;

/** Takes those whom such a log lacks altogether to have joined after it, if the gradebook was `downloaded` later. */
export function applyLateArrivals({ students, people }: Class, downloaded: Time, logEnd: Time): void {
  if (downloaded < logEnd + HOUR) return;
  const logged = students.filter((_, index) => at(people, index).account !== null);
  if (count(logged, ({ joined }) => joined) < Math.max(1, ALL_ENROLLED * logged.length)) return;
  for (const [index, student] of students.entries())
    if (student.linked && at(people, index).account === null) student.joined ??= factFrom("inferred", logEnd + 1);
}

/** Marks as gone, since their last visit or the date given, those of whom the teacher has plainly written that they left, unless they have enrolled or worked since. */
export function applyWithdrawals(
  { students, people }: Class,
  { enrolments, submissions, span }: { enrolments: Enrolment[]; submissions: Submissions; span: Span },
): void {
  for (const [index, { remarks = [], notes, away, joined }] of students.entries()) {
    const hasWorkedSince = (time: Time | null | undefined): boolean =>
      (joined?.value ?? 0) > (time ?? Infinity) + DAY ||
      [...submissions.values()].some((all) =>
        all.get(at(people, index).account ?? -1)?.finishes.some((finish) => finish > (time ?? Infinity) + DAY),
      );
    const note = notes.at(-1);
    const hasLeft =
      remarks.some(({ says, leftOn }) => says === "left" && !hasWorkedSince(leftOn)) ||
      (!!note && isPlainDeparture(note.text) && !hasWorkedSince(note.date));
    if (!hasLeft || away.some(({ value }) => value.to === Infinity)) continue;
    const lastVisit = enrolments[at(people, index).account ?? -1]?.lastVisit ?? span.from;
    const from = Math.max(Math.min(lastVisit + 1, span.to), ...remarks.map(({ leftOn = 0 }) => startOfDay(leftOn)));
    away.push({ value: { from, to: Infinity }, source: "sheet" });
  }
}
