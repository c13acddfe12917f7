import { count, groupBy, leaders } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import { DAY } from "../../core/time.ts";
import { cleanText, textOf } from "../../read/cells.ts";
import { isNumeric, numberReader } from "../../read/numbers.ts";
import { Problems } from "../../read/problems.ts";
import { bodyOf, isEmptyRow, isOverfull, type Line, OVERFULL, type Row, type Table } from "../../read/table.ts";
import { scoresAccount } from "../accounts.ts";
import type { InputKind } from "../kind.ts";
import { parseFileName } from "../moodle/file-name.ts";
import { EMAIL, labelOf, type PersonRef, personOf } from "../people.ts";
import { isRemark, isStatistic, labelOfLine, noteOtherRows } from "../remarks.ts";
import { type Entry, entryOfWord, isTotal, type ScoreItem, type ScoreTable } from "../scores.ts";
import type { Heading, InputContext } from "./context.ts";
import { sheetContext } from "./context.ts";
import { isOutcomes } from "./outcomes.ts";
import { warnOfOddScore, warnOfRowsAbove, warnOfUnread } from "./sheet-warnings.ts";
import { parseTitle } from "./test-title.ts";
import { typedDates } from "./typed-dates.ts";

/** Marks that a teacher typed: a person in each row and a test in each column. */
export interface ScoreSheet extends ScoreTable {
  groups: (string | null)[];
  rows: number;
  unreadableRows: number;
  unreadableLines: number[];
}

const NOT_A_SCORE =
  /^(|x|x1|unnamed\d*|index|n|no|nr|num|row|age|year|yearofstudy|semester|level|class|room|seat|team|zip|postcode|rank|weight|outcome|passed|failed|attendance\w*|absences|(tele)?phone\w*|mobile|\w*(number|nummer)|\w*(id|code)|(note|grade|mark)?max\w*|\w*maxim\w*)$/;
const MAXIMUM_ROW = /^(max|maximum|maxmarks?|maxscore|maxpoints|outof|pointspossible|possible)$/;
const DATE_ROW = /^(dates?|testdate|datesat|when|fecha|datum|data)$/;
const OUT_OF = /^\s*([\d.,]+)\s*\/\s*(\d+)\s*$/;

/** The heading with its person column, which may have no title but hold emails or names. Null if nobody is named. */
function withPeople(head: Row[], heading: Heading): Heading | null {
  const { firstName, lastName, fullName, email, id, idNumber, username } = heading.columns;
  if ([firstName, lastName, fullName, email, id, idNumber].some((column) => column !== undefined)) return heading;
  if (username !== undefined) return { ...heading, columns: { ...heading.columns, fullName: username } };
  const first = head.findIndex((row) => row.some((cell) => EMAIL.test(cell.trim())));
  if (first > 0)
    return {
      index: first - 1,
      header: head[first - 1]!,
      columns: { email: head[first]!.findIndex((cell) => EMAIL.test(cell.trim())) },
    };
  const index = head.findIndex((row) => row.filter(Boolean).length > 1 || (row[0] === "" && !isEmptyRow(row)));
  const named = head
    .slice(index + 1)
    .filter((row) => !isEmptyRow(row))
    .every((row) => /\p{L}/u.test(row[0] ?? ""));
  return index >= 0 && head[index]![0] === "" && named
    ? { index, header: head[index]!, columns: { fullName: 0 } }
    : null;
}

/** "7/10" as a score of 7. */
const withoutMaximum = (cell = ""): string => cell.replace(OUT_OF, "$1");

function scoreColumns({ header, columns }: Heading, rows: Row[]): number[] {
  return [...header.keys()].filter((column) => {
    const words = cleanText(header[column]).split(/[^\p{L}\d]+/u);
    const endsInId = /^(id|code)$/i.test(words.at(-1) ?? "");
    const title = fold(header[column]!);
    if (Object.values(columns).includes(column) || (NOT_A_SCORE.test(title) && (endsInId || !/(id|code)$/.test(title))))
      return false;
    const cells = rows.map((row) => withoutMaximum(row[column])).filter((cell) => entryOfWord(cell) === null);
    const numbers = cells.filter(isNumeric);
    // Long whole numbers are ids and telephone numbers.
    return (
      numbers.length >= cells.length / 2 && numbers.length > 0 && !numbers.every((cell) => /^\s*\d{4,}\s*$/.test(cell))
    );
  });
}

/** The rows that are people, and not statistics or notes. */
function studentRows(
  file: string,
  body: Line[],
  heading: Heading,
  { notices }: InputContext,
): (Line & { person: PersonRef })[] {
  const named = body.flatMap((line) => {
    const person = personOf(line.cells, heading.columns);
    return person && line.cells.join() !== heading.header.join() ? [{ ...line, person }] : [];
  });
  // Lone cells below the table, and set off from it by an empty row, are notes whatever they say.
  const last = named.findLastIndex(({ cells }) => count(cells, (cell) => cell.trim()) > 1);
  const below = named.findIndex(({ line }, index) => index > Math.max(0, last) && line > named[index - 1]!.line + 1);
  const others = new Set(
    named.filter(
      (row, index) => (below >= 0 && index >= below) || isStatistic(row, row.person) || isRemark(row, row.person),
    ),
  );
  noteOtherRows(file, [...others], notices);
  return named.filter((row) => !others.has(row));
}

