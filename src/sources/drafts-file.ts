import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { ClassheatError } from "../core/error.ts";
import { isDamaged } from "../read/cells.ts";
import { onlyFileIn } from "./settings-file.ts";

export const DRAFTS_FILE = "classheat-drafts.txt";

/** The name as editors, browsers and file managers leave it: `Classheat-drafts.txt.txt`, `classheat-drafts (1).docx`. */
const NAME = /^class[ _-]?heat[ ._-]?drafts?([ _-]*(\(\d+\)|\d+|copy))*(\.(txt|text|md|rtf|docx?|odt|pages))*$/i;
const WORD_PROCESSED = /\.(rtf|docx?|odt|pages)$/i;

export const isDraftsFile = (path: string): boolean =>
  NAME.test(basename(path)) && !!statSync(path, { throwIfNoEntry: false })?.isFile();

/** The file of the teacher's own words in these folders, if they have one. */
export const draftsFileIn = (...folders: string[]): string | undefined =>
  onlyFileIn(folders, isDraftsFile, `a file of drafts. Keep one, named ${DRAFTS_FILE}.`);

/** The file's lines. It is refused if a student would be sent garbled text. */
export function draftsLines(path: string): string[] {
  const text = new TextDecoder().decode(readFileSync(path));
  if (WORD_PROCESSED.test(path) || text.startsWith("{\\rtf"))
    throw new ClassheatError(`${path}: drafts must be plain text. Save it as that (UTF-8), named ${DRAFTS_FILE}.`);
  const lines = text.split(/\r\n|[\r\n\v\u2028]/);
  const damaged = lines.findIndex((line) => isDamaged(line) || line.includes("\0"));
  if (damaged >= 0)
    throw new ClassheatError(
      `${path}:${damaged + 1}: some letters cannot be read. Save the file again, with UTF-8 as its encoding.`,
    );
  return lines;
}
