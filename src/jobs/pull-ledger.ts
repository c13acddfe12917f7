import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ClassheatError } from "../core/error.ts";
import type { CourseAddress } from "../sources/moodle/site/address.ts";

export interface Saved {
  /** The export's id. */
  id: string;
  name: string;
  rows: number;
}

/** A file in the ledger. An older ledger has no digests. */
export type Recorded = Saved & { digest?: string };

/** What pull has saved in a folder. `course` is a digest of the course's address. */
export interface Ledger {
  version: 1;
  course: string;
  files: Recorded[];
}

export const LEDGER = ".classheat-pull.json";
const FACTS_NAME = /^moodle-facts( \(\d+\))?\.json$/;

export const courseDigest = ({ root, courseId }: CourseAddress): string =>
  createHash("sha256").update(`${root}${courseId}`).digest("hex");

/** A name from the site, made harmless as a file name on any system. */
export function safeName(offered: string): string {
  const stem = offered
    .replace(/\.csv$/i, "")
    .replace(/[\\/:*?"<>|\p{C}]/gu, "")
    .replace(/^[.\s]+/, "");
  return `${stem.slice(0, Buffer.byteLength(stem) > 220 ? 70 : undefined) || "download"}.csv`;
}

/** A folder's ledger, if it has one that can be read. */
export function readLedger(folder: string): Ledger | undefined {
  try {
    const ledger: Ledger = JSON.parse(readFileSync(join(folder, LEDGER), "utf8"));
    return Array.isArray(ledger.files) ? ledger : undefined;
  } catch {
    return undefined;
  }
}

/** The files that earlier pulls of this course saved in `out`. Another course's folder is refused. */
export function ledgerIn(out: string, course: string): Recorded[] {
  if (!existsSync(join(out, LEDGER))) return [];
  const ledger = readLedger(out);
  if (!ledger)
    throw new ClassheatError(
      `${join(out, LEDGER)} cannot be read. Check who owns it; if it is damaged, move it and the downloads beside it away, and pull again.`,
    );
  if (ledger.course !== course)
    throw new ClassheatError(`${out} holds the downloads of another course. Choose another --out.`);
  return ledger.files.filter(({ name }) => name === safeName(name) || FACTS_NAME.test(name));
}
