import type { Sentences } from "../../../core/notices/parts.ts";
import type { SheetNotices } from "../../../core/notices/sheets.ts";
import { plural } from "../../../core/text.ts";
import { longDate } from "../../../core/time.ts";
import { NAME_IT, notUsed } from "./marks.ts";
import { naming } from "./parts.ts";

export const sheetNotices: Sentences<SheetNotices> = {
  "dated-ahead": ({ file, date, asOf, personal }) =>
    `${file}: a test has marks dated ${longDate(date)}, after the report's date of ${longDate(asOf)}, so they do not count yet. If that date is wrong, correct it. If it has passed, add newer downloads.${naming("Test", personal)}`,
  "still-to-mark/zeros": ({ file, count, personal }) =>
    `${file}: a whole group has only zeros in a test, so ${plural(count, "student is", "students are")} taken to be not marked yet.${naming("Test", personal)}`,
  "still-to-mark": ({ file, count, personal }) =>
    `${file}: a test is empty or 0 for a whole group, or for a run of rows, so ${plural(count, "student is", "students are")} taken to be not marked yet. Type ABS for anyone who missed it.${naming("Test", personal)}`,
  "unread-column/added": ({ file, personal }) =>
    `${file}: some columns that were added to this download are not used. Head marks like "Test 1 /20", a class with its date, and the last day of an excuse "Excused until". Keep anything else in another file.${notUsed(personal)}`,
  "unread-column/dates": ({ file, personal }) =>
    `${file}: some tests hold dates in place of marks, so they do not count. Excel turns 8/10 into 8 October. Type the mark alone, and put the maximum in the header, as in "Test 1 /10".${notUsed(personal)}`,
  "unread-column/extra": ({ file, personal }) =>
    `${file}: bonus and optional work does not count, nor does a resit that is not named after its test, as in "Test 2 resit". To count one, ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/scales": ({ file, personal }) =>
    `${file}: parts of the class seem to have sat a test out of different maxima, so it does not count. Give each paper its own column or file, with the maximum in the header, as in "Test 1 /20".${notUsed(personal)}`,
  "unread-column/long-ago": ({ file, personal }) =>
    `${file}: some tests are dated months before the log begins, so they do not count. If one belongs to this course, correct its date, or ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/other-run": ({ file, personal }) =>
    `${file}: some columns are named after an earlier year or another course, so they do not count. If one belongs to this course, put its date in its header, or ${NAME_IT}.${notUsed(personal)}`,
  "date-order/slip": ({ file, typed, meant }) =>
    `${file}: a column dated ${longDate(typed)} does not fit the dates beside it, and is read as ${longDate(meant)}. Correct its date, or if that was right, put the columns in order.`,
};