/** Reads a table as a score sheet. Null if it has no column of people, or none of scores. */
async function readScoreSheet(table: Table, found: Heading, context: InputContext): Promise<ScoreSheet | null> {
  const heading = withPeople(table.head, found);
  if (!heading || !scoreColumns(heading, table.head.slice(heading.index + 1)).length) return null;
  const body = await bodyOf(table, heading.index);
  const maxima = body.find(
    (line) => MAXIMUM_ROW.test(fold(labelOfLine(line))) && count(line.cells, (cell) => /\p{L}/u.test(cell)) === 1,
  );
  const dateRow = body.find((line) => DATE_ROW.test(fold(labelOfLine(line))));
  const lines = studentRows(
    table.name,
    body.filter((line) => line !== maxima && line !== dateRow),
    heading,
    context,
  );
  if (
    lines.length >= 4 &&
    new Set(lines.map(({ person }) => person.email ?? person.id ?? labelOf(person))).size <= 0.6 * lines.length
  ) {
    context.notices.warn("unused-sheet", { file: table.name });
    return null;
  }

  const problems = new Problems(table.name);
  const columns = scoreColumns(
    heading,
    lines.map(({ cells }) => cells),
  );
  const readNumber = numberReader(lines.flatMap(({ cells }) => columns.map((column) => withoutMaximum(cells[column]))));
  warnOfRowsAbove(table, heading, columns, context);
  warnOfUnread(table.name, heading, columns, lines, context);
  const titles = columns.map((column) => {
    const title = parseTitle(heading.header[column]!, context);
    const below = textOf(dateRow?.cells[column])?.replace(/T00:00:00$/, "");
    return below ? { ...title, date: below, line: dateRow!.line } : { ...title, line: heading.index + 1 };
  });
  const dated = titles.filter(({ date }) => date);
  const dates = typedDates(
    table.name,
    dated.map(({ date, line }) => ({ text: date!, line, bare: DAY - 1 })),
    context,
    problems,
  );

  const items = columns.map((column, index): ScoreItem => {
    const title = titles[index]!;
    const cells = lines.map((line) => line.cells[column] ?? "");
    const isPercentage = (cell: string): boolean => cell.trimEnd().endsWith("%");
    const percentages =
      (count(cells, isPercentage) >= count(cells, isNumeric) / 2 && cells.some(isPercentage)) ||
      heading.header[column]!.includes("%");
    const denominators = cells.map((cell) => Number(OUT_OF.exec(cell)?.[2]) || null);
    const outOf = leaders(groupBy(denominators, (one) => one).values(), ({ length }) => length)[0]?.[0];
    const maximum = title.maximum ?? readNumber(maxima?.cells[column]) ?? outOf ?? (percentages ? 100 : null);
    const entries = lines.map(({ line, cells: row }, at): Entry => {
      const value = cells[at]!;
      const scale = isPercentage(value) ? 100 : (denominators[at] ?? maximum);
      const score = scale === maximum ? readNumber(withoutMaximum(value)) : null;
      const overflows = isOverfull(table, row, heading.header);
      if (score !== null && !Number.isNaN(score) && score <= 2 * (maximum ?? Infinity) && !overflows) return score;
      const word = score === null && !overflows ? entryOfWord(value) : null;
      if (word) return word;
      const remedy = overflows ? OVERFULL : 'Type a number with no thousands mark, or "ABS".';
      if (!overflows || index === 0)
        problems.add({
          line,
          value,
          expected: `a score${maximum ? ` out of ${maximum}` : ""} for ${title.name}`,
          remedy,
        });
      return "unmarked";
    });
    return {
      name: title.name,
      type: null,
      total: isTotal(title.name),
      maximum,
      percentage: false,
      date: dates[dated.indexOf(title)] ?? null,
      entries,
    };
  });
  for (const item of items) warnOfOddScore(table.name, item, lines, context);
  problems.settleCells(lines.length, context.notices);
  return {
    file: table.name,
    people: lines.map(({ person }) => person),
    groups: lines.map(({ cells }) => textOf(cells[heading.columns.groups ?? -1])),
    items,
    rows: lines.length,
    unreadableRows: problems.count,
    unreadableLines: problems.lines,
  };
}

export const sheetKind: InputKind<ScoreSheet> = {
  async read({ table, layout }, context) {
    const { kind } = parseFileName(table.name);
    if (kind === "log" || kind === "participants" || isOutcomes(layout)) return null;
    return readScoreSheet(table, layout, sheetContext(layout, context));
  },
  account: (sheet) => scoresAccount("scores", sheet),
  people: ({ people }) => people,
};
