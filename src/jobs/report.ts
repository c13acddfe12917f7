import { analyse, reportSnapshot } from "../analysis/report.ts";
import type { ReportData } from "../analysis/result.ts";
import { isTermOver } from "../analysis/term-over.ts";
import type { Finding } from "../core/notices.ts";
import type { Course } from "../course/course.ts";
import { withTutorGroups } from "../course/people/tutors.ts";
import type { Snapshot } from "../course/snapshot/standing.ts";
import type { Messages } from "../messages/catalogue.ts";
import { messagesIn } from "../messages/catalogue.ts";
import type { Result } from "../messages/worded.ts";
import { worded } from "../messages/worded.ts";
import { dropDigests } from "../output/digests.ts";
import type { Files, Written } from "../output/publish.ts";
import { reportThrough } from "../privacy/report-view.ts";
import { csvFiles } from "../render/csv.ts";
import { reportPage } from "../render/report/page.ts";
import { csvOnlyTables, glossary, reportTables } from "../render/report/tables.ts";
import { View } from "../render/report/view.ts";
import { checkOptions } from "../settings/command-options.ts";
import type { CourseOptions } from "../settings/options.ts";
import type { FileAccount } from "../sources/kind.ts";
import type { Audience } from "./deliver.ts";
import { deliver, titleFor } from "./deliver.ts";
import { draftWords } from "./drafting.ts";
import { againstLastReport, lastDigestsAt, repeatsLastDigests } from "./freshness.ts";
import type { Loaded } from "./load.ts";
import { audienceOf, courseOf, load, readingOf } from "./load.ts";
import { isStale, mailingOf } from "./mailing.ts";
import { scrubberOf } from "./named.ts";
import { type Place, placeOf, publishAt } from "./place.ts";
import { workbookBytes } from "./workbook.ts";

export interface ReportOptions extends CourseOptions {
  /** The folder to write to. By default `reports/<course>`. */
  out?: string;
  /** Also write a page and a workbook for each group, holding that group alone. */
  perGroup?: boolean;
  /** Also write a page for each student, to show to that student. */
  perStudent?: boolean;
  /** Also write the charts and the heat map as pictures. */
  figures?: "svg" | "png";
}

/** Only `inspect` shows every score of every file. */
const withoutScores = (file: FileAccount): FileAccount => ({
  ...file,
  items: file.items?.map(({ name }) => ({ name, scores: [] })),
});

export function reportOf(loaded: Loaded, snapshot: Snapshot): ReportData {
  const analysed = analyse(snapshot, loaded.notices);
  const account = { ...readingOf(loaded, snapshot.course), files: loaded.files.map(withoutScores) };
  const students = withTutorGroups(analysed.students, snapshot.course.tutors);
  return { ...analysed, students, account, warnings: loaded.notices.warnings };
}

export const resultOf = (whole: ReportData, audience: Audience, messages: Messages, later: Finding[] = []): Result =>
  worded(deliver(whole, reportThrough, [...whole.warnings, ...later], audience), messages);

/** Reads a course's downloads and gives the report's data, without writing anything. */
export async function analyseCourse(paths: string[], options: CourseOptions = {}): Promise<Result> {
  const loaded = await load(paths, options);
  const course = courseOf(loaded);
  return resultOf(
    reportOf(loaded, reportSnapshot(course)),
    audienceOf(loaded, course),
    await messagesIn(loaded.language),
  );
}

/** Reads a course's downloads and writes its page, workbook, CSV tables and result.json. */
export async function report(paths: string[], given: ReportOptions = {}): Promise<Written<Result>> {
  const { out, ...options } = checkOptions(given, "report");
  if (out) await dropDigests(out);
  return reportAt(paths, options, (audience, course) => placeOf(audience, out, course.shortName));
}

/** As `report`, for a caller that chooses the folder once the course's people are known. */
export async function reportAt(
  paths: string[],
  { perGroup, perStudent, figures, ...options }: Omit<ReportOptions, "out">,
  choosePlace: (audience: Audience, course: Course) => Place,
): Promise<Written<Result>> {
  const loaded = await load(paths, options);
  const course = courseOf(loaded);
  const audience = audienceOf(loaded, course);
  const place = choosePlace(audience, course);
  await dropDigests(place.out);
  const snapshot = reportSnapshot(course);
  const whole = reportOf(loaded, snapshot);
  const messages = await messagesIn(loaded.language);
  const sinceLast = againstLastReport(place.out, titleFor(audience, course.name), whole);
  const { digestsFrom: from, readableBy } = loaded.settings;
  const stale = !!from && (isStale([...whole.warnings, ...sinceLast]) || repeatsLastDigests(place.out, whole));
  const { recipients, warnings } = mailingOf(course, stale, options.defaults);
  const result = resultOf(whole, audience, messages, [...sinceLast, ...warnings]);
  const digestedAt = from && !stale ? undefined : lastDigestsAt(place.out, whole);
  if (digestedAt !== undefined) result.lastDigestsAt = digestedAt;
  const words = await draftWords(loaded, course.students);
  const view = new View(result, messages, { ...words, isTermOver: isTermOver(snapshot, whole.term) });
  const tables = reportTables(view);
  const workbook = workbookBytes(tables, glossary(view), view.messages.workbook);
  const files: Files = [
    ["index.html", Buffer.from(reportPage(view))],
    ...csvFiles([...tables, ...csvOnlyTables(view)], loaded.settings.csv),
  ];
  if (perGroup || perStudent || recipients.length) {
    const { handedOn } = await import("./hand-on.ts");
    for (const file of await handedOn(view, scrubberOf(loaded), { perGroup, perStudent, from, recipients }))
      files.push(file);
  }
  if (figures) files.push(...(await (await import("../render/report/figures.ts")).figureFiles(view, figures)));
  return publishAt(place, "report", result, [["report.xlsx", workbook], ...files], readableBy);
}
