import { ascending, at, groupBy, quantile } from "../../core/collections.ts";
import { DAY } from "../../core/time.ts";
import { textOf } from "../../read/cells.ts";
import { numberReader } from "../../read/numbers.ts";
import type { Problems } from "../../read/problems.ts";
import { isOverfull, type Line, OVERFULL, type Table } from "../../read/table.ts";
import { asKey, entriesInKey, tokenOf } from "../attendance/mark-words.ts";
import { type Entry, entryOfWord, outOf, type ScoreItem } from "../scores.ts";
import type { Heading, InputContext } from "./context.ts";
import { withoutSlip } from "./date-slips.ts";
import type { Mark } from "./evidence.ts";
import { annotatedMark } from "./excuse-words.ts";
import { namesTeamWork } from "./mark-words.ts";
import { isPlainExcuse, isPlainWithdrawal } from "./plain-words.ts";
import { type Column, denominatorOf, isPercentage, numbersIn, plainNumber, withoutMaximum } from "./sheet-columns.ts";
import { seriesOf, sittingsToCome } from "./sittings.ts";
import { groupColumns, rowsByGroup, rowsStillToMark } from "./still-to-mark.ts";
import { typedDates } from "./typed-dates.ts";

interface Sheet {
  table: Table;
  heading: Heading;
  lines: Line[];
  /** Its notes, where a key may be. */
  others: Line[];
  /** With those that are no marks, or are empty. */
  columns: Column[];
  problems: Problems;
}

type NumberReader = ReturnType<typeof numberReader>;

/** A score more than this many times the maximum is a slip, and not a bonus. */
const MOST_TIMES_MAXIMUM = 2;
/** Where the middle mark is above this, in percent or in whole and half points, a bare 0.85 may well mean 85%. */
const PLAINLY = { percent: 10, points: 5 };

const TO_FRIDAY = 4 * DAY;
const IN_POINTS = "It may be a share of the maximum. Type it in points, like the others.";
/** A teacher's way to say that a test was not this student's to sit. A bare NA is a program's empty cell. */
const NOT_APPLICABLE = /^\s*n\/a\s*$/i;

/** Words beside "ABS" leave it an absence, unless they are plainly an excuse. */
function entryOfText(cell: string): Entry | null {
  const { mark = cell, words = cell } = annotatedMark(cell) ?? {};
  const entry = entryOfWord(mark);
  if (entry === "blank" && mark !== cell) return isPlainExcuse(words) ? "excused" : entry;
  return isPlainExcuse(cell) || isPlainWithdrawal(cell) ? "excused" : entryOfWord(cell);
}

/** Whether a cell like "3/11" could be the day of a later sitting. */
function mayBeDate(cell: string): boolean {
  const [smaller = 0, larger = 0] = ascending(cell.split("/").map(Number));
  return Number.isInteger(smaller) && smaller >= 1 && smaller <= 12 && larger <= 31;
}

/** A row's entry, out of the column's maximum. Null for a cell that cannot be read. */
function entryOf(mark: Mark, row: number, readNumber: NumberReader): Entry | null {
  const { scale, maximum, settings } = mark;
  const cell = mark.cells[row] ?? "";
  if (NOT_APPLICABLE.test(cell)) return "excused";
  if (scale) return scale.pointsOf(cell) ?? entryOfWord(cell);
  const ofRow = mark.ownMaxima?.[row] ?? maximum;
  const own = isPercentage(cell) ? 100 : (denominatorOf(cell) ?? ofRow);
  const canScale = maximum !== null && (own === ofRow || !(isPercentage(cell) || mayBeDate(cell)));
  const typed = own === maximum || canScale ? readNumber(withoutMaximum(cell)) : null;
  if (typed === null) return entryOfText(cell);
  const score = maximum && own && own !== maximum ? (typed * maximum) / own : typed;
  const highest = Math.max(maximum ?? Infinity, settings?.maximum ?? 0);
  // Teachers type -1 for "no mark", and as a score it would be worse than a 0.
  return score >= 0 && score <= MOST_TIMES_MAXIMUM * highest ? score : null;
}

