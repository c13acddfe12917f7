import { at, entry, remembered } from "../core/collections.ts";
import { ClassheatError } from "../core/error.ts";
import type { Notices } from "../core/notices.ts";
import { quoted } from "../core/text.ts";
import { DAY, type DateOrder, HOUR, MINUTE, type Time } from "../core/time.ts";
import { detached } from "./cells.ts";
import { isOtherCalendar, lacksYear, readUpTo } from "./date-calendar.ts";
import { type OrderHints, settleOrder } from "./date-order.ts";
import { type RepairHints, undoSpreadsheet } from "./date-repairs.ts";
import type { Stamp } from "./date-text.ts";
import { DATE_ORDERS, type MonthOf, type Readings, readDate, splitStamp } from "./date-text.ts";
import type { Problems } from "./problems.ts";

interface DateEntry {
  date: string;
  /** The first whole cell with this date. */
  example: string;
  second: number;
  rows: number;
  lines: number[];
}

export interface DateContext extends OrderHints, RepairHints {
  file: string;
  /** Chooses month names for these texts. */
  months: (texts: string[]) => MonthOf;
  problems: Problems;
  notices: Notices;
}

/** A provisional time is a date's index times 86,400 plus its seconds, and must fit 32 bits with two parts joined. */
const MOST_DATES = 24_000;
const COLON = 58;
/** How a spreadsheet's date cell arrives. Its date keeps the "T", so that it is never taken for the same date typed. */
const DATE_CELL = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d$/;

function twoDigits(text: string, at: number, below: number): number {
  const tens = text.charCodeAt(at) - 48;
  const units = text.charCodeAt(at + 1) - 48;
  const value = tens * 10 + units;
  return tens >= 0 && units >= 0 && units <= 9 && value < below ? value : Number.NaN;
}

/** A cell's parts, and its text before a plain `HH:mm` or `HH:mm:ss` ending. */
function stampOf(cell: string): (Stamp & { beforeClock: string | null }) | null {
  const stamp = splitStamp(cell);
  if (!stamp) return null;
  const clock = /[ap]\.?m|[午오]/i.test(cell) ? null : /(?<![\d:+-])\d\d:\d\d(:\d\d)?$/.exec(cell);
  const date = DATE_CELL.test(cell) ? `${stamp.date}T` : stamp.date;
  return { date, second: stamp.second, beforeClock: clock && cell.slice(0, clock.index) };
}

const repeatedStampOf = remembered(stampOf);

/**
 * A column of dates whose order is known only once all are seen. `add` gives each cell a
 * provisional number, and `settle` gives the function that turns those into times.
 */
export class DateColumn {
  /** The order that `settle` chose, if the dates could have been read in another. */
  order: DateOrder | undefined;
  private readonly entries: DateEntry[] = [];
  private readonly indexes = new Map<string, number>();
  private readonly sequence: number[] = [];
  /** The last cell's text before a plain `HH:mm` or `HH:mm:ss` ending, and that cell's length. */
  private prefix = "";
  private length = -1;
  private current = -1;

  /** `cellsRepeat` in a quiz report, where a class starts within a few minutes. */
  constructor(private readonly cellsRepeat = false) {}

  /** The whole text of one cell for each distinct date. */
  get examples(): string[] {
    return this.entries.map(({ example }) => example);
  }

  /** A bare date gets the time of day `bare`, or without that is unreadable. Unreadable cells give -1. */
  add(cell: string, line: number, bare?: number): number {
    let second =
      cell.length === this.length && cell.slice(0, this.prefix.length) === this.prefix
        ? this.plainClock(cell)
        : Number.NaN;
    if (Number.isNaN(second)) {
      const stamp = this.cellsRepeat ? repeatedStampOf(cell) : stampOf(cell);
      second = (stamp && (stamp.second ?? bare)) ?? -1;
      if (!stamp || second < 0) return -1;
      if (!this.moveTo(stamp.date, cell, second)) return -1;
      this.prefix = stamp.beforeClock ?? "";
      this.length = stamp.beforeClock === null ? -1 : cell.length;
    }
    const current = this.entries[this.current]!;
    if (current.rows++ < 20) current.lines.push(line);
    return this.current * DAY + second;
  }

  private plainClock(cell: string): number {
    const at = this.prefix.length;
    if (cell.charCodeAt(at + 2) !== COLON) return Number.NaN;
    const minutes = twoDigits(cell, at, 24) * HOUR + twoDigits(cell, at + 3, 60) * MINUTE;
    if (cell.length === at + 5) return minutes;
    return cell.charCodeAt(at + 5) === COLON ? minutes + twoDigits(cell, at + 6, 60) : Number.NaN;
  }

