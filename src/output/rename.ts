import { renameSync } from "node:fs";

/** On Windows, a virus scanner or indexer holds a new file for a moment. These pauses add up to about a second. */
const PAUSES_MS = [10, 30, 100, 300, 600];

/** Whether this is how the system says that another program has a file open. */
export const isInUse = (error: unknown): boolean =>
  ["EBUSY", "EPERM", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "");

/** Renames a file or folder, trying again while another program holds it. */
export function rename(from: string, to: string, [pause, ...later]: number[] = PAUSES_MS): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (!isInUse(error) || pause === undefined) throw Object.assign(error as Error, { path: from });
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    rename(from, to, later);
  }
}
