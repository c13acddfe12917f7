import { extname } from "node:path";
import type { TidyEvent } from "../analysis/pivot/pivot.ts";
import { type PivotQuery, pivotOf } from "../analysis/pivot/pivot.ts";
import {
  DIMENSIONS,
  isStudyTime,
  LEVELS,
  type Level,
  MEASURES,
  type Measure,
  type Pivot,
} from "../analysis/pivot/result.ts";
import { choose, type Filters } from "../analysis/pivot/selection.ts";
import { ClassheatError, usageError } from "../core/error.ts";
import { fold, grouped, suggestion } from "../core/text.ts";
import { publishFile } from "../output/publish.ts";
import { eventThrough, pivotThrough } from "../privacy/pivot-view.ts";
import type { CsvStyle } from "../render/csv.ts";
import type { DataTable } from "../render/data-table.ts";
import { type CsvParts, csvBytes, longCsv } from "../render/pivot/csv-parts.ts";
import { eventsTable, longTable, meetingTable, outlinedTable, widePivotCsv } from "../render/pivot/tables.ts";
import { checkOptions } from "../settings/command-options.ts";
import { type CourseOptions, moment, stretchOf } from "../settings/options.ts";
import { deliver } from "./deliver.ts";
import { audienceOf, courseOf, load } from "./load.ts";
import { workbookBytes } from "./workbook.ts";

export interface PivotOptions extends CourseOptions, Filters {
  /** student, material, group, type or when, with commas between nested ones. By default student. */
  rows?: string;
  /** Levels of time, such as "day,hour". By default week. */
  by?: string;
  /** By default clicks. Sittings and minutes are estimates, made from every event. */
  value?: Measure;
  /** The last day or moment to count. `from` gives the first. */
  to?: string;
  /** A day, or `start..end`, to cut finer than the rest. */
  open?: string;
  /** The level for that stretch. By default the next finer one. */
  openBy?: string;
  allEvents?: boolean;
  dropEmpty?: boolean;
  /** Split each row into class time and home study. */
  split?: boolean;
  only?: "class" | "home";
  /** The date, or date and time, of one class meeting to look at by the minute. */
  meeting?: string;
  /** A file to write: .xlsx, .csv, .tsv or .html. */
  out?: string;
  /** Write a row for each cell. */
  long?: boolean;
  /** Write a row for each click: as a further sheet, or in a CSV file in place of the table. */
  events?: boolean;
}

const EXCEL_ROWS = 1_048_575;
/** How many cells each kind of output holds and stays usable. */
const MOST_CELLS: Record<string, number> = { "": 20e6, ".csv": 20e6, ".tsv": 20e6, ".xlsx": 3e6, ".html": 1e6 };
const SYNONYMS: Record<string, string> = {
  activitytype: "type",
  activity: "type",
  quizwindow: "quiz",
  window: "quiz",
  halfhour: "30min",
  min: "minute",
};

function words<T extends string>(flag: string, typed: string, choices: readonly T[]): T[] {
  const found = typed.split(",").map((word) => {
    const forms = [fold(word), fold(word).replace(/s$/, ""), SYNONYMS[fold(word)]];
    const choice = choices.find((one) => forms.includes(fold(one)));
    if (!choice)
      throw usageError(
        `${flag}: there is no "${word}".${suggestion(word, choices, 1)} Choose from ${choices.join(", ")}.`,
      );
    return choice;
  });
  return [...new Set(found)];
}

function openedOf({ open, openBy }: PivotOptions, finest: Level): PivotQuery["opened"] {
  if (open === undefined && openBy === undefined) return undefined;
  if (open === undefined) throw usageError("--open-by needs --open, with a day or start..end.");
  const finer = LEVELS.slice(finest === "quiz" ? LEVELS.indexOf("day") : LEVELS.indexOf(finest) + 1) as Exclude<
    Level,
    "quiz"
  >[];
  if (!finer.length) throw usageError("--open: nothing is finer than a minute. Choose a coarser --by.");
  return { ...stretchOf("--open", open), level: openBy ? words("--open-by", openBy, finer)[0]! : finer[0]! };
}

