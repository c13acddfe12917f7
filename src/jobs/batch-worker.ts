import { parentPort } from "node:worker_threads";
import { type CourseFigures, figuresOf } from "../analysis/batch.ts";
import { explain } from "../core/error.ts";
import type { Notice } from "../core/notices.ts";
import { errorFor } from "./discreet.ts";
import { type ReportOptions, report } from "./report.ts";

export interface Job {
  path: string;
  options: ReportOptions;
}

export type Outcome = { figures: CourseFigures; warnings: Notice[] } | { error: string };

async function outcomeOf({ path, options }: Job): Promise<Outcome> {
  try {
    const { result } = await report([path], options);
    return { figures: figuresOf(result), warnings: result.warnings };
  } catch (error) {
    return { error: explain(errorFor(error, path, options)) };
  }
}

parentPort!.on("message", async (job: Job) => parentPort!.postMessage(await outcomeOf(job)));
