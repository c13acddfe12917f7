import { count, groupBy } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import type { Table } from "../../read/table.ts";
import { ownLabelOf } from "../../read/table.ts";
import { type Entry, entryOfWord, isTotal } from "../scores.ts";
import type { Doubt, LeftOut } from "./left-out.ts";
import * as words from "./mark-words.ts";
import { WORK } from "./nameless-rows.ts";
import { namesForecasts } from "./plain-words.ts";
import { oneMayBeBest } from "./scales.ts";
import { type Column, numbersIn } from "./sheet-columns.ts";
import { isAboutSomethingElse, isNameOfMark, speaksOfMarks } from "./test-names.ts";
import { addsUp, isPercentageOf, isPlainTotal, repeats } from "./totals.ts";

/** A column that holds marks, or their total. */
export interface Mark extends Column {
  total: boolean;
}

/** What a sheet as a whole says of its columns. */
interface Purpose {
  /** It is a register, a survey or a report of use. */
  isOther: boolean;
  /** It holds the answers to an online form, which may be a survey or a quiz. */
  isForm: boolean;
  /** It holds targets, points lost, the students' own ratings or a draft, under the headers of real marks. */
  isForecast: boolean;
  /** It is called after work that nobody has to do. */
  isExtra: boolean;
}

/** What else may bear out a column whose own title does not prove it a mark. */
export interface Witnesses {
  /** The file's name, and what is written above the table. */
  titles: string[];
  isKnownTest(title: string): boolean;
  followMoodle(columns: Column[]): boolean;
  /** Whether a title is that of a result from an earlier year or another course. */
  isOfOtherRun(title: string): boolean;
}

export const NO_WITNESSES: Witnesses = {
  titles: [],
  isKnownTest: () => false,
  followMoodle: () => false,
  isOfOtherRun: () => false,
};

/** Whole numbers from here up are ids and telephone numbers. */
const SMALLEST_ID = 1000;
/** A register gives at most this many points for being there. */
const MOST_FOR_PRESENCE = 2;
/** Places are known from this many students up, and run to this many times their number. */
const PLACES = { fewest: 15, spare: 1.5 };
/** A paper that this many sat may be a shorter one if its top mark is at most this share of another's. */
const PAPER = { header: /^(tier|paper|level|version|nivel|niveau)$/, fewest: 3, farBelow: 3 / 4 };
const LONGEST_GRADE = 30;
const LETTER_GRADE = /^\s*[A-F][-+−*]?\s*$/;
/** A cell of Moodle's attendance export, such as "P (2/2)". */
const SESSION = /^\p{L}{1,3} \([\d.,]+\/[\d.,]+\)/u;
const FORM_HEADER = /^(response( number)?|submitted on|taken sessions)$/i;
const FORM_STAMP = /^(timestamp|completion time|marca temporal|horodateur|zeitstempel|tijdstempel|タイムスタンプ)$/i;
/** What a spreadsheet makes of a mark typed as 8/10. */
const DATE_CELL = /^\s*(\d\d?[-. /]+\p{L}{3,}\.?|\p{L}{3,}[- ]\d\d?|\d+[-/.]\d\d?[-/.]\d+(T00:00:00)?)\s*$/u;

const gradesIn = ({ cells }: Column): string[] => cells.filter((cell) => entryOfWord(cell) === null);
const isReadable = (column: Column): boolean => column.numbers.length > 0 || column.scale !== null;

/** Whether anything suggests a mark. Payments have dates too, and merits have points. */
function hasEvidence({ name, date, maximum, weighted }: Column): boolean {
  return !!date || !!maximum || weighted || words.namesTest(name) || words.namesMark(name);
}

const statesMaximum = ({ maximum, inPercent }: Column): boolean => !!maximum && !inPercent;

/** Whether a column proves itself a mark: by its title, its weight, or a maximum with a second sign. */
function isPlainMark(column: Column, { titles }: Witnesses): boolean {
  const { name, date, weighted, settings } = column;
  const hasMaximum = statesMaximum(column);
  if (settings || weighted || (hasMaximum && (date || words.namesTest(name)))) return true;
  return isNameOfMark(name, hasMaximum) && !titles.some((title) => isAboutSomethingElse(title, name));
}

/** Any two tables may share a bare date, or "Points". */
const isKnownTest = ({ name, date }: Column, witnesses: Witnesses): boolean =>
  name !== date && !words.isBareMark(name) && witnesses.isKnownTest(name);

