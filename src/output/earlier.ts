import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { PRODUCT } from "../core/product.ts";
import { digestOf, EDITED_COPIES, isFile, type Ledger } from "./ledger.ts";

export const RESULT = "result.json";
const PAGE = "index.html";
/** The files of one run are written within this time of its page. */
const ONE_RUN_MS = 2000;
const SIGNATURE = new RegExp(`^\uFEFF?"?[a-z]+_key\\b|^\\{"generator":"${PRODUCT}"|"generator" content="${PRODUCT}"`);
const SIGNED_WITHIN_BYTES = 2000;

/** What every result.json says of itself. */
export interface Manifest {
  generator: typeof PRODUCT;
  /** The version that wrote it. Older results lack it. */
  generatorVersion?: string;
  command: string;
  /** The files that were written with it, which the next run replaces. */
  files: string[];
}

/** A run asks for the last result several times, and a large course's takes a while to read. */
let lastRead: { stamp: string; result: WeakRef<object> } | undefined;

/** The result that an earlier run left in a folder, and when. */
export function previousResult<T>(out: string): { result: T & Manifest; written: number } | null {
  try {
    const path = join(out, RESULT);
    const { ino, size, ctimeMs, mtimeMs } = statSync(path);
    const stamp = [path, ino, size, ctimeMs].join();
    const result = (lastRead?.stamp === stamp && lastRead.result.deref()) || JSON.parse(readFileSync(path, "utf8"));
    lastRead = { stamp, result: new WeakRef(result) };
    return result.generator === PRODUCT && Array.isArray(result.files) ? { result, written: mtimeMs } : null;
  } catch {
    return null;
  }
}

/** Whether a text file starts as classheat's do. A teacher's may too, so this is never a reason to discard one. */
export const startsLikeOutput = (path: string): boolean =>
  isFile(path) && SIGNATURE.test(readFileSync(path).toString("utf8", 0, SIGNED_WITHIN_BYTES));

const staysInside = (name: unknown): name is string =>
  typeof name === "string" && /^[^/\\:]+(\/[^/\\:]+)?$/.test(name) && !name.split("/").includes("..");

/** What the last run left in a folder. */
export interface Earlier {
  command?: string;
  names: string[];
  isEdited(name: string): boolean;
}

/** With neither ledger nor result.json, a run's files are those as old as its page, and those about to be written. */
function aroundPage(out: string, wanted: string[]): { names: string[]; written: number } {
  if (!existsSync(out) || !startsLikeOutput(join(out, PAGE))) return { names: [], written: 0 };
  const timeOf = (name: string): number => statSync(join(out, name)).mtimeMs;
  const isOfThatRun = (name: string): boolean =>
    !name.startsWith(EDITED_COPIES) &&
    startsLikeOutput(join(out, name)) &&
    Math.abs(timeOf(name) - timeOf(PAGE)) <= ONE_RUN_MS;
  const inside = readdirSync(out, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() && !existsSync(join(out, entry.name, RESULT))
      ? readdirSync(join(out, entry.name)).map((name) => `${entry.name}/${name}`)
      : [entry.name],
  );
  const names = [...wanted, ...inside.filter(isOfThatRun)].filter((name) => isFile(join(out, name)));
  return { names, written: Math.min(...names.map(timeOf)) + ONE_RUN_MS };
}

/**
 * Goes by the ledger. Output from before there was one was edited if it is newer than result.json, which is written last.
 * `wanted` names the files about to be written.
 */
export function earlierIn(out: string, ledger: Ledger, wanted: string[]): Earlier {
  const previous = previousResult(out);
  // A result that gives its version came with a ledger. Copying may have lost that, and the files' times with it.
  const listed = previous && {
    names: previous.result.files,
    written: previous.result.generatorVersion ? -Infinity : previous.written,
  };
  const { names, written } = listed ?? (ledger.command ? { names: [], written: 0 } : aroundPage(out, wanted));
  return {
    command: previous?.result.command ?? ledger.command,
    names: [...new Set([...ledger.files.keys(), ...names])].filter(staysInside).filter((one) => isFile(join(out, one))),
    isEdited: (name) =>
      ledger.files.has(name)
        ? ledger.files.get(name) !== digestOf(readFileSync(join(out, name)))
        : name !== RESULT && statSync(join(out, name)).mtimeMs > written,
  };
}
