import { at, groupBy } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import { DAY, type Time } from "../../core/time.ts";
import type { Enrolment } from "./enrolment.ts";
import type { Person } from "./person.ts";
import type { Class } from "./students.ts";

// A student who is given a new login stays in the gradebook under the old one too, where they look silent.

/** Those with no marks who have the name and ID number of someone with marks, and so are their second account. */
export function spareAccounts(people: Person[]): Set<Person> {
  const twins = groupBy(people, ({ name, idNumber }) => (name && idNumber ? `${name}\n${idNumber}` : null));
  return new Set(
    [...twins.values()].flatMap((same) =>
      same.some(({ scored }) => scored) ? same.filter(({ scored }) => !scored) : [],
    ),
  );
}

interface Login {
  student: number;
  idNumber: string | null;
  joined: Time | null;
  firstVisit: Time;
  lastVisit: Time;
}

/** ID numbers decide. With none, the later account must have been enrolled only once the earlier had stopped. */
function hasTakenOver(earlier: Login, later: Login): boolean {
  if (earlier.idNumber && later.idNumber) return earlier.idNumber === later.idNumber;
  return (later.joined ?? 0) > earlier.lastVisit - DAY && later.firstVisit > earlier.lastVisit;
}

/** Ends each account where one of the same name takes over from it. They stay two rows, since they may be two people. */
export function applySecondAccounts({ students, people }: Class, enrolments: Enrolment[], notices: Notices): void {
  const logins = people.flatMap(({ account, idNumber, isNamedAsStudent }, student): Login[] => {
    const { joined = null, firstVisit, lastVisit } = enrolments[account ?? -1] ?? {};
    return firstVisit && lastVisit && !isNamedAsStudent ? [{ student, idNumber, joined, firstVisit, lastVisit }] : [];
  });
  const personal: string[] = [];
  for (const same of groupBy(logins, ({ student }) => at(students, student).name).values()) {
    const [earlier, later, third] = same.sort((a, b) => a.lastVisit - b.lastVisit);
    if (!earlier || !later || third || !hasTakenOver(earlier, later)) continue;
    const [old, current] = [at(students, earlier.student), at(students, later.student)];
    current.formerAccount = earlier.student;
    if (later.firstVisit > earlier.lastVisit) current.joined = { value: later.firstVisit, source: "inferred" };
    if (old.away.some(({ value }) => value.to === Infinity)) continue;
    const from = Math.max(earlier.lastVisit + 1, later.firstVisit);
    old.away.push({ value: { from, to: Infinity }, source: "inferred" });
    personal.push(old.label);
  }
  if (personal.length) notices.warn("inactive/second-account", { personal });
}
