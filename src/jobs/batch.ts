import { once } from "node:events";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { type Batch, type BatchCourse, figuresOf } from "../analysis/batch.ts";
import { assetPath } from "../core/assets.ts";
import { at, pick, range } from "../core/collections.ts";
import { ClassheatError, explain } from "../core/error.ts";
import { messagesIn } from "../messages/catalogue.ts";
import type { Result } from "../messages/worded.ts";
import { wordedNotices } from "../messages/worded.ts";
import { previousResult } from "../output/earlier.ts";
import { type Files, publish, retract, type Written } from "../output/publish.ts";
import { rename } from "../output/rename.ts";
import { recover } from "../output/swap.ts";
import { batchPage, batchTable } from "../render/batch.ts";
import { csvFiles } from "../render/csv.ts";
import { peoplePages } from "../render/people/pages.ts";
import { peopleCsv, peopleSheets } from "../render/people/tables.ts";
import { checkOptions } from "../settings/command-options.ts";
import { readSettingsFile } from "../settings/file.ts";
import { settle } from "../settings/settings.ts";
import { draftsFileIn } from "../sources/drafts-file.ts";
import { type InputFile, settingsFileIn } from "../sources/files.ts";
import { advisersTableIn } from "./batch-advisers.ts";
import { adviserDigests, dropBatchDigests } from "./batch-digests.ts";
import { codedFolder, courseFolders, ownAnonymise, sharedRecordsIn } from "./batch-folders.ts";
import { bareNames, unusedNames, withoutEntries } from "./batch-lists.ts";
import { type Fits, withNamesakes } from "./batch-namesakes.ts";
import { rollUp } from "./batch-people.ts";
import { rowsOfNoCourse } from "./batch-strays.ts";
import { type CourseStudents, isSameClass, studentsOf } from "./batch-students.ts";
import type { Job, Outcome, Survey, Surveyed } from "./batch-worker.ts";
import { nameless } from "./discreet.ts";
import { readDraftsFile } from "./drafting.ts";
import { chosenLanguage, commonLanguage } from "./language.ts";
import { withdraw } from "./place.ts";
import type { ReportOptions } from "./report.ts";
import { workbookBytes } from "./workbook.ts";

export interface BatchOptions extends ReportOptions {
  /** How many courses to work on at once. By default one for each core. */
  jobs?: number;
  /** Remove the reports of courses whose folders have gone. */
  prune?: boolean;
  onProgress?: (done: number, total: number) => void;
}

const GONE =
  "Its folder is no longer among the courses. Check that the drive is connected, or if the course has ended, add --prune to remove its report.";

/** Runs the jobs on threads. One that brings its thread down, as by running out of memory, fails alone. */
async function runAll<T extends Outcome | Surveyed>(
  jobs: Job[] | Survey[],
  threads: number,
  onProgress?: BatchOptions["onProgress"],
): Promise<(T | { error: string })[]> {
  const outcomes: (T | { error: string })[] = [];
  let [next, done] = [0, 0];
  const work = async (): Promise<void> => {
    let worker: Worker | undefined;
    while (next < jobs.length) {
      const index = next++;
      worker ??= new Worker(assetPath("#dist/batch-worker.js"), { execArgv: [] });
      worker.postMessage(jobs[index]);
      try {
        [outcomes[index]] = await once(worker, "message");
      } catch (error) {
        outcomes[index] = { error: explain(error) };
        worker = undefined;
      }
      onProgress?.(++done, jobs.length);
    }
    await worker?.terminate();
  };
  await Promise.all(range(Math.min(threads, jobs.length)).map(work));
  return outcomes;
}

/**
 * What fits different people among the courses: the records beside them, marked with such rows, and the `namesakes` in
 * the shared lists of people.
 */
