import { basename, parse, resolve } from "node:path";
import { ClassheatError, usageError } from "../../core/error.ts";
import { codeOf } from "../../core/notices.ts";
import { listed, matching, suggestion } from "../../core/text.ts";
import type { Span } from "../../core/time.ts";
import { wallClock } from "../../core/zone.ts";
import { deliver } from "../../jobs/deliver.ts";
import type { Loaded } from "../../jobs/load.ts";
import { audienceOf, courseOf, lacking, load } from "../../jobs/load.ts";
import { placeOf, publishAt } from "../../jobs/place.ts";
import { workbookBytes } from "../../jobs/workbook.ts";
import { wordedNotices } from "../../messages/worded.ts";
import type { Written } from "../../output/publish.ts";
import type { Table } from "../../read/table.ts";
import { csvFiles } from "../../render/csv.ts";
import { csvBytes } from "../../render/pivot/csv-parts.ts";
import { checkOptions } from "../../settings/command-options.ts";
import { type CourseOptions, stretchOf } from "../../settings/options.ts";
import { listFiles } from "../../sources/files.ts";
import { monthsFor } from "../../sources/moodle/dates.ts";
import { tablesIn } from "../../sources/tables.ts";
import { judgeBy } from "../columns.ts";
import { STEP } from "../series.ts";
import { type EbookTurn, isEbookLog, isLectureTimes, readEbookLog, readLectureTimes } from "./ebook-log.ts";
import { ebookPlace, holdsAnotherClass } from "./folder.ts";
import { paceOf } from "./pace.ts";
import { pacePage } from "./page.ts";
import { ebookMaterials, type PagedMaterial, pagedMaterials, type Reader, readersOf } from "./page-turns.ts";
import type { Pace } from "./result.ts";
import { paceTables, seriesCsv } from "./summary.ts";
import type { Paced } from "./view.ts";
import { paceThrough } from "./view.ts";

export interface PaceOptions extends CourseOptions {
  out?: string;
  /** Who teaches, by name or id. */
  teacher?: string[];
  /** Meetings, each as `start..end` or a date. */
  meeting?: string[];
  /** For a Book or Lesson, its page ids in order, with commas between. */
  order?: string[];
}

const WHOLE_DAY = 86_399;
const SHOWN_INFERENCES = ["teacher", "meetings", "page-order", "date-order"];

function orderOf(text: string): number[] {
  const ids = text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(Number);
  if (!ids.every(Number.isInteger) || new Set(ids).size < ids.length)
    throw usageError(`--order: cannot read "${text}". Give each chapter's id once, as in --order 12,13,15.`);
  return ids;
}

/** The e-book logs and lecture tables among the files. */
async function ebookTables(paths: string[]): Promise<Table[]> {
  const isWanted = (head: string[][]): boolean => isEbookLog(head) || isLectureTimes(head);
  const found: Table[] = [];
  for (const { path } of listFiles(paths).files) {
    const tables = await tablesIn(path, judgeBy(isWanted));
    for (const table of typeof tables === "string" ? [] : tables) {
      if (isWanted(table.head)) found.push(table);
      else table.close?.();
    }
  }
  return found;
}

async function readEbooks(
  tables: Table[],
  { settings, notices }: Loaded,
): Promise<{ materials: PagedMaterial[]; lectures: Span[]; users: string[] }> {
  const context = { notices, dateOrder: settings.dateOrder, months: monthsFor(null) };
  let turns: EbookTurn[] = [];
  const lectures: Span[] = [];
  for (const table of tables) {
    if (isEbookLog(table.head))
      turns = turns.concat(
        await readEbookLog(table, context, settings.timezone ? wallClock(settings.timezone) : Number),
      );
    else lectures.push(...(await readLectureTimes(table, context)));
  }
  return {
    materials: ebookMaterials(
      turns.filter(({ time }) => time >= (settings.from ?? 0) && time <= (settings.asOf ?? time)),
    ),
    lectures,
    users: [...new Set(turns.map(({ user }) => user))],
  };
}

