import { count, range } from "../core/collections.ts";
import { isNumeric } from "../read/numbers.ts";
import { bodyOf, type Line, type Merge, type Table, withLines } from "../read/table.ts";
import { findLayout } from "./moodle/header.ts";
import { personOf } from "./people.ts";
import { personColumns } from "./sheets/contacted-columns.ts";
import { speaksOfExcuse } from "./sheets/excuse-words.ts";
import { withoutMaximum } from "./sheets/sheet-columns.ts";

/** A range of more cells than this is decoration. */
const MOST_CELLS = 2000;
/** Under the rest of one mark that is merged across several tests: they were not missed, and do not count again. */
const COVERED = "n/a";

const isMark = (text: string): boolean => isNumeric(withoutMaximum(text)) || /^[B-DF][-+]?$|^A[-+]$/.test(text);
const rowsOf = ({ top, bottom }: Merge): string => `${top}:${bottom}`;
const columnsOf = ({ left, right }: Merge): string => `${left}:${right}`;

/** What a merged cell says in the columns after its first. A date or a numbered title is a header, and says nothing. */
function textAcross(text: string): string {
  if (isMark(text)) return COVERED;
  return /\d/.test(text) && !speaksOfExcuse(text) ? "" : text;
}

function put({ cells }: Line, column: number, text: string): void {
  while (cells.length <= column) cells.push("");
  cells[column] ||= text;
}

/** The table as a teacher sees it: below the header, a merged range gives its value to each of its cells. */
export async function withMergesFilled(table: Table): Promise<Table> {
  const { merges, head } = table;
  if (!merges?.length) return table;
  const lines = (await bodyOf(table, -1)).map(({ cells, line }) => ({ cells: [...cells], line }));
  const byLine = new Map(lines.map((one) => [one.line, one]));
  const layout = findLayout(head);
  const people = personColumns(layout);
  const header = people.length
    ? lines.find(({ cells }) => cells.join() === layout.header.join())
    : lines.find(({ cells }) => count(cells, Boolean) > 1);
  const isInBody = ({ top }: Merge): boolean => !!header && top > header.line;
  const textOf = ({ top, left }: Merge): string => byLine.get(top)?.cells[left] ?? "";
  const linesOf = ({ top, bottom }: Merge): Line[] =>
    range(bottom - top + 1).flatMap((row) => byLine.get(top + row) ?? []);
  const isSmall = ({ top, bottom, left, right }: Merge): boolean =>
    bottom >= top && right >= left && (bottom - top + 1) * (right - left + 1) <= MOST_CELLS;
  const inBody = merges.filter((merge) => isInBody(merge) && isSmall(merge) && textOf(merge));

  // A name and a mark that are merged over the same rows are one tall row. A mark beside several names is a team's.
  const [ofPeople, ofMarks] = [
    new Set(inBody.filter(({ left }) => people.includes(left)).map(rowsOf)),
    new Set(inBody.filter((merge) => !people.includes(merge.left) && isMark(textOf(merge))).map(rowsOf)),
  ];
  for (const merge of inBody.filter((one) => !(ofPeople.has(rowsOf(one)) && ofMarks.has(rowsOf(one)))))
    for (const line of linesOf(merge)) put(line, merge.left, textOf(merge));

  const wideColumns = new Set(merges.filter(({ top }) => top === header?.line).map(columnsOf));
  for (const merge of inBody.filter((one) => !wideColumns.has(columnsOf(one)) && !people.includes(one.left))) {
    const { left, right } = merge;
    // A subheading or a note has nobody beside it.
    const isAboutSomeone = ({ cells }: Line): boolean =>
      people.length ? !!personOf(cells, layout.columns) : cells.slice(0, left).some(Boolean);
    const text = textAcross(textOf(merge));
    for (const line of text ? linesOf(merge).filter(isAboutSomeone) : [])
      for (let column = left + 1; column <= right; column++) if (!people.includes(column)) put(line, column, text);
  }
  return withLines(table, lines);
}
