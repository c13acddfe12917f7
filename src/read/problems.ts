import { ClassheatError } from "../core/error.ts";
import type { Notices } from "../core/notices.ts";
import { grouped, listed, plural, quoted } from "../core/text.ts";

export interface Problem {
  line: number;
  value: string;
  /** Completes "cannot read "x" as …". */
  expected: string;
  remedy: string;
}

const KEPT = 20;

const describe = ({ value, expected, remedy }: Problem): string =>
  `cannot read ${quoted(value)} as ${expected}. ${remedy}`;

/** The unreadable rows of one file. A few are reported; many mean that the file is misunderstood, and it is refused. */
export class Problems {
  count = 0;
  private readonly first: Problem[] = [];

  constructor(private readonly file: string) {}

  add(problem: Problem): void {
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

  /** Warns of the problems among `rows` rows. Throws if they are all of them, or over 5% and more than 10. */
  settle(rows: number, notices: Notices): void {
    const [first] = this.first.toSorted((a, b) => a.line - b.line);
    if (!first) return;
    if (this.count >= rows || (this.count > 10 && this.count > 0.05 * rows)) {
      const share = `${grouped(Math.min(this.count, rows))} of its ${plural(rows, "row")} cannot be read`;
      throw new ClassheatError(`${this.file}:${first.line}: ${describe(first)} In all, ${share}.`);
    }
    const where = `${this.count === 1 ? "line" : "lines"} ${listed(this.lines.map(String), KEPT)}${this.count > KEPT ? " among them" : ""}`;
    notices.warn(
      "unreadable-rows",
      `${this.file}: ${plural(this.count, "row")} could not be read (${where}).`,
      `${this.file}:${first.line}: ${describe(first)}`,
    );
  }
}
