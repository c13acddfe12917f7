import { at, count } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import { numberReader } from "../../read/numbers.ts";
import { bodyOf, isEmptyRow, type Line, type Row, type Table } from "../../read/table.ts";
import { EMAIL, labelOf, type PersonRef, personOf } from "../people.ts";
import { isRemark, isStatistic, labelOfLine, labelsStatistic } from "../remarks.ts";
import type { Heading } from "./context.ts";
import type { KnownPeople } from "./known-people.ts";
import { namesMaximum } from "./mark-words.ts";
import { WORK, withNamesCarried } from "./nameless-rows.ts";
import { namesLeavers } from "./plain-words.ts";
import { withReceiptsRead } from "./receipts.ts";
import { withDittosFilled, withFootnotesRead, withNotesApart } from "./shorthand.ts";

/** The rows below a score sheet's header. */
export interface SheetRows {
  heading: Heading;
  lines: (Line & { person: PersonRef })[];
  /** Statistics and notes. */
  others: Line[];
  /** The rows that name nobody, and are no statistic. */
  nameless: Line[];
  /** What is written above the header, after the name of its tab. */
  above: string[];
  maxima?: Line;
  dates?: Line;
}

/** A sheet ends in at most this many rows of figures with no label. */
const MOST_FOOTERS = 3;
const readNumber = numberReader([]);

export const TOTAL_ROW = /^(total(marks|points)?|marks(available)?|points|bareme|sur|gesamt|punkte|puntos)$/;
export const DATE_ROW = /^(dates?|testdate|datesat|when|fecha|datum|data)$/;

/** The heading with its person column, which may have no title but hold emails or names. Null if nobody is named. */
export function withPeople(head: Row[], heading: Heading, known: KnownPeople): Heading | null {
  const { firstName, lastName, fullName, email, id, idNumber, username } = heading.columns;
  if ([firstName, lastName, fullName, email, id, idNumber].some((column) => column !== undefined)) return heading;
  if (username !== undefined) return { ...heading, columns: { ...heading.columns, fullName: username } };
  const first = head.findIndex((row) => row.some((cell) => EMAIL.test(cell.trim())));
  if (first > 0)
    return {
      index: first - 1,
      header: head[first - 1]!,
      columns: { email: head[first]!.findIndex((cell) => EMAIL.test(cell.trim())) },
    };
  const index = head.findIndex((row) => row.filter(Boolean).length > 1 || (row[0] === "" && !isEmptyRow(row)));
  const named = head
    .slice(index + 1)
    .filter((row) => !isEmptyRow(row))
    .every((row) => /\p{L}/u.test(row[0] ?? ""));
  if (index >= 0 && head[index]![0] === "" && named) return { index, header: head[index]!, columns: { fullName: 0 } };
  const found = known.columnIn(head);
  const header = head[index];
  return found && header && index < found.first ? { index, header, columns: { fullName: found.column } } : null;
}

/** What a table is called: by its tab, by its file's name unless it is a later sheet, and above its header. */
export function titlesOf({ name, tab = "", head, addedColumns }: Table, { index }: Heading): string[] {
  const ofFile = / \(sheet \d+\)$/.test(name) ? "" : name.replace(/\.\w+$/, "");
  return [...(addedColumns ? [] : [ofFile, tab]), ...head.slice(0, index).flat()].filter(Boolean);
}

/** Tells the rows that are people from statistics and notes. */
function studentRows(body: Line[], heading: Heading): Pick<SheetRows, "lines" | "others"> {
  const named = body.flatMap((line) => {
    const person = personOf(line.cells, heading.columns);
    return person && line.cells.join() !== heading.header.join() ? [{ ...line, person }] : [];
  });
  // Lone cells below the table, and set off from it by an empty row, are notes whatever they say.
  const leavers = named.findIndex(({ person }) => namesLeavers(person.name ?? ""));
  const last = named.findLastIndex(
    ({ cells, line }, index) =>
      count(cells, (cell) => cell.trim()) > 1 || (leavers >= 0 && line - index === at(named, leavers).line - leavers),
  );
  const below = named.findIndex(({ line }, index) => index > Math.max(0, last) && line > named[index - 1]!.line + 1);
  const others = new Set(
    named.filter(
      (row, index) => (below >= 0 && index >= below) || isStatistic(row, row.person) || isRemark(row, row.person),
    ),
  );
  return { lines: named.filter((row) => !others.has(row)), others: [...others] };
}

