import type { Notices } from "../../core/notices.ts";
import { fold } from "../../core/text.ts";
import { isBlank } from "../../read/cells.ts";
import { isNumeric } from "../../read/numbers.ts";
import type { Line } from "../../read/table.ts";
import { personOf } from "../people.ts";
import { labelsStatistic } from "../remarks.ts";
import { personColumns } from "./contacted-columns.ts";
import type { Heading } from "./context.ts";
import { speaksOfExcuse } from "./excuse-words.ts";

/** The folded header of a column that says which piece of work each row is about. */
export const WORK =
  /^(assignment|assessment|quiz|test|exam|item|task|activity|(course)?work|tarea|actividad|devoir|activite|aufgabe|tarefa|課題)(name|title)?$/;

/**
 * Gives a name that is typed once to the rows straight below it, for as long as each has another entry in the column of
 * `items`. An item that comes up again is somebody else's.
 */
export function withNamesCarried(body: Line[], heading: Heading, items: number): Line[] {
  if (items < 0) return body;
  const who = personColumns(heading);
  let above: (Line & { items: Set<string> }) | null = null;
  return body.map((row) => {
    const { cells, line } = row;
    const item = cells[items] ?? "";
    const isItem = !isBlank(item) && !isNumeric(item) && !labelsStatistic(item);
    if (personOf(cells, heading.columns)) {
      above = { ...row, items: new Set([fold(item)]) };
      return row;
    }
    if (!above || !isItem || line !== above.line + 1 || above.items.has(fold(item))) {
      above = null;
      return row;
    }
    above.line = line;
    above.items.add(fold(item));
    const named = [...cells];
    for (const column of who) named[column] = above.cells[column] ?? "";
    return { ...row, cells: Array.from(named, (cell = "") => cell) };
  });
}

/** Warns of those rows that name nobody, and yet hold a word of excuse or a cell that `wouldCount`. */
export function warnOfNameless(
  file: string,
  rows: Line[],
  wouldCount: (cell: string, column: number) => boolean,
  notices: Notices,
): void {
  const lost = rows.filter(({ cells }) =>
    cells.some((cell, column) => !isBlank(cell) && (wouldCount(cell, column) || speaksOfExcuse(cell))),
  );
  if (lost.length) notices.warn("unused-sheet/nameless", { file, lines: lost.map(({ line }) => line) });
}
