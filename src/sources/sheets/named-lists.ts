import { count } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import { cleanText, isBlank } from "../../read/cells.ts";
import { isNumeric } from "../../read/numbers.ts";
import { type Line, labelsOf, ownLabelOf, type Row } from "../../read/table.ts";
import type { InputKind, Offered } from "../kind.ts";
import { parseFileName } from "../moodle/file-name.ts";
import { dateIn } from "./bookings.ts";
import { personColumns } from "./contacted-columns.ts";
import { CONTACTS_FILE, NOTE_HEADER, REASON_HEADER } from "./contacted-words.ts";
import type { InputContext } from "./context.ts";
import { sheetContext } from "./context.ts";
import {
  asksDecision,
  asksIfExcused,
  castsDoubt,
  grants,
  isConfirmed,
  isNo,
  isYes,
  speaksOfExcuse,
} from "./excuse-words.ts";
import { mayBeOfRequest, speaksOfExtensions } from "./extension-columns.ts";
import { namesMark, namesTest } from "./mark-words.ts";
import { WORK, warnOfNameless } from "./nameless-rows.ts";
import {
  headsLeavers,
  isPlainDeparture,
  isPlainExcuse,
  isPlainHandIn,
  isPlainReceipt,
  isPlainWithdrawal,
  namesExcuses,
  namesHandIns,
  namesLeavers,
  namesOnlyWork,
  saysNothing,
} from "./plain-words.ts";
import { type RemarkTable, remarkTableKind } from "./remark-table.ts";
import type { Remark } from "./row-remarks.ts";
import { MAY_STAY } from "./row-remarks.ts";
import { withoutMaximum } from "./sheet-columns.ts";
import { firstRows, sheetRows } from "./sheet-rows.ts";
import { looseDates } from "./typed-dates.ts";
import { unsettledIn } from "./unsettled.ts";

// Lists that say one thing of each student in them: that they have left, are exempt from some work, or handed it in.

/** So many rows with a name alone, under a header that asks for more, are a class list that is there to be filled in. */
const FEWEST_OF_CLASS = 8;

const DELIVERY = /\b(e-?mailed|sent|handed|submitted|received|gave|given|copy|paper|pigeonhole|teams|drive)\b/i;

type Says = Remark["says"];

/** A row's cells by their headers, without those that say who or what it is about. */
type Answers = [title: string, cell: string][];

const isReason = (title: string): boolean => NOTE_HEADER.test(fold(title)) || REASON_HEADER.test(fold(title));

function saidOfWork(answers: Answers, labels: string[], isOfWork: boolean): Says {
  const reasons = answers.filter(([title]) => isReason(title) || asksDecision(title)).map(([, cell]) => cell);
  const receipts = answers.filter(([title]) => isPlainHandIn(title.replace("?", "")));
  const ticks = answers.filter(([title]) => asksIfExcused(title));
  if (ticks.length) return ticks.every(([, cell]) => isYes(cell)) ? "excused" : undefined;
  // Where the list is not of work, it was a claim or a request that came in.
  if (receipts.length && !isOfWork && !answers.some(([title]) => asksDecision(title))) return undefined;
  // Illness is why more time was given, and the work is still owed.
  const givesTime = speaksOfExtensions(
    labels.join(),
    answers.map(([title]) => title),
  );
  if (reasons.some(givesTime ? asksIfExcused : isPlainExcuse) || labels.some(namesExcuses)) return "excused";
  if (givesTime && receipts.some(([title]) => mayBeOfRequest(title))) return undefined;
  // Beside a date, a note may well say that what came was not the work.
  if (reasons.some((cell) => cell && !isPlainReceipt(cell) && !isYes(cell))) return undefined;
  if (receipts.length) return isOfWork && receipts.every(([, cell]) => isConfirmed(cell)) ? "handed in" : undefined;
  return reasons.some(isPlainReceipt) || labels.some(namesHandIns) ? "handed in" : undefined;
}

/** Whether every decision is plainly yes, or is the very thing that the row says, and no reason speaks against it. */
function stands(answers: Answers): boolean {
  const isSettled = (title: string, cell: string): boolean =>
    grants(title, cell) || isPlainExcuse(cell) || isPlainHandIn(cell) || isPlainDeparture(cell);
  return answers.every(([title, cell]) => (asksDecision(title) ? isSettled(title, cell) : !castsDoubt(cell)));
}

/** Whether a text says that they withdrew from something that is not this course. */
function leftOnly(text: string, { courseNames = [] }: InputContext): boolean {
  const [, what] = /(?:withdr\w+|dropped out) (?:from|of) (\p{L}.*)/iu.exec(text) ?? [];
  const isOurs = (name: string): boolean =>
    fold(name).includes(fold(what ?? "")) || fold(what ?? "").includes(fold(name));
  return !!what && !isPlainWithdrawal(`withdrew ${what}`) && !courseNames.some(isOurs);
}

function listsLeavers({ table, layout }: Offered): boolean {
  const own = ownLabelOf(table);
  const isNamedSo = headsLeavers(own) || ((saysNothing(own) || isYes(own)) && namesLeavers(table.name));
  // Those who leave at a time of day are back tomorrow.
  return isNamedSo && !layout.header.some((title) => WORK.test(fold(title)) || /^time/i.test(title));
}