function teachersNamed(typed: string[], readers: Reader[]): Reader[] {
  return typed.map((text) => {
    const found = matching(text, readers, ({ name, aliases }) => [name, ...aliases]);
    if (found.length === 1) return found[0]!;
    const nearest = suggestion(
      text,
      (found.length ? found : readers).map(({ name }) => name),
    );
    throw new ClassheatError(
      `--teacher: ${found.length ? "several people" : "nobody"} called "${text}" turned a page.${nearest}`,
    );
  });
}

/** Follows each student's page against the teacher's in class, and writes a page, a workbook and the series for `styles`. */
export async function pace(paths: string[], typed: PaceOptions = {}): Promise<Written<Pace>> {
  const options = checkOptions(typed, "pace");
  const given = (options.meeting ?? []).map((text) => stretchOf("--meeting", text));
  const orders = (options.order ?? []).map(orderOf);
  const ebooks = await ebookTables(paths);
  const isEbook = ebooks.some(({ head }) => isEbookLog(head));
  const loaded = await load(paths, options, isEbook ? listFiles(paths).files.map(({ name }) => name) : []);
  const { settings, notices } = loaded;
  if (!isEbook && !loaded.sources.logs.length)
    throw lacking(
      loaded,
      "no Moodle log or e-book log",
      "An e-book log needs columns called user, material, page and time.",
    );
  const course = isEbook ? null : courseOf(loaded, { mayBeFiltered: true });
  const read = (): PagedMaterial[] => pagedMaterials(course!, settings.asOf ?? Infinity, orders, notices);
  const { materials, lectures, users } = course
    ? { materials: read(), lectures: [], users: [] }
    : await readEbooks(ebooks, loaded);
  const teachers = teachersNamed(options.teacher ?? [], readersOf(materials));

  // A bare date picks the meetings of that day, and a stretch of time fixes one.
  const days = given.filter(({ from, to }) => to - from >= WHOLE_DAY);
  const inDays = materials.map((material) => ({
    ...material,
    turns: material.turns.filter(
      ({ time }) => !days.length || given.some(({ from, to }) => time >= from && time <= to),
    ),
  }));
  const isTeacher = (reader: Reader): boolean =>
    teachers.length ? teachers.includes(reader) : reader.role === "staff";
  if (readersOf(materials).some(isTeacher) && !readersOf(inDays).some(isTeacher))
    throw new ClassheatError(
      `--meeting: no teacher turned a page on ${listed(options.meeting ?? [])}. Leave it out to see the meetings that the log has.`,
    );
  const meetings = paceOf(inDays, { teachers, meetings: days.length ? [] : given.length ? given : lectures }, notices);
  const name =
    course?.name ?? settings.course ?? (settings.anonymise ? "E-book log" : parse(basename(resolve(paths[0]!))).name);
  const inferences = notices.inferences.filter((one) => SHOWN_INFERENCES.includes(codeOf(one)));
  const audience = audienceOf(loaded, course, [...users, ...(options.teacher ?? [])]);
  const paced: Paced = { schemaVersion: 1, name, stepSeconds: STEP, meetings, inferences };
  const shown = deliver(paced, paceThrough, notices.warnings, audience);
  const result: Pace = { ...shown, inferences: wordedNotices(shown.inferences) };
  const tables = paceTables(result);
  const place =
    isEbook && options.out === undefined
      ? ebookPlace(name, materials, audience)
      : placeOf(audience, options.out, course?.shortName ?? name, "pace");
  if (isEbook && holdsAnotherClass(place.out, materials, audience))
    result.warnings.push(...wordedNotices([{ id: "series-replaced", figures: {} }]));
  return publishAt(place, "pace", result, [
    ["index.html", pacePage(result)],
    ["series.tsv", csvBytes(seriesCsv(result), "tab")],
    ["pace.xlsx", workbookBytes(tables)],
    ...csvFiles(tables, settings.csv),
  ]);
}
