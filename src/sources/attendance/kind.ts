import { at, count } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { isoTime } from "../../core/time.ts";
import { cleanText, textOf } from "../../read/cells.ts";
import { isOverfull, labelsOf, OVERFULL, ownLabelOf, type Row, type Table } from "../../read/table.ts";
import { peopleAccount } from "../accounts.ts";
import type { InputKind, KindContext, Offered, SkipCode } from "../kind.ts";
import { parseFileName } from "../moodle/file-name.ts";
import { recognisedColumns } from "../moodle/header.ts";
import { hasAny } from "../moodle/recognise.ts";
import type { Presence, Register } from "../register.ts";
import { recordColumns } from "../sheets/contacted-columns.ts";
import { type Heading, type InputContext, sheetContext } from "../sheets/context.ts";
import { withoutSlip } from "../sheets/date-slips.ts";
import { annotatedMark, asksIfExcused, speaksOfExcuse } from "../sheets/excuse-words.ts";
import { KnownPeople } from "../sheets/known-people.ts";
import { namesAttendance, namesRegister } from "../sheets/mark-words.ts";
import { warnOfNameless } from "../sheets/nameless-rows.ts";
import { withRowsAbove } from "../sheets/over-header.ts";
import { isPlainExcuse, isPlainWithdrawal, namesExcuses, namesOnlyClasses } from "../sheets/plain-words.ts";
import { rowRemarks } from "../sheets/row-remarks.ts";
import type { Column } from "../sheets/sheet-columns.ts";
import { sheetColumns } from "../sheets/sheet-columns.ts";
import type { SheetRows } from "../sheets/sheet-rows.ts";
import { firstRows, sheetRows, titlesOf, withPeople } from "../sheets/sheet-rows.ts";
import { warnOfColours } from "../sheets/sheet-warnings.ts";
import { groupColumns, stopsAt } from "../sheets/still-to-mark.ts";
import { classTimes, type Dated, datedColumns, keptApart } from "./classes.ts";
import { inOneStyle, type Reading, readingOf } from "./direction.ts";
import { fromLongLayout } from "./layouts.ts";
import { legendIn, type Meanings, meaningOfKey, redefinedSigns, TICKS, tokenOf, YES_OR_NO } from "./mark-words.ts";
import { isStatus, pluginMeanings } from "./plugin-marks.ts";
import { recognise, tokensIn } from "./recognise.ts";
import { undatedClasses, warnOfBlanks, warnOfUnknown, warnOfUnrecorded } from "./unused.ts";

/** Meetings that nobody has to come to. */
const BY_CHOICE =
  /\b(optional|voluntary|club|society|revision|drop.?in|office hours?|extra.?curricular|opcional|facultati\w+|freiwillig\w*)\b/i;

/** What stands over one column, in the rows above the header that are more than a title. */
const saidOver = ({ head }: Table, { index }: Heading, column: number): string[] =>
  head.slice(0, index).flatMap((row) => (new Set(row.map(cleanText).filter(Boolean)).size > 1 && row[column]) || []);

/** Ticks may be for homework or fees, so they need a name with no other word. Initials are for meetings of some sort. */
function isOfSomethingElse(
  table: Table,
  heading: Heading,
  columns: Column[],
  { courseNames = [] }: InputContext,
): boolean {
  const ofOneClass = datedColumns(columns).flatMap(({ index }) => saidOver(table, heading, index));
  const titles = titlesOf(table, heading).filter((title) => !ofOneClass.includes(title));
  if (titles.some((title) => BY_CHOICE.test(title.replaceAll("_", " ")))) return true;
  const signs = datedColumns(columns).flatMap(({ cells }) => tokensIn(cells));
  const areTicks = signs.length > 0 && signs.every((sign) => TICKS.has(sign) || YES_OR_NO.has(sign) || sign === "x");
  const [own, above] = [ownLabelOf(table), table.head.slice(0, heading.index + 1).flat()];
  const isVouchedFor = namesAttendance(own) || above.some(namesAttendance) || legendIn(table.head.flat()).size > 0;
  return areTicks && !isVouchedFor && !namesOnlyClasses(own, courseNames);
}

