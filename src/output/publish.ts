import { existsSync, readdirSync, readFileSync, rmdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { ClassheatError } from "../core/error.ts";
import type { ReportLanguage } from "../core/languages.ts";
import type { Finding, Notice } from "../core/notices.ts";
import { PRODUCT, VERSION } from "../core/product.ts";
import { slug } from "../core/text.ts";
import { messagesIn } from "../messages/catalogue.ts";
import { wordedNotices } from "../messages/worded.ts";
import { openFile } from "../read/open.ts";
import { earlierIn, type Manifest, RESULT, startsLikeOutput } from "./earlier.ts";
import { jsonBytes } from "./json-bytes.ts";
import { digestOf, EDITED_COPIES, isFile, LEDGER, ledgerIn, ledgerText, nameForCopy } from "./ledger.ts";
import { leftBeside } from "./left-beside.ts";
import { lockLibrary } from "./lock.ts";
import { type Readers, shareFolder } from "./readers.ts";
import { isInUse } from "./rename.ts";
import { type Change, type Content, made, swapFiles } from "./swap.ts";

export type { Manifest };

export type Files = [name: string, content: Content | Promise<Uint8Array>][];

export interface Written<T> {
  result: T & Manifest;
  /** The folder that holds the files. */
  out: string;
}

/** What every result has. Its warnings are in English unless it names a language. */
export interface Publishable {
  warnings: Notice[];
  language?: ReportLanguage;
}

export const defaultOut = (course: string, command?: string): string =>
  join("reports", command ? `${slug(course)}-${command}` : slug(course));

/** What stays in a folder besides the new files. */
interface Remains {
  /** The teacher's edited files, and the names of their copies. */
  copies: Map<string, string>;
  /** Files that another program has open. */
  inUse: string[];
  /** The last run's files, which go unless they are open. */
  earlier: string[];
}

interface Replacement {
  command: string;
  files: Map<string, Content>;
  readableBy?: Readers;
  /** Gives result.json. Without it, the command's output is only removed. */
  resultText?: (remains: Remains) => string | Uint8Array;
}

function plan(out: string, { command, files, resultText, readableBy = "owner" }: Replacement, inUse: string[]): Change {
  const ledger = ledgerIn(out);
  const earlier = earlierIn(out, ledger, [...files.keys()]);
  if (earlier.command && earlier.command !== command) {
    if (!resultText) return { files: new Map(), owned: [] };
    throw new ClassheatError(`${out} holds the output of classheat ${earlier.command}. Choose another --out.`);
  }
  const leaving = earlier.names.filter((name) => !inUse.includes(name));
  const isWorthKeeping = (name: string): boolean =>
    earlier.isEdited(name) && !readFileSync(join(out, name)).equals(Buffer.from(made(files.get(name) ?? "")));
  const copies = new Map(leaving.filter(isWorthKeeping).map((name) => [name, nameForCopy(out, name)]));

  const wanted = new Map([...files].filter(([name]) => !inUse.includes(name)));
  if (resultText) wanted.set(RESULT, resultText({ copies, inUse, earlier: earlier.names }));
  // An open file with no digest may be saved at any time, so it will count as edited.
  const digests = new Map(inUse.map((name) => [name, ledger.files.get(name) ?? ""]));
  const digested = (name: string, content: Content) => (): string | Uint8Array => {
    const bytes = made(content);
    digests.set(name, digestOf(bytes));
    return bytes;
  };
  const fresh = new Map<string, Content>([...wanted].map(([name, content]) => [name, digested(name, content)]));
  const hasFiles = wanted.size + inUse.length > 0;
  // The ledger is written after the files, by when their digests are known.
  if (hasFiles || ledger.singles.size)
    fresh.set(LEDGER, () => ledgerText({ ...ledger, command: hasFiles ? command : undefined, files: digests }));
  const readers = new Map([...fresh.keys()].map((name) => [name, readableBy]));
  for (const [name, copy] of copies) fresh.set(copy, readFileSync(join(out, name)));
  return { files: fresh, owned: [LEDGER, ...leaving], readers };
}

/** A swap that meets an open file is undone, so it is tried again without that file. */
async function replace(out: string, replacement: Replacement, inUse: string[] = []): Promise<void> {
  let owned: string[] = [];
  try {
    await swapFiles(out, () => {
      owned = earlierIn(out, ledgerIn(out), [...replacement.files.keys()]).names;
      return plan(out, replacement, inUse);
    });
  } catch (error) {
    const held = owned.find((name) => join(out, name) === (error as NodeJS.ErrnoException).path);
    if (!isInUse(error) || !held || held === RESULT || inUse.includes(held)) throw error;
    await replace(out, replacement, [...inUse, held]);
  }
}

const holdsCopies = (out: string): boolean =>
  existsSync(join(out, EDITED_COPIES)) && readdirSync(join(out, EDITED_COPIES)).length > 0;

function findingsOf(out: string, { copies, inUse }: Remains, anonymised: boolean): Finding[] {
  // A page in an inner folder is called after its student or group.
  const shown = (name: string): string => (anonymised && name.includes("/") ? `a file in ${dirname(name)}` : name);
  const found = inUse.map((name): Finding => ({ id: "output-in-use", figures: { file: shown(name), anonymised } }));
  if (anonymised && (copies.size || holdsCopies(out)))
    return [...found, { id: "edited-output/may-name", figures: { folder: EDITED_COPIES } }];
  if (!copies.size) return found;
  return [...found, { id: "edited-output", figures: { copies: [...copies.values()].map((copy) => join(out, copy)) } }];
}

function prepared(content: string | Uint8Array): Uint8Array {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  digestOf(bytes);
  return bytes;
}

/**
 * Writes a command's files and its result.json to `out`, in place of those from its last run. A file that the teacher
 * has edited is kept as a copy, and one that is open is left as it is. The result's warnings say so.
 */
export async function publish<T extends Publishable>(
  out: string,
  command: string,
  body: T,
  files: Files,
  anonymised = false,
  readableBy: Readers = "owner",
): Promise<Written<T>> {
  const result: T & Manifest = {
    generator: PRODUCT,
    generatorVersion: VERSION,
    command,
    ...body,
    files: [...files.map(([name]) => name), RESULT],
  };
  // All that can be is encoded and digested now, while a workbook may still be in the making.
  const encoded = files.map(
    async ([name, content]) => [name, typeof content === "function" ? content : prepared(await content)] as const,
  );
  const asItStands = prepared(jsonBytes(result));
  await lockLibrary();
  const messages = await messagesIn(body.language ?? "en");
  const resultText = (remains: Remains): string | Uint8Array => {
    const found = [
      ...findingsOf(out, remains, anonymised),
      ...(anonymised ? leftBeside(out, [...result.files, ...remains.earlier]) : []),
    ];
    result.warnings = [...body.warnings, ...wordedNotices(found, messages)];
    return found.length ? jsonBytes(result) : asItStands;
  };
  const contents = new Map<string, Content>(await Promise.all(encoded));
  if (readableBy === "group") shareFolder(out);
  await replace(out, { command, files: contents, resultText, readableBy });
  return { result, out };
}

/** Removes what a command wrote to `out`, and the folder if that leaves it empty. Says if edited or open files stay. */
export async function retract(out: string, command: string): Promise<{ filesStay: boolean }> {
  if (!existsSync(out)) return { filesStay: false };
  await replace(out, { command, files: new Map() });
  if (!readdirSync(out).length) rmdirSync(out);
  return { filesStay: holdsCopies(out) || ledgerIn(out).command === command };
}

async function resemblesOutput(path: string): Promise<boolean> {
  if (!path.toLowerCase().endsWith(".xlsx")) return startsLikeOutput(path);
  const contents = await openFile(path, (head) => head[0]?.length ?? 0);
  return contents.kind === "tables" && contents.creator === PRODUCT;
}

/**
 * Writes one file, and gives any warning. What was there is discarded only if it is just as classheat wrote it.
 * Otherwise it is kept as a copy, or if it does not look like an output, the write is refused.
 */
export async function publishFile(path: string, content: string | Uint8Array): Promise<Notice[]> {
  const [folder, name] = [dirname(path), basename(path)];
  const isUntouched = (): boolean => ledgerIn(folder).singles.get(name) === digestOf(readFileSync(path));
  const mayReplace = isFile(path) && (isUntouched() || (await resemblesOutput(path)));
  const found: Finding[] = [];
  await swapFiles(folder, () => {
    const ledger = ledgerIn(folder);
    const files: Change["files"] = new Map([[name, content]]);
    const there = mayReplace ? readFileSync(path) : null;
    if (there && ![ledger.singles.get(name), digestOf(content)].includes(digestOf(there))) {
      const copy = nameForCopy(folder, name);
      files.set(copy, there);
      found.push({ id: "edited-output", figures: { copies: [join(folder, copy)] } });
    }
    ledger.singles.set(name, digestOf(content));
    files.set(LEDGER, ledgerText(ledger));
    return { files, owned: mayReplace ? [LEDGER, name] : [LEDGER] };
  });
  return wordedNotices(found);
}
