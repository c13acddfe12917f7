import { at, count, entry } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import { DAY } from "../../core/time.ts";
import { textOf } from "../../read/cells.ts";
import { Problems } from "../../read/problems.ts";
import type { Table } from "../../read/table.ts";
import { ownLabelOf } from "../../read/table.ts";
import { scoresAccount } from "../accounts.ts";
import type { InputKind, KindContext, Offered, SkipCode } from "../kind.ts";
import { parseFileName } from "../moodle/file-name.ts";
import { withoutSlip } from "../odd-scores.ts";
import { isOfOtherRun } from "../other-runs.ts";
import { noteOtherRows } from "../remarks.ts";
import { type Entry, entryOfWord, type ScoreItem, type ScoreTable } from "../scores.ts";
import { type Booking, bookingsBeside } from "./bookings.ts";
import { personColumns } from "./contacted-columns.ts";
import { type Heading, type InputContext, sheetContext } from "./context.ts";
import { weighColumns } from "./evidence.ts";
import { speaksOfExtensions } from "./extension-columns.ts";
import { KnownPeople } from "./known-people.ts";
import { checkTitles, warnOfLeftOut } from "./left-out.ts";
import { followMoodle, isKnownTest, nameKey, withoutStaff } from "./moodle-marks.ts";
import { namedAfterTable, withTestsAcross } from "./named-tests.ts";
import { warnOfNameless } from "./nameless-rows.ts";
import { isOutcomes } from "./outcomes.ts";
import { statedAbove, withRowsAbove } from "./over-header.ts";
import { joinQuestions } from "./questions.ts";
import { type Remark, rowRemarks } from "./row-remarks.ts";
import { type Column, sheetColumns } from "./sheet-columns.ts";
import { sheetItems } from "./sheet-items.ts";
import { headOf, repeatsPeople, type SheetRows, sheetTables, titlesOf, withPeople } from "./sheet-rows.ts";
import { warnOfColours, warnOfRowsAbove } from "./sheet-warnings.ts";
import { withTeamMarksShared } from "./team-marks.ts";

/** Marks that a teacher typed: a person in each row and a test in each column. */
export interface ScoreSheet extends ScoreTable {
  /** Each header row starts a table, whose tests are only for the people under it. */
  tables: { rows: number; items: ScoreItem[] }[];
  groups: (string | null)[];
  remarks: (Remark | null)[];
  bookings: Booking[];
  rows: number;
  unreadableRows: number;
  unreadableLines: number[];
}

/** A sheet's tables, each with its own people. */
export function tablesOf({ file, tab, people, tables }: ScoreSheet): ScoreTable[] {
  const rest = [...people];
  return tables.map(({ rows, items }) => ({ file, tab, people: rest.splice(0, rows), items }));
}

type Weighed = SheetRows & ReturnType<typeof weighColumns> & Pick<ScoreSheet, "remarks"> & { columns: Column[] };

/** A table can be read only once, and may be weighed again when the other sheets are known. */
const rowsRead = new WeakMap<Table, Promise<SheetRows[]>>();

/** A test dated this long before the log begins is from another run of the course. */
const LONG_AGO = 120 * DAY;

/** Reads one table's marks, less those from long ago. Where every date is that old, so are the marks that have none. */
function scoreTable(table: Table, weighed: Weighed, problems: Problems, context: InputContext): ScoreTable {
  const { heading, lines, others, columns, marks } = weighed;
  const awaitsMark = (item: ScoreItem, row: number): boolean =>
    weighed.remarks[row]?.says === "handed in" && !!item.questions?.openRows.includes(row);
  const all = sheetItems(marks, { table, heading, lines, others, columns, problems }, context).map((item) => ({
    ...item,
    entries: item.entries.map((one, row): Entry => {
      if (one === 0 && weighed.remarks[row]?.wasAbsent) return "blank";
      return awaitsMark(item, row) ? "unmarked" : one;
    }),
  }));
  const isOld = ({ date }: ScoreItem): boolean => date !== null && date < (context.span?.from ?? 0) - LONG_AGO;
  const isOldTable = all.some(isOld) && all.every((item) => item.date === null || isOld(item));
  const old = all.filter((item, place) => (isOldTable || isOld(item)) && !marks[place]?.settings);
  warnOfLeftOut(
    table.name,
    old.map(({ name }) => ({ name, doubt: "long-ago" })),
    context.notices,
  );
  const items = all.flatMap((item, place) => {
    if (old.includes(item)) return [];
    const isSettled = !item.maximum && marks[place]?.settings?.maximum;
    return isSettled ? item : withoutSlip(table.name, item, lines, context.notices);
  });
  return { file: table.name, people: lines.map(({ person }) => person), items };
}