/** Whether a row above the students is like "Total,20,20", and is not the sum of the class's marks. */
function givesTotals(line: Line, students: Line[]): boolean {
  const isClassSum = (cell: string, column: number): boolean =>
    Number(cell) > 0 && Number(cell) === students.reduce((sum, { cells }) => sum + (Number(cells[column]) || 0), 0);
  return line.line < (students[0]?.line ?? 0) && !line.cells.some(isClassSum);
}

/** Whether a row below the students holds only the means or sums of their numbers, as typed to a whole number. */
function sumsUp({ cells, line }: Line, students: Line[]): boolean {
  if (line < (students.at(-1)?.line ?? 0)) return false;
  return cells.every((cell, column) => {
    const numbers = students.flatMap((student) => readNumber(student.cells[column]) ?? []);
    const sum = numbers.reduce((total, number) => total + number, 0);
    const typed = readNumber(cell) ?? Number.NaN;
    return !cell.trim() || [sum, sum / numbers.length].some((figure) => Math.abs(figure - typed) <= 0.5);
  });
}

export function sortRows(typed: Line[], heading: Heading, above: Row[]): SheetRows {
  const body = withNotesApart(
    heading.header,
    withReceiptsRead(heading.header, withFootnotesRead(withDittosFilled(typed))),
  );
  const hasOneLabel = ({ cells }: Line): boolean => count(cells, (cell) => /\p{L}/u.test(cell)) === 1;
  const stated = body.find((line) => namesMaximum(labelOfLine(line)) && hasOneLabel(line));
  const totals = body.find((line) => TOTAL_ROW.test(fold(labelOfLine(line))) && hasOneLabel(line));
  const dates = body.find((line) => DATE_ROW.test(fold(labelOfLine(line))));
  const rest = withNamesCarried(
    body.filter((line) => ![stated, totals, dates].includes(line)),
    heading,
    heading.header.findIndex((title) => WORK.test(fold(title))),
  );
  const { lines, others } = studentRows(rest, heading);
  const unlabelled = rest.filter(
    (line) => !personOf(line.cells, heading.columns) && !labelsStatistic(labelOfLine(line)),
  );
  const footer = unlabelled.slice(-MOST_FOOTERS).filter((line) => sumsUp(line, lines));
  const nameless = unlabelled.filter((line) => !footer.includes(line));
  const maxima = stated ?? (totals && givesTotals(totals, lines) ? totals : undefined);
  return {
    heading,
    lines,
    others: totals && totals !== maxima ? [...others, totals] : others,
    nameless,
    above: above.flat(),
    maxima,
    dates,
  };
}

const aboveIn = ({ tab = "", head }: Table, { index }: Heading): Row[] => [[tab], ...head.slice(0, index)];

export const sheetRows = async (table: Table, heading: Heading): Promise<SheetRows> =>
  sortRows(await bodyOf(table, heading.index), heading, aboveIn(table, heading));

/** A table's head as a table of its own, which can be read while the table itself stays unread. */
export const headOf = (table: Table): Table => ({
  ...table,
  batches: () => [{ rows: table.head, lineOf: (row) => row + 1 }],
});

export function firstRows(table: Table, heading: Heading): Promise<SheetRows> {
  return sheetRows(headOf(table), heading);
}

/** The tables of a sheet. A row that heads the students' column again, over other titles, starts a new one. */
export async function sheetTables(table: Table, heading: Heading): Promise<SheetRows[]> {
  const whoOf = (cells: Row): string => fold(personOf(cells, heading.columns)?.name ?? "");
  const titleOfPeople = whoOf(heading.header);
  let current = { heading, body: [] as Line[] };
  const tables = [current];
  for (const line of await bodyOf(table, heading.index)) {
    const isHeader = !!titleOfPeople && whoOf(line.cells) === titleOfPeople;
    if (isHeader && line.cells.join() !== current.heading.header.join()) {
      current = { heading: { ...heading, index: line.line - 1, header: line.cells }, body: [] };
      tables.push(current);
    } else current.body.push(line);
  }
  return tables.map((one) => sortRows(one.body, one.heading, aboveIn(table, heading)));
}

/** Whether people come up again and again, as in a table with a row for each test. */
export function repeatsPeople(lines: SheetRows["lines"]): boolean {
  const people = new Set(lines.map(({ person }) => person.email ?? person.id ?? labelOf(person)));
  return lines.length >= 4 && people.size <= 0.6 * lines.length;
}
