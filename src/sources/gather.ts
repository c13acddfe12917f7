import { compareText } from "../core/text.ts";
import { isDamaged } from "../read/cells.ts";
import type { InputFile } from "./files.ts";
import type { FileAccount, KindContext, Offered, Skipped } from "./kind.ts";
import type { Sources } from "./kinds.ts";
import { EVERY_KIND } from "./kinds.ts";
import { parseFileName } from "./moodle/file-name.ts";
import { findLayout } from "./moodle/header.ts";
import type { LogContext } from "./moodle/log/download.ts";
import { tablesIn } from "./tables.ts";
import { whyUnread } from "./unread.ts";

export interface Gathered {
  sources: Sources;
  files: FileAccount[];
  skipped: Skipped[];
}

export interface GatherOptions extends LogContext {
  /** Names of files to leave unread. */
  ignore?: string[];
  marks?: KindContext["marks"];
}

async function openAll(inputs: InputFile[], ignore: string[]): Promise<{ offers: Offered[]; skipped: Skipped[] }> {
  const offers: Offered[] = [];
  const skipped: Skipped[] = [];
  // A workbook is read ahead once it is open, so a log goes first, and unpacks while the others are opened.
  const namedAsLog = ({ name }: InputFile): number => Number(parseFileName(name).kind === "log");
  for (const { name, path } of inputs.toSorted((a, b) => namedAsLog(b) - namedAsLog(a))) {
    const tables = ignore.includes(name) ? "ignored" : await tablesIn(path);
    if (typeof tables === "string") {
      skipped.push({ name, code: tables });
      continue;
    }
    for (const table of tables.filter(({ head }, sheet) => head.length || !sheet))
      offers.push({ table, layout: findLayout(table.head) });
  }
  return { offers, skipped };
}

/** Reads every file that is a Moodle export or one of the teacher's own tables, and lists the rest. */
export async function gather(inputs: InputFile[], { ignore = [], ...reading }: GatherOptions): Promise<Gathered> {
  const { offers, skipped } = await openAll(inputs, ignore);
  const unclaimed = new Set(offers);
  const read: Record<string, object[]> = {};
  const sources = read as unknown as Sources;
  const files: FileAccount[] = [];
  try {
    for (const [name, kind] of EVERY_KIND) {
      const context = { ...reading, logs: sources.logs ?? [] };
      const found: object[] = [];
      for (const offered of unclaimed) {
        const file = await kind.read(offered, context);
        if (file === null) continue;
        unclaimed.delete(offered);
        if (typeof file === "string") {
          skipped.push({ name: offered.table.name, code: file });
          continue;
        }
        found.push(file);
        files.push(kind.account(file));
        if (kind.people(file).some((person) => isDamaged(person.name ?? "")))
          reading.notices.warn("not-utf8", { file: offered.table.name });
      }
      read[name] = found;
    }
    for (const offered of unclaimed) skipped.push({ name: offered.table.name, code: whyUnread(offered) });
  } finally {
    for (const { table } of offers) table.close?.();
  }
  const byName = (a: { name: string }, b: { name: string }): number => compareText(a.name, b.name);
  return {
    sources,
    files: files.sort((a, b) => Number(b.kind === "log") - Number(a.kind === "log") || byName(a, b)),
    skipped: skipped.sort(byName),
  };
}
