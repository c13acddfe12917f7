import { existsSync, lstatSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ClassheatError } from "../core/error.ts";
import { withLock } from "./lock.ts";

const WORK = ".classheat-work";

/** What to put in a folder, and which of the files there classheat wrote and may replace or remove. */
export interface Change {
  /** `movedFrom` is a finished file on the same disk. */
  files: Map<string, string | Uint8Array | { movedFrom: string }>;
  owned: string[];
}

export const exists = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

function filesUnder(folder: string): string[] {
  return existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
        (name) => !lstatSync(join(folder, name)).isDirectory(),
      )
    : [];
}

function move(names: string[], from: string, to: string): void {
  for (const folder of new Set(names.map(dirname))) mkdirSync(join(to, folder), { recursive: true, mode: 0o700 });
  for (const name of names) renameSync(join(from, name), join(to, name));
}

/** Finishes a swap that had set all the old files aside, and undoes one that had not. */
function settle(folder: string): void {
  const work = join(folder, WORK);
  const from = join(work, existsSync(join(work, "ready")) ? "ready" : "old");
  move(filesUnder(from), from, folder);
  rmSync(work, { recursive: true, force: true });
}

/**
 * Replaces classheat's files in a folder. All the new ones are written out of sight first, and all the
 * old ones leave before any new one arrives, so that no file is ever half-written and two runs never mix.
 * `plan` is called once the folder is locked.
 */
export function swapFiles(folder: string, plan: () => Change): Promise<void> {
  return withLock(folder, () => {
    settle(folder);
    const { files, owned } = plan();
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
        if (typeof content === "object" && "movedFrom" in content) renameSync(content.movedFrom, join(fresh, name));
        else writeFileSync(join(fresh, name), content, { mode: 0o600 });
      }
      move(leaving, folder, old);
      renameSync(fresh, ready);
      move([...files.keys()], ready, folder);
    } catch (error) {
      const { path = folder } = error as NodeJS.ErrnoException;
      throw Object.assign(error as Error, { path: path.includes(WORK) ? folder : path });
    } finally {
      settle(folder);
    }
    for (const inner of new Set(leaving.map(dirname))) {
      if (inner !== "." && !readdirSync(join(folder, inner)).length) rmdirSync(join(folder, inner));
    }
  });
}
