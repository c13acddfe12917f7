import type { ChalkInstance } from "chalk";
import { wrapAnsi } from "fast-wrap-ansi";
import { textWidth } from "./text-width.ts";

/** Prose is hard to read in longer lines, however wide the screen. */
const LONGEST_LINE = 110;
/** Scripts that are written with no spaces between words. */
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** Where text is going. `paint` does nothing on a pipe or under NO_COLOR. */
export interface Screen {
  paint: ChalkInstance;
  width: number;
}

/** Users' text with nothing that could move the cursor, recolour or reorder a line. */
export function plain(text: string): string {
  return text.replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, " ");
}

/** Exactly `width` columns: padded, or cut with an ellipsis. */
export function fit(text: string, width: number, align: "left" | "right" | "centre" = "left"): string {
  let shown = plain(text);
  if (textWidth(shown) > width) {
    const letters = [...shown].slice(0, width);
    while (textWidth(letters.join("")) > width - 1 && letters.length) letters.pop();
    shown = `${letters.join("")}…`;
  }
  const space = Math.max(0, width - textWidth(shown));
  const before = align === "left" ? 0 : align === "right" ? space : space >> 1;
  return " ".repeat(before) + shown + " ".repeat(space - before);
}

/** Lines of at most the screen's width. Each starts with `indent` spaces, except that the first may start with `lead`. */
export function wrapped(text: string, { width }: Screen, indent = 0, lead = " ".repeat(indent)): string[] {
  const shown = plain(text);
  const room = Math.max(1, Math.min(width, LONGEST_LINE) - indent);
  // Other long words, such as paths and addresses, stay whole so that they can be copied.
  const hard = UNSPACED_SCRIPT.test(shown);
  const lines = textWidth(shown) <= room ? [shown] : wrapAnsi(shown, room, { hard }).split("\n");
  return lines.map((line, index) => (index ? " ".repeat(indent) : lead) + line);
}

/** A table with a dim header. The first `textColumns` columns are aligned left, and the rest right. */
export function textTable(
  header: string[],
  rows: string[][],
  { paint }: Screen,
  textColumns = 1,
  widest = 44,
): string[] {
  const widths = header.map((title, column) =>
    Math.min(
      widest,
      rows.reduce((width, row) => Math.max(width, textWidth(row[column] ?? "")), textWidth(title)),
    ),
  );
  const line = (row: string[]): string =>
    `  ${row.map((cell, column) => fit(cell, widths[column]!, column < textColumns ? "left" : "right")).join("  ")}`.trimEnd();
  return [paint.dim(line(header)), ...rows.map(line)];
}

export function heading(text: string, { paint }: Screen): string[] {
  return ["", paint.bold(plain(text))];
}
