import { count, groupBy } from "../../core/collections.ts";
import { rounded } from "../../core/text.ts";
import type { Table } from "../../read/table.ts";
import { parseFileName } from "../moodle/file-name.ts";
import { entryOfWord } from "../scores.ts";
import type { InputContext } from "./context.ts";
import { isBareMark, namesTest } from "./mark-words.ts";
import { testOfTable } from "./named-tests.ts";
import { type Column, plainNumber, withoutMaximum } from "./sheet-columns.ts";
import type { Title } from "./test-title.ts";
import { parseTitle } from "./test-title.ts";
import { isPlainTotal } from "./totals.ts";

/** The end of a title such as "Q1", "Midterm question 2b" or "Part A". */
const QUESTION =
  /(?:^|[\s:_–-]+)(?:(?:q|qn|question|pregunta|frage|domanda|vraag|questão)\.? ?\d+ ?\(?[a-z]?\)?|(?:part|section) (?:\d|[a-z]))$/i;

const FIRST = /(\D1 ?\(?a?\)?| a)$/i;
const PART = /\b(part|section) \w$/i;
/** Fewer students than this may all have left a question out by chance. */
const FEWEST_CHOOSING = 5;

const testOf = ({ name }: Column): string => (QUESTION.test(name) ? name.replace(QUESTION, "") : "");
const sumOf = (values: (number | null)[]): number =>
  rounded(
    values.reduce((sum: number, one) => sum + (one ?? 0), 0),
    4,
  );

/** One student's mark for a test. A blank question scores nothing, and any other word or slip speaks for the whole. */
function markFrom(cells: string[]): string {
  const given = cells.filter((cell) => entryOfWord(cell) !== "blank");
  const numbers = given.map((cell) => plainNumber(withoutMaximum(cell)));
  if (numbers.includes(null)) return given[numbers.indexOf(null)] ?? "";
  return given.length ? String(sumOf(numbers)) : "";
}

const cellsIn = (questions: Column[], row: number): string[] => questions.map(({ cells }) => cells[row] ?? "");
const sumIn = (questions: Column[], row: number): number => sumOf(questions.map(({ numbers }) => numbers[row] ?? null));
const answeredIn = (questions: Column[], row: number): Column[] =>
  questions.filter(({ numbers }) => typeof numbers[row] === "number");

/** Whether each total is the sum of its questions, leaving out those that make up for a question with no mark. */
function sumsAgree(total: Column, questions: Column[]): boolean[] {
  const rows = [...total.numbers.keys()].filter((row) => total.numbers[row] !== null);
  return rows.flatMap((row) => {
    const [given, sum] = [total.numbers[row] ?? 0, sumIn(questions, row)];
    const coversGaps = given > sum && answeredIn(questions, row).length < questions.length;
    return coversGaps ? [] : given === sum;
  });
}

/** Whether a row's total says more than its questions. One that only adds them up may be a formula, and proves nothing. */
function totalStands(total: Column, questions: Column[], row: number): boolean {
  if (answeredIn(questions, row).length === questions.length) return false;
  const word = entryOfWord(total.cells[row] ?? "");
  return word === "excused" || word === "unmarked" || (total.numbers[row] ?? 0) > sumIn(questions, row);
}

/** The sum of some questions' maxima for one row. Null if one is not known. */
function maximumOf(questions: Column[], row = -1): number | null {
  const maxima = questions.map(({ maximum, ownMaxima }) => ownMaxima?.[row] ?? maximum);
  return maxima.includes(null) ? null : sumOf(maxima);
}

