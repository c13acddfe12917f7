import { entry, groupBy, only } from "../../core/collections.ts";
import { compareText } from "../../core/text.ts";
import type { Time } from "../../core/time.ts";
import type { PersonRef } from "../../sources/people.ts";
import type { Linker, Sitting } from "./link.ts";
import { type Directory, shareWord } from "./names.ts";
import type { Listing } from "./person.ts";

/** What Moodle's files say under one email. */
interface Address {
  email: string;
  person: PersonRef;
  files: Set<string>;
  sittings: Sitting[];
  scored: boolean;
  lastUsed: Time;
}

function addressesIn(listings: Listing[]): Address[] {
  const addresses = new Map<string, Address>();
  for (const { file, rows, writtenAfter } of listings) {
    for (const { person, scored, sitting } of rows) {
      const { email } = person;
      if (!email) continue;
      const blank = (): Address => ({ email, person, files: new Set(), sittings: [], scored, lastUsed: 0 });
      const address = entry(addresses, email, blank);
      address.files.add(file);
      address.scored ||= scored;
      address.lastUsed = Math.max(address.lastUsed, writtenAfter);
      if (sitting) address.sittings.push(sitting);
    }
  }
  return [...addresses.values()];
}

/** Moodle writes one email for a person throughout a file, so two in one file are two people. */
function couldBeOnePerson(a: Address, b: Address): boolean {
  if ([...a.files].some((file) => b.files.has(file))) return false;
  if (a.person.idNumber && b.person.idNumber) return a.person.idNumber === b.person.idNumber;
  return shareWord(a.person.name ?? "", b.person.name ?? "");
}

/**
 * The newest email for each one that has been replaced. Two emails are one person's if they have one ID number, if
 * only the domain has changed, or if the work under both was done by one account of the log.
 */
export function emailChanges(listings: Listing[], accounts: Directory<number>, linker: Linker): Map<string, string> {
  const accountOf = ({ person, sittings, scored }: Address): number | null => {
    const named = accounts.byName(person.name);
    if (linker.canCheck(sittings)) return only(linker.accountsAt(sittings, named.length ? named : null)) ?? null;
    const account = only(named);
    return scored && account !== undefined && !linker.unlikely(account) ? account : null;
  };
  const addresses = addressesIn(listings).filter(({ files }) => files.size < listings.length);
  const changes = new Map<string, string>();
  const byIdNumber = groupBy(addresses, ({ person }) => person.idNumber);
  const byUser = groupBy(addresses, ({ email, person }) => `${email.replace(/@.*/, "")} ${person.name}`);
  for (const group of [byIdNumber, byUser, groupBy(addresses, accountOf)].flatMap((groups) => [...groups.values()])) {
    const isOnePerson = group.every((a) => group.every((b) => a === b || couldBeOnePerson(a, b)));
    const [newest, ...older] = group.toSorted((a, b) => b.lastUsed - a.lastUsed || compareText(a.email, b.email));
    if (!newest || !isOnePerson) continue;
    for (const { email } of older) changes.set(email, changes.get(newest.email) ?? newest.email);
  }
  return changes;
}
