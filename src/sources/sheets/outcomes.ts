import { ClassheatError } from "../../core/error.ts";
import type { Notices } from "../../core/notices.ts";
import { fold } from "../../core/text.ts";
import { cleanText, isBlank } from "../../read/cells.ts";
import { numberReader } from "../../read/numbers.ts";
import { Problems } from "../../read/problems.ts";
import { bodyOf, type Table } from "../../read/table.ts";
import { type PersonRef, personOf } from "../people.ts";
import type { Heading } from "./context.ts";

export interface Outcome {
  person: PersonRef;
  line: number;
  /** Failed or withdrew. */
  failed: boolean;
}

const PASSED = /^(p|pass|passed|distinction|merit|credit|completed|success|aprobado|bestanden|admis)$/;
const FAILED = /^(f|fail|failed|w|withdrawn|withdrew|dropped|dropout|left|abs|absent|suspenso|nichtbestanden|ajourne)$/;
const YES = /^(1|10|y|yes|true)$/;
const NO = /^(0|00|n|no|false)$/;
const SAYS_FAILED = /^(fail|failed|atrisk|withdrawn|dropout)$/;
const SAYS_PASSED = /^(pass|passed|completed)$/;
const NEUTRAL = /^(final)?(outcome|result|status|grade|mark|score)$/;

/** Whether a table is like "student, outcome" or "student, passed", whose 1s and 0s must not be taken for scores. */
export function isOutcomes({ header }: Heading): boolean {
  return (
    header.length <= 4 &&
    header.some((cell) => fold(cell) === "outcome" || SAYS_FAILED.test(fold(cell)) || SAYS_PASSED.test(fold(cell)))
  );
}

/** Reads how the term ended for each student: words, yes or no under "passed" or "failed", or marks with a pass mark. */
export async function readOutcomes(
  table: Table,
  heading: Heading,
  passMark: number | undefined,
  notices: Notices,
): Promise<Outcome[]> {
  const { header, columns } = heading;
  const free = [...header.keys()].filter(
    (column) => header[column]!.trim() && !Object.values(columns).includes(column),
  );
  const column =
    free.findLast((at) => [SAYS_FAILED, SAYS_PASSED, NEUTRAL].some((pattern) => pattern.test(fold(header[at]!)))) ??
    free.at(-1);
  if (column === undefined || heading.index < 0) {
    throw new ClassheatError(
      `${table.name}: needs a header with two columns: student (a name, email or Moodle id) and outcome (pass, fail or withdrawn).`,
    );
  }
  const title = fold(header[column]!);
  const lines = (await bodyOf(table, heading.index)).filter(({ cells }) => !isBlank(cells[column]));
  const readNumber = numberReader(lines.map(({ cells }) => cells[column]!));
  const problems = new Problems(table.name);

  const failedOf = (cell: string): boolean | null => {
    const word = fold(cell);
    if (PASSED.test(word) || FAILED.test(word)) return FAILED.test(word);
    const mark = readNumber(cell);
    if (
      (SAYS_FAILED.test(title) || SAYS_PASSED.test(title)) &&
      (mark === null || mark <= 1) &&
      (YES.test(word) || NO.test(word))
    )
      return YES.test(word) === SAYS_FAILED.test(title);
    return mark === null || Number.isNaN(mark) || passMark === undefined ? null : mark < passMark;
  };
  const outcomes = lines.flatMap(({ cells, line }) => {
    const person = personOf(cells, columns);
    const failed = failedOf(cells[column]!);
    if (person && failed !== null) return [{ person, line, failed }];
    const remedy =
      'Write pass, fail or withdrawn. For marks add --pass-mark, and for 1 and 0 call the column "passed" or "failed".';
    problems.add({
      line,
      value: cleanText(cells[column]),
      expected: person ? "an outcome" : "anyone's outcome",
      remedy: person ? remedy : "Name the student.",
    });
    return [];
  });
  problems.settle(lines.length, notices);
  return outcomes;
}
