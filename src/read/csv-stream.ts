import { createReadStream } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { LIMITS } from "../core/limits.ts";
import { checkedLines, lastBatch, splitQuickly } from "./csv-rows.ts";
import { type Batch, checkFields, type Row, type Stretch, type Table } from "./table.ts";

/** Text in pieces this small stays in the processor's cache, which makes it half as fast again to split. */
const PIECE_BYTES = 1 << 15;
const LINE_FEED = 10;

async function* textOf({ path, encoding, start, end }: Stretch): AsyncGenerator<string> {
  const decoder = new StringDecoder(encoding);
  for await (const block of createReadStream(path, {
    start,
    end: end - 1,
    highWaterMark: 1 << 20,
  }) as AsyncIterable<Buffer>) {
    for (let from = 0; from < block.length; ) {
      // A piece that ends with its last line leaves nothing to join to the next.
      const to = block.indexOf(LINE_FEED, from + PIECE_BYTES) + 1 || block.length;
      yield decoder.write(block.subarray(from, to));
      from = to;
    }
  }
  yield decoder.end();
}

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

/** A long file, a batch of rows for each chunk of its text. */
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
    batches: () => streamedBatches(stretch.name, textOf(stretch), stretch.delimiter),
  };
}

/** A stretch cut at the first line end after its middle, which may prove to be inside a quoted cell. Null if there is none near. */
export async function halves(stretch: Stretch): Promise<[Stretch, Stretch] | null> {
  const middle = Math.floor((stretch.start + stretch.end) / 2);
  const [bytes]: Buffer[] = await createReadStream(stretch.path, {
    start: middle,
    end: middle + PIECE_BYTES,
  }).toArray();
  const at = stretch.encoding === "utf8" ? (bytes?.indexOf(LINE_FEED) ?? -1) : -1;
  return at < 0
    ? null
    : [
        { ...stretch, end: middle + at + 1 },
        { ...stretch, start: middle + at + 1 },
      ];
}
