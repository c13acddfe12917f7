import { ClassheatError } from "../core/error.ts";
import type { Notices } from "../core/notices.ts";
import { grouped, plural, quoted } from "../core/text.ts";

export interface Problem {
  line: number;
  value: string;
  /** Completes "cannot read "x" as …". */
  expected: string;
  remedy: string;
}

const KEPT = 20;
/** Lines are remembered up to this many, which only a log exceeds, and a log's row has one problem at most. */
const REMEMBERED = 100_000;
/** A file is refused once more than this many rows, and more than this share of them, cannot be read. */
const [FEW, FEW_SHARE] = [10, 0.05];

const describe = ({ value, expected, remedy }: Problem): string =>
  `cannot read ${quoted(value)} as ${expected}. ${remedy}`;

/** The unreadable rows of one file. A few are reported; many mean that the file is misunderstood, and it is refused. */
export class Problems {
  count = 0;
  private readonly first: Problem[] = [];
  private readonly seen = new Set<number>();

  constructor(private readonly file: string) {}

  /** A row counts once, however many of its cells cannot be read. */
  add(problem: Problem): void {
    if (this.seen.has(problem.line)) return;
    if (this.seen.size < REMEMBERED) this.seen.add(problem.line);
    if (this.count++ < KEPT) this.first.push(problem);
  }

  /** Adds the problems of a later part of the file, which starts after `lines` lines. */
  absorb({ first, count }: Problems, lines: number): void {
    for (const problem of first) this.add({ ...problem, line: problem.line + lines });
    this.addUnlisted(count - first.length);
  }

  /** Counts rows like those already added, whose lines were not kept. */
  addUnlisted(rows: number): void {
    this.count += rows;
  }

  get lines(): number[] {
    return this.first.map((problem) => problem.line).sort((a, b) => a - b);
  }

  /** For a table whose rows are useless if unreadable: it is refused if that is true of many rows, or all. */
  settle(rows: number, notices: Notices): void {
    this.report(rows, this.count >= rows, notices);
  }

  /** For a table whose rows are still of use with a bad cell: it is refused only if there are many. */
  settleCells(rows: number, notices: Notices): void {
    this.report(rows, false, notices);
  }

  private report(rows: number, nothingLeft: boolean, notices: Notices): void {
    const { file, count, lines } = this;
    const [first] = this.first.toSorted((a, b) => a.line - b.line);
    if (!first) return;
    const example = `${file}:${first.line}: ${describe(first)}`;
    if (nothingLeft || (count > FEW && count > FEW_SHARE * rows)) {
      const share = `${grouped(Math.min(count, rows))} of its ${plural(rows, "row")} cannot be read`;
      throw new ClassheatError(`${example} In all, ${share}.`);
    }
    notices.warn("unreadable-rows", { file, count, lines, personal: [example] });
  }
}
