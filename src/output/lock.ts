import { mkdirSync, readdirSync, rmSync, unlinkSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import { ClassheatError } from "../core/error.ts";

const LOCK = ".classheat.lock";
const PATIENCE_MS = 60_000;
const RETRY_MS = 25;
/** A lock that has not been renewed for this long was left by a run that was killed. */
const STALE_MS = 30_000;
/** A holder that is seen to be running may be in one slow write. The limit is for a process id that was used again. */
const STALE_IF_RUNNING_MS = 300_000;
/** The holder leaves a file of this name and its process id. An id means nothing on another computer. */
const HOLDER = `${LOCK}-${encodeURIComponent(hostname())}@`;

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

const holdersOf = (folder: string): string[] => readdirSync(folder).filter((name) => name.startsWith(`${LOCK}-`));

/** Frees a lock whose holder on this computer has died. Gives the age at which the lock is stale otherwise. */
function checkHolder(folder: string): number {
  const holder = holdersOf(folder).find((name) => name.startsWith(HOLDER));
  if (!holder) return STALE_MS;
  if (isRunning(Number(holder.slice(HOLDER.length)))) return STALE_IF_RUNNING_MS;
  try {
    // Of several runs that wait, only one can remove this file, and so only one removes the lock.
    unlinkSync(join(folder, holder));
    rmSync(join(folder, LOCK), { recursive: true, force: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
  return STALE_MS;
}

/** Once loaded, the library holds an interrupt back until running code pauses. It must not do so during a long analysis. */
export const lockLibrary = (): Promise<{ default: typeof import("proper-lockfile") }> => import("proper-lockfile");

/** Waits for the folder's lock, and gives the function that releases it. */
async function acquire(folder: string): Promise<() => Promise<void>> {
  const { default: lockfile } = await lockLibrary();
  // Its own retries would also wait out errors that never pass, such as a read-only folder.
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await setTimeout(RETRY_MS)) {
    try {
      // Without `realpath`, releasing stops the library's timer at once, before it can object to our own renewals.
      const options = { lockfilePath: join(folder, LOCK), stale: checkHolder(folder), realpath: false };
      return await lockfile.lock(folder, options);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw Object.assign(error as Error, { path: folder });
    }
  }
  throw new ClassheatError(`${folder}: another classheat is writing here. If none is running, remove ${LOCK}.`);
}

/**
 * Runs `work` while no other classheat writes to `folder`, which is made if need be. An interrupt cannot cut it short.
 * Nor can a timer run, so `work` calls `renew` between its steps to keep the lock.
 */
export async function withLock<T>(folder: string, work: (renew: () => void) => T): Promise<T> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const release = await acquire(folder);
  // The library would end the process on the signal for a file past the system's size limit, before the error is shown.
  const ignore = (): void => {};
  process.on("SIGXFSZ", ignore);
  const holder = join(folder, `${HOLDER}${process.pid}`);
  try {
    for (const name of holdersOf(folder)) rmSync(join(folder, name), { force: true });
    writeFileSync(holder, "");
    return work(() => utimesSync(join(folder, LOCK), new Date(), new Date()));
  } finally {
    rmSync(holder, { force: true });
    await release();
    await setImmediate();
    process.off("SIGXFSZ", ignore);
  }
}
