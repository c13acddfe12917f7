import { basename } from "node:path";
import { parentPort } from "node:worker_threads";
import { type CourseFigures, figuresOf } from "../analysis/batch.ts";
import { explain } from "../core/error.ts";
import type { Notice } from "../core/notices.ts";
import { placeInBatch } from "./batch-folders.ts";
import { errorFor } from "./discreet.ts";
import { type ReportOptions, reportAt } from "./report.ts";

export interface Job {
  path: string;
  /** The folder of all the reports. */
  out: string;
  options: ReportOptions;
}

export type Outcome =
  { folder: string; anonymised: boolean; figures: CourseFigures; warnings: Notice[] } | { error: string };

async function outcomeOf({ path, out, options }: Job): Promise<Outcome> {
  try {
    const { result, out: written } = await reportAt([path], options, (audience) =>
      placeInBatch(audience, out, basename(path)),
    );
    return {
      folder: basename(written),
      anonymised: result.course.anonymised,
      figures: figuresOf(result),
      warnings: result.warnings,
    };
  } catch (error) {
    return { error: explain(errorFor(error, path, options)) };
  }
}

parentPort!.on("message", async (job: Job) => parentPort!.postMessage(await outcomeOf(job)));
