import { count, entry, groupBy, only } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import type { Notices } from "../../core/notices.ts";
import { quoted, suggestion } from "../../core/text.ts";
import type { Log } from "../../sources/moodle/log/events.ts";
import { labelOf, type PersonRef, typedPerson } from "../../sources/people.ts";
import { emailChanges } from "./email-changes.ts";
import { rowIdentifier } from "./identify-row.ts";
import type { Linker } from "./link.ts";
import { Directory, looseKey, shareWord } from "./names.ts";
import { type Listing, newPerson, type Person, takeReadableName } from "./person.ts";
import { type Enrolled, linkByRecord } from "./recorded.ts";

/** Fewer rows than this that fit nobody may all be slips and nicknames. */
const MANY_STRANGERS = 5;

/** Joins the rows of all score files into people, and those to the log's accounts. It never merges two people. */
export class Roster {
  readonly people: Person[] = [];
  /** Who each row is about. A row that could be either of two namesakes is absent. */
  readonly personOf = new Map<PersonRef, Person>();
  /** For each file, the people of whom it proves nothing: they might be one of those rows, or it is not about them. */
  readonly confused = new Map<string, Set<Person>>();
  readonly accounts: Directory<number>;
  private readonly directory: Directory<Person>;

  constructor(
    private readonly log: Log,
    private readonly linker: Linker,
    private readonly notices: Notices,
    /** Every row of Moodle's files, which show the other names that an email has had. */
    private readonly everyRow: () => PersonRef[],
  ) {
    this.accounts = new Directory(log.accounts.keys(), (index) => ({
      names: log.accounts[index]!.names,
      moodleId: log.accounts[index]!.id,
      handles: log.accounts[index]!.handles,
    }));
    this.directory = new Directory<Person>([], (person) => ({
      email: person.email,
      idNumber: person.idNumber,
      handles: person.formerEmails,
      names: [person.name, person.reversed].filter((name) => name !== null),
    }));
  }

  /**
   * Rows with emails come first, since only they tell namesakes apart. Gives the sheets that are about nobody here.
   * `older` are the copies that are not in use, which still show what an email used to be.
   */
  join(listings: Listing[], older: Listing[], enrolled: Enrolled[], links: Record<string, string> = {}): Listing[] {
    this.joinByEmail(
      listings.filter(({ kind }) => kind !== "sheet"),
      older,
    );
    const pending = new Map(Object.entries(links));
    this.applyLinks(pending);
    linkByRecord(enrolled, this, this.linker);
    this.link();

    const complete = listings.some(({ kind }) => kind === "gradebook");
    const strangers = listings.filter((listing) => !this.joinByName(listing, pending, complete));
    this.applyLinks(pending);
    for (const typed of pending.keys()) this.notices.warn("unused-setting/links", { personal: [typed] });
    this.link();
    const personal = [...this.linker.toldApartByMarks];
    if (personal.length) this.notices.warn("unlinked/by-marks", { personal });
    return strangers;
  }

  private joinByEmail(listings: Listing[], older: Listing[]): void {
    const changes = emailChanges([...listings, ...older], this.accounts, this.linker);
    const former = groupBy(changes.keys(), (email) => changes.get(email));
    for (const listing of listings) {
      for (const row of listing.rows) {
        if (!row.person.email) continue;
        const email = changes.get(row.person.email) ?? row.person.email;
        const known = this.directory.byEmail(email)[0];
        const formerEmails = former.get(email) ?? [];
        this.file(row, listing, known ?? this.add(newPerson({ ...row.person, email, formerEmails })));
      }
    }
    const personal = this.people.flatMap(({ formerEmails, name }) => (formerEmails.length ? [name ?? ""] : []));
    if (personal.length) this.notices.infer("changed-email", { count: personal.length, personal });
  }

  private link(): void {
    const free = new Set(this.linker.unclaimed);
    for (const person of this.people.filter(({ account }) => account === null)) {
      const account = only(this.accounts.byEmail(person.email));
      if (account !== undefined && free.delete(account)) this.linker.claim(person, account);
    }
    this.linker.link(this.people);
    this.linker.linkLongerNames(this.people, this.accounts);
    this.linkOtherNames();
  }

  /** Links those who have changed their name, by the one that another file gives their email, or that it spells. */
  private linkOtherNames(): void {
    const open = this.people.filter(({ account, doubtful, email }) => account === null && !doubtful && email);
    if (!open.length) return;
    const byEmail = groupBy(this.everyRow(), ({ email }) => email);
    this.linker.linkFitting(open, ({ email, name }) => {
      const spelt = String(email)
        .replace(/@.*|\d/g, "")
        .replaceAll("_", " ");
      const names = (byEmail.get(String(email)) ?? []).map((row) => row.name);
      const others = [...new Set([...names, shareWord(spelt, name ?? "") ? spelt : null])];
      const accounts = others.flatMap((other) =>
        this.directory.byName(other).length ? [] : this.accounts.byName(other),
      );
      return [...new Set(accounts)].filter((account) => !this.linker.unlikely(account));
    });
  }

