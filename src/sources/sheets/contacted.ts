import { count, groupBy } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { fold, quoted } from "../../core/text.ts";
import { endOfDay, WEEK } from "../../core/time.ts";
import { cleanText, isBlank } from "../../read/cells.ts";
import { Problems } from "../../read/problems.ts";
import { bodyOf, type Line, labelsOf, ownLabelOf } from "../../read/table.ts";
import { peopleAccount } from "../accounts.ts";
import type { InputFile } from "../files.ts";
import type { InputKind, KindContext, Offered } from "../kind.ts";
import { identityOf, type PersonRef, personOf } from "../people.ts";
import { personColumns, type RecordColumns, recordColumns } from "./contacted-columns.ts";
import { periodIn, RecordDates, swappedBack } from "./contacted-dates.ts";
import { type Entry, type RecordLayout, RecordRow } from "./contacted-row.ts";
import { CALLED_RECORD, CONTACTS_FILE, DETAILS, HEADS_CONTACT, TO_DO } from "./contacted-words.ts";
import { type InputContext, sheetContext } from "./context.ts";
import { namesAttendance } from "./mark-words.ts";
import { namesExcuses, namesOnlyAbsences } from "./plain-words.ts";
import { unsettledIn } from "./unsettled.ts";

/** The teacher's own record of whom they wrote to. */
export interface ContactRecord {
  file: string;
  /** It serves all the courses of a batch. */
  shared: boolean;
  /** `hasNamesakes` marks a shared row whose name fits different people in different courses. */
  rows: (Entry & { person: PersonRef; line: number; hasNamesakes?: boolean })[];
}

const FEWEST_SINGLE_DAYS = 3;
/** An empty last day this long after the first has been forgotten. */
const OPEN_FOR = 4 * WEEK;
const TAKES_A_DAY = /\b(dentist|appointment|funeral|interview)\b/i;

export const rowKey = (file: string, line: number): string => `${file}:${line}`;

function datesOf(lines: Line[], columns: RecordColumns, { layout }: Offered, context: KindContext): RecordDates {
  const rows = lines.map(({ cells }) => ({
    contact: cleanText(cells[columns.date]),
    start: cleanText(cells[columns.excusedFrom]),
    end: cleanText(cells[columns.excused]),
  }));
  const texts = rows.flatMap((row) => Object.values(row)).flatMap((text) => periodIn(text) ?? text);
  const { span, months, dateOrder, logOrder } = sheetContext(layout, context);
  // Month names are chosen by whole dates, so each text gets a year if it has none.
  const monthOf = months([...texts.map((text) => (/\d{4}/.test(text) ? text : `${text} 2000`)), "1 any 2000"], true);
  return new RecordDates(rows, { span, monthOf, given: dateOrder, logOrder });
}

function checkHeader({ table, layout }: Offered, { date, note, excused }: RecordColumns): void {
  if (personColumns(layout).length && Math.max(date, note, excused) >= 0) return;
  const index = Math.max(0, layout.index);
  throw new ClassheatError(
    `${table.name}:${index + 1}: cannot read ${quoted(table.head[index]?.join(",") ?? "")} as the header of a record of contacts. Head its columns student, date, note and excused until.`,
  );
}

/**
 * The rows, with each absence that has no last day running to the end of the log. It is one day if its reason says so, if the student has a later
 * row, or if several rows and most of the list are so.
 */
function withOpenEnds(
  file: string,
  rows: ContactRecord["rows"],
  { span, notices }: InputContext,
): ContactRecord["rows"] {
  const open = count(rows, ({ openFrom }) => openFrom);
  const meansOneDay = open >= FEWEST_SINGLE_DAYS && open > rows.length / 2;
  const lines: number[] = [];
  const closed = rows.map((row) => {
    const { openFrom: from, person } = row;
    if (!from || !span) return row;
    const isLater = (other: typeof row): boolean =>
      identityOf(other.person) === identityOf(person) && (other.openFrom ?? other.excusedFrom ?? 0) > from;
    const mayBeOver = meansOneDay || TAKES_A_DAY.test(row.text) || from < span.to - OPEN_FOR;
    const isOneDay = rows.some(isLater) || (mayBeOver && !row.isStillAway);
    if (!isOneDay) lines.push(row.line);
    return { ...row, excusedFrom: from, excusedUntil: endOfDay(isOneDay ? from : Math.max(from, span.to)) };
  });
  if (lines.length) notices.warn("odd-excuse/no-end", { file, lines });
  return closed;
}

