import type { MarkNotices } from "../../../core/notices/marks.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { plural, quoted } from "../../../core/text.ts";
import { lineList, naming } from "./parts.ts";

export const markNotices: Sentences<MarkNotices> = {
  "not-a-student": ({ file, lines }) =>
    `${file}: ${plural(lines.length, "row")} taken for notes or totals (${lineList(lines)}).`,
  "odd-score/above-maximum": ({ file, line, score, maximum, personal }) =>
    `${file}:${line}: a score of ${score} is above its maximum of ${maximum}. It is used as typed, so check it.${naming("Test", personal)}`,
  "odd-score/far-above": ({ file, line, score, next, personal }) =>
    `${file}:${line}: a score of ${score} is far above the next highest, ${next}. It is used as typed, so check it.${naming("Test", personal)}`,
  "rows-above-header": ({ file, count }) =>
    `${file}: ${count} rows above the header hold scores, and are not read. If they are students, move the header to the top.`,
  "unread-column": ({ file, personal }) =>
    `${file}: a dated column is not used unless it holds numbers. Type its scores as numbers.${naming("Not used", personal?.map(quoted), 10)}`,
  "unused-sheet": ({ file }) =>
    `${file} has several rows for each person, so it is not used. If it holds scores, give it one row for each student and one column for each test.`,
};
