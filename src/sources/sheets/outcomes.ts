import { at } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import type { Notices } from "../../core/notices.ts";
import { fold, quoted } from "../../core/text.ts";
import { cleanText, isBlank } from "../../read/cells.ts";
import { Problems } from "../../read/problems.ts";
import { bodyOf, type Table } from "../../read/table.ts";
import { findLayout } from "../moodle/header.ts";
import { type PersonRef, personOf } from "../people.ts";
import { isTotal } from "../scores.ts";
import type { Heading } from "./context.ts";
import { namesTest } from "./mark-words.ts";
import { chooseColumn, finality, type Passing, resultColumn } from "./outcome-column.ts";
import { isQuestion, saysWithdrawn } from "./outcome-words.ts";

export interface Outcome {
  person: PersonRef;
  line: number;
  /** Failed or withdrew. */
  failed: boolean;
}

export interface ResultsSheet {
  /** The title of the column that was read, and its marks, if it holds marks. */
  column: string;
  marks: number[];
  /** Whether the sheet names people by their last names alone. */
  lastNamesOnly: boolean;
  outcomes: Outcome[];
}

/** Whether a table is like "student, outcome" or "student, passed", whose 1s and 0s must not be taken for scores. */
export function isOutcomes({ header }: Heading): boolean {
  const hasTests = header.some((title) => /\d/.test(title) && namesTest(title));
  return header.length <= 4 && !hasTests && header.some((cell) => fold(cell) === "outcome" || isQuestion(cell));
}

const personColumns = ({ columns: { firstName, lastName, fullName, email, idNumber, id } }: Heading): number[] =>
  [firstName, lastName, fullName, email, idNumber, id].filter((column) => column !== undefined);

export const namesPeople = ({ head }: Table): boolean => personColumns(findLayout(head)).length > 0;

const REMEDY =
  "Write pass, fail or withdrawn. For marks add --pass-mark, for letters --pass-grade, and for another column --column.";

/** Reads how the term ended for each student: words, letter grades, marks, or yes and no under "passed" or "failed". */
export async function readOutcomes(table: Table, passing: Passing, notices: Notices): Promise<ResultsSheet> {
  const file = table.name;
  const heading = findLayout(table.head);
  const { header, columns } = heading;
  if (!namesPeople(table))
    throw new ClassheatError(`${file}: no column says who a row is about. Head one Name, Email or ID number.`);
  const rows = (await bodyOf(table, heading.index))
    .map((row) => ({ ...row, person: personOf(row.cells, columns) }))
    .filter(({ person }) => !isTotal(person?.name ?? ""));
  const notResults = [...personColumns(heading), columns.groups, columns.username];
  const all = header
    .flatMap((title, column) => (notResults.includes(column) || isBlank(title) ? [] : [{ title, column }]))
    .map(({ title, column }) =>
      resultColumn(
        title,
        rows.map(({ cells }) => cells[column] ?? ""),
        passing,
      ),
    )
    .filter(({ cells }) => !cells.every(isBlank));
  if (!all.length)
    throw new ClassheatError(`${file}: it holds no results. Add a column headed Result, of pass, fail or withdrawn.`);

  const { title, cells, verdicts, marks } = chooseColumn(file, all, passing);
  if (marks.length && passing.passMark === undefined) {
    throw new ClassheatError(
      `${file}: ${quoted(title)} holds numbers. Give the lowest that passes with --pass-mark, or for 1 and 0, head the column "passed" or "failed".`,
    );
  }
  // A withdrawal is often noted beside a mark that is blank or partial.
  const statuses = all.filter((one) => finality(one) === 2);
  const problems = new Problems(file);
  const outcomes = rows.flatMap(({ person, line }, row): Outcome[] => {
    const verdict = statuses.some((one) => saysWithdrawn(at(one.cells, row))) ? "failed" : verdicts[row];
    if (verdict === "undecided") return [];
    if (person && verdict) return [{ person, line, failed: verdict === "failed" }];
    const [expected, remedy] = person ? ["an outcome", REMEDY] : ["anyone's outcome", "Name the student."];
    problems.add({ line, value: cleanText(cells[row]), expected, remedy });
    return [];
  });
  problems.settle(outcomes.length + problems.count, notices);
  const lastNamesOnly = columns.lastName !== undefined && (columns.firstName ?? columns.fullName) === undefined;
  return { column: title, marks, lastNamesOnly, outcomes };
}