async function sharedAmong(
  parent: string,
  folders: string[],
  options: Job["options"],
  threads: number,
): Promise<{ sharedRecords: InputFile[]; namesakes: string[] }> {
  const sharedRecords = folders.length ? sharedRecordsIn(parent) : [];
  const names = bareNames(options);
  if (!names.length && (!sharedRecords.length || folders.length < 2)) return { sharedRecords, namesakes: [] };
  const { perGroup, perStudent, figures, ...reading } = withoutEntries(options, names);
  const survey = { ...reading, sharedRecords };
  const surveys = folders.map((folder) => ({ path: join(parent, folder), survey, names }));
  const answers = await runAll<Surveyed>(surveys, threads);
  const doubtful = (kind: keyof Fits): string[] =>
    withNamesakes(answers.flatMap((answer) => ("fits" in answer ? answer.fits[kind] : [])));
  const namesakeRows = doubtful("rows");
  return { sharedRecords: sharedRecords.map((record) => ({ ...record, namesakeRows })), namesakes: doubtful("names") };
}

function lastReportIn(folder: string): Result | null {
  const last = previousResult<Result>(folder)?.result;
  return last?.command === "report" ? last : null;
}

/** A course that was not reported on, with the last report that it has in `out`, if any. */
async function notReported(out: string, folder: string, error: string, anonymised: boolean): Promise<BatchCourse> {
  await recover(join(out, folder));
  const last = lastReportIn(join(out, folder));
  const usable = last && (last.course.anonymised || !anonymised);
  const warnings = anonymised && !usable ? await withdraw(join(out, folder), "report") : [];
  return {
    folder,
    anonymised,
    status: usable ? "stale" : "failed",
    error,
    figures: usable ? figuresOf(last) : null,
    warnings,
  };
}

/** As `notReported`, for a course whose people are not known, so that its folder's name may be anybody's. */
async function underCode(out: string, folder: string, error: string): Promise<BatchCourse> {
  const coded = codedFolder(folder);
  const { status, warnings } = await notReported(out, folder, error, true);
  if (status === "stale" && !existsSync(join(out, coded))) rename(join(out, folder), join(out, coded));
  return { ...(await notReported(out, coded, error, true)), warnings };
}

/** A course's line in the last index. */
function lineFor(folder: string, earlier: BatchCourse[]): BatchCourse | undefined {
  const coded = earlier.some(({ anonymised }) => anonymised) ? codedFolder(folder) : folder;
  return earlier.find((line) => line.folder === folder || line.folder === coded);
}

/** The last batch's courses and people. Its folders are checked, since reports are removed by them. */
async function lastBatch(out: string): Promise<Pick<Batch, "courses" | "people">> {
  await recover(out);
  const { courses = [], people = [] } = previousResult<Partial<Batch>>(out)?.result ?? {};
  return { courses: courses.filter(({ folder }) => /^[^./\\][^/\\]*$/.test(folder)), people };
}

/** The students of each course that has a report, by its folder. A stale course's are those of its last report. */
function studentsByFolder(out: string, courses: BatchCourse[], outcomes: Outcome[]): Map<string, CourseStudents> {
  const students = new Map(outcomes.flatMap((one) => ("error" in one ? [] : [[one.folder, one.students] as const])));
  const fresh = [...students.values()];
  for (const { folder, status, error } of courses) {
    const last = status === "stale" && lastReportIn(join(out, folder));
    const own = last && studentsOf(last, folder);
    const wasRenamed = own && error === GONE && fresh.some((other) => isSameClass(own, other));
    if (own && !wasRenamed) students.set(folder, own);
  }
  return students;
}

