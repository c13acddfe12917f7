import { groupBy } from "../../core/collections.ts";
import { rounded } from "../../core/text.ts";
import { parseFileName } from "../moodle/file-name.ts";
import { entryOfWord } from "../scores.ts";
import type { InputContext } from "./context.ts";
import { namesTest } from "./mark-words.ts";
import { type Column, plainNumber, withoutMaximum } from "./sheet-columns.ts";
import { parseTitle } from "./test-title.ts";
import { isPlainTotal } from "./totals.ts";

/** The end of a title such as "Q1", "Midterm question 2b" or "Part A". */
const QUESTION =
  /(?:^|[\s:_–-]+)(?:(?:q|qn|question|pregunta|frage|domanda|vraag|questão)\.? ?\d+ ?\(?[a-z]?\)?|part (?:\d|[a-z]))$/i;

const testOf = ({ name }: Column): string => name.replace(QUESTION, "");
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

function testFrom(first: Column, questions: Column[]): Column {
  const cells = first.cells.map((_, row) => markFrom(questions.map((one) => one.cells[row] ?? "")));
  const maxima = questions.map(({ maximum }) => maximum);
  const numbers = cells.map((cell) => plainNumber(cell));
  return { ...first, cells, numbers, scale: null, maximum: maxima.includes(null) ? null : sumOf(maxima) };
}

const isTotalOf = (column: Column, { numbers }: Column): boolean =>
  isPlainTotal(column.name) && numbers.every((sum, row) => (sum ?? 0) === (column.numbers[row] ?? 0));

/** Makes one column of each test that was marked by question. "Q1" and "Q2" on different days are two quizzes. */
export function joinQuestions(file: string, columns: Column[], context: InputContext): Column[] {
  const ofFile = parseTitle(parseFileName(file).stem, context);
  const fileTest = namesTest(ofFile.name) ? ofFile : null;
  const isQuestion = ({ name, settings, inPercent, numbers }: Column): boolean =>
    QUESTION.test(name) && !settings && !inPercent && numbers.length > 0;
  const replaced = new Map<Column, Column[]>();
  for (const questions of groupBy(columns.filter(isQuestion), (one) => `${testOf(one)} ${one.date}`).values()) {
    const [first, last] = [questions[0], questions.at(-1)];
    if (!first || !last || first === last) continue;
    const test = testFrom(first, questions);
    const next = columns[columns.indexOf(last) + 1];
    const total = next && isTotalOf(next, test) ? next : null;
    const named = testOf(first) ? null : fileTest;
    const name = testOf(first) || (named?.name ?? `${first.name}–${last.name}`);
    // Where students choose among the questions, only the total has the true maximum.
    const maximum = total?.maximum ?? test.maximum;
    for (const column of total ? [...questions, total] : questions) replaced.set(column, []);
    replaced.set(first, [{ ...test, name, maximum, date: first.date ?? total?.date ?? named?.date ?? null }]);
  }
  return columns.flatMap((column) => replaced.get(column) ?? [column]);
}
