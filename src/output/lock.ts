import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import { ClassheatError } from "../core/error.ts";

const LOCK = ".classheat.lock";
const PATIENCE_MS = 60_000;
const RETRY_MS = 25;
/** A lock this old was left by a run that was killed. Writing blocks the timer that renews a lock, so it must take less. */
const STALE_MS = 30_000;

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Waits for the folder's lock, and gives the function that releases it. */
async function acquire(folder: string): Promise<() => Promise<void>> {
  // Once loaded, the library holds an interrupt back until running code pauses. It must not do so during a long analysis.
  const { default: lockfile } = await import("proper-lockfile");
  // Its own retries would also wait out errors that never pass, such as a read-only folder.
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await setTimeout(RETRY_MS)) {
    try {
      return await lockfile.lock(folder, { lockfilePath: join(folder, LOCK), stale: STALE_MS });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw Object.assign(error as Error, { path: folder });
    }
  }
  throw new ClassheatError(`${folder}: another classheat is writing here. If none is running, remove ${LOCK}.`);
}

/** Runs `work` while no other classheat writes to `folder`, which is made if need be. An interrupt cannot cut it short. */
export async function withLock<T>(folder: string, work: () => T): Promise<T> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const release = await acquire(folder);
  // The library would end the process on the signal for a file past the system's size limit, before the error is shown.
  const ignore = (): void => {};
  process.on("SIGXFSZ", ignore);
  try {
    return work();
  } finally {
    await release();
    await setImmediate();
    process.off("SIGXFSZ", ignore);
  }
}