/** Reports on every folder inside `parent`, and writes an index and the students across them. A course that fails or has gone keeps its last good report. */
export async function batch(parent: string, given: BatchOptions = {}): Promise<Written<Batch>> {
  const {
    out = "reports",
    jobs = availableParallelism(),
    onProgress,
    config,
    prune,
    ...options
  } = checkOptions(given, "batch");
  await dropBatchDigests(out);
  const { courses: earlier, people: lastPeople } = await lastBatch(out);
  const folders = earlier.length && !existsSync(parent) ? [] : courseFolders(parent, out);
  // No course at all is what a drive that is not connected looks like, so it is no reason to prune.
  if (!folders.length && (prune || !earlier.length))
    throw new ClassheatError(
      `${parent}: there are no folders in it. Give each course a folder of its own; for a single course, use classheat report.`,
    );
  const settingsFile = config ?? settingsFileIn(parent);
  const defaults = settingsFile ? await readSettingsFile(settingsFile) : {};
  const settings = settle(defaults, options);
  const { anonymise, csv } = settings;
  const chosen = chosenLanguage(settings);
  const sharedDrafts = draftsFileIn(parent);
  // A slip in it is then one error, and not one for each course.
  if (sharedDrafts) readDraftsFile(sharedDrafts);
  const table = existsSync(parent) ? await advisersTableIn(parent) : null;
  const shared = { ...options, defaults };
  const { sharedRecords, namesakes } = await sharedAmong(parent, folders, shared, jobs);
  const outcomes = await runAll<Outcome>(
    folders.map((folder) => ({
      path: join(parent, folder),
      out,
      options: { ...withoutEntries(shared, namesakes), sharedRecords, sharedDrafts },
    })),
    jobs,
    onProgress,
  );

  const keep = (
    folder: string,
    line: BatchCourse | undefined,
    error: string,
    hidden: boolean,
  ): Promise<BatchCourse> => {
    if (line?.anonymised) return notReported(out, line.folder, error, true);
    return hidden ? underCode(out, folder, error) : notReported(out, folder, error, false);
  };
  const courses: BatchCourse[] = [];
  const gone = new Set(earlier);
  for (const [index, outcome] of outcomes.entries()) {
    const folder = at(folders, index);
    const line = lineFor(folder, earlier);
    if (line) gone.delete(line);
    if ("error" in outcome) {
      const hidden = options.anonymise ?? (await ownAnonymise(join(parent, folder))) ?? anonymise;
      // An error can quote a cell.
      const reason = `The files of course folder ${index + 1}, in alphabetical order, could not be used. Run classheat report on it to see why.`;
      courses.push(await keep(folder, line, hidden || line?.anonymised ? reason : outcome.error, hidden));
      continue;
    }
    courses.push({ status: "ok", error: null, ...pick(outcome, "folder", "anonymised", "figures", "warnings") });
    if (line?.anonymised && line.folder !== outcome.folder) await retract(join(out, line.folder), "report");
  }
  const warnings = rowsOfNoCourse(outcomes);
  for (const line of [...gone].filter(({ folder }) => existsSync(join(out, folder)))) {
    if (prune) warnings.push(...(await withdraw(join(out, line.folder), "report")));
    else courses.push(await keep(line.folder, line, GONE, anonymise));
  }
  const language = chosen ?? commonLanguage(courses.map(({ figures }) => figures?.language));
  const messages = await messagesIn(language);
  const students = studentsByFolder(out, courses, outcomes);
  const { findings, ...people } = rollUp(
    { courses, students, table, anonymised: anonymise, earlier: lastPeople },
    messages,
  );
  const unused = unusedNames(shared, namesakes, anonymise || courses.some((course) => course.anonymised));
  const digests = await adviserDigests({ language, courses, ...people }, settings, outcomes);
  const result: Batch = {
    schemaVersion: 1,
    language,
    courses,
    ...people,
    warnings: wordedNotices([...unused, ...warnings, ...findings, ...digests.warnings], messages),
  };
  const terms = result.warnings.map(({ message }) => messages.glossary.warning(message));
  // The index and its table may be shared widely, and an error can quote a cell.
  const index = { ...result, courses: courses.map((one) => ({ ...one, error: one.error && nameless(one.error) })) };
  const files: Files = [
    ["people.xlsx", workbookBytes(peopleSheets(result, messages), terms, messages.workbook)],
    ["index.html", batchPage(index, messages)],
    ...csvFiles([batchTable(index), peopleCsv(result, messages)], csv),
    ...peoplePages(result, messages),
    ...digests.files,
  ];
  return publish(out, "batch", result, files, anonymise, settings.readableBy);
}
