import { count } from "../core/collections.ts";
import { fold } from "../core/text.ts";
import { DAY } from "../core/time.ts";
import { cleanText, isBlank, textOf } from "../read/cells.ts";
import { isNumeric, numberReader } from "../read/numbers.ts";
import { EMAIL, personOf } from "../read/people.ts";
import { Problems } from "../read/problems.ts";
import { type Entry, isTotal, type ScoreItem, type ScoreTable } from "../read/scores.ts";
import { bodyOf, isEmptyRow, type Line, type Row, type Table } from "../read/table.ts";
import type { Heading, InputContext } from "./context.ts";
import { typedDates } from "./typed-dates.ts";

/** Marks that a teacher typed: a person in each row and a test in each column. */
export interface ScoreSheet extends ScoreTable {
  groups: (string | null)[];
  rows: number;
  unreadableRows: number;
  unreadableLines: number[];
}

const ABSENT =
  /^(|abs|absent|absente|ab|a|x|na|np|ns|dns|missed|missing|noshow|ausente|assente|afwezig|abwesend|fehlt|faltou|欠席|欠|缺考)$/;
const EXCUSED = /^(ex|exc|excused|exempt|sick|ill|medical|entschuldigt|krank|excuse|dispense|exento)$/;
const UNMARKED = /^(tbd|tba|pending|unmarked|notmarked|notyetgraded)$/;
const NOT_A_SCORE =
  /^(|x|x1|unnamed\d*|index|n|no|nr|num|row|age|year|yearofstudy|semester|level|class|room|seat|team|zip|postcode|rank|weight|outcome|passed|failed|attendance|absences|(tele)?phone\w*|mobile|\w*(number|nummer)|\w*(id|code)|(note|grade|mark)?max\w*|\w*maxim\w*)$/;
const SUMMARY_ROW = /^(classaverage|classmean|median|min|minimum|sd|stdev|stddev|count|weights?|media)$/;
const MAXIMUM_ROW = /^(max|maximum|maxmarks?|maxscore|maxpoints|outof|pointspossible|possible)$/;
const MAXIMUM =
  /[([]?\s*(?:(?<![\d/])\/|\s\/|out of|max\.?:?)\s*(\d+(?:[.,]\d+)?)\s*[)\]]?|[([]\s*(\d+)\s*(?:pts|points|marks)\s*[)\]]/i;
const MONTH = "\\p{L}{3,}\\.?";
const DATES = [
  /\d{4}[-/.]\d\d?[-/.]\d\d?(?:[T ]\d\d?:\d\d(?::\d\d)?)?/g,
  /(?<!\d)\d\d?([-/.])\d\d?\1(?:\d{4}|\d\d)(?!\d)(?:,? \d\d?:\d\d)?/g,
  /\d{4}年\s*\d\d?月\s*\d\d?日/g,
  new RegExp(
    `(?<!\\d)\\d\\d?(?:st|nd|rd|th|\\.)?[ -](?:de )?${MONTH}[ ,-]+(?:de )?(?:\\d{4}|(?<=-)\\d\\d)(?!\\d)`,
    "gu",
  ),
  new RegExp(`${MONTH} \\d\\d?(?:st|nd|rd|th)?,? \\d{4}`, "gu"),
  new RegExp(`(?<=^|[(,–-] ?|\\d )(?:\\d\\d?(?:st|nd|rd|th)?[ -]${MONTH}|${MONTH} \\d\\d?)(?=\\)?$)`, "gu"),
  /(?<=\()\d\d?\/\d\d?(?=\))/g,
];

