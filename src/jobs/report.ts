import { analyse, reportSnapshot } from "../analysis/report.ts";
import type { Result } from "../analysis/result.ts";
import { defaultOut, type Files, publish, type Written } from "../output/publish.ts";
import { csvFiles } from "../render/csv.ts";
import { reportPage } from "../render/report/page.ts";
import { mailMerge } from "../render/report/student-tables.ts";
import { glossary, reportTables } from "../render/report/tables.ts";
import { View } from "../render/report/view.ts";
import type { CourseOptions } from "../settings/options.ts";
import { checkAgainstLastReport } from "./freshness.ts";
import { Loaded } from "./load.ts";
import { workbookBytes } from "./workbook.ts";

export interface ReportOptions extends CourseOptions {
  /** The folder to write to. By default `reports/<course>`. */
  out?: string;
  /** Also write a page for each group, holding that group alone. */
  perGroup?: boolean;
  /** Also write a page for each student, to show to that student. */
  perStudent?: boolean;
  /** Also write the charts and the heat map as pictures. */
  figures?: "svg" | "png";
}

async function resultOf(
  paths: string[],
  options: CourseOptions,
  outOf?: (shortName: string) => string,
): Promise<{ result: Result; loaded: Loaded; out?: string }> {
  const loaded = await Loaded.from(paths, options);
  const course = loaded.course();
  await loaded.conceal(course);
  const analysed = analyse(reportSnapshot(course));
  const account = loaded.account(course);
  const out = outOf?.(course.shortName);
  if (out) checkAgainstLastReport(out, analysed.course, account.tally!, course.notices);
  return { result: { ...analysed, account, warnings: loaded.warnings() }, loaded, out };
}

/** Reads a course's downloads and gives the report's data, without writing anything. */
export async function analyseCourse(paths: string[], options: CourseOptions = {}): Promise<Result> {
  return (await resultOf(paths, options)).result;
}

/** Reads a course's downloads and writes its page, workbook, CSV tables and result.json. */
export async function report(
  paths: string[],
  { out: given, perGroup, perStudent, figures, ...options }: ReportOptions = {},
): Promise<Written<Result>> {
  const { result, loaded, out } = await resultOf(paths, options, (shortName) => given ?? defaultOut(shortName));
  const view = new View(result);
  const tables = reportTables(view);
  const workbook = workbookBytes(tables, glossary(view), view.messages.workbook);
  const files: Files = [
    ["index.html", reportPage(view)],
    ...csvFiles(result.course.anonymised ? tables : [...tables, mailMerge(view)], loaded.settings.csv),
  ];
  if (perGroup || perStudent) {
    const { groupPages, studentPages } = await import("../render/report/hand-on.ts");
    for (const file of [...(perGroup ? groupPages(view) : []), ...(perStudent ? studentPages(view) : [])])
      files.push(file);
  }
  if (figures) files.push(...(await (await import("../render/report/figures.ts")).figureFiles(view, figures)));
  return publish(out!, "report", result, [["report.xlsx", workbook], ...files]);
}
