import type { DataTable } from "../render/data-table.ts";
import { secondThread } from "./second-thread.ts";

/** Has the workbook's library loaded on the second core while this one reads the files. */
export function expectWorkbook(): void {
  secondThread?.run("warmUp").catch(() => {});
}

/** Starts making a workbook, on the second core if there is one. `terms` go on its last sheet. */
export function workbookBytes(tables: DataTable[], terms?: [string, string][]): Promise<Uint8Array> {
  const bytes =
    secondThread?.run("workbook", tables, terms) ??
    import("../render/workbook.ts").then(({ workbookOf }) => workbookOf(tables, terms));
  // The caller may fail before it comes to wait for this.
  bytes.catch(() => {});
  return bytes;
}