/** Makes the reader of a table's rows. Null for a table that is no such list. */
function rowReader(
  { table, layout }: Offered,
  context: InputContext,
): ((cells: Row, line: number) => Remark | null) | null {
  const [labels, header, people] = [labelsOf(table), layout.header.map(cleanText), personColumns(layout)];
  const work = header.findIndex((title) => WORK.test(fold(title)));
  const isOfLeavers = listsLeavers({ table, layout });
  const titles = table.head.slice(layout.index + 1).map((row) => row[work] ?? "");
  const isOfWork = namesOnlyWork(ownLabelOf(table), [...(context.courseNames ?? []), ...titles]);
  if (!people.length || (work < 0 && !isOfLeavers)) return null;
  const isBare = (cells: Row): boolean => cells.every((cell, column) => people.includes(column) || isBlank(cell));
  const first = table.head.slice(layout.index + 1);
  const bare = count(first, isBare);
  const isOfWholeClass = bare >= FEWEST_OF_CLASS && bare > first.length / 2 && header.length > people.length;
  return (cells, line) => {
    const answers: Answers = [...header.entries()]
      .filter(([column]) => column !== work && !people.includes(column))
      .map(([column, title]) => [title, cleanText(cells[column]).replace(/T00:00:00$/, "")]);
    const item = cleanText(cells[work]);
    if (!isOfLeavers && (isBlank(item) || isNumeric(item))) return null;
    // A list of the whole class has a column that says who.
    const isPassedOver =
      (isOfWholeClass && isBare(cells)) ||
      answers.some(([title, cell]) => namesLeavers(title) && (isBlank(cell) || isNo(cell)));
    const said = isOfLeavers ? (isPassedOver ? undefined : "left") : saidOfWork(answers, labels, isOfWork);
    const hasReceipt = answers.some(([title, cell]) => isPlainHandIn(title) && isConfirmed(cell));
    const mayHaveCome = answers.some(([title, cell]) => isReason(title) && DELIVERY.test(cell));
    if (!said && !hasReceipt && !mayHaveCome && !answers.some(([, cell]) => speaksOfExcuse(cell))) return null;
    const text = [item, ...answers.filter(([, cell]) => cell).map(([title, cell]) => `${title}: ${cell}`)];
    const mayStay =
      isOfLeavers &&
      answers.some(([title, cell]) => !isBlank(cell) && !isNo(cell) && MAY_STAY.test(`${title} ${cell}`));
    const isOtherEvent = ([title, cell]: Answers[number]): boolean =>
      /deadline/i.test(title) ||
      (/^type$/i.test(title) && !namesLeavers(cell)) ||
      leftOnly(`${title} ${cell}`, context);
    const isFromPart = isOfLeavers && answers.some(isOtherEvent);
    const says = stands(answers) && !mayStay && !isFromPart ? said : undefined;
    const dates = looseDates(
      answers.map(([title, cell]) => (isOfLeavers || isPlainHandIn(title) ? dateIn(cell, context) : null)),
      context,
    );
    const when = { [isOfLeavers ? "leftOn" : "receivedOn"]: Math.max(0, ...dates.map(Number)) || undefined };
    const hints = !answers.some(([title, cell]) => asksDecision(title) && isNo(cell));
    return { line, text: text.filter(Boolean).join(", "), hints, says, ...when, item: item || undefined };
  };
}

export const namedListKind: InputKind<RemarkTable> = {
  ...remarkTableKind,
  async read(offered, context) {
    const { table, layout } = offered;
    const isOtherKind = table.hidden || parseFileName(table.name).kind || CONTACTS_FILE.test(fold(table.name));
    const remarkOn = isOtherKind ? null : rowReader(offered, sheetContext(layout, context));
    if (!remarkOn) return null;
    const first = await firstRows(table, layout);
    const lines = [...first.lines, ...first.nameless];
    const holdsMarks = layout.header.some(
      (title, column) =>
        (namesMark(title) || namesTest(title)) &&
        lines.some(({ cells }) => isNumeric(withoutMaximum(cells[column] ?? ""))),
    );
    if (holdsMarks || !(listsLeavers(offered) || lines.some(({ cells, line }) => remarkOn(cells, line)))) return null;
    const { lines: named, others, nameless } = await sheetRows(table, layout);
    const isLost = ({ cells, line }: Line): boolean => !!remarkOn(cells, line);
    warnOfNameless(table.name, nameless.filter(isLost), () => true, context.notices);
    const all = [...named, ...others].sort((a, b) => a.line - b.line);
    const { rows, unsettled } = unsettledIn(offered, all, (text) => listsLeavers(offered) && namesLeavers(text));
    const kept = new Set(rows);
    const remarked = named
      .filter((row) => kept.has(row))
      .flatMap(({ person, cells, line }) => {
        const remark = remarkOn(cells, line);
        return remark ? { person, remark: unsettled.has(line) ? { ...remark, says: undefined } : remark } : [];
      });
    return { file: table.name, remarked };
  },
};