  add(person: Person): Person {
    this.people.push(person);
    this.directory.add(person);
    return person;
  }

  find(person: PersonRef): Person[] {
    const found = this.directory.find(person);
    return found.length
      ? found
      : this.accounts.find(person).flatMap((account) => this.people.filter((one) => one.account === account));
  }

  private file(
    { person: ref, scored, sitting, hasPointsIn }: Listing["rows"][number],
    { kind }: Listing,
    known: Person | undefined,
  ): Person {
    const person = known ?? this.add(newPerson(ref));
    person.inMoodle ||= kind !== "sheet";
    person.scored ||= scored;
    person.email ??= ref.email;
    person.hasPointsIn ??= hasPointsIn;
    takeReadableName(person, ref);
    if (sitting) person.sittings.push(sitting);
    this.personOf.set(ref, person);
    return person;
  }

  private applyLinks(pending: Map<string, string>): void {
    for (const [typed, target] of pending) {
      const person = only(this.directory.find(typedPerson(typed)));
      if (!person) continue;
      pending.delete(typed);
      const account = this.linkTarget(target);
      const holder = this.people.find((other) => other !== person && other.account === account);
      if (holder)
        throw new ClassheatError(
          `Settings, links: ${quoted(target)} is linked to two people. Give each of them their own Moodle id.`,
        );
      this.linker.claim(person, account);
    }
  }

  private linkTarget(target: string): number {
    const found = this.accounts.find(typedPerson(target));
    if (found.length === 1) return found[0]!;
    const remedy = found.length
      ? " Several accounts have that name: give the Moodle id."
      : suggestion(
          target,
          this.log.accounts.flatMap(({ names }) => names),
        );
    throw new ClassheatError(`Settings, links: ${quoted(target)} is not one person in the log.${remedy}`);
  }

  /** Whether a sheet is another class's, though a few of its students may take both courses or be repeating this one. */
  private isAnotherClass(fitting: number, strangers: number): boolean {
    const size = this.people.length || count(this.log.accounts, ({ acted, sign }) => acted && !sign);
    return !fitting || (strangers >= MANY_STRANGERS && strangers > fitting && fitting < size / 2);
  }

  /**
   * Files the rows that have no email, or are a sheet's. False for a sheet that is about nobody here.
   * Where a gradebook makes the class `complete`, a sheet's row that fits nobody is a slip and not one more student.
   */
  private joinByName(listing: Listing, links: Map<string, string>, complete: boolean): boolean {
    const rows = listing.rows.filter(({ person }) => !this.personOf.has(person));
    if (!rows.length) return true;
    const linked = new Map([...links.keys()].map((typed) => [looseKey(typed), typed]));
    const byAccount = groupBy(this.people, ({ account }) => account);
    const identify = rowIdentifier(listing, {
      log: this.log,
      linker: this.linker,
      people: this.directory,
      accounts: this.accounts,
    });
    const found = rows.map((row) => {
      const typed = linked.get(looseKey(labelOf(row.person)));
      if (typed === undefined || !links.has(typed)) return identify(row);
      const account = this.linkTarget(links.get(typed)!);
      if (listing.kind !== "quiz") links.delete(typed);
      return { account };
    });
    const comparable =
      this.people.length > 0 ||
      rows.some(({ person }) => person.id) ||
      this.log.accounts.some(({ names }) => names.length);
    const fitting = count(found, (one) => one !== null);
    if (listing.kind === "sheet" && comparable && this.isAnotherClass(fitting, rows.length - fitting)) return false;

    const unclear: string[] = [];
    const unknown: string[] = [];
    const newcomers = new Map<string, Person>();
    rows.forEach((row, index) => {
      const one = found[index];
      if (!one && complete && listing.kind === "sheet") {
        unknown.push(labelOf(row.person));
      } else if (!one) {
        // A quiz report has a row for each attempt, so there one name is one person.
        const key = listing.kind === "quiz" ? labelOf(row.person) : String(index);
        newcomers.set(key, this.file(row, listing, newcomers.get(key)));
      } else if ("account" in one) {
        const person = this.file(row, listing, byAccount.get(one.account)?.[0]);
        this.linker.claim(person, one.account);
        byAccount.set(one.account, [person]);
      } else if ("person" in one) {
        this.file(row, listing, one.person);
      } else {
        unclear.push(labelOf(row.person));
        for (const person of one.either) entry(this.confused, listing.file, () => new Set()).add(person);
      }
    });
    const { file } = listing;
    if (unknown.length) this.notices.warn("unmatched-rows/sheet", { file, count: unknown.length, personal: unknown });
    if (unclear.length)
      this.notices.warn("ambiguous-rows", { file, count: unclear.length, personal: [...new Set(unclear)] });
    return true;
  }
}
