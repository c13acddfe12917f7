import { finished } from "node:stream/promises";
import { type CsvError, Parser } from "csv-parse";
import { leaders } from "../core/collections.ts";
import { ClassheatError } from "../core/error.ts";
import { LIMITS, pastLimit } from "../core/limits.ts";
import { streamedTable } from "./csv-stream.ts";
import { type Batch, cutOff, type Encoding, HEAD_ROWS, type Judge, type Row, startLines, type Table } from "./table.ts";

const SEPARATORS = [",", ";", "\t", "|", ":"];
/** Larger files stream through a faster tokenizer. */
const SMALL_BYTES = 1 << 15;

export interface CsvFile {
  path: string;
  name: string;
  /** The first bytes of the file. */
  start: Buffer;
  size: number;
}

interface Parsed {
  rows: Row[];
  encoding: Encoding;
  error?: CsvError;
}

async function parse(bytes: Buffer, delimiter: string, to?: number): Promise<Parsed> {
  const rows: Row[] = [];
  const parser = new Parser({
    bom: true,
    delimiter,
    to,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    on_record: (row: Row) => void rows.push(row),
  });
  const error = await finished(parser.end(bytes).resume(), { writable: false }).catch((cause: CsvError) => cause);
  return { rows, encoding: (parser.options.encoding ?? "utf8") as Encoding, error: error ?? undefined };
}

/** A whole file that is already in memory. */
export async function* smallBatches(file: CsvFile, delimiter: string): AsyncGenerator<Batch> {
  const { rows, encoding, error } = await parse(file.start, delimiter);
  const lines = startLines(rows, 1);
  if (error?.code === "CSV_QUOTE_NOT_CLOSED") throw cutOff(file.name, lines.at(-1)!);
  if (error) throw new ClassheatError(`${file.name}:${lines.at(-1)}: this is not valid CSV. Download it again.`);
  yield {
    rows,
    lineOf: (index) => lines[index]!,
    unterminated: !/[\r\n]$/.test(file.start.subarray(-2).toString(encoding)),
  };
}

/** Opens separated text. The separator is the one under which `judge` best understands the first rows. */
export async function openCsv(file: CsvFile, judge: Judge): Promise<Table> {
  if (file.size > LIMITS.csvBytes)
    throw pastLimit(file.name, LIMITS.csvBytes / 1e9, "GB", "Download a shorter period.");
  const trials = [];
  for (const delimiter of SEPARATORS.filter((mark) => mark === "," || file.start.includes(mark))) {
    const { rows, encoding } = await parse(file.start, delimiter, HEAD_ROWS);
    const score = judge(rows);
    trials.push({ delimiter, rows, encoding, score });
    if (score >= 4) break;
  }
  const { delimiter, rows, encoding } = leaders(trials, (trial) => trial.score)[0]!;
  if (file.size <= SMALL_BYTES)
    return { name: file.name, format: "csv", head: rows, batches: () => smallBatches(file, delimiter) };
  return streamedTable({ path: file.path, name: file.name, delimiter, encoding, start: 0, end: file.size }, rows);
}
