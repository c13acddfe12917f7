import { fold } from "../../core/text.ts";
import type { Line, Row } from "../../read/table.ts";
import { entryOfWord } from "../scores.ts";
import { NOTE_HEADER } from "./contacted-words.ts";
import { speaksOfExcuse } from "./excuse-words.ts";
import { isPlainExcuse } from "./plain-words.ts";

// What a teacher's cells say by where they stand, spelt out.

const DITTO = /^\s*(["“”〃]|''|ditto)\s*$/i;

/** The rows, with each ditto mark replaced by the cell above it. */
export function withDittosFilled(body: Line[]): Line[] {
  let above: Row = [];
  return body.map((row) => {
    above = row.cells.map((cell, column) => (DITTO.test(cell) ? (above[column] ?? cell) : cell));
    return { ...row, cells: above };
  });
}

/** The rows, with the words of a footnote put beside each sign that points to it, as "ABS*" does. */
export function withFootnotesRead(body: Line[]): Line[] {
  const notes = new Map(
    body.flatMap(({ cells }) => {
      const [, sign, words] = /^([*†‡]+)[\s=:–-]*(\p{L}.*)/u.exec(cells.join(" ").trim()) ?? [];
      return sign && words ? [[sign, words]] : [];
    }),
  );
  if (!notes.size) return body;
  const spelt = (cell: string): string => {
    const [, mark = "", sign = ""] = /^\s*(\p{L}{0,6}|0) ?([*†‡]+)\s*$/u.exec(cell) ?? [];
    const words = notes.get(sign);
    if (!words || !speaksOfExcuse(words)) return cell;
    return /\p{L}/u.test(mark) ? `${mark} (${words})` : words;
  };
  return body.map((row) => ({ ...row, cells: row.cells.map(spelt) }));
}

/** Where a column of notes stands between classes or tests, a word of excuse there is about the one before it. */
export function withNotesApart(header: Row, body: Line[]): Line[] {
  const isNote = (column: number): boolean => NOTE_HEADER.test(fold(header[column] ?? ""));
  const notes = [...header.keys()].filter((column) => isNote(column) && /\d/.test(header[column - 1] ?? ""));
  // One column of notes after them all is about the whole row.
  if (!notes.some((column) => /\d/.test(header[column + 1] ?? ""))) return body;
  const spelt = (cells: Row): Row => {
    const own = [...cells];
    for (const column of notes.filter((one) => isPlainExcuse(cells[one] ?? ""))) {
      const mark = cells[column - 1] ?? "";
      if (entryOfWord(mark) === "blank" || mark.trim() === "0") own[column - 1] = "excused";
      own[column] = "";
    }
    return own;
  };
  return body.map((row) => ({ ...row, cells: spelt(row.cells) }));
}
