import { LIMITS } from "../core/limits.ts";
import { blocksOf, bytesOf } from "./bytes.ts";
import { checkedLines, lastBatch, splitQuickly } from "./csv-rows.ts";
import { type Batch, checkFields, type Row, type Stretch, type Table } from "./table.ts";
import { PIECE_BYTES, piecesOf } from "./text.ts";

const LINE_FEED = 10;
/** How many pieces of a file are looked at to estimate its rows. */
const SAMPLES = 256;

function countLineEnds(text: string): number {
  let total = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) total++;
  return total;
}

function withoutFirstLines(text: string, count: number): string {
  let start = 0;
  for (let line = 0; line < count; line++) start = text.indexOf("\n", start) + 1;
  return text.slice(start);
}

/** A file, a batch of rows for each chunk of its text. */
export async function* streamedBatches(
  name: string,
  chunks: AsyncIterable<string> | Iterable<string>,
  delimiter: string,
): AsyncGenerator<Batch> {
  let line = 1;
  let rest: string | undefined;
  for await (const chunk of chunks) {
    let text = rest === undefined ? chunk.replace(/^\uFEFF/, "") : rest + chunk;
    // udsv knows one line end. A final CR waits for the next chunk, which may start with its LF.
    if (text.includes("\r")) text = text.replace(/\r\n|\r(?!$)/g, "\n");
    const wholeLines = text.slice(0, text.lastIndexOf("\n") + 1);
    const rows = splitQuickly(wholeLines, delimiter);
    const first = line;
    const isRowPerLine = countLineEnds(wholeLines) === rows.length;
    const lines = isRowPerLine ? null : checkedLines(name, wholeLines, rows, first);
    line = lines?.at(-1) ?? first + rows.length;
    rest = isRowPerLine ? text.slice(wholeLines.length) : withoutFirstLines(text, line - first);
    const lineOf = (index: number): number => lines?.[index] ?? first + index;
    if (text.length > LIMITS.fieldLength) {
      for (const [index, row] of rows.entries()) checkFields(name, lineOf(index), row);
      checkFields(name, line, [rest]);
    }
    yield { rows, lineOf };
  }
  if (rest) yield lastBatch(name, rest, delimiter, line);
}

/** The rows of a stretch of a file, which must start at the start of a row. Its lines are numbered from 1. */
export function streamedTable(stretch: Stretch, head: Row[] = []): Table {
  return {
    name: stretch.name,
    format: "csv",
    head,
    stretch,
    batches: () =>
      streamedBatches(stretch.name, piecesOf(blocksOf(stretch), stretch.encoding, "\n"), stretch.delimiter),
  };
}

/** A stretch cut at the first line end after its middle, which may prove to be inside a quoted cell. Null if there is none near. */
export function halves(stretch: Stretch): [Stretch, Stretch] | null {
  const middle = Math.floor((stretch.start + stretch.end) / 2);
  const at = stretch.encoding === "utf8" ? bytesOf(stretch.path, middle, PIECE_BYTES).indexOf(LINE_FEED) : -1;
  return at < 0
    ? null
    : [
        { ...stretch, end: middle + at + 1 },
        { ...stretch, start: middle + at + 1 },
      ];
}

/** About how many lines a long stretch has, judged by evenly spaced pieces of it. */
export function estimatedLines({ path, start, end, encoding }: Stretch): number {
  const step = (end - start) / SAMPLES;
  let lines = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const even = 2 * Math.floor((start + sample * step) / 2);
    const piece = bytesOf(path, even, PIECE_BYTES);
    if (piece.length) lines += (countLineEnds(piece.toString(encoding)) * step) / piece.length;
  }
  return lines;
}
