import { type CsvStyle, csvFiles } from "../render/csv.ts";
import type { DataTable } from "../render/data-table.ts";
import type { Files } from "./publish.ts";

/** Tables as one workbook and a CSV file each. `terms` go on the workbook's last sheet. */
export async function tableFiles(
  workbook: string,
  tables: DataTable[],
  style?: CsvStyle,
  terms?: [string, string][],
): Promise<Files> {
  const { workbookOf } = await import("../render/workbook.ts");
  return [[workbook, await workbookOf(tables, terms)], ...csvFiles(tables, style)];
}
