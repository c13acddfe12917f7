import { count, leaders } from "../../core/collections.ts";
import { fold, spacedWords } from "../../core/text.ts";
import type { Time } from "../../core/time.ts";
import { cleanText, isBlank } from "../../read/cells.ts";
import { HEAD_ROWS } from "../../read/table.ts";
import { peopleAccount } from "../accounts.ts";
import type { InputKind, KindContext, Offered } from "../kind.ts";
import { parseFileName } from "../moodle/file-name.ts";
import type { PersonRef } from "../people.ts";
import { personColumns, recordColumns } from "./contacted-columns.ts";
import { NOTE_HEADER, RECORD_FILE } from "./contacted-words.ts";
import { type InputContext, sheetContext } from "./context.ts";
import { asksDecision, grants } from "./excuse-words.ts";
import { namesBirth, namesMark, namesResit } from "./mark-words.ts";
import type { Remarked } from "./row-remarks.ts";
import { type Column, sheetColumns } from "./sheet-columns.ts";
import { firstRows, type SheetRows, sheetRows } from "./sheet-rows.ts";
import { isNameOfTest } from "./test-names.ts";
import { parseTitle } from "./test-title.ts";
import { looseDates } from "./typed-dates.ts";

/** A date in a student's own row, which may be when they will sit a test. */
export interface Booking {
  person: PersonRef;
  line: number;
  date: Time;
  /** Words that may say which test it is for. */
  about: string;
  /** In a sheet of marks, its tests, the nearest to the date first. */
  beside?: string[];
}

/** A table with no marks that says who will sit a test when. */
export interface BookingList {
  file: string;
  bookings: Booking[];
  remarked: Remarked[];
}

const DATE_TITLE = /date|when|slot|fecha|datum|termin|data|日/;
const SAYS_WHEN_OR_WHERE = /(date|when|slot|time|room|seat)$|^(date|fecha|datum)/;
/** In such a list, a date may be the day of a talk about the work. */
const NO_SITTING = /assignment|missing|outstanding|overdue|to.?do|meeting|chase|remind|follow|tutorial|call/i;
/** Beside such words, a date is that of a talk with the student. */
const TALK = /\b(see (me|him|her|them)|meet(ing)?|chase|remind|follow.?up|tutorial|call|ring|phone|email|parents?)\b/i;
const SLOTS = /\b(slots?|bookings?|times|schedule|timetable)\b/gi;

/** The last date in a cell, which may hold words too, as in "moved to 18 Nov, room 4". */
export function dateIn(cell: string, context: InputContext): string | null {
  const parts = /\d/.test(cell) ? cell.split(/[,;](?! ?\d{4})| (?:at|in|to) /) : [];
  return parts.map((part) => parseTitle(part.replace(/(?<=\p{L})\.$/u, ""), context).date).findLast(Boolean) ?? null;
}

/** The date in each of a column's cells. "18/11" is a mark, unless its title says otherwise. */
function datesIn({ name, cells, numbers }: Column, context: InputContext): (Time | null)[] {
  if (namesBirth(name) || (numbers.length && !DATE_TITLE.test(fold(name)))) return [];
  const texts = cells.map((cell) => dateIn(cell, context));
  return looseDates(texts, context);
}

/** The dates beside a sheet's marks. A column that is still to come for most who have marks is about something else. */
export function bookingsBeside(
  marks: Column[],
  columns: Column[],
  { lines }: SheetRows,
  context: InputContext,
): Booking[] {
  const others = columns.filter(({ index }) => !marks.some((mark) => mark.index === index));
  return others.flatMap((column) => {
    const dates = datesIn(column, context);
    const distance = ({ index }: Column): number => (index < column.index ? column.index - index : index);
    const nearest = marks.toSorted((a, b) => distance(a) - distance(b));
    const marked = [...lines.keys()].filter((row) => typeof nearest[0]?.numbers[row] === "number");
    const isAhead = (row: number): boolean => (dates[row] ?? 0) > (context.span?.to ?? Infinity);
    if (count(marked, isAhead) > marked.length / 2) return [];
    const beside = nearest.map(({ name }) => name);
    return lines.flatMap(({ person, line }, row) => {
      const date = dates[row];
      if (!date || TALK.test(`${column.name} ${column.cells[row]}`)) return [];
      const named = nearest.find(({ name }) => spacedWords(column.cells[row] ?? "").includes(spacedWords(name)));
      return { person, line, date, about: named?.name ?? column.name, beside };
    });
  });
}

const namesSitting = (title: string): boolean => isNameOfTest(title.replace(SLOTS, "").replace(/\bdates?\b/i, ""));