/** The heading with its person column, which may have no title but hold emails or names. Null if nobody is named. */
function withPeople(head: Row[], heading: Heading): Heading | null {
  const { firstName, lastName, fullName, email, id, idNumber } = heading.columns;
  if ([firstName, lastName, fullName, email, id, idNumber].some((column) => column !== undefined)) return heading;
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
const withoutMaximum = (cell = ""): string => cell.replace(/^\s*([\d.,]+)\s*\/\s*\d+\s*$/, "$1");

function scoreColumns({ header, columns }: Heading, rows: Row[]): number[] {
  return [...header.keys()].filter((column) => {
    const words = cleanText(header[column]).split(/[^\p{L}\d]+/u);
    const endsInId = /^(id|code)$/i.test(words.at(-1) ?? "");
    const title = fold(header[column]!);
    if (Object.values(columns).includes(column) || (NOT_A_SCORE.test(title) && (endsInId || !/(id|code)$/.test(title))))
      return false;
    const cells = rows
      .map((row) => withoutMaximum(row[column]))
      .filter((cell) => !isBlank(cell) && !ABSENT.test(fold(cell)));
    const numbers = cells.filter(isNumeric);
    // Long whole numbers are ids and telephone numbers.
    return (
      numbers.length >= cells.length / 2 && numbers.length > 0 && !numbers.every((cell) => /^\s*\d{4,}\s*$/.test(cell))
    );
  });
}

/** Splits a header such as "Test 1 (7 Oct 2026) /20" into its name, date and maximum. */
function parseTitle(
  cell: string,
  context: InputContext,
): { name: string; date: string | null; maximum: number | null } {
  const title = cleanText(cell).replace(/T00:00:00$/, "");
  const namesMonth = (text: string): boolean =>
    (text.match(/\p{L}{3,}/gu) ?? []).every((word) => context.months([`1 ${word} 2000`], true)(fold(word)));
  const date = DATES.flatMap((pattern) => title.match(pattern) ?? []).find(namesMonth) ?? null;
  const undated = date ? title.replace(date, "") : title;
  const [outOf = "", slashed, points] = MAXIMUM.exec(undated) ?? [];
  const name = undated
    .replace(outOf, "")
    .replace(/[([]\W*[)\]]/g, "")
    .replace(/^[\s,:–-]+|[\s,:(–-]+$/g, "")
    .replace(/\s+/g, " ");
  return { name: name || title, date, maximum: Number((slashed ?? points)?.replace(",", ".")) || null };
}

/** Reads a table as a score sheet. Null if it has no column of people, or none of scores. */
export async function readScoreSheet(table: Table, found: Heading, context: InputContext): Promise<ScoreSheet | null> {
  const heading = withPeople(table.head, found);
  if (!heading || !scoreColumns(heading, table.head.slice(heading.index + 1)).length) return null;
  const body = await bodyOf(table, heading.index);
  const labelOf = ({ cells }: Line): string => cells.find((cell) => cell.trim()) ?? "";
  const maxima = body.find(
    (line) => MAXIMUM_ROW.test(fold(labelOf(line))) && count(line.cells, (cell) => /\p{L}/u.test(cell)) === 1,
  );
  const lines = body.flatMap((line) => {
    const person = personOf(line.cells, heading.columns);
    const summary =
      line === maxima ||
      SUMMARY_ROW.test(fold(labelOf(line))) ||
      (isTotal(labelOf(line)) && !/ (sum|suma|total)$|^(sum|suma) /i.test(labelOf(line)));
    const repeatsHeader = line.cells.join() === heading.header.join();
    return person && !(summary && !person.email && !person.reversed) && !repeatsHeader ? [{ ...line, person }] : [];
  });

  const problems = new Problems(table.name);
  const columns = scoreColumns(
    heading,
    lines.map(({ cells }) => cells),
  );
  const readNumber = numberReader(lines.flatMap(({ cells }) => columns.map((column) => withoutMaximum(cells[column]))));
  const titles = columns.map((column) => parseTitle(heading.header[column]!, context));
  const dated = titles.filter(({ date }) => date);
  const dates = typedDates(
    table.name,
    dated.map(({ date }) => ({ text: date!, line: heading.index + 1, bare: DAY - 1 })),
    context,
    problems,
  );

  const items = columns.map((column, index): ScoreItem => {
    const title = titles[index]!;
    const cells = lines.map((line) => line.cells[column] ?? "");
    const percentages = cells.some((cell) => cell.trimEnd().endsWith("%")) || heading.header[column]!.includes("%");
    const outOf = cells.map((cell) => Number(/\/\s*(\d+)\s*$/.exec(cell)?.[1])).find(Boolean);
    const maximum = title.maximum ?? readNumber(maxima?.cells[column]) ?? outOf ?? (percentages ? 100 : null);
    const entries = lines.map(({ line, cells: row }, at): Entry => {
      const value = cells[at]!;
      const score = readNumber(withoutMaximum(value));
      const overflows = table.format === "csv" && !isEmptyRow(row.slice(heading.header.length));
      if (score !== null && !Number.isNaN(score) && score <= 2 * (maximum ?? Infinity) && !overflows) return score;
      if (score === null && !overflows) {
        if (EXCUSED.test(fold(value))) return "excused";
        if (UNMARKED.test(fold(value)) || value.trim() === "?") return "unmarked";
        if (isBlank(value) || ABSENT.test(fold(value))) return "blank";
      }
      const remedy = overflows
        ? "The row has more cells than the header: put quotes around numbers that hold a comma."
        : 'Type a number with no thousands mark, or "ABS".';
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
  problems.settle(Math.max(lines.length, 11), context.notices);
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
