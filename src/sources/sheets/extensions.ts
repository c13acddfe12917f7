import { at } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { fold, quoted } from "../../core/text.ts";
import { DAY, type Time } from "../../core/time.ts";
import { cleanText, isBlank } from "../../read/cells.ts";
import { Problems } from "../../read/problems.ts";
import { bodyOf } from "../../read/table.ts";
import { peopleAccount } from "../accounts.ts";
import type { InputKind, KindContext, Offered } from "../kind.ts";
import { identityOf, type PersonRef, personOf } from "../people.ts";
import { dateIn } from "./bookings.ts";
import { personColumns } from "./contacted-columns.ts";
import { NOTE_HEADER, SAYS_PERIOD } from "./contacted-words.ts";
import { sheetContext } from "./context.ts";
import { asksDecision, grants, isConfirmed, isNo, isTakenBack, refusalIn } from "./excuse-words.ts";
import { EXTRA_DAYS, extensionColumns, listsRequests, mayBeOfRequest, saysExtension } from "./extension-columns.ts";
import { warnOfNameless, withNamesCarried } from "./nameless-rows.ts";
import { isPlainHandIn, isPlainReceipt } from "./plain-words.ts";
import type { Remarked } from "./row-remarks.ts";
import { looseDates, typedDates } from "./typed-dates.ts";
import { unsettledIn } from "./unsettled.ts";

/** The teacher's list of who has until when for which piece of work. */
export interface ExtensionList {
  file: string;
  rows: { person: PersonRef; line: number; title: string; due: Time }[];
  /** The rows and dates that grant nothing. */
  remarked: Remarked[];
}

/** One cell that may give a student more time. */
interface Request {
  person: PersonRef;
  line: number;
  title: string;
  text: string;
  bare: number;
  /** The days that another column adds to its date. */
  days: number;
}

/** A new deadline may be this long after the log ends. */
const LONGEST_AHEAD = 180 * DAY;

/** The remark on a date, or on other words in a column of deadlines, that is not acted on. */
function unread(person: PersonRef, line: number, title: string, header: string, text: string): Remarked {
  const said = [title === header ? "" : title, `${header}: ${text}`].filter(Boolean).join(", ");
  return { person, remark: { line, text: said, hints: true, column: header } };
}

/**
 * A row grants an extension only if it has a new deadline, no word of refusal, and any decision is plainly yes. A list of
 * requests needs such a decision. A later date in any other column becomes a remark.
 */
