import { textOf } from "../../read/cells.ts";
import { Problems } from "../../read/problems.ts";
import type { Table } from "../../read/table.ts";
import { scoresAccount } from "../accounts.ts";
import type { InputKind, KindContext, Offered } from "../kind.ts";
import { parseFileName } from "../moodle/file-name.ts";
import { noteOtherRows } from "../remarks.ts";
import type { ScoreTable } from "../scores.ts";
import { type Heading, type InputContext, sheetContext } from "./context.ts";
import { type Mark, weighColumns } from "./evidence.ts";
import { KnownPeople } from "./known-people.ts";
import { checkTitles, warnOfLeftOut } from "./left-out.ts";
import { isOutcomes } from "./outcomes.ts";
import { sheetColumns } from "./sheet-columns.ts";
import { sheetItems } from "./sheet-items.ts";
import { firstRows, repeatsPeople, type SheetRows, sheetRows, withPeople } from "./sheet-rows.ts";
import { warnOfOddScore, warnOfRowsAbove } from "./sheet-warnings.ts";

/** Marks that a teacher typed: a person in each row and a test in each column. */
export interface ScoreSheet extends ScoreTable {
  groups: (string | null)[];
  rows: number;
  unreadableRows: number;
  unreadableLines: number[];
}

function scoreSheet(table: Table, heading: Heading, rows: SheetRows, marks: Mark[], context: InputContext): ScoreSheet {
  const { lines, others } = rows;
  checkTitles(table.name, marks);
  noteOtherRows(table.name, others, context.notices);
  warnOfRowsAbove(
    table,
    heading,
    marks.map(({ index }) => index),
    context,
  );
  const problems = new Problems(table.name);
  const items = sheetItems(marks, { table, heading, lines, problems }, context);
  for (const item of items) warnOfOddScore(table.name, item, lines, context);
  problems.settleCells(lines.length, context.notices);
  return {
    file: table.name,
    people: lines.map(({ person }) => person),
    groups: lines.map(({ cells }) => textOf(cells[heading.columns.groups ?? -1])),
    items,
    rows: lines.length,
    unreadableRows: problems.count,
    unreadableLines: problems.lines,
  };
}

/** Reads a table as a score sheet. Null if it has no column of people, or none of marks. */
async function readScoreSheet({ table, layout }: Offered, kindContext: KindContext): Promise<ScoreSheet | null> {
  const { notices, logs, marks: settings } = kindContext;
  const context = sheetContext(layout, kindContext);
  const known = new KnownPeople(logs);
  const heading = withPeople(table.head, layout, known);
  if (!heading) return null;
  const weigh = (rows: SheetRows): ReturnType<typeof weighColumns> =>
    weighColumns(table.name, sheetColumns(heading, rows, context, settings));

  // A table can be read only once, so one that may yet be a list of participants is judged by its first rows.
  const sample = await firstRows(table, heading);
  const first = weigh(sample);
  const mayHoldMarks = first.marks.length > 0 || first.leftOut.some(({ doubt }) => doubt === "one-may-be-best");
  const rows = mayHoldMarks ? await sheetRows(table, heading) : sample;
  const { marks, leftOut } = weigh(rows);
  const isUsable = marks.length > 0 && !table.hidden && !repeatsPeople(rows);
  if (isUsable) {
    warnOfLeftOut(table.name, leftOut, notices);
    return scoreSheet(table, heading, rows, marks, context);
  }
  if (known.areStrangers(rows.lines.map(({ person }) => person))) return null;
  if (marks.length) notices.warn(table.hidden ? "unused-sheet/hidden" : "unused-sheet", { file: table.name });
  else warnOfLeftOut(table.name, leftOut, notices);
  return null;
}

export const sheetKind: InputKind<ScoreSheet> = {
  async read(offered, context) {
    const { kind } = parseFileName(offered.table.name);
    if (kind === "log" || kind === "participants" || isOutcomes(offered.layout)) return null;
    return readScoreSheet(offered, context);
  },
  account: (sheet) => scoresAccount("scores", sheet),
  people: ({ people }) => people,
};