function entriesOf(mark: Mark, { table, heading, lines, problems }: Sheet, readNumber: NumberReader): Entry[] {
  const expected = `a score${mark.maximum ? ` out of ${mark.maximum}` : ""} for ${mark.name}`;
  const remedy = `Type ${mark.scale ? "a grade that is on its scale" : "a number with no thousands mark"}, or "ABS".`;
  const numbers = numbersIn(mark);
  const middle = quantile(ascending([0, ...numbers]), 0.5);
  const isInHalves = (number: number): boolean => Number.isInteger(2 * number);
  const arePercentages = mark.inPercent && middle > PLAINLY.percent;
  const areHalves = middle > PLAINLY.points && numbers.every((number) => number < 1 || isInHalves(number));
  const mayBeFraction = (entry: Entry | null, cell: string): boolean => {
    const typed = typeof entry === "number" && !isPercentage(cell) ? (plainNumber(cell) ?? 0) : 0;
    return typed > 0 && typed <= 1 && (arePercentages || (areHalves && !isInHalves(typed)));
  };
  return lines.map(({ line, cells }, row) => {
    if (isOverfull(table, cells, heading.header)) return "unmarked";
    const value = mark.cells[row] ?? "";
    const entry = entryOf(mark, row, readNumber);
    if (mayBeFraction(entry, value)) {
      problems.add({
        line,
        value,
        expected,
        remedy: mark.inPercent ? "Type it with its sign, as in 85% or 1%." : IN_POINTS,
      });
      return "unmarked";
    }
    if (entry === null) problems.add({ line, value, expected, remedy });
    return entry ?? "unmarked";
  });
}

/** Reads the cells and dates of a sheet's marks. Unreadable ones go to its `problems`. */
export function sheetItems(marks: Mark[], sheet: Sheet, context: InputContext): ScoreItem[] {
  const { table, heading, lines, problems } = sheet;
  const toCome = new Map(marks.map((mark) => [mark, sittingsToCome(mark, sheet.columns)]));
  const dated = [...marks.filter(({ date }) => date), ...[...toCome.values()].flatMap(({ resits }) => resits)];
  const typed = dated.map(({ date, dateLine, isDateCell }) => ({
    text: date ?? "",
    line: dateLine,
    bare: DAY - 1,
    isDateCell,
  }));
  const dates = typedDates(table.name, typed, context, problems).map(
    (day, place) => day && day + (dated[place]?.lastsWeek ? TO_FRIDAY : 0),
  );
  const numbered = marks.filter((mark) => dates[dated.indexOf(mark)] && / \d\d?$/.test(mark.name));
  for (const series of groupBy(numbered, ({ name }) => name.replace(/\d+$/, "")).values()) {
    const places = series
      .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
      .map((mark) => dated.indexOf(mark));
    const typedFor = places.map((place) => Number(dates[place]));
    for (const [one, day] of withoutSlip(table.name, typedFor, context).entries()) dates[at(places, one)] = day;
  }
  for (const { line, cells } of lines.filter(({ cells }) => isOverfull(table, cells, heading.header)))
    problems.add({ line, value: cells.slice(marks[0]?.index).join(), expected: "scores", remedy: OVERFULL });

  const readNumber = numberReader(marks.flatMap(({ cells }) => cells.map(withoutMaximum)));
  // A sentence on a student's row is about that student.
  const notes = [...table.head.slice(0, heading.index), ...sheet.others.map(({ cells }) => cells)].flat();
  const everyCell = [...table.head, ...[...lines, ...sheet.others].map(({ cells }) => cells)].flat();
  const key = entriesInKey([...notes.map(asKey), ...everyCell]);
  const groups = groupColumns(heading).flatMap((column) =>
    rowsByGroup(lines.map(({ cells }) => textOf(cells[column]))),
  );
  return marks.map((mark) => {
    const date = dates[dated.indexOf(mark)] ?? null;
    const entries = entriesOf(mark, sheet, readNumber).map(
      (entry, row) => (mark.total ? undefined : key.get(tokenOf(mark.cells[row] ?? ""))) ?? entry,
    );
    const waiting = rowsStillToMark(mark.cells, entries, groups);
    if (waiting.size)
      context.notices.infer("still-to-mark", { file: table.name, count: waiting.size, personal: [mark.name] });
    const { slots = [], resits = [] } = toCome.get(mark) ?? {};
    const isAhead = (resit: Column): boolean => (dates[dated.indexOf(resit)] ?? 0) > (context.span?.to ?? Infinity);
    // A team's mark is often typed once, beside its first member.
    const mayYetSit = namesTeamWork(mark.name) || slots.length > 0 || resits.some(isAhead);
    const item: ScoreItem = {
      name: mark.name,
      series: seriesOf(mark),
      questions: mark.questions,
      type: null,
      total: mark.total,
      maximum: mark.scale?.maximum ?? mark.maximum,
      percentage: false,
      date,
      entries: entries.map((entry, row) => (waiting.has(row) || (mayYetSit && entry === "blank") ? "unmarked" : entry)),
    };
    return mark.scale || mark.inPercent ? outOf(item, mark.settings?.maximum) : item;
  });
}
