import { open } from "node:fs/promises";
import { ClassheatError } from "../../../core/error.ts";
import { openFile } from "../../../read/open.ts";
import { eachRow, isEmptyRow } from "../../../read/table.ts";
import { judge } from "../recognise.ts";
import type { Export } from "./exports.ts";

async function endsLine(path: string): Promise<boolean> {
  const file = await open(path);
  try {
    const { buffer } = await file.read(Buffer.alloc(1), 0, 1, (await file.stat()).size - 1);
    return buffer.toString() === "\n";
  } finally {
    await file.close();
  }
}

/** How many columns a saved download has. One that can no longer be read has none. */
export async function columnsOf(path: string): Promise<number> {
  const contents = await openFile(path, judge).catch(() => null);
  return (contents?.kind === "tables" && contents.tables[0]?.head[0]?.length) || 0;
}

/**
 * How many rows a fresh CSV download from Moodle has, or null if it is not whole. Moodle gives no
 * length, so a cut shows only in the file: a last line with no end, or an error page among the rows.
 */
export async function rowsIfWhole(path: string, kind: Export["kind"]): Promise<number | null> {
  const contents = await openFile(path, judge);
  if (contents.kind === "no rows") return 0;
  // For a quiz with no questions, Moodle sends a page under the name of the file.
  if (kind === "quiz" && contents.kind === "html") return 0;
  const table = contents.kind === "tables" ? contents.tables[0] : undefined;
  const width = table?.head[0]?.length ?? 0;
  if (!table || width < 2 || !(await endsLine(path))) return null;
  let [rows, ragged] = [0, 0];
  try {
    await eachRow(table, 0, width, (row) => {
      if (row.length === width) rows++;
      else if (!isEmptyRow(row)) ragged++;
    });
  } catch (error) {
    if (error instanceof ClassheatError) return null;
    throw error;
  }
  return ragged ? null : rows;
}
