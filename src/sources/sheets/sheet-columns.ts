import { ascending, count, groupBy, leaders, quantile } from "../../core/collections.ts";
import { cleanText, textOf } from "../../read/cells.ts";
import { isNumeric, numberReader } from "../../read/numbers.ts";
import type { MarkSettings, QuizSettings } from "../../settings/settings.ts";
import type { Columns, Field } from "../moodle/header.ts";
import { entryOfWord, type Questions } from "../scores.ts";
import type { Heading, InputContext } from "./context.ts";
import { settingsFor } from "./left-out.ts";
import { isBareMark, namesMaximum, namesTest } from "./mark-words.ts";
import { type Scale, scaleFor } from "./scales.ts";
import type { SheetRows } from "./sheet-rows.ts";
import { parseTitle, type Title } from "./test-title.ts";

/** All that a sheet and the settings say of one column, before it is judged to be a mark or not. */
export interface Column extends Title {
  index: number;
  /** The line that gives its date. */
  dateLine: number;
  /** Its date is a spreadsheet's, which may have swapped the day and month that were typed. */
  isDateCell: boolean;
  cells: string[];
  /** Each cell's number, where the column is mostly numbers. Otherwise none. */
  numbers: (number | null)[];
  /** Each row's maximum, where the rows give their own. */
  ownMaxima?: (number | null)[];
  questions?: Questions;
  inPercent: boolean;
  scale: Scale | null;
  /** Null if the settings do not name it. */
  settings: QuizSettings | null;
}

/** Over numbers, such a header is about the test before it. */
const SECOND_MARK =
  /^(after (re-?mark(ing)?|moderation|appeal)|re-?mark(ed)?|moderated|adjusted|(adjusted|corrected|revised|amended) (mark|score|grade))$/i;
/** So is this, if most of its marks are that test's. */
const LAST_MARK = /^((final|net|new|best)( (mark|score|grade))?|(mark |score )?after penalt(y|ies))$/i;
const SECOND_SITTING = /^((after )?re-?(sit|take|test)|make-?up( test)?|(second|2nd) attempt)$/i;
const OUT_OF = /^\s*([\d.,]+)\s*\/\s*(\d+)\s*$/;
export const plainNumber = numberReader([]);

/** "7/10" as a score of 7, and "7½" as 7.5. */
export const withoutMaximum = (cell: string): string => cell.replace(/ ?½/, ".5").replace(OUT_OF, "$1");
export const denominatorOf = (cell: string): number | null => Number(OUT_OF.exec(cell)?.[2]) || null;
export const isPercentage = (cell: string): boolean => cell.trimEnd().endsWith("%");
export const numbersIn = ({ numbers }: Column): number[] => numbers.filter((number) => number !== null);

function commonest(values: (number | null)[]): number | null {
  return leaders(groupBy(values, (value) => value).values(), ({ length }) => length)[0]?.[0] ?? null;
}

function numbersOf(cells: string[]): (number | null)[] {
  const numbers = cells.map((cell) => plainNumber(withoutMaximum(cell)));
  const found = count(numbers, (number) => number !== null);
  return found > 0 && found >= count(cells, (cell) => entryOfWord(cell) === null) / 2 ? numbers : [];
}

/** The commonest of the maxima that the rows give, unless most marks have none and are too high to be out of it. */
function usualMaximum(maxima: (number | null)[], numbers: (number | null)[]): number | null {
  const maximum = commonest(maxima);
  const isAbove = (row: number): boolean => !maxima[row] && (numbers[row] ?? 0) > (maximum ?? Infinity);
  return count(numbers.keys(), isAbove) > count(numbers, (number) => number !== null) / 2 ? null : maximum;
}

