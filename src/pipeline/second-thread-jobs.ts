import { parentPort } from "node:worker_threads";
import type { Layout } from "../moodle/header.ts";
import type { LogPart } from "../moodle/log/download.ts";
import type { Stretch } from "../read/table.ts";
import type { DataTable } from "../render/data-table.ts";

const JOBS = {
  async logPart(stretch: Stretch, layout: Layout): Promise<LogPart> {
    const [{ readLogPart }, { streamedTable }] = await Promise.all([
      import("../moodle/log/download.ts"),
      import("../read/csv-stream.ts"),
    ]);
    return readLogPart(streamedTable(stretch), layout);
  },
  async workbook(tables: DataTable[], terms?: [string, string][]): Promise<Uint8Array> {
    return (await import("../render/workbook.ts")).workbookOf(tables, terms);
  },
  /** A first workbook takes several times as long as a second, so a throwaway one is made while there is time. */
  async warmUp(): Promise<void> {
    const fields = (["text", "decimal", "integer"] as const).map((kind) => ({ key: kind, label: kind, kind }));
    await JOBS.workbook([
      { name: "Sheet", about: "", fields, rows: Array.from({ length: 600 }, (_, row) => [`r${row}`, row / 7, row]) },
    ]);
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
    parentPort!.postMessage({ id, value: await (JOBS[job] as (...all: unknown[]) => Promise<unknown>)(...args) });
  } catch (error) {
    parentPort!.postMessage({ id, error });
  }
});
