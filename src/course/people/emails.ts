import { groupBy } from "../../core/collections.ts";
import type { Sources } from "../../sources/kinds.ts";
import type { PersonRef } from "../../sources/people.ts";
import { Directory, looseKey, mixedUp } from "./names.ts";

// An email is taken to be one person's, so the files are checked for emails that are not.

/** The emails that one of Moodle's lists of the class gives to different people, as a family's address or a placeholder. */
function sharedEmails({ gradebooks, participants }: Sources): Set<string | null> {
  const areOne = ([first, ...rest]: PersonRef[]): boolean =>
    rest.every(({ name }) => !name || !first?.name || looseKey(name) === looseKey(first.name));
  const lists = [...gradebooks, ...participants].map(({ people }) => groupBy(people, ({ email }) => email));
  return new Set(lists.flatMap((list) => [...list].flatMap(([email, rows]) => (areOne(rows) ? [] : email))));
}

/** The files without any shared email, so that those people go by their names and ids. */
export function withoutSharedEmails(sources: Sources): Sources {
  const shared = sharedEmails(sources);
  if (!shared.size) return sources;
  const own = <T extends PersonRef>(person: T): T => (shared.has(person.email) ? { ...person, email: null } : person);
  const inList = <T extends { people: PersonRef[] }>(list: T): T => ({ ...list, people: list.people.map(own) });
  return {
    ...sources,
    gradebooks: sources.gradebooks.map(inList),
    participants: sources.participants.map(inList),
    sheets: sources.sheets.map(inList),
    reports: sources.reports.map((report) => ({
      ...report,
      attempts: report.attempts.map((attempt) => ({ ...attempt, person: own(attempt.person) })),
    })),
  };
}

/** Refuses a gradebook in which several students have each other's emails, as after its names were sorted alone. */
export function checkEmails({ gradebooks, participants, reports }: Sources): void {
  const known = participants.at(-1)?.people ?? reports.at(-1)?.attempts.map(({ person }) => person);
  if (!known) return;
  const names = new Map(known.map(({ email, name }) => [email, name]));
  for (const { file, people } of gradebooks) {
    const renamed = people.filter(({ email, name }) => email && (names.get(email) ?? name) !== name);
    if (renamed.length < 2) continue;
    const directory = new Directory(known, ({ name, email }) => ({ email, names: [name ?? ""] }));
    const [first, second] = renamed.filter((person) => directory.isMixedUp(person));
    if (first && second) throw mixedUp(file, first);
  }
}
