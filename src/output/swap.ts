import { existsSync, lstatSync, mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ClassheatError } from "../core/error.ts";
import { withLock } from "./lock.ts";
import { type Readers, setReaders } from "./readers.ts";
import { rename } from "./rename.ts";

const WORK = ".classheat-work";

/** A file's content, or what makes it when it is written, so that many large files are never held at once. */
export type Content = string | Uint8Array | (() => string | Uint8Array);

export const made = (content: Content): string | Uint8Array => (typeof content === "function" ? content() : content);

/** What to put in a folder, and which of the files there classheat wrote and may replace or remove. */
export interface Change {
  /** `movedFrom` is a finished file on the same disk. Functions are called in order, as each file is written. */
  files: Map<string, Content | { movedFrom: string }>;
  owned: string[];
  /** Who may read some of the files, and the inner folders that hold them. The rest are for their owner. */
  readers?: Map<string, Readers>;
}

export const exists = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

function filesUnder(folder: string): string[] {
  return existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
        (name) => !lstatSync(join(folder, name)).isDirectory(),
      )
    : [];
}

function move(names: string[], from: string, to: string, renew: () => void): void {
  for (const folder of new Set(names.map(dirname))) mkdirSync(join(to, folder), { recursive: true, mode: 0o700 });
  for (const name of names) {
    rename(join(from, name), join(to, name));
    renew();
  }
}

/** Finishes a swap that had set all the old files aside, and undoes one that had not. */
function settle(folder: string, renew: () => void): void {
  const work = join(folder, WORK);
  const from = join(work, existsSync(join(work, "ready")) ? "ready" : "old");
  // A file that is in the way was saved after the swap stopped, by someone who still had it open.
  const missing = filesUnder(from).filter((name) => !exists(join(folder, name)));
  move(missing, from, folder, renew);
  // The old files go first: left without "ready", they would be put back.
  for (const path of [join(work, "old"), work]) rmSync(path, { recursive: true, force: true, maxRetries: 3 });
}

/** Puts a folder right if a run was killed while it moved files there. */
export async function recover(folder: string): Promise<void> {
  if (existsSync(join(folder, WORK))) await withLock(folder, (renew) => settle(folder, renew));
}

/**
 * Replaces classheat's files in a folder. All the new ones are written out of sight first, and all the
 * old ones leave before any new one arrives, so that no file is ever half-written and two runs never mix.
 * `plan` is called once the folder is locked.
 */
export function swapFiles(folder: string, plan: () => Change): Promise<void> {
  return withLock(folder, (renew) => {
    settle(folder, renew);
    const { files, owned, readers = new Map<string, Readers>() } = plan();
    const ours = new Set(owned);
    const foreign = [...files.keys()].find((name) => !ours.has(name) && exists(join(folder, name)));
    if (foreign)
      throw new ClassheatError(
        `${join(folder, foreign)} was not written by classheat, so it will not be replaced. Move it, or choose another --out.`,
      );

    const [fresh, old, ready] = ["new", "old", "ready"].map((name) => join(folder, WORK, name)) as [
      string,
      string,
      string,
    ];
    const leaving = owned.filter((name) => lstatSync(join(folder, name), { throwIfNoEntry: false })?.isFile());
    try {
      for (const inner of new Set([".", ...[...files.keys()].map(dirname)]))
        mkdirSync(join(fresh, inner), { recursive: true, mode: 0o700 });
      for (const [name, content] of files) {
        if (typeof content === "object" && "movedFrom" in content) rename(content.movedFrom, join(fresh, name));
        else writeFileSync(join(fresh, name), made(content), { mode: 0o600 });
        if (readers.get(name) === "group") setReaders(join(fresh, name), "group");
        renew();
      }
      move(leaving, folder, old, renew);
      rename(fresh, ready);
      move([...files.keys()], ready, folder, renew);
    } catch (error) {
      const { path = folder } = error as NodeJS.ErrnoException;
      throw Object.assign(error as Error, { path: path.includes(WORK) ? folder : path });
    } finally {
      settle(folder, renew);
    }
    for (const [inner, who] of new Map([...readers].map(([name, who]) => [dirname(name), who])))
      if (inner !== ".") setReaders(join(folder, inner), who);
    for (const inner of new Set(leaving.map(dirname))) {
      if (inner !== "." && !readdirSync(join(folder, inner)).length) rmdirSync(join(folder, inner));
    }
  });
}