  private moveTo(date: string, cell: string, second: number): boolean {
    let index = this.indexes.get(date);
    if (index === undefined) {
      if (this.entries.length >= MOST_DATES) return false;
      const kept = detached(date);
      index = this.entries.push({ date: kept, example: detached(cell), second, rows: 0, lines: [] }) - 1;
      this.indexes.set(kept, index);
    }
    if (index !== this.current && this.sequence.length < MOST_DATES) this.sequence.push(index);
    this.current = index;
    return true;
  }

  /** Adds the dates of a later part of the column, which starts after `lines` lines. Gives the function that renumbers its cells. */
  absorb({ entries, sequence }: DateColumn, lines: number): (provisional: number) => number {
    const indexes = entries.map(({ date, example, second, rows, lines: own }) => {
      const index = entry(
        this.indexes,
        date,
        () => this.entries.push({ date, example, second, rows: 0, lines: [] }) - 1,
      );
      this.entries[index]!.rows += rows;
      this.entries[index]!.lines.push(...own.map((line) => line + lines));
      return index;
    });
    for (const index of sequence) this.sequence.push(indexes[index]!);
    return (provisional) => indexes[Math.floor(provisional / DAY)]! * DAY + (provisional % DAY);
  }

  private refusal(file: string, cause: string): ClassheatError {
    const { lines, example } = at(this.entries, 0);
    return new ClassheatError(`${file}:${lines[0]}: ${quoted(example)} ${cause}`);
  }

  /** Dates with no year take it from the download, provided that the rows then run in order, as they do within one year. */
  private readings({ file, months, downloaded, typed, notices }: DateContext): Readings[] {
    const dates = this.entries.map(({ date }) => date);
    const isYearless = !typed && dates.length > 0 && dates.every(lacksYear);
    const monthOf = months(isYearless ? dates.map((date) => `${date} 2000`) : dates);
    if (!isYearless) return dates.map((date) => readDate(date, monthOf));
    const readings = downloaded ? dates.map((date) => readUpTo(downloaded, date, monthOf)) : [];
    const run = this.sequence.flatMap((index) => readings[index]?.dmy ?? []);
    const directions = new Set(run.slice(1).map((day, index) => Math.sign(day - at(run, index))));
    if (!run.length || (directions.has(1) && directions.has(-1)))
      throw this.refusal(
        file,
        "has no year. Keep Moodle's name for the file and the order of its rows, and under a year of them.",
      );
    notices.infer("date-order/no-year", { file });
    return readings;
  }

  /** Reports the dates that do not exist, and throws if the order is in doubt. Those dates give null. */
  settle(context: DateContext): (provisional: number) => Time | null {
    const { file, problems, notices } = context;
    const readings = this.readings(context);
    const samples = this.entries.map((one, index) => ({
      ...one,
      isCell: DATE_CELL.test(one.example),
      readings: readings[index] ?? {},
    }));
    const misread = undoSpreadsheet(samples, context);
    if (misread) notices.infer(`date-order/${misread}`, { file });
    const { order, reason } = settleOrder(samples, this.sequence, context);
    const orders = order ? [order] : DATE_ORDERS;
    const dates = samples.map(({ date }) => date);
    const isStray = (one: DateOrder): boolean =>
      isOtherCalendar(
        dates,
        samples.flatMap(({ readings }) => readings[one] ?? []),
        context.downloaded,
      );
    if (!context.typed && orders.every(isStray))
      throw this.refusal(
        file,
        "seems to be in another calendar. Choose the Gregorian one in Moodle, under Preferences > Calendar preferences, and download it again.",
      );
    if (!order) {
      const doubtful = samples.find(({ readings }) => new Set(Object.values(readings)).size > 1)!;
      throw new ClassheatError(
        `${file}:${doubtful.lines[0]}: cannot tell the day from the month in ${quoted(doubtful.example)}, and nothing else in the file settles it. Add --date-order dmy, mdy or ymd.`,
      );
    }
    if (reason) this.order = order;
    if (reason) notices.infer("date-order", { file, codes: { order, evidence: reason } });

    const days = samples.map(({ readings, example, lines, rows }) => {
      const day = readings[order] ?? null;
      if (day !== null) return day;
      const unknown = context.typed
        ? "Write it as YYYY-MM-DD."
        : "Download the file again, in English if it stays unreadable.";
      const remedy =
        order in readings ? "There is no such day near the others: correct it, or check --date-order." : unknown;
      for (const line of lines) problems.add({ line, value: example, expected: "a date", remedy });
      problems.addUnlisted(rows - lines.length);
      return null;
    });
    return (provisional) => {
      const day = days[Math.floor(provisional / DAY)] ?? null;
      return day === null ? null : day + (provisional % DAY);
    };
  }
}