function pluginReading(dated: Dated[], { header }: Heading, legend: Meanings): Reading {
  const tokens = new Set(dated.flatMap(({ cells }) => cells.filter(isStatus).map(tokenOf)));
  const summary = header.slice((dated.findLast(({ cells }) => cells.some(isStatus))?.index ?? 0) + 1);
  return { meanings: pluginMeanings(tokens, summary, legend), blanks: [], isInDoubt: false };
}

/** An export made with remarks has each in a column with no header, after its class. Some are the plugin's own. */
function remarkBeside(cells: Row, column: number, { header }: Heading): string {
  const text = header[column + 1]?.trim() ? "" : cleanText(cells[column + 1]);
  return /recorded$/i.test(text) || isStatus(text) ? "" : text;
}

/** An export's rows with only what the teacher has added: words, under a header after the classes. */
function addedTo(rows: SheetRows, dated: Dated[]): SheetRows {
  const isAdded = (cell: string, column: number): boolean =>
    column > (dated.at(-1)?.index ?? 0) && !!rows.heading.header[column]?.trim() && /\p{L}/u.test(cell);
  const lines = rows.lines.map((line) => ({
    ...line,
    cells: line.cells.map((cell, column) => (isAdded(cell, column) ? cell : "")),
  }));
  return { ...rows, lines, others: [], nameless: [], above: [] };
}

/** How many of a row's absences a column headed like "Excused" counts, beyond those that are marked so. */
function countedAsExcused(cells: Row, marks: (Presence | null)[], { header }: Heading): number {
  const total = Number(cells[header.findIndex(asksIfExcused)]) || 0;
  return total - count(marks, (mark) => mark === "excused");
}

function typedReading(dated: Dated[], table: Table, heading: Heading, legend: Meanings): Reading {
  const grid = dated.map(({ cells }) => cells.map((cell) => tokensIn([cell])[0] ?? ""));
  const above = table.head.slice(0, heading.index).flat();
  const titles = [
    ...labelsOf(table),
    ...above.filter((cell) => !cell.includes("=")),
    ...dated.map((column) => column.name),
  ];
  return readingOf(grid, legend, titles);
}

/** Under "Week 1" and "Week 2", the classes' dates may be in a row above the header. */
const withDatesAbove = (rows: SheetRows, { head }: Table, context: InputContext): SheetRows => ({
  ...withRowsAbove(rows, head.slice(0, rows.heading.index), context),
  heading: rows.heading,
});

