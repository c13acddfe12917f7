import { createReadStream } from "node:fs";
import { finished } from "node:stream/promises";
import { type CsvError, Parser } from "csv-parse";
import { leaders } from "../core/collections.ts";
import { ClassheatError } from "../core/error.ts";
import { LIMITS, pastLimit } from "../core/limits.ts";
import { type Batch, checkFields, cutOff, HEAD_ROWS, type Judge, type Row, type Table } from "./table.ts";

const SEPARATORS = [",", ";", "\t", "|", ":"];

export interface CsvFile {
  path: string;
  name: string;
  /** The first bytes of the file. */
  start: Buffer;
  size: number;
}

interface Parsed {
  rows: Row[];
  encoding: BufferEncoding;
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
  return { rows, encoding: parser.options.encoding ?? "utf8", error: error ?? undefined };
}

/** Numbers the rows from line `first`, allowing for line breaks inside cells. The last entry is the line after them. */
function startLines(rows: Row[], first: number): number[] {
  const lines = [first];
  for (const row of rows) lines.push(lines.at(-1)! + row.join(" ").split(/\r\n|\n|\r/).length);
  return lines;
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

function countLineEnds(text: string, end: number): number {
  let total = 0;
  for (let at = text.indexOf("\n"); at >= 0 && at < end; at = text.indexOf("\n", at + 1)) total++;
  return total;
}

/** A long file, streamed through Papa Parse, which splits it several times faster than csv-parse. */
export async function* streamedBatches(
  name: string,
  chunks: AsyncIterable<string> | Iterable<string>,
  delimiter: string,
): AsyncGenerator<Batch> {
  const { default: Papa } = await import("papaparse");
  const parser = new Papa.Parser({ delimiter, newline: "\n" });
  let line = 1;
  let rest: string | undefined;
  for await (const chunk of chunks) {
    let text = rest === undefined ? chunk.replace(/^\uFEFF/, "") : rest + chunk;
    // Papa Parse knows one line end. A final CR waits for the next chunk, which may start with its LF.
    if (text.includes("\r")) text = text.replace(/\r\n|\r(?!$)/g, "\n");
    const { data: rows, meta } = parser.parse(text, 0, true) as Papa.ParseResult<Row>;
    const first = line;
    line += countLineEnds(text, meta.cursor);
    const lines = line - first === rows.length ? null : startLines(rows, first);
    rest = text.slice(meta.cursor);
    const lineOf = (index: number): number => lines?.[index] ?? first + index;
    if (text.length > LIMITS.fieldLength) {
      for (const [index, row] of rows.entries()) checkFields(name, lineOf(index), row);
      checkFields(name, line, [rest]);
    }
    yield { rows, lineOf };
  }
  if (!rest) return;
  const { data: rows, errors } = parser.parse(rest.replace(/\r$/, ""), 0, false) as Papa.ParseResult<Row>;
  if (errors.some((error) => error.code === "MissingQuotes")) throw cutOff(name, line);
  yield { rows, lineOf: () => line, unterminated: !rest.endsWith("\r") };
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
  return {
    name: file.name,
    format: "csv",
    head: rows,
    batches: () =>
      file.start.length === file.size
        ? smallBatches(file, delimiter)
        : streamedBatches(file.name, createReadStream(file.path, { encoding, highWaterMark: 1 << 18 }), delimiter),
  };
}
