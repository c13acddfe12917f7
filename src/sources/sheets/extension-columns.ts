import { fold, spacedWords } from "../../core/text.ts";
import { cleanText } from "../../read/cells.ts";
import { isNumeric } from "../../read/numbers.ts";
import type { Row } from "../../read/table.ts";
import { labelsOf } from "../../read/table.ts";
import type { KindContext, Offered } from "../kind.ts";
import { personColumns } from "./contacted-columns.ts";
import { asksApproval, asksDecision } from "./excuse-words.ts";
import { WORK } from "./nameless-rows.ts";

/** Where a list of extensions keeps what. */
export interface ExtensionColumns {
  /** The column that names each row's work. -1 where each piece of work has a column of its own. */
  work: number;
  /** The columns of new deadlines, each with the work that heads it, if any. Beside `work`, the first is the main one. */
  dues: { column: number; title?: string }[];
}

const EXTENSION = /extension|extended|prorroga|prorrogac|prolongation|verlangerung|proroga|uitstel|延長/;
const NEW_DEADLINE =
  /^(new|revised|agreed|nuev[ao]|nouve(au|lle)|neue[rs]?|nov[ao])(due|dead|date|fecha|plazo|delai|echeance|frist|termin|prazo|data)/;
const DEADLINE = /due|deadline|until|plazo|hasta|echeance|frist|prazo|期限/;
const REQUEST =
  /request|responses|asked|applied|applica|proposed|wanted|solicit|demand|antrag|pedid|richiest|aanvra|申請/;
/** "Further extension", "Extended to", "2nd extension". */
const FURTHER = new RegExp(
  `^(further|second|third|2nd|3rd|segunda|deuxieme|zweite|weitere)?(${EXTENSION.source})(again|further)?(to)?\\d?$|^further(${DEADLINE.source})`,
);
/** What a header may say beside the name of the work. */
const BESIDE_WORK =
  /\b(extensions?|extended( to| until)?|(new )?(deadline|due date))\b|pr[oó]rroga|prolongation|verlängerung/gi;

export const saysExtension = (key: string): boolean => NEW_DEADLINE.test(key) || EXTENSION.test(key);

export const EXTRA_DAYS = /^(extra|extension|additional)?days(extension|extra|granted)?$/;

/** Whether a table seems meant as such a list, whatever it lacks. */
export const speaksOfExtensions = (file: string, header: Row): boolean =>
  EXTENSION.test(fold(file)) ||
  header.map(fold).some((key) => saysExtension(key) || (key !== "days" && EXTRA_DAYS.test(key)));

/** Whether a header such as "Date received" may be about the request, and not the work. */
export const mayBeOfRequest = (title: string): boolean => /^(date)?(received|submitted)(on|date)?$/.test(fold(title));

/** Whether the deadlines are only those that were asked for, going by their header or else the file's name. */
export const listsRequests = (file: string, title: string): boolean =>
  !asksApproval(title) && (REQUEST.test(fold(title)) || REQUEST.test(fold(file)));

const cellsIn = ({ table, layout }: Offered, column: number): string[] =>
  table.head.slice(layout.index + 1).map((row) => row[column] ?? "");
const holdsDates = (offered: Offered, column: number): boolean =>
  cellsIn(offered, column).some((cell) => /\d\D+\d|\d \p{L}|\p{L} \d/u.test(cell));

function withRowForEachWork(offered: Offered): ExtensionColumns | null {
  const keys = offered.layout.header.map(fold);
  const find = (...patterns: RegExp[]): number =>
    keys.findLastIndex((key, column) => patterns.every((one) => one.test(key)) && holdsDates(offered, column));
  const byName = EXTENSION.test(fold(labelsOf(offered.table).join())) ? [find(DEADLINE), find(/date/)] : [];
  const due = [find(NEW_DEADLINE), find(EXTENSION, DEADLINE), find(EXTENSION), ...byName].find((column) => column >= 0);
  const work = keys.findIndex((key) => WORK.test(key));
  if (due === undefined || work < 0) return null;
  const isDeadlineToo = (key: string, column: number): boolean => {
    const saysSo = NEW_DEADLINE.test(key) || FURTHER.test(key) || (EXTENSION.test(key) && DEADLINE.test(key));
    return saysSo && !REQUEST.test(key) && (!asksDecision(key) || holdsDates(offered, column));
  };
  const further = keys.flatMap((key, column) => (column !== due && isDeadlineToo(key, column) ? { column } : []));
  return { work, dues: [{ column: due }, ...further] };
}

function withColumnForEachWork(offered: Offered, { logs, gradebooks = [] }: KindContext): ExtensionColumns | null {
  const { table, layout } = offered;
  if (table.hidden || !speaksOfExtensions(table.name, layout.header)) return null;
  const activities = logs.flatMap(({ modules }) => modules.filter(({ type }) => type === "quiz" || type === "assign"));
  const items = gradebooks.flatMap((book) => book.items.filter(({ total }) => !total));
  const known = [...activities.flatMap(({ names }) => names.slice(0, 1)), ...items.map(({ name }) => name)];
  const named = (title: string): string[] => known.filter((name) => spacedWords(name).includes(spacedWords(title)));
  const isWork = (title: string): boolean =>
    !!fold(title) && (named(title).map(fold).includes(fold(title)) || new Set(named(title).map(fold)).size === 1);
  // "Extended essay" is a piece of work, and a table about it holds marks.
  const isAboutWork = (text: string): boolean =>
    known.some((name) => saysExtension(fold(name)) && fold(text).includes(fold(name)));
  if (![table.name, ...layout.header].some((text) => saysExtension(fold(text)) && !isAboutWork(text))) return null;
  const dues = layout.header.flatMap((cell, column) => {
    const title = [cleanText(cell), cleanText(cell.replace(BESIDE_WORK, "").replace(/\(\s*\)/, ""))].find(isWork);
    return title && !personColumns(layout).includes(column) ? { column, title } : [];
  });
  const holdsMarks = dues.some(({ column }) => cellsIn(offered, column).some(isNumeric));
  return !holdsMarks && dues.some(({ column }) => holdsDates(offered, column)) ? { work: -1, dues } : null;
}

/** Null for a table of another kind. */
export function extensionColumns(offered: Offered, context: KindContext): ExtensionColumns | null {
  if (!personColumns(offered.layout).length) return null;
  return withRowForEachWork(offered) ?? withColumnForEachWork(offered, context);
}
