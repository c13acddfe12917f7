import type { MarkNotices } from "../../../core/notices/marks.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { plural, quoted } from "../../../core/text.ts";
import { lineList, naming } from "./parts.ts";

export const NAME_IT = "give its name and maximum under quizzes in classheat.yaml";
export const notUsed = (titles: string[] | undefined): string => naming("Not used", titles?.map(quoted), Infinity);

export const markNotices: Sentences<MarkNotices> = {
  "not-a-student": ({ file, lines }) =>
    `${file}: ${plural(lines.length, "row")} taken for notes or totals (${lineList(lines)}).`,
  "odd-score/above-maximum": ({ file, line, score, maximum, personal }) =>
    `${file}:${line}: a score of ${score} is above its maximum of ${maximum}. It is used as typed, so check it.${naming("Test", personal)}`,
  "odd-score/far-above": ({ file, line, score, next, personal }) =>
    `${file}:${line}: a score of ${score} is far above the next highest, ${next}. It is not used. Correct it, or if it is right, ${NAME_IT}.${naming("Test", personal)}`,
  "odd-score/percentage": ({ file, lines, personal }) =>
    `${file}: a grade and its percentage disagree (${lineList(lines)}), as if one was edited. The grade under "Real" is used, so check it.${naming("Test", personal)}`,
  "rows-above-header": ({ file, count }) =>
    `${file}: ${count} rows above the header hold scores, and are not read. If they are students, move the header to the top.`,
  "unread-column/no-evidence": ({ file, personal }) =>
    `${file}: nothing shows that some columns hold marks, so they do not count. If one does, call it a test in its header, as in "Optics test /20", or ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/not-a-mark": ({ file, personal }) =>
    `${file}: some columns look like attendance, survey answers, counts, groups or ids, so they do not count. If one holds marks, ${NAME_IT}. If none does, remove them, or list a file with no marks under ignore.${notUsed(personal)}`,
  "unread-column/one-may-be-best": ({ file, personal }) =>
    `${file}: some marks all lie between 1 and 6, and nothing says which end is best, so they do not count. If 1 is best, write "scales: [[6, 1]]" in classheat.yaml, with your worst mark first. If they are points, put the maximum in the header, as in "Test 1 /5", or ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/total": ({ file, personal }) =>
    `${file}: some columns are called totals but are not the sum or average of the marks beside them. They do not count. If one is a test, rename it, or ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/words": ({ file, personal }) =>
    `${file}: some grades are words or letters whose order is not known, so they do not count. List them in classheat.yaml, lowest first, as in "scales: [[F, D, C, B, A]]".${notUsed(personal)}`,
  "unused-sheet/contacts": ({ file }) =>
    `${file} has names, dates and notes, but nothing says that these students were contacted. If they were, put "contacted" in its name. If not, name it under ignore in classheat.yaml.`,
  "unused-sheet/extensions": ({ file }) =>
    `${file} seems to list extensions, but it is not used. Give it the columns Student, Assignment and New deadline, with a date in the last.`,
  "unused-sheet/hidden": ({ file }) =>
    `${file} is a hidden sheet, so its marks are not used. To use them, unhide it and save the workbook.`,
  "unused-sheet/layout": ({ file }) =>
    `${file} names students of this course, but it is not used. Marks need a row for each student and a column for each test, as in "Test 1 /20", and a register needs a column for each date. If it holds neither, name it under ignore in classheat.yaml.`,
  "unused-sheet/nameless": ({ file, lines }) =>
    `${file}: ${plural(lines.length, "row names", "rows name")} nobody, and cannot be used (${lineList(lines, 10)}). Put the student's name on each row, or a label such as "Average".`,
  "unused-sheet/two-names": ({ file, personal }) =>
    `${file} names two students on a row, so it is not certain whose its marks are, and it is not used. Give each student a row, with one column of names.${naming("Second column", personal)}`,
  "unused-sheet/worksheet": ({ file }) =>
    `${file} is a grading worksheet, but nothing shows of which assignment, so it is not used. Download it again and keep Moodle's name for it.`,
  "unused-sheet": ({ file }) =>
    `${file} has several rows for each person, so it is not used. If it holds scores, give it one row for each student and one column for each test.`,
  "unused-sheet/list": ({ file }) =>
    `${file} lists a few students of this course, but it is not used. Head excuses Name, From, To and Reason, and extensions Student, Assignment and New deadline. Put those who have left in withdrawals.csv, under Name. If it is none of these, name it under ignore in classheat.yaml.`,
};
