import { closeSync, openSync, readSync } from "node:fs";
import type { Stretch } from "./table.ts";

// A run has nothing else to do while it waits for a file, so these reads block, which is quicker.

const BLOCK_BYTES = 1 << 18;

/** A stretch of a file, a block at a time. Each block is written over by the next. */
export function* blocksOf(
  { path, start, end }: Pick<Stretch, "path" | "start" | "end">,
  size = BLOCK_BYTES,
): Generator<Buffer> {
  const block = Buffer.allocUnsafe(Math.min(size, end - start));
  const file = openSync(path, "r");
  try {
    for (let at = start; at < end; ) {
      const length = readSync(file, block, 0, Math.min(block.length, end - at), at);
      if (!length) return;
      yield block.subarray(0, length);
      at += length;
    }
  } finally {
    closeSync(file);
  }
}

/** Up to `length` bytes of a file. */
export function bytesOf(path: string, start: number, length: number): Buffer {
  const [block = Buffer.alloc(0)] = blocksOf({ path, start, end: start + length }, length);
  return block;
}