function queryOf(options: PivotOptions): Omit<PivotQuery, "chosen"> {
  const { rows = "student", meeting, by = meeting ? "minute" : "week", value = "clicks", from, to, out = "" } = options;
  const mostCells = MOST_CELLS[extname(out).toLowerCase()];
  if (!mostCells || (out && !extname(out))) throw usageError(`--out: "${out}" must end in .xlsx, .csv, .tsv or .html.`);
  const levels = words("--by", by, LEVELS).sort((a, b) => LEVELS.indexOf(a) - LEVELS.indexOf(b));
  const span = {
    from: from === undefined ? undefined : moment("--from", from, "start"),
    to: to === undefined ? undefined : moment("--to", to, "end"),
  };
  if (span.from && span.to && span.from > span.to) throw usageError(`--from ${from} is after --to ${to}.`);
  const measure = words("--value", value, MEASURES)[0]!;
  return {
    dimensions: words("--rows", options.split ? `${rows},when` : rows, DIMENSIONS),
    levels,
    measure,
    span,
    opened: openedOf(options, levels.at(-1)!),
    allEvents: isStudyTime(measure) || (options.allEvents ?? false),
    only: options.only,
    meeting: meeting === undefined ? undefined : moment("--meeting", meeting, "start"),
    dropEmpty: options.dropEmpty ?? false,
    mostCells: options.long ? Math.min(mostCells, EXCEL_ROWS) : mostCells,
  };
}

function flatCsv(pivot: Pivot, long = false): CsvParts {
  const { meeting, rows } = pivot;
  if (meeting) return longCsv(1, () => meetingTable(meeting));
  if (long) return longCsv(rows.length, (from, to) => longTable({ ...pivot, rows: rows.slice(from, to) }));
  return widePivotCsv(pivot);
}

/** The table, and the form of it that a CSV file or a pipe gets. It is written to `out`, if that is given. */
export async function pivotWithTable(
  paths: string[],
  given: PivotOptions,
): Promise<{ result: Pivot; csv: CsvParts; style?: CsvStyle }> {
  const options = checkOptions(given, "pivot");
  const query = queryOf(options);
  // Here --from only narrows the table, and everyone keeps their row.
  const loaded = await load(paths, { ...options, from: undefined });
  const course = courseOf(loaded, { mayBeFiltered: true });
  const chosen = choose(course, options, query.allEvents);
  const { pivot: table, eventCount, events: named } = pivotOf(course, { ...query, chosen });
  if (options.events && eventCount > EXCEL_ROWS) {
    throw new ClassheatError(
      `--events: ${grouped(eventCount)} rows are more than Excel's ${grouped(EXCEL_ROWS)}. Narrow it with --from and --to, or --group.`,
    );
  }
  const audience = audienceOf(loaded, course);
  const result = deliver(table, pivotThrough, loaded.notices.warnings, audience);
  const { lens } = audience;
  const shown = (event: TidyEvent): TidyEvent => (lens ? eventThrough(event, lens) : event);
  const between = options.events ? named() : null;
  const events = between && ((from: number, to: number): DataTable => eventsTable(between(from, to).map(shown)));
  const csv = events ? longCsv(eventCount, events) : flatCsv(result, options.long);

  const { out } = options;
  const contents = async (extension: string): Promise<string | Uint8Array> => {
    if (extension === ".html") return (await import("../render/pivot/page.ts")).pivotPage(result);
    if (extension !== ".xlsx") return csvBytes(csv, extension === ".tsv" ? "tab" : loaded.settings.csv);
    const sheets = [
      options.long ? longTable(result) : outlinedTable(result),
      ...(result.meeting ? [meetingTable(result.meeting)] : []),
      ...(events ? [events(0, eventCount)] : []),
    ];
    return workbookBytes(sheets, [["Course", result.course]]);
  };
  if (out) result.warnings.push(...(await publishFile(out, await contents(extname(out).toLowerCase()))));
  return { result, csv, style: loaded.settings.csv };
}

/** Counts students' clicks by rows of students or materials and columns of time. */
export async function pivot(paths: string[], options: PivotOptions = {}): Promise<Pivot> {
  return (await pivotWithTable(paths, options)).result;
}