/** The maxima in a column of papers' names, such as "Foundation /20". None for any other column. */
function maximaOfPapers(cells: string[], context: InputContext): (number | null)[] {
  const isPaper = (cell: string): boolean => /^\s*\p{L}/u.test(cell) && !!parseTitle(cell, context).maximum;
  const given = cells.filter((cell) => entryOfWord(cell) === null);
  return given.length > cells.length / 2 && given.every(isPaper)
    ? cells.map((cell) => parseTitle(cell, context).maximum)
    : [];
}

/** Each row's maximum by the heading above it, such as "Group B (out of 20)". None where no heading gives one. */
function maximaOfHeadings({ lines, others }: SheetRows, context: InputContext): (number | null)[] {
  const headings = others.map(({ line, cells }) => {
    const [text = "", ...more] = new Set(cells.filter((cell) => cell.trim()));
    const { name, maximum } = parseTitle(text, context);
    return { line, maximum: more.length || (namesTest(name) && /\d/.test(name)) ? null : maximum };
  });
  if (!headings.some(({ maximum }) => maximum)) return [];
  const maxima = lines.map(({ line }) => headings.findLast((heading) => heading.line < line)?.maximum ?? null);
  return maxima.some(Boolean) ? maxima : [];
}

/** 100 for percentages, or 1 where a sheet saved without its formats has left them as fractions. */
function percentMaximum(title: string, cells: string[]): number | null {
  const signs = count(cells, isPercentage);
  if (signs > 0 && signs >= count(cells, isNumeric) / 2) return 100;
  if (!title.includes("%")) return null;
  return cells.every((cell) => (plainNumber(cell) ?? 0) <= 1) ? 1 : 100;
}

/** Whether everyone with a mark in `cells` missed the test `before`, or was in its lower half. */
function didBadlyBefore(cells: string[], before: string[]): boolean {
  const marks = numbersOf(before);
  const middle = quantile(ascending([0, ...marks.filter((mark) => mark !== null)]), 0.5);
  return numbersOf(cells).every((mark, row) => mark === null || (marks[row] ?? 0) < middle);
}

function mostlyRepeats(cells: string[], before: string[]): boolean {
  const [again, marks] = [numbersOf(cells), numbersOf(before)];
  const marked = [...marks.keys()].filter((row) => marks[row] !== null);
  return count(marked, (row) => again[row] === marks[row]) > marked.length / 2;
}

/** As in "Test 7/10", which is a test of 7 October or the seventh test, out of 10. */
const DATE_OR_MAXIMUM = /(?<=\p{L} )([12]?\d|3[01])\/([12]?\d|3[01])$/u;

/** The header, with such pairs bracketed as dates where the marks show that one of them gives no maximum. */
function withPairsAsDates(header: string[], marksAt: (index: number) => (number | null)[]): string[] {
  const pairs = header.flatMap((cell, index) => {
    const [, first, second] = DATE_OR_MAXIMUM.exec(cleanText(cell)) ?? [];
    return second
      ? { first: Number(first), isPassed: count(marksAt(index), (mark) => Number(mark) > Number(second)) > 2 }
      : [];
  });
  // "Quiz 1/10" and "Quiz 2/10" may be the first two of ten.
  const areDates = pairs.some(({ isPassed }) => isPassed) && pairs.some(({ first }, place) => first !== place + 1);
  return areDates ? header.map((cell) => cleanText(cell).replace(DATE_OR_MAXIMUM, "($&)")) : header;
}

export const ABOUT_PEOPLE: Field[] = [
  "firstName",
  "lastName",
  "fullName",
  "email",
  "id",
  "idNumber",
  "username",
  "groups",
  "institution",
  "department",
];

