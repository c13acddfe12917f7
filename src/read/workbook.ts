import { readFileSync } from "node:fs";
import { ClassheatError } from "../core/error.ts";
import { LIMITS, pastLimit } from "../core/limits.ts";
import { odsSheets } from "./ods.ts";
import { withColumns } from "./one-column.ts";
import type { Sheet } from "./sheet.ts";
import { type Batch, HEAD_ROWS, type Table, tooLong } from "./table.ts";
import { SHARED_STRINGS, xlsxSheets } from "./xlsx.ts";
import { EndlessText, elementsOf } from "./xml.ts";
import { type Part, partsOf } from "./zip.ts";

const AS_CSV = "Download it as CSV, which has no such limit.";

async function unlessDamaged<T>(name: string, reading: Promise<T>): Promise<T> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof ClassheatError) throw error;
    if (error instanceof EndlessText) throw tooLong(name);
    throw new ClassheatError(`${name}: the workbook is cut off or damaged. Download it again.`);
  }
}

async function tableOf(name: string, format: "xlsx" | "ods", sheet: Sheet): Promise<Table> {
  const { rows, advance, tab, hidden, merges, comments, close } = sheet;
  const take = async (least: number): Promise<Batch> => {
    while (rows.length < least && (await unlessDamaged(name, advance())));
    return rows.take(name);
  };
  // An XLSX sheet lists its merged cells after its rows.
  const first = await take(merges ? Infinity : HEAD_ROWS);
  return withColumns({
    name,
    tab,
    format,
    hidden,
    merges,
    comments,
    head: first.rows.slice(0, HEAD_ROWS),
    close,
    async *batches() {
      for (let batch = first; batch.rows.length; batch = await take(1)) yield batch;
    },
  });
}

async function tablesOf(name: string, parts: Map<string, Part>): Promise<Table[]> {
  const unpacked = [...parts.values()].reduce((sum, { size }) => sum + size, 0);
  const refuseOver = (size: number, limit: number, unit: string): void => {
    if (size > limit) throw pastLimit(name, limit / 1e6, unit, AS_CSV);
  };
  const tables = (format: "xlsx" | "ods", sheets: Sheet[]): Promise<Table[]> =>
    Promise.all(sheets.map((sheet, index) => tableOf(index ? `${name} (sheet ${index + 1})` : name, format, sheet)));

  const content = parts.get("content.xml");
  if (content) {
    refuseOver(unpacked, LIMITS.odsUnpackedBytes, "MB when unpacked");
    return (await tables("ods", await odsSheets(content))).filter(({ head }) => head.length);
  }
  if (![...parts.keys()].some((path) => /^xl\/worksheets\/[^/]+\.xml$/.test(path))) return [];
  refuseOver(unpacked, LIMITS.xlsxUnpackedBytes, "MB when unpacked");
  refuseOver(parts.get(SHARED_STRINGS)?.size ?? 0, LIMITS.xlsxStringBytes, "MB of distinct text");
  const sheets = await xlsxSheets(parts);
  if (!sheets.length) throw new RangeError("No sheet is listed.");
  return tables("xlsx", sheets);
}

/** Each sheet of an XLSX or ODS file as a table, and who wrote the file. Any other ZIP file has no tables. */
export async function openWorkbook(path: string, name: string): Promise<{ tables: Table[]; creator: string }> {
  const parts = await unlessDamaged(name, partsOf(readFileSync(path)));
  const tables = await unlessDamaged(name, tablesOf(name, parts));
  const [creator] = await unlessDamaged(name, elementsOf(parts.get("docprops/core.xml"), "creator"));
  return { tables, creator: creator?.text ?? "" };
}
