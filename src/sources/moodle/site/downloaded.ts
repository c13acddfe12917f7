import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { open } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { ClassheatError } from "../../../core/error.ts";
import { openFile } from "../../../read/open.ts";
import { eachRow, isEmptyRow } from "../../../read/table.ts";
import { judge } from "../recognise.ts";
import type { Export } from "./exports.ts";

const LONGEST_ROW = 4096;

async function endOf(path: string): Promise<string> {
  const file = await open(path);
  try {
    const position = Math.max(0, (await file.stat()).size - LONGEST_ROW);
    const { buffer, bytesRead } = await file.read(Buffer.alloc(LONGEST_ROW), 0, LONGEST_ROW, position);
    return buffer.toString("utf8", 0, bytesRead);
  } finally {
    await file.close();
  }
}

/** What tells whether one download may replace another. */
export interface Outline {
  columns: number;
  digest: string;
  /** A log's oldest event, by its minutes, seconds and ids, which no new name or language changes. */
  oldest: string;
}

/** The outline of a saved download. One that can no longer be read has no columns. */
export async function outlineOf(path: string): Promise<Outline> {
  const contents = await openFile(path, judge).catch(() => null);
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  const lastRow = (await endOf(path)).trimEnd().split("\n").at(-1) ?? "";
  return {
    columns: (contents?.kind === "tables" && contents.tables[0]?.head[0]?.length) || 0,
    digest: hash.digest("hex"),
    oldest: lastRow.match(/:\d\d|'\d+'/g)?.join("") ?? "",
  };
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
  if (!table || width < 2 || !(await endOf(path)).endsWith("\n")) return null;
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
