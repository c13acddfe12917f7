import { entry, range } from "../../core/collections.ts";
import { cleanText } from "../../read/cells.ts";
import { bodyOf, isEmptyRow, type Line, type Row, type Table, withLines } from "../../read/table.ts";
import { identityOf, personOf } from "../people.ts";
import type { Presence } from "../register.ts";
import type { Heading, InputContext } from "../sheets/context.ts";
import { asksIfExcused, isYes } from "../sheets/excuse-words.ts";
import { warnOfNameless, withNamesCarried } from "../sheets/nameless-rows.ts";
import { isPlainExcuse } from "../sheets/plain-words.ts";
import { holdDates } from "../sheets/test-title.ts";
import { LETTERS, tokenOf, WORDS } from "./mark-words.ts";
import { isCalledRegister, showAttendance } from "./recognise.ts";

// Turns a register that is laid out otherwise into one with a row for each student and a column for each date.

export interface Laid {
  table: Table;
  heading: Heading;
}

const ASKS_NOTE = /^note (received|provided|seen|from (a )?(parent|home))/i;

const meaningOf = (cell: string): Presence | undefined => WORDS.get(tokenOf(cell)) ?? LETTERS.get(tokenOf(cell));

/** A register with a row for each student at each class, such as Date, Name, Status. Null for any other table. */
export async function fromLongLayout({ table, heading }: Laid, context: InputContext): Promise<Laid | null> {
  const { header, index, columns } = heading;
  const first = table.head.slice(index + 1).filter((row) => !isEmptyRow(row));
  const cellsIn = (column: number): string[] => first.map((row) => row[column] ?? "");
  const ticks = header.findIndex((title) => asksIfExcused(title) || ASKS_NOTE.test(title));
  const showing = (isCalled: boolean): number[] =>
    range(header.length).filter((column) => column !== ticks && showAttendance(cellsIn(column), isCalled));
  // Beside a column of words or initials, ones may number the periods of a day.
  const statuses = showing(false).length ? showing(false) : showing(isCalledRegister(table, heading));
  const [status] = statuses;
  if (status === undefined || statuses.length > 1) return null;
  const date = range(header.length).find((column) => holdDates(cellsIn(column), context));
  if (date === undefined) return null;

  const { firstName, lastName, fullName, email, id, idNumber, groups } = columns;
  const kept = [firstName, lastName, fullName, email, id, idNumber, groups];
  const aboutPerson = (cells: Row): Row => header.map((_, place) => (kept.includes(place) ? (cells[place] ?? "") : ""));
  const dates = new Set<string>();
  const people = new Map<string, Line & { marks: Map<string, string> }>();
  let day = "";
  const rows = withNamesCarried(await bodyOf(table, index), heading, date);
  const nameless = rows.filter(({ cells }) => !personOf(cells, columns));
  warnOfNameless(table.name, nameless, (_, column) => column === status, context.notices);
  for (const { cells, line } of rows) {
    // A date may be typed only on the first row of its class.
    day = cleanText(cells[date]) || day;
    const [person, sign] = [personOf(cells, columns), cells[status] ?? ""];
    if (!person || !sign.trim() || sign === header[status]) continue;
    dates.add(day);
    const { marks } = entry(people, identityOf(person), () => ({ cells: aboutPerson(cells), line, marks: new Map() }));
    const hasReason = cells.some((cell, place) => place !== status && !kept.includes(place) && isPlainExcuse(cell));
    const hasExcuse = ticks < 0 ? hasReason : isYes(cells[ticks] ?? "");
    const came = ["present", "late"].includes(meaningOf(marks.get(day) ?? "") ?? "");
    const isAway = meaningOf(sign) === "absent" || tokenOf(sign) === "a";
    if (!came) marks.set(day, isAway && hasExcuse ? "excused" : sign);
  }
  const top = [...aboutPerson(header), ...dates];
  const body = [...people.values()].map(({ cells, line, marks }) => ({
    line,
    cells: [...cells, ...[...dates].map((one) => marks.get(one) ?? "")],
  }));
  const above = [...table.head.slice(0, index), top].map((cells, row) => ({ cells, line: row + 1 }));
  return { table: withLines(table, [...above, ...body]), heading: { ...heading, header: top } };
}
