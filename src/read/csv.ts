import { finished } from "node:stream/promises";
import { Parser } from "csv-parse";
import { leaders } from "../core/collections.ts";
import { LIMITS, pastLimit } from "../core/limits.ts";
import { parserOptions } from "./csv-rows.ts";
import { streamedTable } from "./csv-stream.ts";
import { withColumns } from "./one-column.ts";
import { type Encoding, HEAD_ROWS, type Judge, type Row, type Table } from "./table.ts";

const SEPARATORS = [",", ";", "\t", "|", ":"];

export interface CsvFile {
  path: string;
  name: string;
  /** The first bytes of the file. */
  start: Buffer;
  size: number;
}

/** The first rows, and the encoding that the byte-order mark gives. The bytes may stop anywhere, even inside quotes. */
async function headOf(bytes: Buffer, delimiter: string): Promise<{ rows: Row[]; encoding: Encoding }> {
  const rows: Row[] = [];
  const parser = new Parser({ ...parserOptions(delimiter, rows), bom: true, to: HEAD_ROWS });
  await finished(parser.end(bytes).resume(), { writable: false }).catch(() => {});
  return { rows, encoding: (parser.options.encoding ?? "utf8") as Encoding };
}

/** Opens separated text. The separator is the one under which `judge` best understands the first rows. */
export async function openCsv(file: CsvFile, judge: Judge): Promise<Table> {
  if (file.size > LIMITS.csvBytes)
    throw pastLimit(file.name, LIMITS.csvBytes / 1e9, "GB", "Download a shorter period.");
  const trials = [];
  for (const delimiter of SEPARATORS.filter((mark) => mark === "," || file.start.includes(mark))) {
    const { rows, encoding } = await headOf(file.start, delimiter);
    const score = judge(rows);
    trials.push({ delimiter, rows, encoding, score });
    if (score >= 4) break;
  }
  const { delimiter, rows, encoding } = leaders(trials, (trial) => trial.score)[0]!;
  const { path, name, size } = file;
  return withColumns(streamedTable({ path, name, delimiter, encoding, start: 0, end: size }, rows));
}
