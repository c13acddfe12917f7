import { at, count } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import { cleanText } from "../../read/cells.ts";
import { labelOf } from "../people.ts";
import type { Register } from "../register.ts";
import type { Column } from "../sheets/sheet-columns.ts";
import type { SheetRows } from "../sheets/sheet-rows.ts";
import type { Dated } from "./classes.ts";
import { tokenOf } from "./mark-words.ts";
import { isStatus } from "./plugin-marks.ts";
import { tokensIn } from "./recognise.ts";

// The parts of a register that count for nothing, and so must be pointed out.

type Lines = SheetRows["lines"];

export function warnOfUnknown(
  file: string,
  lines: Lines,
  columns: Dated[],
  isUnknown: (cell: string) => boolean,
  notices: Notices,
): void {
  const unknown = lines.flatMap(({ cells, line }) =>
    columns.map(({ index }) => ({ line, cell: cells[index] ?? "" })).filter(({ cell }) => isUnknown(cell)),
  );
  if (!unknown.length) return;
  const personal = [...new Set(unknown.map(({ cell }) => cleanText(cell)))];
  notices.warn("unread-attendance/signs", { file, line: at(unknown, 0).line, count: unknown.length, personal });
}

/** The titles of the columns that stand after the first class, have no date, and hold its signs for most students. */
export function undatedClasses(all: Column[], classes: Dated[], isSign: (cell: string) => unknown): string[] {
  const signs = new Set(classes.flatMap(({ cells }) => tokensIn(cells)));
  const holdsSigns = ({ cells }: Column): boolean =>
    count(cells, (cell) => isSign(cell) && signs.has(tokenOf(cell))) > 0.9 * cells.length;
  return all
    .filter((one) => !one.date && one.index > (classes[0]?.index ?? 0) && !one.numbers.length && holdsSigns(one))
    .map(({ name }) => name);
}

/** So many classes running with nothing recorded may be absences. */
const UNRECORDED_RUN = 3;

/** Warns of those who have "?" in an export's last classes. Where students record themselves, it is all that shows an absence. */
export function warnOfUnrecorded(file: string, lines: Lines, columns: Dated[], notices: Notices): void {
  const taken = columns.filter(({ cells }) => count(cells, isStatus) > count(cells, (cell) => cell === "?"));
  const personal = lines.flatMap(({ person }, row) => {
    const own = taken.map(({ cells }) => cells[row] ?? "").filter((cell) => cell === "?" || isStatus(cell));
    return count(own.slice(-UNRECORDED_RUN), (cell) => cell === "?") === UNRECORDED_RUN ? labelOf(person) : [];
  });
  if (personal.length) notices.warn("unread-attendance/unrecorded", { file, personal });
}

/** Warns of those who used to come, and whose last classes would all be absences if their empty cells were. */
export function warnOfBlanks(
  { file, classes, rows }: Register,
  lines: Lines,
  columns: Dated[],
  notices: Notices,
): void {
  const cellsOn = new Map(lines.map(({ line, cells }) => [line, cells]));
  const taken = [...classes.keys()].filter((place) => rows.some(({ marks }) => marks[place] === "present"));
  const last = taken.toSorted((a, b) => at(classes, a) - at(classes, b)).slice(-UNRECORDED_RUN);
  const personal = rows.flatMap(({ person, line, marks, remark }) => {
    const isEmpty = (place: number): boolean =>
      marks[place] === null && !cellsOn.get(line)?.[at(columns, place).index]?.trim();
    const mayBeAway = count(last, (place) => isEmpty(place) || marks[place] === "absent") === UNRECORDED_RUN;
    return mayBeAway && last.some(isEmpty) && marks.includes("present") && !remark?.hints ? labelOf(person) : [];
  });
  if (personal.length) notices.warn("unread-attendance/blanks", { file, personal });
}
