import { statSync } from "node:fs";
import { basename } from "node:path";
import { bytesOf } from "./bytes.ts";
import { openCsv } from "./csv.ts";
import { openJson } from "./json.ts";
import type { Judge, Table } from "./table.ts";

/** How much of a file is looked at to tell what it is. */
const START_BYTES = 1 << 18;

/** What a file holds, judged by its bytes and not by its name. */
export type Contents =
  | { kind: "tables"; tables: Table[]; creator?: string }
  | { kind: "html"; start: string }
  /** No bytes at all. */
  | { kind: "empty" }
  /** A byte-order mark, or an empty JSON list, and nothing else. */
  | { kind: "no rows" }
  /** An .xls file, or a workbook locked with a password. */
  | { kind: "old workbook" }
  | { kind: "other"; start: string };

/** The first or last bytes of a file, however large it is. */
export async function bytesAt(path: string, edge: "start" | "end"): Promise<Buffer> {
  const { size } = statSync(path);
  const length = Math.min(size, START_BYTES);
  return bytesOf(path, edge === "end" ? size - length : 0, length);
}

export async function openFile(path: string, judge: Judge): Promise<Contents> {
  const name = basename(path);
  const { size } = statSync(path);
  const start = await bytesAt(path, "start");
  const text = start.toString("utf8", 0, 2000).trimStart();
  if (size === 0) return { kind: "empty" };
  if (size < 2000 && /^[\s[\]]*$/.test(text)) return { kind: "no rows" };
  if (text.startsWith("PK\u0003\u0004")) {
    const { openWorkbook } = await import("./workbook.ts");
    return { kind: "tables", ...(await openWorkbook(path, name)) };
  }
  if (start.toString("hex", 0, 4) === "d0cf11e0") return { kind: "old workbook" };
  if (/^<(!doctype|html|head|body|table|\?xml|!--)/i.test(text)) return { kind: "html", start: start.toString() };
  if (text.startsWith("{")) return { kind: "other", start: text };
  if (/^\[\s*(\{\s*"|\[[\s[]*[{"\d])/.test(text)) {
    const table = await openJson(path, name, size);
    return table ? { kind: "tables", tables: [table] } : { kind: "other", start: text };
  }
  return { kind: "tables", tables: [openCsv({ path, name, start, size }, judge)] };
}