async function readRegister(
  table: Table,
  heading: Heading,
  isExport: boolean,
  context: InputContext,
): Promise<Register> {
  const file = table.name;
  const rows = withDatesAbove(await sheetRows(table, heading), table, context);
  const pushedAside = rows.lines.find(({ cells }) => isOverfull(table, cells, heading.header));
  if (pushedAside) throw new ClassheatError(`${file}:${pushedAside.line}: ${OVERFULL}`);
  const everyCell = [...table.head, ...[...rows.lines, ...rows.others].map(({ cells }) => cells)].flat();
  const legend = legendIn(everyCell);
  // The plugin also writes notes on enrolment, and remarks, among its statuses.
  const isMark = (cell: string): boolean => (isExport ? isStatus(cell) : tokensIn([cell]).length > 0);
  // The newest class may have no header yet.
  const width = rows.lines.reduce((most, { cells }) => Math.max(most, cells.length), heading.header.length);
  const header = Array.from({ length: width }, (_, place) => heading.header[place] ?? "");
  const all = sheetColumns({ ...heading, header }, rows, context);
  const dated = inOneStyle(
    datedColumns(all).filter(({ name, index }) => !BY_CHOICE.test([name, ...saidOver(table, heading, index)].join())),
    legend,
  );
  const reading = isExport ? pluginReading(dated, heading, legend) : typedReading(dated, table, heading, legend);
  const { blanks } = reading;
  const redefined = isExport ? [] : redefinedSigns(everyCell);
  const meanings = new Map([...reading.meanings].filter(([sign]) => !redefined.includes(sign)));
  // A cell with words of the teacher's own is the mark before them, or an absence that they plainly excuse.
  const meaningOf = (cell: string): Presence | undefined =>
    meanings.get(tokenOf(cell)) ??
    (meaningOfKey(annotatedMark(cell)?.words.replace(")", "") ?? "") === "present" ? "present" : undefined) ??
    meanings.get(tokenOf(annotatedMark(cell)?.mark ?? cell)) ??
    (isPlainExcuse(cell) || isPlainWithdrawal(cell) ? "absent" : undefined);
  const wordsIn = (cell = ""): string => (meanings.has(tokenOf(cell)) ? "" : (annotatedMark(cell)?.words ?? cell));
  // Where blanks are absences, those below the row at which the ticks stop are not taken yet.
  const takenRows = dated.map(({ cells }, place) => (blanks[place] === "absent" ? stopsAt(cells) : cells.length));
  // Words such as "in hospital" stand for the blanks after them too.
  const followsExcuse = (place: number, row: number): boolean =>
    speaksOfExcuse(wordsIn(dated.findLast(({ cells }, one) => one < place && cells[row]?.trim())?.cells[row]));
  const markIn = (cell: string, place: number, row: number): Presence | null => {
    if (cell.trim()) return meaningOf(cell) ?? null;
    const blank = row < at(takenRows, place) ? (blanks[place] ?? null) : null;
    return blank === "absent" && followsExcuse(place, row) ? null : blank;
  };
  const columns = dated.flatMap((column, place) =>
    column.cells.some(isMark) || blanks[place]
      ? { ...column, marks: column.cells.map((cell, row) => markIn(cell, place, row)) }
      : [],
  );
  const isUsable = isExport || columns.some(({ marks }) => marks.includes("present"));
  if (reading.isInDoubt) context.notices.warn("unread-attendance/direction", { file });
  else if (!isUsable) context.notices.warn("unread-attendance/nobody-present", { file });
  if (!isUsable) return { file, classes: [], rows: [] };
  if (isExport) warnOfUnrecorded(file, rows.lines, columns, context.notices);
  warnOfUnknown(file, rows.lines, columns, (cell) => isMark(cell) && !meaningOf(cell), context.notices);
  const isSign = (cell: string, column: number): boolean =>
    columns.some(({ index }) => index === column) && !!meaningOf(cell);
  warnOfColours(file, rows, context.notices);
  warnOfNameless(file, rows.nameless, isSign, context.notices);

  const [groupColumn = -1] = groupColumns(heading);
  const undated = isExport ? [] : undatedClasses(all, columns, meaningOf);
  if (undated.length) context.notices.warn("unread-attendance/undated", { file, personal: undated });

  const times = classTimes(file, columns, context);
  const readable = columns.filter((_, place) => times[place] !== null);
  const classes = times.filter((time) => time !== null);
  const remarks = rowRemarks(isExport ? addedTo(rows, dated) : rows, dated, (cell) => meanings.has(tokenOf(cell)));
  const register: Register = {
    file,
    byMoodle: isExport,
    classes: isExport ? classes : keptApart(withoutSlip(file, classes, context, true)),
    rows: rows.lines.flatMap(({ person, line, cells }, row) => {
      if (!remarks[row] && !columns.some(({ marks, index }) => marks[row] || isMark(cells[index] ?? ""))) return [];
      // An empty row with a word such as "remote" is for someone who is not expected.
      const isUnmarked =
        !!remarks[row]?.hints && !remarks[row].says && readable.every(({ index }) => !cells[index]?.trim());
      const own = readable.map(({ marks }) => (isUnmarked ? null : at(marks, row)));
      const beside = readable.map(({ index }, place) =>
        isExport && own[place] === "absent" ? remarkBeside(cells, index, heading) : "",
      );
      const wordsAt = (place: number): string =>
        isExport ? at(beside, place) : wordsIn(cells[at(readable, place).index]);
      const counted = isExport ? 0 : countedAsExcused(cells, own, heading);
      const coversRow =
        ["excused", "left"].includes(remarks[row]?.says ?? "") || counted >= count(own, (mark) => mark === "absent");
      const byRemark = own.map((mark, place) => mark === "absent" && (coversRow || isPlainExcuse(wordsAt(place))));
      const marks = own.map((mark, place) => (byRemark[place] ? "excused" : mark));
      const hints = beside.some((text, place) => !!text && !byRemark[place] && speaksOfExcuse(text));
      const text = [...new Set(beside.filter(Boolean))].join("; ");
      const inPart = counted > 0 && !coversRow ? { line, text: "", hints: true } : null;
      const remark = text ? { line, text, hints } : (inPart ?? remarks[row]);
      return { person, line, marks, byRemark, remark, group: textOf(cells[groupColumn]) };
    }),
  };
  if (!isExport && !reading.isInDoubt) warnOfBlanks(register, rows.lines, readable, context.notices);
  return register;
}

