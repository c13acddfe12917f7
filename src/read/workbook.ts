import { readFile } from "node:fs/promises";
import { strFromU8, unzipSync } from "fflate";
import { streamOdsRows } from "hucre/ods";
import { streamXlsxRows } from "hucre/xlsx";
import { groupBy } from "../core/collections.ts";
import { ClassheatError } from "../core/error.ts";
import { LIMITS, pastLimit } from "../core/limits.ts";
import { isoTime } from "../core/time.ts";
import { withColumns } from "./one-column.ts";
import { odsAsShown, type XlsxSheet, xlsxSheets } from "./sheet-formats.ts";
import { type Batch, checkFields, HEAD_ROWS, type Row, type Table } from "./table.ts";

interface SheetRow {
  index: number;
  sheetIndex?: number;
  values: unknown[];
}

const AS_CSV = "Download it as CSV, which has no such limit.";
const BATCH_ROWS = 2000;

function damaged(name: string): ClassheatError {
  return new ClassheatError(`${name}: the workbook is cut off or damaged. Download it again.`);
}

function unlessDamaged<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch {
    throw damaged(name);
  }
}

function cellText(value: unknown, isPercentage: boolean): string {
  if (value instanceof Date) return isoTime(Math.round(value.getTime() / 1000));
  if (isPercentage && typeof value === "number") return `${Number((value * 100).toFixed(2))}%`;
  return String(value ?? "");
}

function toRow(name: string, { values, index }: SheetRow, percentages?: Set<string>): Row {
  const row = values.map((value, column) =>
    cellText(value, !!percentages?.size && percentages.has(`${index},${column}`)),
  );
  checkFields(name, index + 1, row);
  return row;
}

async function sheetTable(
  name: string,
  format: "xlsx" | "ods",
  source: AsyncIterator<SheetRow> | Iterator<SheetRow>,
  { hidden, percentages }: Partial<XlsxSheet>,
): Promise<Table> {
  const take = async (most: number): Promise<Batch> => {
    const rows: Row[] = [];
    const lines: number[] = [];
    try {
      while (rows.length < most) {
        const next = await source.next();
        if (next.done) break;
        rows.push(toRow(name, next.value, percentages));
        lines.push(next.value.index + 1);
      }
    } catch (error) {
      throw error instanceof ClassheatError ? error : damaged(name);
    }
    return { rows, lineOf: (index) => lines[index]! };
  };
  const head = await take(HEAD_ROWS);
  return withColumns({
    name,
    format,
    hidden,
    head: head.rows,
    close: () => void source.return?.(),
    async *batches() {
      for (let batch = head; batch.rows.length; batch = await take(BATCH_ROWS)) yield batch;
    },
  });
}

/** The unpacked size of each part, and the workbook's properties, read without unpacking the rest. */
function contents(name: string, bytes: Buffer): { sizes: Map<string, number>; properties: string } {
  const sizes = new Map<string, number>();
  try {
    const [properties] = Object.values(
      unzipSync(bytes, {
        filter: (part) => {
          sizes.set(part.name, part.originalSize);
          return part.name === "docProps/core.xml" && part.originalSize < 1e5;
        },
      }),
    );
    return { sizes, properties: properties ? strFromU8(properties) : "" };
  } catch {
    throw damaged(name);
  }
}

/** Each sheet of an XLSX or ODS file as a table, and who wrote the file. Any other ZIP file has no tables. */
export async function openWorkbook(path: string, name: string): Promise<{ tables: Table[]; creator: string }> {
  const bytes = await readFile(path);
  const { sizes, properties } = contents(name, bytes);
  const creator = /<dc:creator>([^<]*)/.exec(properties)?.[1] ?? "";
  const unpacked = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  const label = (sheet: number): string => (sheet ? `${name} (sheet ${sheet + 1})` : name);
  const refuseOver = (size: number, limit: number, unit: string): void => {
    if (size > limit) throw pastLimit(name, limit / 1e6, unit, AS_CSV);
  };

  if (sizes.has("content.xml")) {
    refuseOver(unpacked, LIMITS.odsUnpackedBytes, "MB when unpacked");
    const rows: SheetRow[] = [];
    const { shown, hidden } = unlessDamaged(name, () => odsAsShown(bytes));
    try {
      for await (const row of streamOdsRows(shown)) rows.push(row);
    } catch {
      throw damaged(name);
    }
    const sheets = [...groupBy(rows, (row) => row.sheetIndex ?? 0)];
    return {
      creator,
      tables: await Promise.all(
        sheets.map(([sheet, own]) => sheetTable(label(sheet), "ods", own.values(), { hidden: hidden[sheet] })),
      ),
    };
  }

  const sheets = [...sizes.keys()].filter((part) => /^xl\/worksheets\/[^/]+\.xml$/i.test(part));
  if (sheets.length) refuseOver(unpacked, LIMITS.xlsxUnpackedBytes, "MB when unpacked");
  refuseOver(sizes.get("xl/sharedStrings.xml") ?? 0, LIMITS.xlsxStringBytes, "MB of distinct text");
  const tabs = sheets.length ? unlessDamaged(name, () => xlsxSheets(bytes)) : [];
  if (sheets.length && !tabs.length) throw damaged(name);
  const tables = tabs.map((sheet, index) =>
    sheetTable(label(index), "xlsx", streamXlsxRows(bytes, { sheet: sheet.tab }), sheet),
  );
  return { creator, tables: await Promise.all(tables) };
}