/** The columns that nothing proves to be marks. */
function unproven(columns: Column[], witnesses: Witnesses): Column[] {
  const plain = columns.filter((one) => isPlainMark(one, witnesses) || isKnownTest(one, witnesses));
  const rest = columns.filter((one) => !plain.includes(one));
  const weak = rest.filter(hasEvidence);
  // A file's name speaks for its columns only where none of them speaks for itself.
  const isNamedForMarks = !plain.length && witnesses.titles.some(speaksOfMarks);
  // A teacher who gives the other tests a maximum would give this one too.
  const isLikeTheTests = (column: Column): boolean =>
    plain.length > 0 &&
    (!!column.maximum || words.namesTest(column.name) || (!!column.date && !plain.every(statesMaximum)));
  const alone = isNamedForMarks ? [] : weak.filter((one) => !isLikeTheTests(one));
  const unsupported = alone.length && witnesses.followMoodle(alone) ? [] : alone;

  const hasMarks = plain.length + weak.length > unsupported.length;
  const hasHeader = ({ name }: Column): boolean => !/^(column|unnamed:?|x) ?\d*$/i.test(name);
  const isVouchedFor = (column: Column): boolean => isNamedForMarks && !weak.length && hasHeader(column);
  return rest.filter((one) => {
    if (isTotal(one.name) && (hasMarks || isNamedForMarks)) return false;
    return weak.includes(one) ? unsupported.includes(one) : !isVouchedFor(one);
  });
}

