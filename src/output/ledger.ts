import { createHash } from "node:crypto";
import { lstatSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { entry } from "../core/collections.ts";
import { exists } from "./swap.ts";

export const LEDGER = ".classheat-files.json";
/** A folder inside an input folder is never read, so what is kept here cannot be taken for a download. */
export const EDITED_COPIES = "edited-copies";

/** Digests of what classheat wrote in a folder, by file name, so that it can tell which files were edited since. */
export interface Ledger {
  /** The command whose result fills the folder. */
  command?: string;
  files: Map<string, string>;
  /** Files written one at a time, as by `pivot --out`. No result replaces them. */
  singles: Map<string, string>;
}

const digests = new WeakMap<Uint8Array, string>();

/** Bytes are digested once, so it can be done ahead. They must not change afterwards. */
export function digestOf(content: string | Uint8Array): string {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  return entry(digests, bytes, () => createHash("sha256").update(bytes).digest("hex"));
}

export const isFile = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

export function ledgerIn(folder: string): Ledger {
  try {
    const { command, files, singles } = JSON.parse(readFileSync(join(folder, LEDGER), "utf8"));
    return { command, files: new Map(files), singles: new Map(singles) };
  } catch {
    return { files: new Map(), singles: new Map() };
  }
}

export const ledgerText = ({ command, files, singles }: Ledger): string =>
  JSON.stringify({ version: 1, command, files: [...files], singles: [...singles] });

/** A free name for the teacher's copy of a file: `contacts.csv` gives `edited-copies/contacts 2026-10-23.csv`. */
export function nameForCopy(folder: string, name: string): string {
  const extension = extname(name);
  // A copy of a digest must not be taken for one to send.
  const ending = extension === ".eml" ? ".eml.txt" : extension;
  const day = lstatSync(join(folder, name)).mtime.toISOString().slice(0, 10);
  const stem = `${EDITED_COPIES}/${name.slice(0, name.length - extension.length)} ${day}`;
  let copy = `${stem}${ending}`;
  for (let count = 2; exists(join(folder, copy)); count++) copy = `${stem} (${count})${ending}`;
  return copy;
}
