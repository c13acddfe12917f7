import { groupBy } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import type { Span, Time } from "../../core/time.ts";
import { cleanText, detached, isBlank } from "../../read/cells.ts";
import { DateColumn } from "../../read/date-column.ts";
import { Problems } from "../../read/problems.ts";
import { bodyOf, eachRow, isEmptyRow, type Row, type Table } from "../../read/table.ts";
import type { InputContext } from "../../sources/sheets/context.ts";
import { typedDates } from "../../sources/sheets/typed-dates.ts";
import { findColumns } from "../columns.ts";

/** Someone arriving at a page of an e-book. */
export interface EbookTurn {
  user: string;
  material: string;
  page: number;
  time: Time;
  /** A role column calls them a teacher. */
  teacher: boolean;
}

const HEADERS = {
  user: /^(user|userid|student|studentid|name)$/,
  material: /^(material|materialid|contentsid|contentid|content|book)$/,
  page: /^(page|pageno|pagenumber)$/,
  time: /^(time|eventtime|timestamp|datetime)$/,
  operation: /^(operationname|operation)$/,
  role: /^role$/,
};
const LECTURES = { lecture: /^lecture$/, start: /^start(time)?$/, end: /^end(time)?$/ };
const TEACHER = /teacher|instructor|lecturer|professor|staff/i;

export const isEbookLog = (head: Row[]): boolean => findColumns(head, HEADERS, ["user", "page", "time"]) !== null;
export const isLectureTimes = (head: Row[]): boolean =>
  findColumns(head, LECTURES, ["lecture", "start", "end"]) !== null;

/** BookRoll gives the page on which an action was made. A jump's destination shows only in the reader's next row. */
function toDestinations(turns: (EbookTurn & { operation: string })[]): void {
  for (const own of groupBy(turns, ({ user, material }) => `${user}\n${material}`).values()) {
    own.forEach((turn, index) => {
      if (turn.operation === "NEXT") turn.page++;
      else if (turn.operation === "PREV") turn.page = Math.max(1, turn.page - 1);
      else if (turn.operation.endsWith("JUMP")) turn.page = own[index + 1]?.page ?? turn.page;
    });
  }
}

/** Reads a log of user, material, page and time, or BookRoll's event stream, in order of time. */
export async function readEbookLog(
  table: Table,
  context: Omit<InputContext, "span">,
  fromUnix: (unix: number) => Time,
): Promise<EbookTurn[]> {
  const { index, columns } = findColumns(table.head, HEADERS, ["user", "page", "time"])!;
  const problems = new Problems(table.name);
  const dates = new DateColumn();
  const texts = new Map<string, string>();
  const text = (cell = ""): string =>
    texts.get(cell) ?? texts.set(detached(cell), detached(cleanText(cell))).get(cell)!;
  const rows: (EbookTurn & { operation: string; unix: boolean })[] = [];
  await eachRow(table, index, 0, (row, line) => {
    if (isEmptyRow(row)) return;
    const [pageCell = "", stamp = ""] = [row[columns.page], row[columns.time]];
    const page = isBlank(pageCell) ? Number.NaN : Number(pageCell);
    if (!Number.isInteger(page) || isBlank(row[columns.user]))
      return problems.add({
        line,
        value: pageCell,
        expected: "someone's page number",
        remedy: "Each row needs a user and a whole page number.",
      });
    const unix = /^\d{9,10}(\.\d+)?$/.test(stamp);
    const time = unix ? fromUnix(Math.floor(Number(stamp))) : dates.add(stamp, line);
    if (time < 0)
      return problems.add({
        line,
        value: stamp,
        expected: "a date and time",
        remedy: "Write it as YYYY-MM-DD HH:mm:ss.",
      });
    const user = text(row[columns.user]);
    rows.push({
      user,
      material: text(row[columns.material]) || "The material",
      page,
      time,
      unix,
      teacher: TEACHER.test(row[columns.role] ?? user),
      operation: text(row[columns.operation]).toUpperCase(),
    });
  });
  const total = rows.length + problems.count;
  const timeOf = dates.settle({ ...context, file: table.name, given: context.dateOrder, problems });
  problems.settle(total, context.notices);
  for (const row of rows) if (!row.unix) row.time = timeOf(row.time) ?? -1;
  const turns = rows.filter(({ time }) => time >= 0);
  if (!turns.length)
    throw new ClassheatError(`${table.name}: there are no rows under its header. Export the log again.`);
  // Rows of one second keep the order in which they happened, also in a file that has the newest first.
  if (turns[0]!.time > turns.at(-1)!.time) turns.reverse();
  toDestinations(turns.sort((a, b) => a.time - b.time));
  return turns;
}

/** Reads BookRoll's table of lecture, start time and end time. */
export async function readLectureTimes(table: Table, context: Omit<InputContext, "span">): Promise<Span[]> {
  const { index, columns } = findColumns(table.head, LECTURES, ["lecture", "start", "end"])!;
  const problems = new Problems(table.name);
  const lines = await bodyOf(table, index);
  const cells = lines.flatMap(({ cells: row, line }) =>
    [columns.start, columns.end].map((column) => ({ text: cleanText(row[column]), line, bare: 0 })),
  );
  const times = typedDates(table.name, cells, { ...context, span: null }, problems);
  problems.settle(cells.length, context.notices);
  return lines.flatMap((_, row) =>
    times[2 * row] && times[2 * row + 1] ? [{ from: times[2 * row]!, to: times[2 * row + 1]! - 1 }] : [],
  );
}
