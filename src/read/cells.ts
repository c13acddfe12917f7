import { decodeHTMLStrict } from "entities/decode";

/** What Moodle, R, pandas, databases and people write for "nothing". */
const BLANK = /^(|[-–—]|NA|N\/A|n\/a|#N\/A|<NA>|NULL|null|NaN|nan|NaT|None|\\N)$/;

export function isBlank(cell: string | undefined): boolean {
  return cell === undefined || BLANK.test(cell.trim());
}

/** Anything but Latin letters, digits and plain punctuation with single spaces between them, which is most cells. */
const MAY_NEED_CLEANING = /[^ -%'-~\u00A1-\u024F]|^[ ']| $| {2}/;

/** A cell as its author meant it: no formula apostrophe, HTML entities, invisible marks or stray spaces. */
export function cleanText(cell = ""): string {
  if (!MAY_NEED_CLEANING.test(cell)) return cell;
  const text = cell.includes("&") ? decodeHTMLStrict(cell) : cell;
  return text
    .replace(/[\u200B\u200E\u200F\u202A-\u202E\u2066-\u2069\uFFFE\uFFFF]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/^'(?=[=+\-@])/, "")
    .normalize("NFC");
}

/** Clean text, or null for a blank cell. */
export function textOf(cell: string | undefined): string | null {
  return isBlank(cell) ? null : cleanText(cell) || null;
}

/** A copy that does not keep alive the chunk of file from which a cell was sliced. Use it for cells that are kept. */
export function detached(cell: string): string {
  return structuredClone(cell);
}

/** Whether some bytes were not UTF-8. */
export function isDamaged(text: string): boolean {
  return text.includes("\uFFFD");
}