function testFrom(first: Column, questions: Column[], total: Column | null): Column {
  const rows = [...first.cells.keys()];
  const given = rows.map((row) => (total && totalStands(total, questions, row) ? total.cells[row] : undefined));
  // A student may skip a question, but a blank for a whole part, or for most of the marks, is more likely still to be marked.
  const isPart = ({ maximum }: Column): boolean =>
    (PART.test(first.name) && total?.maximum === maximumOf(questions)) ||
    2 * Number(maximum) > (maximumOf(questions) ?? Infinity);
  const lacksPart = (row: number): boolean =>
    answeredIn(questions, row).length > 0 && questions.some((one) => isPart(one) && !one.cells[row]?.trim());
  const cells = rows.map((row) => given[row] ?? (lacksPart(row) ? "?" : markFrom(cellsIn(questions, row))));
  const numbers = cells.map((cell) => plainNumber(withoutMaximum(cell)));
  // Where students choose among the questions, the true maximum is the total's, or that of as many as anyone answered.
  const most = rows.reduce((found, row) => Math.max(found, answeredIn(questions, row).length), 0);
  const areAlike = questions.every((one) => one.maximum === first.maximum);
  const set =
    areAlike && count(rows, (row) => answeredIn(questions, row).length === most) >= FEWEST_CHOOSING
      ? questions.slice(0, most)
      : questions;
  const maximum = total?.maximum ?? maximumOf(set);
  const ownMaxima = total?.maximum ? total.ownMaxima : rows.map((row) => maximumOf(set, row));
  const isComplete = (row: number): boolean =>
    (maximumOf(answeredIn(questions, row), row) ?? 0) >= (ownMaxima?.[row] ?? maximum ?? Infinity);
  const isOpen = (row: number): boolean =>
    numbers[row] === null ? cellsIn(questions, row).every((cell) => !cell.trim()) : !isComplete(row);
  const openRows = rows.filter((row) => given[row] === undefined && isOpen(row));
  return { ...first, cells, numbers, scale: null, maximum, ownMaxima, questions: { columns: questions, openRows } };
}

/** The columns before a total that are one test's criteria, such as Content and Style, and not tests of their own. */
function criteriaIn(columns: Column[], fileTest: Title | null): Column[] {
  const isWhole = (name: string): boolean => isPlainTotal(name) || isBareMark(name) || name === fileTest?.name;
  const total = columns.find(({ name, numbers }) => isWhole(name) && numbers.length);
  const parts = columns.filter(({ index, maximum }) => maximum && index < (total?.index ?? 0));
  const isOwnTest = ({ name, date, settings, numbers, inPercent }: Column): boolean =>
    !!date || !!settings || /\d/.test(name) || inPercent || !numbers.length;
  if (!total || parts.some(isOwnTest) || count(parts, ({ name }) => namesTest(name)) > 1) return [];
  // Tests that count equally are likely to have equal maxima.
  const areUnequal = new Set(parts.map(({ maximum }) => maximum)).size > 1;
  const addUp = maximumOf(parts) === (total.maximum ?? maximumOf(parts)) && sumsAgree(total, parts).every(Boolean);
  return addUp && (fileTest || areUnequal) ? parts : [];
}

/** Makes one column of each test that was marked by question or criterion. "Q1" and "Q2" on different days are two quizzes. */
export function joinQuestions(
  table: Table,
  stated: Partial<Title>,
  columns: Column[],
  context: InputContext,
): Column[] {
  const ofFile = parseTitle(parseFileName(table.name).stem, context);
  const fileTest = testOfTable(table, stated, context) ?? (namesTest(ofFile.name) ? ofFile : null);
  const isQuestion = ({ name, settings, inPercent, numbers }: Column): boolean =>
    QUESTION.test(name) && !settings && !inPercent && numbers.length > 0;
  const replaced = new Map<Column, Column[]>();
  // A test's name and date are often typed over its first question alone.
  const keys = new Map<Column | undefined, string>();
  for (const [place, one] of columns.entries()) {
    const before = one.date || testOf(one) || FIRST.test(one.name) ? undefined : keys.get(columns[place - 1]);
    if (isQuestion(one)) keys.set(one, before ?? `${testOf(one)} ${one.date}`);
  }
  const numbered = groupBy(columns, (one) => keys.get(one) ?? null);
  for (const questions of numbered.size ? numbered.values() : [criteriaIn(columns, fileTest)]) {
    const [first, last] = [questions[0], questions.at(-1)];
    if (!first || !last || first === last) continue;
    const next = columns[columns.indexOf(last) + 1];
    const hasTheirMaximum = !!next?.maximum && next.maximum === maximumOf(questions) && !QUESTION.test(next.name);
    const agreed = next && (isPlainTotal(next.name) || hasTheirMaximum) ? sumsAgree(next, questions) : [];
    const total = next && count(agreed, Boolean) > agreed.length / 2 ? next : null;
    const test = testFrom(first, questions, total);
    const named = testOf(first) ? null : total && !isPlainTotal(total.name) ? total : fileTest;
    const name = testOf(first) || (named?.name ?? `${first.name}–${last.name}`);
    // A total with a wrong sum in it stays a column, and so gets a warning.
    for (const column of total && agreed.every(Boolean) ? [...questions, total] : questions) replaced.set(column, []);
    replaced.set(first, [{ ...test, name, date: first.date ?? total?.date ?? named?.date ?? null }]);
  }
  return columns.flatMap((column) => replaced.get(column) ?? [column]);
}
