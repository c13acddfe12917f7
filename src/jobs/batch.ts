import { once } from "node:events";
import { existsSync, readdirSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve, sep } from "node:path";
import { Worker } from "node:worker_threads";
import { type Batch, type BatchCourse, figuresOf } from "../analysis/batch.ts";
import { assetPath } from "../core/assets.ts";
import { range } from "../core/collections.ts";
import { ClassheatError, explain } from "../core/error.ts";
import { compareText } from "../core/text.ts";
import type { Result } from "../messages/worded.ts";
import { previousResult, publish, retract, type Written } from "../output/publish.ts";
import { batchPage, batchTable } from "../render/batch.ts";
import { csvFiles } from "../render/csv.ts";
import { checkOptions } from "../settings/command-options.ts";
import { readSettingsFile } from "../settings/file.ts";
import { settle } from "../settings/settings.ts";
import { settingsFileIn } from "../sources/files.ts";
import type { Job, Outcome } from "./batch-worker.ts";
import type { ReportOptions } from "./report.ts";

export interface BatchOptions extends ReportOptions {
  /** How many courses to work on at once. By default one for each core. */
  jobs?: number;
  onProgress?: (done: number, total: number) => void;
}

function courseFolders(parent: string, out: string): string[] {
  const isCourse = (name: string): boolean => {
    const path = resolve(parent, name);
    const holdsOutput =
      `${resolve(out)}${sep}`.startsWith(`${path}${sep}`) || previousResult<Batch>(path)?.result.command === "batch";
    return !name.startsWith(".") && !!statSync(path, { throwIfNoEntry: false })?.isDirectory() && !holdsOutput;
  };
  return readdirSync(parent).filter(isCourse).sort(compareText);
}

/** Runs the jobs on threads. One that brings its thread down, as by running out of memory, fails alone. */
async function runAll(jobs: Job[], threads: number, onProgress: BatchOptions["onProgress"]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  let [next, done] = [0, 0];
  const work = async (): Promise<void> => {
    let worker: Worker | undefined;
    while (next < jobs.length) {
      const index = next++;
      worker ??= new Worker(assetPath("#dist/batch-worker.js"));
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

async function failedCourse(folder: string, out: string, error: string, anonymise?: boolean): Promise<BatchCourse> {
  const last = previousResult<Result>(out)?.result;
  const usable = last?.command === "report" && (last.course.anonymised || !anonymise);
  // A report with names must not stay among anonymous ones, nor an error that quotes a cell.
  if (last && !usable) await retract(out, "report");
  const reason = anonymise ? "Its files could not be used. Run classheat report on its folder to see why." : error;
  return {
    folder,
    status: usable ? "stale" : "failed",
    error: reason,
    figures: usable ? figuresOf(last) : null,
    warnings: [],
  };
}

/** Reports on every folder inside `parent`, and writes an index. A course that fails keeps its last good report. */
export async function batch(parent: string, given: BatchOptions = {}): Promise<Written<Batch>> {
  const {
    out = "reports",
    jobs = availableParallelism(),
    onProgress,
    config,
    ...options
  } = checkOptions(given, "batch");
  const folders = courseFolders(parent, out);
  if (!folders.length)
    throw new ClassheatError(
      `${parent}: there are no folders in it. Give each course a folder of its own; for a single course, use classheat report.`,
    );
  const settingsFile = config ?? settingsFileIn(parent);
  const defaults = settingsFile ? await readSettingsFile(settingsFile) : {};
  const { anonymise, csv } = settle(defaults, options);
  const outcomes = await runAll(
    folders.map((folder) => ({
      path: join(parent, folder),
      options: { ...options, defaults, out: join(out, folder) },
    })),
    jobs,
    onProgress,
  );

  const courses: BatchCourse[] = [];
  for (const [index, outcome] of outcomes.entries()) {
    const folder = folders[index]!;
    courses.push(
      "error" in outcome
        ? await failedCourse(folder, join(out, folder), outcome.error, anonymise)
        : { folder, status: "ok", error: null, ...outcome },
    );
  }
  for (const { folder } of previousResult<Partial<Batch>>(out)?.result.courses ?? []) {
    if (!folders.includes(folder) && readdirSync(out).includes(folder) && !existsSync(join(parent, folder)))
      await retract(join(out, folder), "report");
  }
  const result: Batch = { schemaVersion: 1, courses };
  return publish(out, "batch", result, [["index.html", batchPage(result)], ...csvFiles([batchTable(result)], csv)]);
}