/** Whether a table's name or header speaks of make-ups or of a test, and it is no record of contacts or excuses. */
function mayBookTests({ table, layout }: Offered): boolean {
  const { kind, stem } = parseFileName(table.name);
  if (kind || table.hidden || RECORD_FILE.test(fold(table.name)) || !personColumns(layout).length) return false;
  const speaksOfTests = [stem, ...layout.header].some((title) => namesResit(title) || namesSitting(title));
  return speaksOfTests && (recordColumns(table, layout)?.excused ?? -1) < 0;
}

/** Whether a column is for marks, going by its title and the `whole` of its cells or only the first. */
function holdsMarks({ name, date, maximum, cells, numbers, scale }: Column, whole: boolean): boolean {
  if (SAYS_WHEN_OR_WHERE.test(fold(name))) return false;
  const saysMark = namesMark(name) && !NOTE_HEADER.test(fold(name));
  const isTitledSo = saysMark || !!maximum || (isNameOfTest(name) && (!!date || /\d/.test(name)));
  return numbers.length > 0 || !!scale || (isTitledSo && (!whole || cells.some((cell) => !isBlank(cell))));
}

const latestIn = (dates: (Time | null)[]): Time => dates.reduce<Time>((most, date) => Math.max(most, date ?? 0), 0);

/** Takes a list of make-ups, or any list about a test with a date still to come. One with no date gets a warning. */
async function read(offered: Offered, kindContext: KindContext): Promise<BookingList | null> {
  if (!mayBookTests(offered)) return null;
  const { table, layout } = offered;
  const context = sheetContext(layout, kindContext);
  const columnsOf = (rows: SheetRows): Column[] => sheetColumns(layout, rows, context);
  const sample = columnsOf(await firstRows(table, layout));
  if (sample.some((column) => holdsMarks(column, table.head.length < HEAD_ROWS))) return null;
  const ofFile = parseTitle(parseFileName(table.name).stem, context);
  const lastDayIn = (column: Column): Time => latestIn(datesIn(column, context));
  const [when] = leaders(
    sample.filter((column) => lastDayIn(column) || DATE_TITLE.test(fold(column.name))),
    lastDayIn,
  );
  const [fileDate = null] = when ? [] : looseDates([ofFile.date], context);
  const days = (when ? datesIn(when, context) : [fileDate]).filter((day) => day !== null);
  const ahead = count(days, (day) => day > (context.span?.to ?? Infinity));
  const isOfMakeUps = [ofFile.name, when?.name ?? ""].some(namesResit);
  // With notes beside its dates, it may as well be a record of contacts.
  const isList = recordColumns(table, layout) ? ahead > (isOfMakeUps ? 0 : days.length / 2) : isOfMakeUps || ahead > 0;
  if (!isList) return null;

  const rows = await sheetRows(table, layout);
  const columns = columnsOf(rows);
  const own = columns.find(({ index }) => index === when?.index);
  const others = columns.filter((column) => column !== own);
  const dates = own ? datesIn(own, context) : [];
  const ofTests = others.find(({ name }) => isNameOfTest(name) && !namesResit(name));
  const notes = others.find(({ name }) => NOTE_HEADER.test(fold(name)));
  const decisions = others.filter(({ name }) => asksDecision(name));
  const otherDates = others.map((column) => datesIn(column, context));
  const titles = `${ofFile.name} ${own?.name ?? ""} ${ofTests?.name ?? ""}`;
  const isOfSittings = isOfMakeUps || !NO_SITTING.test(titles);
  const list: BookingList = { file: table.name, bookings: [], remarked: [] };
  for (const [row, { person, line }] of rows.lines.entries()) {
    const textUnder = (column?: Column): string => cleanText(column?.cells[row]).replace(/T00:00:00$/, "");
    const [date, test, typed] = [dates[row] ?? fileDate, textUnder(ofTests), textUnder(own)];
    const isGranted = decisions.every((column) => grants(column.name, textUnder(column)));
    if (date && isGranted && isOfSittings)
      list.bookings.push({ person, line, date, about: test || `${ofFile.name} ${own?.name ?? ""}` });
    const text = [test, own ? `${own.name}: ${typed || "–"}` : ofFile.name, textUnder(notes)]
      .filter(Boolean)
      .join(", ");
    // A list of the whole class has an empty row for those who need no make-up.
    if (typed || test || !own) list.remarked.push({ person, remark: { line, text, hints: !date || !isOfSittings } });
    for (const [place, column] of others.entries()) {
      const isAhead = (otherDates[place]?.[row] ?? 0) > (context.span?.to ?? Infinity);
      const remark = { line, text: `${column.name}: ${textUnder(column)}`, hints: true, column: column.name };
      if (isAhead && column !== notes) list.remarked.push({ person, remark });
    }
  }
  return list;
}

const peopleOf = ({ remarked }: BookingList): PersonRef[] => remarked.map(({ person }) => person);

export const bookingsKind: InputKind<BookingList> = {
  read,
  account: (list) => peopleAccount(list.file, "extensions", peopleOf(list)),
  people: peopleOf,
};
