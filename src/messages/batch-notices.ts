import type { BatchNotices } from "../core/notices/batch.ts";
import type { Sentences } from "../core/notices/parts.ts";
import { listed, plural } from "../core/text.ts";

const who = (personal?: string[]): string => (personal ? ` Who: ${listed(personal)}.` : "");

const rowsThat =
  (one: string, many: string, remedy: string) =>
  ({ count, lines, personal }: BatchNotices["adviser-rows/nobody"]): string =>
    `In the advisers table, ${plural(count, `row ${one}`, `rows ${many}`)} (${lines.length === 1 ? "line" : "lines"} ${listed(lines.map(String))}). ${remedy}${who(personal)}`;

/** These are for whoever runs the batch, and like the other notices of commands, are in English. */
export const BATCH_NOTICES: Sentences<BatchNotices> = {
  "kept-apart": ({ count, personal }) =>
    `${plural(count, "student")} share an email, Moodle id or ID number with someone whose other details differ, so they are shown as different people. If two are one person, download their courses again.${who(personal)}`,
  "unused-setting/namesakes": ({ count, codes, personal }) =>
    `Under ${codes.setting} in the shared settings, ${plural(count, "name fits", "names fit")} different people in these courses, and so ${count === 1 ? "is" : "are"} not used in any. Give an email or Moodle id instead.${who(personal)}`,
  "adviser-rows/nobody": rowsThat(
    "matches no student",
    "match no student",
    "Check the email or ID number, and that the courses' downloads hold it.",
  ),
  "adviser-rows/name-only": rowsThat(
    "gives only a name",
    "give only a name",
    "A name may be someone else's too, so add the student's email or ID number.",
  ),
  "adviser-rows/conflict": rowsThat(
    "could mean more than one student",
    "could mean more than one student",
    "Make the name, email and ID number those of one person.",
  ),
  "adviser-rows/no-adviser": rowsThat(
    "has no adviser",
    "have no adviser",
    "Write the adviser on every row, also where cells are merged.",
  ),
  "adviser-rows/no-student": rowsThat(
    "has no student",
    "have no student",
    "Write the student on every row, also where cells are merged.",
  ),
  "adviser-rows/other-sheets": ({ count }) =>
    `Only the first sheet of advisers is read, and not the ${plural(count, "other")}. Put every row on that sheet.`,
};
