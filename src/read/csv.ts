import { Parser } from "csv-parse";
import { leaders } from "../core/collections.ts";
import { LIMITS, pastLimit } from "../core/limits.ts";
import { splitQuickly } from "./csv-rows.ts";
import { streamedTable } from "./csv-stream.ts";
import { withColumns } from "./one-column.ts";
import { type Encoding, HEAD_ROWS, type Judge, type Table } from "./table.ts";
import { decoderFor } from "./text.ts";

const SEPARATORS = [",", ";", "\t", "|", ":"];

export interface CsvFile {
  path: string;
  name: string;
  /** The first bytes of the file. */
  start: Buffer;
  size: number;
}

/** As csv-parse reads the byte-order mark. */
function encodingOf(start: Buffer): Encoding {
  const parser = new Parser({ bom: true }).on("error", () => {});
  parser.write(start.subarray(0, 3));
  return (parser.destroy().options.encoding ?? "utf8") as Encoding;
}

/** Opens separated text. The separator is the one under which `judge` best understands the first rows. */
export function openCsv(file: CsvFile, judge: Judge): Table {
  if (file.size > LIMITS.csvBytes)
    throw pastLimit(file.name, LIMITS.csvBytes / 1e9, "GB", "Download a shorter period.");
  const encoding = encodingOf(file.start);
  // The bytes may stop anywhere, even inside quotes.
  const start = decoderFor(encoding).decode(file.start, { stream: true }).replace(/\r\n?/g, "\n");
  const lines = start.endsWith("\n") ? start : `${start}\n`;
  const trials = [];
  for (const delimiter of SEPARATORS.filter((mark) => mark === "," || file.start.includes(mark))) {
    const rows = splitQuickly(lines, delimiter, HEAD_ROWS);
    const score = judge(rows);
    trials.push({ delimiter, rows, score });
    if (score >= 4) break;
  }
  const { delimiter, rows } = leaders(trials, (trial) => trial.score)[0]!;
  const { path, name, size } = file;
  return withColumns(streamedTable({ path, name, delimiter, encoding, start: 0, end: size }, rows));
}
