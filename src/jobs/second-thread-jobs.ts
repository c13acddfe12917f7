import { parentPort } from "node:worker_threads";
import type { Stretch } from "../read/table.ts";
import type { DataTable } from "../render/data-table.ts";
import type { WorkbookWords } from "../render/workbook.ts";
import type { Layout } from "../sources/moodle/header.ts";
import type { LogPart } from "../sources/moodle/log/download.ts";

const JOBS = {
  async logPart(stretch: Stretch, layout: Layout): Promise<LogPart> {
    const [{ readLogPart }, { streamedTable }] = await Promise.all([
      import("../sources/moodle/log/download.ts"),
      import("../read/csv-stream.ts"),
    ]);
    return readLogPart(streamedTable(stretch), layout);
  },
  async prepareWorkbook(): Promise<void> {
    await import("../render/workbook.ts");
  },
  async workbook(tables: DataTable[], terms: [string, string][], words: WorkbookWords): Promise<Uint8Array> {
    return (await import("../render/workbook.ts")).workbookOf(tables, terms, words);
  },
};

export type Jobs = typeof JOBS;

export interface Call {
  id: number;
  job: keyof Jobs;
  args: unknown[];
}

export type Answer = { id: number; value: unknown } | { id: number; error: unknown };

parentPort!.on("message", async ({ id, job, args }: Call) => {
  try {
    const value = await (JOBS[job] as (...all: unknown[]) => Promise<unknown>)(...args);
    parentPort!.postMessage({ id, value }, job === "logPart" ? (value as LogPart).log.buffers : []);
  } catch (error) {
    parentPort!.postMessage({ id, error });
  }
});
