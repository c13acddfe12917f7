import { ClassheatError } from "../../core/error.ts";
import { fold, quoted } from "../../core/text.ts";
import { DAY, type Time } from "../../core/time.ts";
import { cleanText, isBlank } from "../../read/cells.ts";
import { Problems } from "../../read/problems.ts";
import { bodyOf, type Row } from "../../read/table.ts";
import { peopleAccount } from "../accounts.ts";
import type { InputKind, KindContext, Offered } from "../kind.ts";
import { type PersonRef, personOf } from "../people.ts";
import { personColumns } from "./contacted-columns.ts";
import { sheetContext } from "./context.ts";
import { asksApproval, asksDecision, grants, isNo, refusalIn } from "./excuse-words.ts";
import { WORK, warnOfNameless, withNamesCarried } from "./nameless-rows.ts";
import type { Remarked } from "./row-remarks.ts";
import { typedDates } from "./typed-dates.ts";

/** The teacher's list of who has until when for which piece of work. */
export interface ExtensionList {
  file: string;
  rows: { person: PersonRef; line: number; title: string; due: Time }[];
  /** The rows that grant nothing. */
  remarked: Remarked[];
}

const EXTENSION = /extension|extended|prorroga|prorrogac|prolongation|verlangerung|proroga|uitstel|延長/;
const NEW_DEADLINE =
  /^(new|revised|agreed|nuev[ao]|nouve(au|lle)|neue[rs]?|nov[ao])(due|dead|date|fecha|plazo|delai|echeance|frist|termin|prazo|data)/;
const DEADLINE = /due|deadline|until|plazo|hasta|echeance|frist|prazo|期限/;
const REQUEST = /request|asked|applied|applica|proposed|wanted|solicit|demand|antrag|pedid|richiest|aanvra|申請/;

/** Whether a table seems meant as such a list, whatever it lacks. */
export const speaksOfExtensions = (file: string, header: Row): boolean =>
  EXTENSION.test(fold(file)) || header.map(fold).some((key) => NEW_DEADLINE.test(key) || EXTENSION.test(key));

/** The columns of the work and of its new deadline. Null for a table of another kind. */
function columnsOf({ table, layout }: Offered): { work: number; due: number } | null {
  const keys = layout.header.map(fold);
  const below = table.head.slice(layout.index + 1);
  const holdsDates = (column: number): boolean =>
    below.some((row) => /\d\D+\d|\d \p{L}|\p{L} \d/u.test(row[column] ?? ""));
  const find = (...patterns: RegExp[]): number =>
    keys.findLastIndex((key, column) => patterns.every((one) => one.test(key)) && holdsDates(column));
  const byName = EXTENSION.test(fold(table.name)) ? [find(DEADLINE), find(/date/)] : [];
  const due = [find(NEW_DEADLINE), find(EXTENSION, DEADLINE), find(EXTENSION), ...byName].find((column) => column >= 0);
  const work = keys.findIndex((key) => WORK.test(key));
  return due !== undefined && work >= 0 && personColumns(layout).length ? { work, due } : null;
}

/** Whether the deadlines are only those that were asked for, going by their header or else the file's name. */
const listsRequests = (file: string, title: string): boolean =>
  !asksApproval(title) && (REQUEST.test(fold(title)) || REQUEST.test(fold(file)));

/**
 * A row grants an extension only if it has a new deadline, no word of refusal, and any decision is plainly yes. A list of
 * requests needs such a decision.
 */
async function read(offered: Offered, context: KindContext): Promise<ExtensionList | null> {
  const columns = columnsOf(offered);
  if (!columns) return null;
  const { table, layout } = offered;
  const file = table.name;
  const decisions = [...layout.header.entries()].filter(
    ([column, title]) => column !== columns.due && asksDecision(title),
  );
  const isUndecided = !decisions.length && listsRequests(file, layout.header[columns.due] ?? "");
  const ownColumns = [columns.work, ...personColumns(layout), ...decisions.map(([column]) => column)];
  const body = withNamesCarried(await bodyOf(table, layout.index), layout, columns.work);
  const nameless = body.filter(({ cells }) => !personOf(cells, layout.columns));
  warnOfNameless(file, nameless, (_, column) => column === columns.due, context.notices);
  const requests = body.flatMap(({ cells, line }) => {
    const person = personOf(cells, layout.columns);
    const [title, text] = [cleanText(cells[columns.work]), cleanText(cells[columns.due])];
    const doubts = decisions
      .map(([column, question]) => ({ question: cleanText(question), answer: cleanText(cells[column]) }))
      .filter(({ question, answer }) => !grants(question, answer));
    const refusals = cells.flatMap((cell, column) => (ownColumns.includes(column) ? [] : (refusalIn(cell) ?? [])));
    const isGranted = !isBlank(text) && !doubts.length && !refusals.length && !isUndecided;
    return person ? { person, line, title, text, doubts, refusals, isGranted, bare: DAY - 1 } : [];
  });
  const granted = requests.filter(({ isGranted }) => isGranted);
  // A list of the whole class has a row for those who asked for nothing.
  const remarked = requests
    .filter(({ isGranted, title }) => !isGranted && title)
    .map(({ person, line, title, text, doubts, refusals }): Remarked => {
      const deadline = `${cleanText(layout.header[columns.due])}: ${text || "–"}`;
      const answers = doubts.map(({ question, answer }) => `${question}: ${answer || "–"}`);
      const hints = !doubts.some(({ answer }) => isNo(answer));
      return { person, remark: { line, text: [title, deadline, ...answers, ...refusals].join(", "), hints } };
    });
  const dates = typedDates(file, granted, sheetContext(layout, context), new Problems(file));
  const rows = granted.map(({ person, line, title, text }, row) => {
    const due = dates[row];
    if (due) return { person, line, title, due };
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
