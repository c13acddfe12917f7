import { entry, only } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import { cleanText } from "../../read/cells.ts";
import type { Table } from "../../read/table.ts";
import { parseFileName } from "../moodle/file-name.ts";
import { identityOf } from "../people.ts";
import { NOTE_HEADER } from "./contacted-words.ts";
import type { InputContext } from "./context.ts";
import { isBareMark, namesExtraWork, namesResit, testIn } from "./mark-words.ts";
import type { Column } from "./sheet-columns.ts";
import { repeatsPeople, type SheetRows } from "./sheet-rows.ts";
import { isNameOfTest } from "./test-names.ts";
import type { Title } from "./test-title.ts";
import { parseTitle } from "./test-title.ts";

// A column headed only "Mark" is for the test that its row or its file names, as in a list of make-up sittings.

/** A longer list that repeats its people is a mark book, whose dates and maxima would be lost here. */
const LONGEST_LIST = 20;

const SAT_LATE = /[ -]+(late( submissions?| work| sitters)?|by e-?mail|emailed)$/i;

const isHeadedMark = (title: string): boolean => /\p{L}/u.test(title) && isBareMark(title);

const withoutMarkWords = (title: string): string =>
  title
    .split(/[ _]/)
    .filter((word) => !isBareMark(word))
    .join(" ");

/** Turns a list with the columns Name, Test and Mark into a table with a column for each test. Any other stays as it is. */
export function withTestsAcross(rows: SheetRows, context: InputContext): SheetRows {
  const { heading } = rows;
  const { header } = heading;
  // Under "Quiz" and beside "Mark", a 7 is Quiz 7.
  const spelt = (cell: string, column: number): string =>
    /^(quiz|test)$/i.test(header[column] ?? "") && /^\d\d?$/.test(cell) ? `${header[column]} ${cell}` : cell;
  const lines =
    rows.lines.length > LONGEST_LIST
      ? rows.lines
      : rows.lines.map((line) => ({ ...line, cells: line.cells.map(spelt) }));
  const test = header.findIndex(
    (title, place) => isNameOfTest(title) && lines.every(({ cells }) => isNameOfTest(cells[place] ?? "")),
  );
  const mark = test < 0 ? -1 : header.findIndex((title) => isHeadedMark(parseTitle(title, context).name));
  // In French and German, "Note" heads marks, and in English remarks.
  const holdsRemarks =
    NOTE_HEADER.test(fold(header[mark] ?? "")) && !lines.some(({ cells }) => /\d/.test(cells[mark] ?? ""));
  if (mark < 0 || holdsRemarks) return rows;
  const pairs = new Set(lines.map(({ person, cells }) => `${identityOf(person)}\n${cleanText(cells[test])}`));
  const isWholeMarkBook = repeatsPeople(lines) && lines.length > LONGEST_LIST;
  if (isWholeMarkBook || pairs.size < lines.length) return rows;
  const { maximum } = parseTitle(header[mark] ?? "", context);
  const tests = [...new Set(lines.map(({ cells }) => cleanText(cells[test])))];
  const others = (cells: string[]): string[] =>
    header.map((_, place) => (place === test || place === mark ? "" : (cells[place] ?? "")));
  const people = new Map<string, SheetRows["lines"][number]>();
  for (const line of lines) {
    const own = entry(people, identityOf(line.person), () => ({
      ...line,
      cells: [...others(line.cells), ...tests.map(() => "")],
    }));
    own.cells[header.length + tests.indexOf(cleanText(line.cells[test]))] = line.cells[mark] ?? "";
  }
  const titles = tests.map((name) => (maximum ? `${name} /${maximum}` : name));
  return { ...rows, heading: { ...heading, header: [...others(header), ...titles] }, lines: [...people.values()] };
}

