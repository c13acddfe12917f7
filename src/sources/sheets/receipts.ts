import { leaders } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import type { Line, Row } from "../../read/table.ts";
import { isConfirmed, isNo, isYes } from "./excuse-words.ts";
import { namesMark, namesTest, partsOf, wordsOf } from "./mark-words.ts";
import { isPlainHandIn } from "./plain-words.ts";

// Columns that say whether there is work to mark.

const ASKS_THERE = /^(present|attended|attendance|sat)$/;
const QUESTION = /^q\d/i;
const BESIDE_RECEIPT = /^(script|answers?|booklet|the|yn?|n|was|marked|graded|yet|status)$/;
const ASKS_MARKED = /^(marked|graded)(yet)?(yn)?$/;

/** Whether a cell shows that there is something to mark: it came in, or they were there. */
function showsWork(title: string, cell: string): boolean {
  const words = wordsOf(title);
  if (words.includes("absent") || ASKS_MARKED.test(fold(title))) return isNo(cell);
  if (fold(title) === "status") return /^present$/i.test(cell);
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
    fold(title) === "status" ||
    wordsOf(title).some(isPlainHandIn) ||
    wordsOf(title.replace(/[(/].*/, "")).some(isOfSitting);
  const isWork = (title: string): boolean =>
    QUESTION.test(title) || ((namesTest(title) || namesMark(title)) && /\d/.test(title));
  const tests = [...header.keys()].filter((column) => !isReceipt(header[column] ?? "") && isWork(header[column] ?? ""));
  const questions = tests.filter((column) => QUESTION.test(header[column] ?? ""));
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
      const isBegun = questions.includes(test) && questions.some((one) => cells[one]?.trim());
      if (isEmpty && !isBegun && showsWork(title, cells[column]?.trim() ?? "")) cells[test] = "pending";
      if (isNamed && cells[column]) cells[column] = "";
    }
    return { ...row, cells: Array.from(cells, (cell = "") => cell) };
  });
}
