import { count, entry, leaders, remembered } from "../../core/collections.ts";
import type { Row } from "../../read/table.ts";
import type { KindContext } from "../kind.ts";
import { logKind } from "../moodle/log/kind.ts";
import type { PersonRef } from "../people.ts";
import { wordsOf } from "./mark-words.ts";

const keyOf = remembered((name): string => wordsOf(name).sort().join(" "));

const gathered = new WeakMap<KindContext["logs"], KnownPeople>();

/** The names in the course's log, which show whether a table is about its students. */
export class KnownPeople {
  private readonly names: Set<string>;

  /** Every table is held against the same logs, so their names are gathered once. */
  static in(logs: KindContext["logs"]): KnownPeople {
    return entry(gathered, logs, () => new KnownPeople(logs));
  }

  private constructor(logs: KindContext["logs"]) {
    this.names = new Set(logs.flatMap((log) => logKind.people(log)).map(({ name }) => keyOf(name ?? "")));
    this.names.delete("");
  }

  has(name: string | undefined): boolean {
    return this.names.has(keyOf(name ?? ""));
  }

  /** Whether these people all have names, and the log has none of them. */
  areStrangers(people: PersonRef[]): boolean {
    return this.names.size > 0 && people.every(({ name }) => name && !this.has(name));
  }

  /** Whether a row is mostly their names. */
  fill(row: Row): boolean {
    return count(row, (cell) => this.has(cell)) > Math.max(2, row.length / 2);
  }

  /** The column that mostly holds their names, whatever its header, and the first row that has one. */
  columnIn(head: Row[]): { column: number; first: number } | null {
    const hits = (column: number): number => count(head, (row) => this.has(row[column]));
    const [column] = leaders(head.at(-1)?.keys() ?? [], hits);
    if (column === undefined || hits(column) < Math.max(2, head.length / 2)) return null;
    return { column, first: head.findIndex((row) => this.has(row[column])) };
  }
}