async function read({ table, layout }: Offered, kindContext: KindContext): Promise<Register | SkipCode | null> {
  const isQuizReport = hasAny(layout, "started") && hasAny(layout, "completed");
  const hasOnlyPeople =
    !labelsOf(table).some(namesRegister) && table.head.every((row) => row.length <= recognisedColumns(layout));
  const isOtherExport =
    isQuizReport || hasOnlyPeople || hasAny(layout, "downloaded") || parseFileName(table.name).kind === "log";
  if (isOtherExport) return null;
  const [known, context] = [KnownPeople.in(kindContext.logs), sheetContext(layout, kindContext)];
  const heading = withPeople(table.head, layout, known);

  if (!heading) return null;
  const record = recordColumns(table, heading);
  // Absences that each run from one date to another are sick notes, whatever their column of yes and no looks like.
  const hasPeriods = !!record && record.excusedFrom >= 0 && record.excused >= 0;
  if (record?.isOfAbsences && (hasPeriods || (record.date >= 0 && labelsOf(table).some(namesExcuses)))) return null;
  const columns = sheetColumns(
    heading,
    withDatesAbove(await firstRows(table, heading), table, context),
    context,
    kindContext.marks,
  );
  const verdict = recognise(table, heading, columns, legendIn(table.head.flat()));
  if (!verdict) return null;
  if (verdict !== "plugin" && verdict !== "may-be-marks" && isOfSomethingElse(table, heading, columns, context)) {
    context.notices.warn("unread-attendance/optional", { file: table.name });
    return "unknown-header";
  }
  const gathered = verdict === "layout" && !table.hidden ? await fromLongLayout({ table, heading }, context) : null;
  if (gathered) return readRegister(gathered.table, gathered.heading, false, context);
  // A list of days off has no column that says who came.
  if (verdict === "layout" && record?.isOfAbsences && record.date >= 0 && heading.header.some(asksIfExcused))
    return null;
  const isRegister = verdict === "plugin" || verdict === "typed";
  if (isRegister && !table.hidden) return readRegister(table, heading, verdict === "plugin", context);
  context.notices.warn(`unread-attendance/${isRegister ? "hidden" : verdict}`, { file: table.name });
  return null;
}

const peopleIn = ({ rows }: Register): Register["rows"][number]["person"][] => rows.map(({ person }) => person);

/** The Attendance plugin's export, or a teacher's table of who came on each date. */
export const registerKind: InputKind<Register> = {
  read,
  account(register) {
    const [first, ...later] = register.classes.toSorted((a, b) => a - b).map(isoTime);
    return { ...peopleAccount(register.file, "attendance", peopleIn(register)), first, last: later.at(-1) ?? first };
  },
  people: peopleIn,
  register: (register) => register,
};