function purposeOf(table: Table, columns: Column[]): Purpose {
  const { name, tab = "" } = table;
  const own = table.addedColumns ? "" : ownLabelOf(table);
  const isFormOrRegister = ({ name, cells }: Column): boolean =>
    FORM_HEADER.test(name) || cells.some((cell) => SESSION.test(cell));
  return {
    isOther: (!speaksOfMarks(tab) && [name, tab].some(words.fileNamesOtherUse)) || columns.some(isFormOrRegister),
    isForecast:
      [name, tab].some(namesForecasts) ||
      words.OWN_VIEW.test(own) ||
      /\b(marks|points) lost\b|\b(do not|don['’]t) use\b|^(errors|mistakes|deductions)$/i.test(own),
    isExtra: !/\b(and|with|incl\w*)\b|[&+]/i.test(own) && (words.namesExtraWork(own) || words.namesPractice(own)),
    isForm: columns.some(({ name }) => FORM_STAMP.test(name)),
  };
}

/** Whether a column holds ticks: ones and zeros, or under a bare date, a register's points. */
function holdsTicks(column: Column): boolean {
  const numbers = numbersIn(column);
  const most = words.namesTest(column.name) || words.namesMark(column.name) ? 1 : MOST_FOR_PRESENCE;
  const isTick = (number: number): boolean => Number.isInteger(number) && number <= most;
  return !column.maximum && numbers.includes(1) && numbers.every(isTick);
}

function holdsIds(column: Column): boolean {
  const numbers = numbersIn(column);
  return !column.maximum && numbers.length > 0 && numbers.every((one) => Number.isInteger(one) && one >= SMALLEST_ID);
}

/** Whether a column numbers the students off, as seats and a running order do. Marks would have ties. */
function holdsPlaces(column: Column): boolean {
  const numbers = numbersIn(column);
  const isPlace = (one: number): boolean => Number.isInteger(one) && one <= PLACES.spare * numbers.length;
  const areDistinct = numbers.length >= PLACES.fewest && new Set(numbers).size === numbers.length;
  return !column.maximum && areDistinct && numbers.every(isPlace);
}

function isOtherThanMark(column: Column, { isOther, isForm, isForecast }: Purpose): boolean {
  if (isForecast) return true;
  const { name } = column;
  const hasMaximum = statesMaximum(column);
  if (words.namesOtherThanMark(name, hasMaximum) || holdsIds(column) || holdsPlaces(column)) return true;
  if (!column.scale && holdsTicks(column)) return true;
  if (words.namesTest(name) && hasMaximum) return false;
  return isOther || (isForm && !words.wordsOf(name).every((word) => words.isMarkWord(word) || isTotal(word)));
}

/** Whether a column says which piece of work each row is about. */
const holdsTitles = ({ name, cells }: Column): boolean => WORK.test(fold(name)) && cells.some(words.namesTest);

function holdsDates(column: Column): boolean {
  const grades = gradesIn(column);
  return hasEvidence(column) && count(grades, (cell) => DATE_CELL.test(cell)) > grades.length / 2;
}

/** Whether a column holds grades in words or letters, and not dates or remarks. */
function holdsGradeWords(column: Column): boolean {
  const grades = gradesIn(column);
  if (!grades.length) return false;
  if (grades.every((cell) => LETTER_GRADE.test(cell))) return true;
  const isGrade = (cell: string): boolean => cell.length <= LONGEST_GRADE && !/\d\d/.test(cell);
  const isAboutMarks = words.wordsOf(column.name).length > 3 || /^notes?$/i.test(column.name);
  return (!!column.date || (hasEvidence(column) && !isAboutMarks)) && count(grades, isGrade) > grades.length / 2;
}

/** Of the columns with no maximum, those whose best mark may be 1. Beside larger points, only one called a grade may. */
function mayRunDownwards(columns: Column[]): Column[] {
  const open = columns.filter(({ maximum, settings, scale }) => !maximum && !settings?.maximum && !scale);
  const small = open.filter((column) => oneMayBeBest(numbersIn(column)));
  const areAllSmall = open.every((column) => small.includes(column) || isTotal(column.name));
  const hasThirds = (column: Column): boolean => numbersIn(column).every((mark) => /^\d(\.[37])?$/.test(String(mark)));
  const isOnThirds = (column: Column): boolean => hasThirds(column) && !numbersIn(column).every(Number.isInteger);
  return small.filter((column) => areAllSmall || words.namesGrade(column.name) || isOnThirds(column));
}

/** Whether a column with no maximum holds papers, such as two tiers, whose top marks are far apart. */
function differsByPaper({ maximum, numbers, scale }: Column, all: Column[]): boolean {
  const papers = all.find(({ name }) => PAPER.header.test(fold(name)));
  if (maximum || scale || !papers) return false;
  const marked = [...numbers.keys()].filter((row) => numbers[row] !== null);
  const parts = [...groupBy(marked, (row) => fold(papers.cells[row] ?? "") || null).values()];
  const tops = parts
    .filter(({ length }) => length >= PAPER.fewest)
    .map((rows) => rows.reduce((top, row) => Math.max(top, numbers[row] ?? 0), 0));
  return Math.min(...tops) <= PAPER.farBelow * Math.max(...tops);
}

/** Which columns are totals of the others. One that only its title calls a total is in doubt. */
function findTotals(columns: Column[]): { totals: Set<Column>; doubtful: Column[] } {
  const totals = new Set<Column>();
  const entriesOf = ({ numbers }: Column): Entry[] => numbers.map((number) => number ?? "blank");
  const parts = columns.filter(({ name }) => !isPlainTotal(name));
  const entries = new Map(columns.map((column) => [column, entriesOf(column)]));
  const partsWhere = (holds: (part: Column) => boolean): Entry[][] =>
    parts.filter((part) => holds(part) && !totals.has(part)).map((part) => entries.get(part) ?? []);
  for (const column of columns.filter(({ numbers }) => numbers.length)) {
    const before = partsWhere(({ index }) => index < column.index);
    const after = partsWhere(({ index }) => index > column.index);
    const isTitled = isPlainTotal(column.name) || (isTotal(column.name) && !column.date);
    const neighbour = columns[columns.indexOf(column) - 1];
    const isRestated = !!neighbour && isPercentageOf(column, neighbour);
    // Two tests may by chance have the same marks, but not the same fraction of each other's.
    const isScaled = (part: Entry[]): boolean =>
      repeats(entriesOf(column), part) &&
      part.some((mark, row) => typeof mark === "number" && mark !== column.numbers[row]);
    // While one test alone is marked, the total is that test again.
    const isOfOne = isTitled && before.some((part) => repeats(entriesOf(column), part));
    if (
      isRestated ||
      isOfOne ||
      (!column.date && before.some(isScaled)) ||
      addsUp(entriesOf(column), before, after, isTitled)
    )
      totals.add(column);
  }
  const isLoneTest = ({ name, date }: Column): boolean => !parts.length && (!!date || words.namesTest(name));
  const isDoubtful = (column: Column): boolean =>
    isPlainTotal(column.name) ? !isLoneTest(column) : isTotal(column.name) && !hasEvidence(column);
  return { totals, doubtful: columns.filter((one) => !totals.has(one) && !one.settings && isDoubtful(one)) };
}

/** Sorts a sheet's columns into marks, and those that are left out although they hold numbers or grades. */
export function weighColumns(
  table: Table,
  columns: Column[],
  witnesses: Witnesses,
): { marks: Mark[]; leftOut: LeftOut[] } {
  const purpose = purposeOf(table, columns);
  const doubts = new Map<Column, Doubt>();
  const leaveOut = (some: Column[], doubt: Doubt): void => {
    for (const column of some) if (!doubts.has(column)) doubts.set(column, doubt);
  };
  const remaining = (): Column[] => columns.filter((column) => isReadable(column) && !doubts.has(column));
  const unnamed = (): Column[] => remaining().filter(({ settings }) => !settings);

  const mayHoldMarks = (one: Column): boolean => !isOtherThanMark(one, purpose) && !holdsTitles(one);
  const unreadable = columns.filter((one) => !isReadable(one) && (one.settings || mayHoldMarks(one)));
  leaveOut(unreadable.filter(holdsDates), "dates");
  leaveOut(unreadable.filter(holdsGradeWords), "words");
  leaveOut(
    unnamed().filter(({ name }) => (purpose.isExtra && !purpose.isOther) || words.namesExtraWork(name)),
    "extra",
  );
  leaveOut(
    unnamed().filter((column) => isOtherThanMark(column, purpose)),
    "not-a-mark",
  );
  leaveOut(
    unnamed().filter((one) => !one.date && witnesses.isOfOtherRun(one.name) && !isKnownTest(one, witnesses)),
    "other-run",
  );
  leaveOut(unproven(remaining(), witnesses), "no-evidence");
  leaveOut(mayRunDownwards(remaining().filter((one) => !isKnownTest(one, witnesses))), "one-may-be-best");
  leaveOut(
    unnamed().filter((column) => differsByPaper(column, columns)),
    "scales",
  );
  const { totals, doubtful } = findTotals(remaining());
  leaveOut(doubtful, "total");

  return {
    marks: remaining().map((column) => ({ ...column, total: totals.has(column) })),
    leftOut: [...doubts].map(([{ name }, doubt]) => ({ name, doubt })),
  };
}
