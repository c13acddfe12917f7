import { readdirSync } from "node:fs";
import { join } from "node:path";
import { count } from "../core/collections.ts";
import type { Finding } from "../core/notices.ts";
import { previousResult } from "./earlier.ts";
import { EDITED_COPIES } from "./ledger.ts";

/** Files that a system, or a program with a document open, puts there. */
const OF_THE_SYSTEM = /^(\.|~\$)|^(thumbs\.db|desktop\.ini)$/i;

const holdsAnonymisedReport = (folder: string): boolean =>
  !!previousResult<{ course?: { anonymised?: boolean } }>(folder)?.result.course?.anonymised;

/** The warning for what lies in an anonymised report's folder besides the files in `own`. Any of it may name students. */
export function leftBeside(out: string, own: string[]): Finding[] {
  const known = new Set([EDITED_COPIES, ...own.map((name) => name.split("/")[0])]);
  const others = count(
    readdirSync(out),
    (name) => !known.has(name) && !OF_THE_SYSTEM.test(name) && !holdsAnonymisedReport(join(out, name)),
  );
  return others ? [{ id: "edited-output/other-files", figures: { count: others } }] : [];
}
