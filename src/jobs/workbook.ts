import { en } from "../messages/catalogue.ts";
import type { DataTable } from "../render/data-table.ts";
import type { WorkbookWords } from "../render/workbook.ts";
import { secondThread } from "./second-thread.ts";

/** A workbook with fewer cells is made sooner than a thread can start. */
const WORTH_A_THREAD = 60_000;

/** Starts making a workbook, on the second core if it is large or that is ready. `terms` go on its last sheet. */
export function workbookBytes(
  tables: DataTable[],
  terms: [string, string][] = [],
  words: WorkbookWords = en.workbook,
): Promise<Uint8Array> {
  const cells = tables.reduce((sum, { rows, fields }) => sum + rows.length * fields.length, 0);
  const bytes =
    (cells > WORTH_A_THREAD || secondThread?.isRunning ? secondThread : undefined)?.run(
      "workbook",
      tables,
      terms,
      words,
    ) ?? import("../render/workbook.ts").then(({ workbookOf }) => workbookOf(tables, terms, words));
  // The caller may fail before it comes to wait for this.
  bytes.catch(() => {});
  return bytes;
}