async function read(given: Offered, kindContext: KindContext): Promise<ExtensionList | null> {
  const fullName = personColumns(given.layout).length ? undefined : given.layout.columns.groups;
  const offered = fullName === undefined ? given : { ...given, layout: { ...given.layout, columns: { fullName } } };
  const columns = extensionColumns(offered, kindContext);
  if (!columns) return null;
  const { table, layout } = offered;
  const [file, header, context] = [table.name, layout.header.map(cleanText), sheetContext(layout, kindContext)];
  const isDue = (column: number): boolean => columns.dues.some((due) => due.column === column);
  const decisions = [...header.entries()].filter(([column, title]) => !isDue(column) && asksDecision(title));
  const ownColumns = [columns.work, ...personColumns(layout), ...decisions.map(([column]) => column)];
  const { rows: lines, unsettled } = unsettledIn(offered, await bodyOf(table, layout.index));
  const body = withNamesCarried(lines, layout, columns.work);
  const nameless = body.filter(({ cells }) => !personOf(cells, layout.columns));
  warnOfNameless(file, nameless, (_, column) => isDue(column), context.notices);
  const daysUnder = header.map((_, column) =>
    looseDates(
      body.map(({ cells }) => (ownColumns.includes(column) ? null : dateIn(cleanText(cells[column]), context))),
      context,
    ),
  );

  let granted: Request[] = [];
  const remarked: Remarked[] = [];
  for (const [row, { cells, line }] of body.entries()) {
    const person = personOf(cells, layout.columns);
    if (!person) continue;
    const work = cleanText(cells[columns.work]);
    const textIn = (column: number): string => cleanText(cells[column]).replace(/T00:00:00$/, "");
    const dayIn = (column: number): Time => daysUnder[column]?.[row] ?? 0;
    const doubts = decisions.filter(([column, question]) => !grants(question, textIn(column)));
    const answers = doubts.map(([column, question]) => `${question}: ${textIn(column) || "–"}`);
    const refusals = cells.flatMap((cell, column) =>
      ownColumns.includes(column) || isDue(column) ? [] : (refusalIn(cell) ?? []),
    );
    const isPlainRefusal = (text: string): boolean => isNo(text) && !!refusalIn(text);
    const hints = !doubts.some(([column]) => isNo(textIn(column))) && !cells.some(isPlainRefusal);
    const filled = columns.dues.filter(({ column }) => !isBlank(textIn(column)) && !isNo(textIn(column)));
    const days = Number.parseInt(textIn(header.findIndex((title) => EXTRA_DAYS.test(fold(title)))), 10) || 0;
    let latest = 0;
    // A list of the whole class has a row for those who asked for nothing.
    for (const due of filled.length || !work ? filled : columns.dues.slice(0, 1)) {
      const { column, title = work } = due;
      const [text, heading] = [textIn(column), at(header, column)];
      const isUndecided = !decisions.length && listsRequests(file, heading);
      const isSame = (one: Request): boolean =>
        identityOf(one.person) === identityOf(person) && fold(one.title) === fold(title);
      if (cells.some(isTakenBack)) granted = granted.filter((one) => !isSame(one));
      const isRefused = unsettled.has(line) || doubts.length > 0 || refusals.length > 0 || !!refusalIn(text);
      // The main column must hold dates, so the run stops there at anything else.
      const isMain = !due.title && due === columns.dues[0];
      if (!filled.length || isRefused || isUndecided) {
        const said = [work, `${heading}: ${text || "–"}`, ...answers, ...refusals].filter(Boolean).join(", ");
        if (title) remarked.push({ person, remark: { line, text: said, hints } });
      } else if (isMain || looseDates([text], context)[0]) {
        granted.push({ person, line, title, text, bare: DAY - 1, days: saysExtension(fold(heading)) ? 0 : days });
        latest = Math.max(latest, dayIn(column));
      } else remarked.push(unread(person, line, title, heading, text));
    }
    const isReceipt = (cell: string, column: number): boolean =>
      isPlainHandIn(at(header, column).replace("?", ""))
        ? isConfirmed(cell)
        : NOTE_HEADER.test(fold(at(header, column))) && isPlainReceipt(cell);
    // Columns run in the order of events, and a request comes in before its new deadline.
    const receipt = header.findIndex(
      (title, column) =>
        !isDue(column) &&
        isReceipt(textIn(column), column) &&
        !(mayBeOfRequest(title) && column < at(columns.dues, 0).column),
    );
    if (work && receipt >= 0) {
      const text = `${work}, ${header[receipt]}: ${textIn(receipt)}`;
      remarked.push({ person, remark: { line, text, hints: false, says: "handed in", item: work } });
    }
    const length = header.findIndex(
      (title, column) => NOTE_HEADER.test(fold(title)) && SAYS_PERIOD.test(textIn(column)),
    );
    if (work && length >= 0 && !saysExtension(fold(at(header, at(columns.dues, 0).column))))
      remarked.push(unread(person, line, work, at(header, length), textIn(length)));
    // With no column of work, another date may be another piece of work's, so it need only be still to come.
    const passed = columns.work < 0 ? Math.min(latest || Infinity, context.span?.to ?? 0) : latest || Infinity;
    for (const [column, heading] of header.entries())
      if (!isDue(column) && dayIn(column) > passed) remarked.push(unread(person, line, work, heading, textIn(column)));
  }
  const dates = typedDates(file, granted, context, new Problems(file), LONGEST_AHEAD);
  const rows = granted.map(({ person, line, title, text, days }, row) => {
    const due = dates[row];
    if (due) return { person, line, title, due: due + days * DAY };
    throw new ClassheatError(
      `${file}:${line}: cannot read ${quoted(text)} as a new deadline. Write it as YYYY-MM-DD, or leave the cell empty.`,
    );
  });
  return { file, rows, remarked };
}

const peopleOf = ({ rows, remarked }: ExtensionList): PersonRef[] => [...rows, ...remarked].map(({ person }) => person);

export const extensionsKind: InputKind<ExtensionList> = {
  read,
  account: (list) => peopleAccount(list.file, "extensions", peopleOf(list)),
  people: peopleOf,
};
