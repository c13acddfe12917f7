import { leaders } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import type { Line, Row } from "../../read/table.ts";
import { entryOfWord } from "../scores.ts";
import { NOTE_HEADER } from "./contacted-words.ts";
import { isConfirmed, isNo, isYes, speaksOfExcuse } from "./excuse-words.ts";
import { namesTest, partsOf, wordsOf } from "./mark-words.ts";
import { isPlainExcuse, isPlainHandIn } from "./plain-words.ts";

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

const ASKS_THERE = /^(present|attended|attendance|sat)$/;
const BESIDE_RECEIPT = /^(script|answers?|booklet|the|yn?|n|was|marked|graded|yet)$/;
const ASKS_MARKED = /^(marked|graded)(yet)?(yn)?$/;

/** Whether a cell shows that there is something to mark: it came in, or they were there. */
function showsWork(title: string, cell: string): boolean {
  const words = wordsOf(title);
  if (words.includes("absent") || ASKS_MARKED.test(fold(title))) return isNo(cell);
  if (words.some((word) => ASKS_THERE.test(word))) return (isYes(cell) && cell !== "1") || /^p(resent)?$/i.test(cell);
  return isConfirmed(cell) && cell !== "0";
}

/**
 * Where a column says that work came in or a test was sat, an empty mark for it is still to be given. It is the work that
 * the column names, or the nearest.
 */
export function withReceiptsRead(header: Row, body: Line[]): Line[] {
  const isOfSitting = (word: string): boolean => ASKS_THERE.test(word) || word === "absent";
  // "Test 1 (sat 7 Oct) /20" is a test.
  const isReceipt = (title: string): boolean =>
    ASKS_MARKED.test(fold(title)) ||
    wordsOf(title).some(isPlainHandIn) ||
    wordsOf(title.replace(/[(/].*/, "")).some(isOfSitting);
  const tests = [...header.keys()].filter(
    (column) => !isReceipt(header[column] ?? "") && namesTest(header[column] ?? "") && /\d/.test(header[column] ?? ""),
  );
  const receipts = header.flatMap((title, column) => {
    if (!isReceipt(title)) return [];
    const about = partsOf(title).filter(
      (word) => !isPlainHandIn(`received ${word}`) && !isOfSitting(word) && !BESIDE_RECEIPT.test(word),
    );
    const fitting = tests.filter((test) => about.every((word) => partsOf(header[test] ?? "").includes(word)));
    const [test] = leaders(fitting, (one) => -Math.abs(one - column));
    return test === undefined ? [] : { column, test, isNamed: about.length > 0 && !wordsOf(title).some(isOfSitting) };
  });
  if (!receipts.length) return body;
  return body.map((row) => {
    const cells = [...row.cells];
    for (const { column, test, isNamed } of receipts) {
      const [title = "", mark] = [header[column], cells[test]?.trim()];
      const isEmpty = !mark || (mark === "0" && ASKS_MARKED.test(fold(title)));
      if (isEmpty && showsWork(title, cells[column]?.trim() ?? "")) cells[test] = "pending";
      if (isNamed && cells[column]) cells[column] = "";
    }
    return { ...row, cells: Array.from(cells, (cell = "") => cell) };
  });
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
