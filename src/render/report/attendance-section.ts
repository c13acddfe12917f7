import type { Presence, StudentResult } from "../../analysis/result.ts";
import type { Messages } from "../../messages/catalogue.ts";
import { type Content, type Html, html } from "../html.ts";
import { numberColumns, section, table, textColumns } from "../html-parts.ts";
import { type StripClass, symbolOf, toneOf } from "../work-style.ts";
import { nameInRow } from "./parts.ts";
import type { View } from "./view.ts";
import { byAbsences } from "./work-rows.ts";

const CLASSES_SHOWN = 8;
const MARKS: Presence[] = ["absent", "late", "excused", "present"];

export const stripOf = (classes: StudentResult["classes"], { attendance, format }: Messages): StripClass[] =>
  classes.map(({ time, mark }) => [mark, format.shortDate(time), attendance.marks[mark]]);

function latestClasses({ classes }: StudentResult, messages: Messages): Html {
  const boxes = stripOf(classes.slice(-CLASSES_SHOWN), messages).map(([mark, date, word]) => {
    const said = messages.format.about(date, word);
    return html`<span class="${toneOf(mark)}" role="img" title="${said}">${symbolOf(mark)}</span>`;
  });
  return html`<span class="strip">${boxes}</span>`;
}

/** How often each student has come to class. Nothing, without a register. */
export function attendanceSection(view: View): Content {
  const { attendance: words, terms } = view.messages;
  const rows = byAbsences(view).map((index) => {
    const student = view.studentAt(index);
    const counts = MARKS.map((mark) => student.attendance?.[mark]);
    return { student: index, cells: [nameInRow(view, index), latestClasses(student, view.messages), ...counts] };
  });
  if (!rows.length) return null;
  const columns = [
    ...textColumns(terms.student, words.latest(CLASSES_SHOWN)),
    ...numberColumns(...MARKS.map((mark) => words.heads[mark])),
  ];
  const key = MARKS.map(
    (mark) => html`<li><span class="key ${toneOf(mark)}">${symbolOf(mark)}</span>${words.marks[mark]}</li>`,
  );
  return section("attendance", words.title, words.lead, [
    html`<ul class="legend">${key}</ul>`,
    table(words.label, columns, rows),
  ]);
}