/** The columns that do not say who a row is about. One headed like "Maximum grade" gives the maximum of its neighbour. */
export function sheetColumns(heading: Heading, rows: SheetRows, context: InputContext, marks?: MarkSettings): Column[] {
  const cellsOf = (index: number): string[] => rows.lines.map(({ cells }) => cells[index] ?? "");
  const header = withPairsAsDates(heading.header, (index) => numbersOf(cellsOf(index)));
  const statedIn = (index: number): number | null =>
    namesMaximum(header[index] ?? "") ? commonest(numbersOf(cellsOf(index))) : null;
  const byHeading = maximaOfHeadings(rows, context);
  const maximaBeside = (index: number): (number | null)[] => {
    if (statedIn(index + 1)) return numbersOf(cellsOf(index + 1)).map((maximum) => maximum || null);
    return (
      [index - 1, index + 1].map((one) => maximaOfPapers(cellsOf(one), context)).find(({ length }) => length) ??
      byHeading
    );
  };
  // A test may be called "Time" or "Status", like a column of one of Moodle's exports.
  const aboutPeople = ABOUT_PEOPLE.map((field) => (heading.columns as Columns)[field]);
  const free = [...header.keys()].filter((index) => !aboutPeople.includes(index) && !statedIn(index));
  const titles = new Map(free.map((index) => [index, parseTitle(header[index] ?? "", context)]));
  for (const [index, title] of titles) {
    const mayBeLast = LAST_MARK.test(title.name) && !title.date;
    const first = titles.get(
      free.findLast((one) => mayBeLast && one < index && mostlyRepeats(cellsOf(index), cellsOf(one))) ?? -1,
    );
    if (first && !isBareMark(first.name) && !/^(raw|provisional|initial|original)\b|marker/i.test(first.name))
      titles.set(index, { ...title, name: `${first.name} adjusted`, maximum: title.maximum ?? first.maximum });
    const test = titles.get(index - 1);
    const isAboutTest =
      SECOND_MARK.test(title.name) ||
      (SECOND_SITTING.test(title.name) && didBadlyBefore(cellsOf(index), cellsOf(index - 1)));
    if (test && isAboutTest && numbersOf(cellsOf(index)).length)
      titles.set(index, { ...title, name: `${test.name} ${title.name}`, maximum: title.maximum ?? test.maximum });
  }
  const namesakes = groupBy(titles.values(), ({ name }) => name);

  return [...titles].map(([index, title]) => {
    const cells = cellsOf(index);
    const below = textOf(rows.dates?.cells[index]);
    const dateBelow = below?.replace(/T00:00:00$/, "");
    const needsDate = title.date && title.date !== title.name && namesakes.get(title.name)?.length !== 1;
    const name = needsDate ? `${title.name} ${title.date}` : title.name || `Column ${index + 1}`;
    const numbers = numbersOf(cells);
    const beside = statedIn(index + 1) || numbers.length ? maximaBeside(index) : [];
    const stated =
      title.maximum ??
      (plainNumber(rows.maxima?.cells[index]) || null) ??
      usualMaximum(cells.map(denominatorOf), numbers) ??
      usualMaximum(beside, numbers);
    const percent = stated ? null : percentMaximum(title.weighted ? title.name : (header[index] ?? ""), cells);
    const maximum = stated ?? percent;
    // Maxima in every row that never agree with the header's are those of something else, such as the whole term.
    const areOwn =
      (maximum !== null && beside.includes(maximum)) || numbers.some((number, row) => number !== null && !beside[row]);
    const settings = settingsFor(name, marks) ?? settingsFor(cleanText(header[index]) || name, marks);
    const arePoints = numbers.length > 0 && !!(maximum ?? settings?.maximum);
    return {
      index,
      name,
      weighted: title.weighted,
      lastsWeek: title.lastsWeek,
      date: dateBelow ?? title.date,
      dateLine: dateBelow && rows.dates ? rows.dates.line : heading.index + 1,
      isDateCell: /[\d-]{10}T00:00:00$/.test(below ?? header[index] ?? ""),
      maximum,
      ownMaxima: areOwn ? beside : undefined,
      inPercent: percent !== null,
      cells,
      numbers,
      scale: arePoints ? null : scaleFor(cells, marks?.scales),
      settings,
    };
  });
}
