import { at } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import { HOUR, type Time } from "../../core/time.ts";
import type { Gradebook } from "../../sources/moodle/gradebook.ts";
import { factFrom, mostTrusted } from "../facts/fact.ts";
import type { Enrolment } from "./enrolment.ts";
import type { Roster } from "./roster.ts";
import type { Class } from "./students.ts";

/** A gradebook's Unix time may be this far from the wall clock. */
export const ZONE_DOUBT = 14 * HOUR;

/** Marks as gone the students whom a gradebook, downloaded at `downloaded`, shows as suspended or no longer lists. */
export function applyDepartures(
  { students, people }: Class,
  gradebooks: Gradebook[],
  downloaded: Time,
  logEnd: Time,
  { roster, enrolments, notices }: { roster: Roster; enrolments: Enrolment[]; notices: Notices },
): void {
  if (!gradebooks.length) return;
  const suspended = new Map(
    gradebooks
      .toReversed()
      .flatMap((book) => book.people.map((ref, row) => [roster.personOf.get(ref), book.suspended[row]!] as const)),
  );
  const missing = [...people.keys()].filter((index) => {
    const person = people[index]!;
    const { joined, lastVisit } = enrolments[person.account ?? -1] ?? {};
    const lastSign = Math.max(joined ?? 0, lastVisit ?? 0, ...person.sittings.map(({ finished }) => finished ?? 0));
    const confused = gradebooks.some(({ file }) => roster.confused.get(file)?.has(person));
    return (
      suspended.get(person) ??
      (person.inMoodle &&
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
  if (partial) notices.warn("partial-gradebook", { file: at(gradebooks, 0).file, count: unexplained.length });
  const gone = missing.filter((index) => !partial || !unexplained.includes(index));
  for (const index of gone) {
    const from = mostTrusted(factFrom("log", lastEdit(index)), factFrom("inferred", Math.min(downloaded, logEnd)));
    if (from) at(students, index).away.push({ value: { from: from.value, to: Infinity }, source: from.source });
  }
  if (gone.length)
    notices.infer("inactive", { count: gone.length, personal: gone.map((index) => at(students, index).label) });
}
