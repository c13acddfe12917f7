import { at, entry, groupBy, leaders, only } from "../../../core/collections.ts";
import { detached, textOf } from "../../../read/cells.ts";
import type { Row } from "../../../read/table.ts";
import type { Columns } from "../header.ts";
import { isWord, type Language } from "../vocabulary.ts";
import type { Account, StaffSign } from "./events.ts";

const GUEST_ID = 1;

/** One pairing of a user id with the text of a name column. Who that is can be told only from the whole file. */
export interface Actor {
  index: number;
  /** -1 where the row gives none, and 0 for the system. */
  id: number;
  cell: string;
  /** How many rows show that the name belongs to the id. */
  vouched: number;
  acted: boolean;
  sign: StaffSign | null;
  /** From the first of its own rows. */
  handles: string[] | undefined;
  /** The next pairing with the same id. */
  next: Actor | undefined;
}

/** For each actor: its account or -1, and whether its rows were really made by someone else. */
export interface Resolved {
  accounts: Account[];
  account: Int32Array;
  borrowed: ("logged in as" | "on behalf" | null)[];
}

export function strongest(a: StaffSign | null, b: StaffSign | null | undefined): StaffSign | null {
  return a === "sure" ? a : (b ?? a);
}

/** What a row gives of its actor in the columns that some sites add to the log. */
export function handlesIn(row: Row, { username, email, idNumber, id }: Columns): string[] {
  return [username, email, idNumber, id]
    .flatMap((column) => textOf(row[column ?? -1])?.toLowerCase() ?? [])
    .map(detached);
}

/** Collects the people of one log as its rows go by. */
export class Actors {
  private readonly all: Actor[] = [];
  private readonly byId = new Map<number, Actor>();
  private readonly byName = new Map<string, Actor>();
  /** Names of those who logged in as someone else. */
  readonly impersonators = new Set<string>();

  get(id: number, cell: string): Actor {
    const first = id < 0 ? this.byName.get(cell) : this.byId.get(id);
    for (let actor = first; actor; actor = actor.next) if (actor.cell === cell) return actor;
    const actor: Actor = {
      index: this.all.length,
      id,
      cell: detached(cell),
      vouched: 0,
      acted: false,
      sign: null,
      handles: undefined,
      next: first,
    };
    this.all.push(actor);
    if (id < 0) this.byName.set(actor.cell, actor);
    else this.byId.set(id, actor);
    return actor;
  }

  /** Adds the actors of another part of the log, and gives the index that each has here. */
  absorb({ all, impersonators }: Actors): number[] {
    for (const name of impersonators) this.impersonators.add(name);
    return all.map(({ id, cell, vouched, acted, sign, handles }) => {
      const actor = this.get(id, cell);
      actor.vouched += vouched;
      actor.acted ||= acted;
      actor.handles ??= handles;
      actor.sign = strongest(actor.sign, sign);
      return actor.index;
    });
  }

  resolve(language: Language | null): Resolved {
    const names = this.all.map(({ cell }) => textOf(cell));
    const nameOf = (actor: Actor): string | null => names[actor.index]!;
    const borrowedAs = this.impersonation(new Set(names), language);
    const byId = groupBy(this.all, ({ id }) => (id > GUEST_ID ? id : null));
    const accounts: Account[] = [];
    const resolved: Resolved = {
      accounts,
      account: new Int32Array(this.all.length).fill(-1),
      borrowed: this.all.map(() => null),
    };
    const file = (actor: Actor, index: number): void => {
      resolved.account[actor.index] = index;
      const account = at(accounts, index);
      account.acted ||= actor.acted;
      if (resolved.borrowed[actor.index]) return;
      account.sign = strongest(account.sign, actor.sign);
      if (actor.handles?.length) account.handles ??= actor.handles;
    };

    for (const [id, actors] of byId) {
      const own = actors.filter((actor) => nameOf(actor) && actor.vouched && !borrowedAs(nameOf(actor)!));
      const name =
        leaders(own, ({ vouched }) => vouched).map(nameOf)[0] ??
        actors.map((actor) => borrowedAs(nameOf(actor) ?? "")).find(Boolean);
      accounts.push({ id, names: name ? [name] : [], acted: false, sign: null });
      for (const actor of actors) {
        const other = nameOf(actor);
        // The site itself has no name, as when it awards a badge.
        if (name && !other) resolved.borrowed[actor.index] = "on behalf";
        if (other && name && other !== name) {
          // Whatever the language, a longer name around the account's own is someone logged in as them.
          resolved.borrowed[actor.index] =
            borrowedAs(other) || other.includes(name) ? "logged in as" : actor.vouched ? null : "on behalf";
        }
        file(actor, accounts.length - 1);
      }
    }

    const byName = groupBy(accounts.keys(), (index) => accounts[index]!.names[0] ?? null);
    for (const actor of this.all) {
      const text = nameOf(actor);
      if (actor.id >= 0 || !text || isWord(text, "guest")) continue;
      const name = borrowedAs(text) ?? text;
      const index = only(
        entry(byName, name, () => [accounts.push({ id: null, names: [name], acted: false, sign: null }) - 1]),
      );
      if (name !== text) resolved.borrowed[actor.index] = "logged in as";
      if (index !== undefined) file(actor, index);
    }
    return resolved;
  }

  /** Gives B for a name that reads "A as B", and null for any other. */
  private impersonation(known: Set<string | null>, language: Language | null): (name: string) => string | null {
    const patterns = [...(language?.loggedInAs ?? []), "{A} as {B}"].map(
      (pattern) => new RegExp(`^${pattern.replace(/\{[AB]\}/g, "(.+)")}$`),
    );
    const impersonators = [...this.impersonators].flatMap((cell) => textOf(cell) ?? []);
    return (name) => {
      for (const pattern of patterns) {
        const [, real, assumed] = pattern.exec(name) ?? [];
        // A real name may hold the joining word, so one side must be known, or both be full names.
        if (real && assumed && (known.has(real) || known.has(assumed) || (real.includes(" ") && assumed.includes(" "))))
          return assumed;
      }
      const real = impersonators.find((other) => name.length > other.length && name.includes(other));
      return (
        (real && [...known].find((other) => other && other !== name && name.replace(real, "").includes(other))) || null
      );
    };
  }
}
