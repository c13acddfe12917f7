import { count, groupBy, leaders, only } from "../../core/collections.ts";
import type { Log } from "../../sources/moodle/log/events.ts";
import { labelOf } from "../../sources/people.ts";
import type { Linker } from "./link.ts";
import { type Directory, looseKey, mixedUp } from "./names.ts";
import type { Listing, Person } from "./person.ts";

/** Who is known so far. */
interface Known {
  log: Log;
  linker: Linker;
  people: Directory<Person>;
  accounts: Directory<number>;
}

/** A known person, an account of the log, a choice that cannot be made, or null for someone new. */
type Identified = { person: Person } | { account: number } | { either: Person[] } | null;

type IdReading = (id: string) => { person?: Person; account?: number };

/** Whether a file's id column holds ID numbers, the log's pseudonyms or Moodle ids, going by what most rows match. */
function idReading({ rows }: Listing, { log, people, accounts }: Known): IdReading | undefined {
  const readings: IdReading[] = [
    (id) => ({ person: only(people.byIdNumber(id)) }),
    (id) => ({ account: only(accounts.byName(id)) }),
    (id) => ({ account: only(accounts.byIdNumber(id)) }),
    (id) => ({ account: only(accounts.byMoodleId(id)) }),
  ];
  const fits = (reading: IdReading): number =>
    count(rows, ({ person: { id, name } }) => {
      const { person, account } = id ? reading(id) : {};
      if (!person && account === undefined) return false;
      const known = person?.name ?? log.accounts[account ?? -1]?.names[0];
      // A row number that happens to equal a Moodle id is given away by the name beside it.
      return (
        !name ||
        !known ||
        known === id ||
        looseKey(name)
          .split(" ")
          .some((word) => looseKey(known).includes(word))
      );
    });
  const best = leaders(readings, fits)[0]!;
  return fits(best) >= Math.min(rows.length, log.accounts.length) / 2 ? best : undefined;
}

/** Makes the function that says who a row without a known email is about. */
export function rowIdentifier(listing: Listing, known: Known): (row: Listing["rows"][number]) => Identified {
  const { people, accounts, linker } = known;
  const readId = listing.rows.some(({ person }) => person.id) ? idReading(listing, known) : undefined;
  const byLabel = groupBy(listing.kind === "quiz" ? [] : listing.rows, ({ person }) => looseKey(labelOf(person)));
  const namedInFull = new Set(listing.rows.flatMap(({ person }) => accounts.byName(person.name)));
  const isFree = (account: number): boolean => !namedInFull.has(account) && !linker.unlikely(account);

  const identify = ({ person: ref, sitting }: Listing["rows"][number]): Identified => {
    if (listing.kind === "sheet" && people.isMixedUp(ref)) throw mixedUp(listing.file, ref);
    const byId = ref.id ? readId?.(ref.id) : undefined;
    const person = only(people.byEmail(ref.email)) ?? only(people.byIdNumber(ref.idNumber)) ?? byId?.person;
    if (person) return { person };
    if (byId?.account !== undefined) return { account: byId.account };
    const byHandle = only(accounts.byEmail(ref.email)) ?? only(accounts.byIdNumber(ref.idNumber ?? ref.name));
    if (byHandle !== undefined) return { account: byHandle };

    const namesakes = people.byName(ref.name);
    if (listing.kind === "sheet" && namesakes.length && namesakes.every((one) => people.isAnothers(ref, one)))
      return null;
    // Among pseudonyms, one that happens to be all digits looks like an id.
    const named = accounts.byName(ref.name ?? ref.id);
    if (sitting && (namesakes.length > 1 || named.length > 1)) {
      const account = only(linker.accountsAt([sitting], named));
      return account === undefined ? { either: namesakes } : { account };
    }
    const repeated = (byLabel.get(looseKey(labelOf(ref)))?.length ?? 0) > 1;
    if (namesakes.length > 1 || (repeated && namesakes.length)) return { either: namesakes };
    if (namesakes.length) return { person: namesakes[0]! };
    const account = only(named.length ? named : accounts.byLongerName(ref.name).filter(isFree));
    return account !== undefined && !repeated ? { account } : null;
  };

  // Outside a quiz report, two rows that come to one person cannot both be right.
  const target = (found: Identified): Person | number | null =>
    found && "person" in found ? found.person : found && "account" in found ? found.account : null;
  const results = new Map(listing.rows.map((row) => [row, identify(row)]));
  const rivals = groupBy(listing.kind === "quiz" ? [] : results.values(), target);
  return (row) => {
    const found = results.get(row) ?? null;
    const who = target(found);
    return who !== null && (rivals.get(who)?.length ?? 0) > 1
      ? { either: typeof who === "number" ? [] : [who] }
      : found;
  };
}
