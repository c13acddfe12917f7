import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { ClassheatError } from "../core/error.ts";

const LOCK = ".classheat-lock";
const PATIENCE_MS = 60_000;
/** A lock is held only while files are written, so one this old has outlived its process, whose id may be in use again. */
const STALE_MS = 600_000;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function isAbandoned(path: string): boolean {
  try {
    const [age, owner] = [Date.now() - statSync(path).mtimeMs, Number(readFileSync(path, "utf8"))];
    // A lock is empty for an instant after it is made.
    return owner ? age > STALE_MS || !isRunning(owner) : age > 2000;
  } catch {
    return false;
  }
}

/** Runs `work` while no other classheat writes to `folder`, which is made if need be. An interrupt cannot cut it short. */
export async function withLock<T>(folder: string, work: () => T): Promise<T> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, LOCK);
  for (const deadline = Date.now() + PATIENCE_MS; ; await setTimeout(25)) {
    try {
      writeFileSync(path, String(process.pid), { flag: "wx", mode: 0o600 });
      break;
    } catch (error) {
      const held = (error as NodeJS.ErrnoException).code === "EEXIST";
      if (!held || isAbandoned(path)) rmSync(path, { force: true });
      if (!held) throw Object.assign(error as Error, { path: folder });
      if (Date.now() > deadline)
        throw new ClassheatError(`${folder}: another classheat is writing here. If none is running, remove ${LOCK}.`);
    }
  }
  const ignore = (): void => {};
  for (const signal of SIGNALS) process.on(signal, ignore);
  try {
    return work();
  } finally {
    rmSync(path, { force: true });
    for (const signal of SIGNALS) process.off(signal, ignore);
  }
}
