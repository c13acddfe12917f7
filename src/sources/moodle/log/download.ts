import { ClassheatError } from "../../../core/error.ts";
import { halves, streamedTable } from "../../../read/csv-stream.ts";
import type { DateColumn } from "../../../read/date-column.ts";
import { eachRow, type Stretch, type Table } from "../../../read/table.ts";
import type { ReadContext } from "../context.ts";
import { monthsFor, nativeOrder } from "../dates.ts";
import { parseFileName } from "../file-name.ts";
import type { Layout } from "../header.ts";
import { LANGUAGES } from "../vocabulary.ts";
import type { LogBuilder, LogFile } from "./builder.ts";
import { RowReader } from "./row-reader.ts";

/** A smaller file is read before a second thread would pay, and a larger one needs all the memory for itself. */
const [SMALLEST_SHARED, LARGEST_SHARED] = [16e6, 1.5e9];

const NO_SECONDS = /(?<![\d:+-])\d\d?:\d\d(?![\d:])/;

/** What some consecutive rows of a log hold, before their dates and people are settled. */
export interface LogPart {
  log: LogBuilder;
  dates: DateColumn;
  unix: boolean;
  /** Its events can be told apart. */
  understood: boolean;
  lastLine: number;
}

export interface LogContext extends ReadContext {
  /** Runs `readLogPart` for a stretch on another thread. */
  readElsewhere?: (stretch: Stretch, layout: Layout) => Promise<LogPart>;
}

export async function readLogPart(table: Table, layout: Layout): Promise<LogPart> {
  const reader = new RowReader(table.name, layout, table.format !== "csv");
  await eachRow(table, layout.index, layout.header.length, (row, line) => reader.read(row, line));
  const { log, dates, unix = false, understoodEvents, lastLine } = reader;
  return { log, dates, unix, understood: understoodEvents, lastLine };
}

/** Reads a long CSV log on two threads. Null if that is not worth it or fails, as when the cut falls inside a cell. */
async function readInHalves(
  { stretch }: Table,
  layout: Layout,
  { readElsewhere }: LogContext,
): Promise<LogPart | null> {
  const parts =
    stretch && readElsewhere && stretch.end > SMALLEST_SHARED && stretch.end < LARGEST_SHARED && halves(stretch);
  if (!parts) return null;
  const reading = [readElsewhere(parts[1], { ...layout, index: -1 }), readLogPart(streamedTable(parts[0]), layout)];
  const [second, first] = await Promise.all(reading).catch(() => []);
  if (!first || !second || first.unix !== second.unix) return null;
  const renumber = first.dates.absorb(second.dates, first.lastLine);
  first.log.absorb(second.log, first.lastLine, first.unix ? Number : renumber);
  return { ...first, understood: first.understood || second.understood };
}

/** Reads a course log as Moodle's Logs report downloads it, or as a spreadsheet saved it again. */
export async function readLog(table: Table, layout: Layout, context: LogContext): Promise<LogFile> {
  const { dates, log, unix, understood } =
    (await readInHalves(table, layout, context)) ?? (await readLogPart(table, layout));
  if (!understood && dates.examples.length) {
    throw new ClassheatError(
      `${table.name}: none of its event names is known, and it has no Description column. Download it again and keep that column. If you edited it, save it as UTF-8.`,
    );
  }
  const timeOf = dates.settle({
    file: table.name,
    given: context.dateOrder,
    downloaded: parseFileName(table.name).stamp,
    native: nativeOrder(layout.language, dates.examples),
    months: monthsFor(layout.language),
    problems: log.problems,
    notices: context.notices,
  });
  const file = {
    ...log.finish(unix ? (time) => time : timeOf, unix, layout.language, context),
    dateOrder: dates.order,
    language: Object.keys(LANGUAGES).find((tag) => LANGUAGES[tag] === layout.language),
  };
  // A spreadsheet drops the seconds of the dates that it converts, which may be only some of them.
  return { ...file, hasSeconds: file.hasSeconds && !dates.examples.some((cell) => NO_SECONDS.test(cell)) };
}