async function readRecord(
  offered: Offered & Pick<InputFile, "namesakeRows">,
  columns: RecordColumns,
  context: KindContext,
): Promise<ContactRecord> {
  const { table, layout, shared = false } = offered;
  const file = shared ? `../${table.name}` : table.name;
  const namesakeRows = new Set(offered.namesakeRows);
  checkHeader(offered, columns);
  const body = (await bodyOf(table, layout.index)).filter(({ cells }) => cells.join() !== layout.header.join());
  const restored = swappedBack(body, sheetContext(layout, context).span);
  if (restored) context.notices.infer("date-order/swapped", { file });
  const { rows: lines, unsettled } = unsettledIn(offered, restored ?? body);
  const record: RecordLayout = {
    file,
    isOfExcuses: labelsOf(table).some(namesExcuses),
    isOfSomethingElse: !namesOnlyAbsences(ownLabelOf(table), sheetContext(layout, context).courseNames ?? []),
    unsettled,
    columns,
    header: layout.header,
    dates: datesOf(lines, columns, offered, context),
  };
  const who = { ...layout.columns, id: layout.columns.id ?? layout.columns.username };
  const problems = new Problems(file);
  const rows: ContactRecord["rows"] = [];
  for (const { cells, line } of lines) {
    const row = new RecordRow({ cells, line }, record);
    row.checkIsSplit(personColumns(layout));
    const entry = row.read();
    const { date, text, excusedUntil, hintsAtExcuse } = entry;
    const person = personOf(row.cells, who);
    const typedDate = row.deniesContact() ? "" : cleanText(row.cells[columns.date]);
    const saysNothing = !text && excusedUntil === null && !hintsAtExcuse;
    // A copy of a report's table or of a download has a row for everyone, filled in or not.
    const listsEveryone = table.isOwnCopy || table.addedColumns;
    const needsNoDate = columns.date < 0 || columns.isOfAbsences || (listsEveryone && isBlank(typedDate));
    if (saysNothing && (needsNoDate || row.deniesContact())) continue;
    const lacksDate =
      date === null && !columns.isOfAbsences && excusedUntil === null && (saysNothing || !isBlank(typedDate));
    if (!person) {
      const [value, remedy] = [cells.join(" "), "Put a name, email or Moodle id in the student column."];
      if (excusedUntil !== null) throw row.refusal(`the excuse ${quoted(value)} names nobody. ${remedy}`);
      problems.add({ line, value, expected: "a note, since it names nobody", remedy });
    } else if (lacksDate)
      problems.add({ line, value: typedDate, expected: "a date", remedy: "Write it as YYYY-MM-DD." });
    else rows.push({ person, line, ...entry, hasNamesakes: namesakeRows.has(rowKey(file, line)) });
  }
  problems.settleCells(lines.length, context.notices);
  const unexcused = rows.filter(({ excusedUntil, openFrom }) => columns.isOfAbsences && !excusedUntil && !openFrom);
  const byPerson = [...groupBy(unexcused, ({ person }) => identityOf(person)).values()];
  if (labelsOf(table).some(namesAttendance) && byPerson.some(({ length }) => length >= FEWEST_SINGLE_DAYS))
    context.notices.warn("unread-attendance/layout", { file });
  return { file, shared, rows: withOpenEnds(file, rows, sheetContext(layout, context)) };
}

const peopleOf = ({ rows }: ContactRecord): PersonRef[] => rows.map(({ person }) => person);

/** A timetable has names, dates and notes too, so a record with no column for excuses must be called or headed like one. */
function isPlainlyRecord({ table, layout }: Offered, { date, excused, isOfAbsences }: RecordColumns): boolean {
  if (excused >= 0 || isOfAbsences || date < 0 || table.isOwnCopy || table.addedColumns) return true;
  const [labels, titles] = [labelsOf(table).map(fold), layout.header.map(fold)];
  const hasOwnHeader = titles.join() === "student,date,note" || titles.some((title) => HEADS_CONTACT.test(title));
  const isOfDetails = titles.some((title) => DETAILS.test(title)) && !CONTACTS_FILE.test(fold(table.name));
  return (
    !isOfDetails &&
    !labels.some((label) => TO_DO.test(label)) &&
    (hasOwnHeader || labels.some((label) => CALLED_RECORD.test(label)))
  );
}

export const contactedKind: InputKind<ContactRecord> = {
  async read(offered, context) {
    const columns = recordColumns(offered.table, offered.layout);
    if (!columns || isPlainlyRecord(offered, columns)) return columns && readRecord(offered, columns, context);
    context.notices.warn("unused-sheet/contacts", { file: offered.table.name });
    return null;
  },
  account: (record) => peopleAccount(record.file, "contacted", peopleOf(record)),
  people: peopleOf,
};
