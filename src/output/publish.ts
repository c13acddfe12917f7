import { readdirSync, readFileSync, rmdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { ClassheatError } from "../core/error.ts";
import { PRODUCT } from "../core/product.ts";
import { slug } from "../core/text.ts";
import { openFile } from "../read/open.ts";
import { isOwn } from "../sources/tables.ts";
import { exists, swapFiles } from "./swap.ts";

const RESULT = "result.json";

/** What every result.json says of itself. */
export interface Manifest {
  generator: typeof PRODUCT;
  command: string;
  /** The files that were written with it, which the next run replaces. */
  files: string[];
}

export type Files = [name: string, content: string | Uint8Array | Promise<Uint8Array>][];

export interface Written<T> {
  result: T & Manifest;
  /** The folder that holds the files. */
  out: string;
}

export const defaultOut = (course: string, command?: string): string =>
  join("reports", command ? `${slug(course)}-${command}` : slug(course));

/** The result that an earlier run left in a folder, and when. */
export function previousResult<T>(out: string): { result: T & Manifest; written: number } | null {
  try {
    const result = JSON.parse(readFileSync(join(out, RESULT), "utf8"));
    return result.generator === PRODUCT && Array.isArray(result.files)
      ? { result, written: statSync(join(out, RESULT)).mtimeMs }
      : null;
  } catch {
    return null;
  }
}

const staysInside = (name: unknown): name is string =>
  typeof name === "string" && /^[^/\\:]+(\/[^/\\:]+)?$/.test(name) && !name.split("/").includes("..");

/** Writes a command's files and its result.json to `out`, in place of those from its last run. */
export async function publish<T extends object>(
  out: string,
  command: string,
  body: T,
  files: Files,
): Promise<Written<T>> {
  const result = { generator: PRODUCT, command, ...body, files: [...files.map(([name]) => name), RESULT] } as T &
    Manifest;
  // Encoded now, while a workbook may still be in the making.
  const encoded = [...files, [RESULT, `${JSON.stringify(result)}\n`] as const].map(
    async ([name, content]) => [name, typeof content === "string" ? Buffer.from(content) : await content] as const,
  );
  const all = new Map<string, Uint8Array>(await Promise.all(encoded));
  await swapFiles(out, () => {
    const previous = previousResult(out)?.result;
    if (previous && previous.command !== command)
      throw new ClassheatError(`${out} holds the output of classheat ${previous.command}. Choose another --out.`);
    return { files: all, owned: previous?.files.filter(staysInside) ?? [] };
  });
  return { result, out };
}

/** Removes what a command wrote to `out`, and the folder if that leaves it empty. */
export async function retract(out: string, command: string): Promise<void> {
  await swapFiles(out, () => {
    const previous = previousResult(out)?.result;
    return { files: new Map(), owned: previous?.command === command ? previous.files.filter(staysInside) : [] };
  });
  if (!readdirSync(out).length) rmdirSync(out);
}

/** Writes one file, replacing only one that classheat wrote. */
export async function publishFile(path: string, content: string | Uint8Array): Promise<void> {
  const own = exists(path) && isOwn(await openFile(path, (head) => head[0]?.length ?? 0));
  await swapFiles(dirname(path), () => ({
    files: new Map([[basename(path), content]]),
    owned: own ? [basename(path)] : [],
  }));
}
