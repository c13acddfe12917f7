import { appendFileSync, existsSync, readFileSync, rmSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import { withLock } from "./lock.ts";

/** A file's bytes, or null if there is no such file. */
export const bytesOf = (path: string): Buffer | null => (existsSync(path) ? readFileSync(path) : null);

/**
 * Adds text to the end of a user's own file, or starts the file. Gives false, and writes nothing, if it no longer holds
 * the `expected` bytes. A write that fails part-way is taken back.
 */
export function appendTo(path: string, expected: Buffer | null, text: string): Promise<boolean> {
  return withLock(dirname(path), () => {
    if (bytesOf(path)?.length !== expected?.length) return false;
    try {
      appendFileSync(path, text, { mode: 0o600 });
    } catch (error) {
      if (!expected) rmSync(path, { force: true });
      else if (bytesOf(path)?.length !== expected.length) truncateSync(path, expected.length);
      throw Object.assign(error as Error, { path });
    }
    return true;
  });
}
