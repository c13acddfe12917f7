import type { Line } from "../../read/table.ts";
import type { ScoreItem } from "../scores.ts";
import { SAYS_EXCUSED } from "../sheets/contacted-words.ts";
import { speaksOfExcuse } from "../sheets/excuse-words.ts";
import { isPlainExcuse, isPlainHandIn } from "../sheets/plain-words.ts";
import type { Remark } from "../sheets/row-remarks.ts";

/** The rows whose feedback on an item speaks of an excuse or a hand-in. Feedback is private, so its words are not kept. */
export function feedbackRemarks(
  { name, entries }: ScoreItem,
  lines: Line[],
  column: number,
): { row: number; remark: Remark }[] {
  return lines.flatMap(({ cells, line }, row) => {
    const text = cells[column]?.replace(/<[^<>]*>|&nbsp;/g, " ").trim();
    if (!text) return [];
    // Beside a mark, "operation" or "medical" is more likely about the work.
    const isUndone = entries[row] === "blank" || entries[row] === 0;
    if (entries[row] === "blank" && isPlainHandIn(text))
      return { row, remark: { line, text: "", hints: false, says: "handed in", item: name } };
    const excuses = isPlainExcuse(text);
    const hints = excuses || (isUndone ? speaksOfExcuse(text) : SAYS_EXCUSED.test(text));
    return hints ? { row, remark: { line, text: "", hints, says: excuses ? "excused" : undefined, item: name } } : [];
  });
}