function scoreSheet(table: Table, heading: Heading, weighed: Weighed[], context: InputContext): ScoreSheet | SkipCode {
  const [lines, marks] = [weighed.flatMap((one) => one.lines), weighed.flatMap((one) => one.marks)];
  checkTitles(table.name, marks);
  warnOfColours(table.name, at(weighed, weighed.length - 1), context.notices);
  noteOtherRows(
    table.name,
    weighed.flatMap(({ others }) => others),
    context.notices,
  );
  warnOfRowsAbove(
    table,
    heading,
    marks.map(({ index }) => index),
    context,
  );
  const isTest = (_: string, column: number): boolean => marks.some(({ index, total }) => index === column && !total);
  warnOfNameless(
    table.name,
    weighed.flatMap(({ nameless }) => nameless),
    isTest,
    context.notices,
  );
  const problems = new Problems(table.name);
  const tables = weighed.map((one) => scoreTable(table, one, problems, context));
  if (!tables.some(({ items }) => items.length)) return "other-course";
  problems.settleCells(lines.length, context.notices);
  const acrossSheet = (item: ScoreItem, own: ScoreTable): ScoreItem => ({
    ...item,
    entries: tables.flatMap((one) => (one === own ? item.entries : one.people.map((): Entry => "blank"))),
  });
  return {
    file: table.name,
    tab: ownLabelOf(table) === table.tab ? table.tab : undefined,
    people: lines.map(({ person }) => person),
    groups: lines.map(({ cells }) => textOf(cells[heading.columns.groups ?? -1])),
    remarks: weighed.flatMap(({ remarks }) => remarks),
    bookings: weighed.flatMap((one) => bookingsBeside(one.marks, one.columns, one, context)),
    items: tables.flatMap((own) => own.items.map((item) => acrossSheet(item, own))),
    tables: tables.map(({ people, items }) => ({ rows: people.length, items })),
    rows: lines.length,
    unreadableRows: problems.count,
    unreadableLines: problems.lines,
  };
}

const HELPER = /partner|buddy|mentor|pair|with$|by$|mark(er|ed)|reviewer|assessor|tutor|teacher|supervisor/;

/** The title of a second column of the class's names, whose people the marks may as well be for. */
function rivalNames(heading: Heading, lines: SheetRows["lines"], known: KnownPeople): string | undefined {
  const own = personColumns(heading);
  const isOfHelpers = own.some((column) => HELPER.test(fold(heading.header[column] ?? "")));
  return heading.header.find((title, column) => {
    if (own.includes(column) || (HELPER.test(fold(title)) && !isOfHelpers)) return false;
    const isOther = ({ cells, person }: SheetRows["lines"][number]): boolean =>
      known.has(cells[column]) && nameKey(cells[column] ?? "") !== nameKey(person.name ?? "");
    return count(lines, isOther) > lines.length / 2;
  });
}

/** Reads a table as a score sheet. Null if it has no column of people, or none of marks. */
async function readScoreSheet(
  { table, layout }: Offered,
  kindContext: KindContext,
): Promise<ScoreSheet | SkipCode | null> {
  const { notices, logs, marks: settings } = kindContext;
  const context = sheetContext(layout, kindContext);
  const known = KnownPeople.in(logs);
  const heading = withPeople(table.head, layout, known);
  if (!heading) return null;
  const isKnown = (title: string): boolean => isKnownTest(title, kindContext);
  const weigh = async (source: Table): Promise<Weighed[]> =>
    (await entry(rowsRead, source, () => sheetTables(source, heading))).map((given) => {
      const above = given.heading === heading && !table.addedColumns ? table.head.slice(0, heading.index) : [];
      const titled = withRowsAbove(table.includesStaff ? withoutStaff(given, kindContext) : given, above, context);
      const rows = withTeamMarksShared(withTestsAcross(titled, context));
      const stated = statedAbove(above, context);
      const headed = sheetColumns(rows.heading, rows, context, settings);
      const typed = table.addedColumns ? headed : namedAfterTable(table, stated, headed, context, isKnown);
      const columns = joinQuestions(table, stated, typed, context);
      const { marks, leftOut } = weighColumns(table, columns, {
        titles: titlesOf(table, heading),
        isKnownTest: isKnown,
        isOfOtherRun: (title) => isOfOtherRun(title, context),
        followMoodle: (some) =>
          followMoodle(
            some,
            rows.lines.map(({ person }) => person),
            kindContext,
          ),
      });
      const ofScores = columns.filter(({ numbers, scale }) => numbers.length || scale);
      return {
        ...rows,
        columns,
        marks,
        leftOut,
        remarks: rowRemarks(rows, ofScores, (cell) => entryOfWord(cell) !== null, { withDates: true }),
      };
    });
  const mayHoldMarks = ({ marks, leftOut }: Weighed): boolean =>
    marks.length > 0 || leftOut.some(({ doubt }) => doubt === "one-may-be-best");

  // A table can be read only once, so one that may yet be a list of participants is judged by its first rows.
  const sample = await weigh(headOf(table));
  const weighed = sample.some(mayHoldMarks) ? await weigh(table) : sample;
  const [lines, leftOut] = [weighed.flatMap((one) => one.lines), weighed.flatMap((one) => one.leftOut)];
  const hasMarks = weighed.some(({ marks }) => marks.length > 0);
  const rival = hasMarks && !table.hidden ? rivalNames(heading, lines, known) : undefined;
  if (rival) {
    notices.warn("unused-sheet/two-names", { file: table.name, personal: [rival] });
    return "unknown-header";
  }
  if (hasMarks && !table.hidden && !repeatsPeople(lines)) {
    warnOfLeftOut(table.name, leftOut, notices);
    return scoreSheet(table, heading, weighed, context);
  }
  if (known.areStrangers(lines.map(({ person }) => person))) return null;
  if (speaksOfExtensions(table.name, heading.header)) notices.warn("unused-sheet/extensions", { file: table.name });
  else if (hasMarks) notices.warn(table.hidden ? "unused-sheet/hidden" : "unused-sheet", { file: table.name });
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