/** The test that a table is called after, by its tab or as in "Test 3 make-up.csv". A tab of make-ups is for its file's test. */
function testInLabels(
  { name, tab = "" }: Table,
  context: InputContext,
  isKnown: (title: string) => boolean,
): Title | undefined {
  const { kind, stem } = parseFileName(name);
  const titles = kind ? [] : [tab, name.includes("(sheet") ? "" : stem];
  if (!kind && (namesResit(tab) || /^late (sitters|sitting)/i.test(tab)) && !/\d/.test(tab)) {
    const ofFile = withoutMarkWords(parseTitle(name.replace(/\.\w+( \(sheet.*)?$/, ""), context).name);
    return {
      name: isNameOfTest(ofFile) && !namesResit(ofFile) ? `${ofFile} make-up` : "Make-up",
      date: null,
      maximum: null,
      weighted: false,
    };
  }
  const parsed = titles.map((title) => parseTitle(title.replace(SAT_LATE, " make-up"), context));
  return (
    parsed.map((title) => ({ ...title, name: withoutMarkWords(title.name) })).find((title) => isKnown(title.name)) ??
    parsed.find((title) => isNameOfTest(title.name) || (namesResit(title.name) && testIn(title.name).length))
  );
}

/** The test that a table is for, by its labels and by what is `stated` above its header. */
export function testOfTable(
  table: Table,
  stated: Partial<Title>,
  context: InputContext,
  isKnown: (title: string) => boolean = () => false,
): Title | undefined {
  const labelled = testInLabels(table, context, isKnown);
  const name = labelled?.name ?? (stated.name && withoutMarkWords(stated.name));
  const date = stated.date ?? labelled?.date ?? null;
  return name ? { name, date, maximum: stated.maximum ?? null, weighted: false } : undefined;
}

const LAST_WORD = /^(final|agreed|moderated) (mark|grade|score)$/i;
const EARLIER_MARK = /^((first|1st|second|2nd|raw|provisional|initial|original) )?(marker( \w)?|mark|grade|score)$/i;

/** Names a lone "Mark" column, or the one that was agreed, after the test that its table is for, and dates a lone test by its tab or the lines above it. */
export function namedAfterTable(
  table: Table,
  stated: Partial<Title>,
  given: Column[],
  context: InputContext,
  isKnown: (title: string) => boolean,
): Column[] {
  const { date: day } = parseTitle(table.tab ?? "", context);
  const lone = only(given.filter(({ numbers }) => numbers.length));
  const asStated = (one: Column): Column => ({
    ...one,
    name: stated.name && namesExtraWork(stated.name) ? stated.name : one.name,
    date: one.date ?? stated.date ?? null,
    maximum: one.maximum ?? stated.maximum ?? null,
  });
  const isOnlyTest = lone === only(given.filter(({ name }) => isNameOfTest(name) || isHeadedMark(name)));
  const columns = given.map((one) => {
    if (one !== lone) return one;
    const dated = day && !one.date ? { ...one, date: day, name: `${one.name} ${day}` } : one;
    return isOnlyTest ? asStated(dated) : dated;
  });
  const marked = given.filter(({ numbers }) => numbers.length);
  const agreed = only(marked.filter(({ name }) => LAST_WORD.test(name)));
  const earlier = marked.filter(({ name, settings }) => agreed && !settings && EARLIER_MARK.test(name));
  const [mark, ...more] = agreed && earlier.length ? [agreed] : marked.filter(({ name }) => isHeadedMark(name));
  const test = testOfTable(table, stated, context, isKnown);
  if (!mark || more.length || mark.settings || !(test || earlier.length)) return columns;
  const { name, date } = test ?? mark;
  // Work that has only a first mark has not been missed.
  const isWaiting = (cell: string, row: number): boolean =>
    !cell.trim() && earlier.some(({ numbers }) => typeof numbers[row] === "number");
  const cells = mark.cells.map((cell, row) => (isWaiting(cell, row) ? "?" : cell));
  return given.flatMap((one) =>
    one === mark ? asStated({ ...one, name, cells, date: one.date ?? date }) : earlier.includes(one) ? [] : one,
  );
}
