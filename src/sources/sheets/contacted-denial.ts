import { fold } from "../../core/text.ts";
import { cleanText } from "../../read/cells.ts";
import type { Row } from "../../read/table.ts";
import type { RecordColumns } from "./contacted-columns.ts";
import { isNo } from "./excuse-words.ts";

/** Words that say no more than that a contact is still to be made. */
const STILL_TO_DO =
  /^(to ?do|(meeting )?(booked|scheduled|planned)|(.+, )?(must|needs? to|to|will) (email|call|contact|chase|send)( \w+){0,2}|(email )?bounced|not( (yet|contacted|emailed|sent|done|started)){1,2})$/i;
/** Headers, folded, under which a yes, a no or a day says whether a contact was made. */
const ASKS_IF_MADE =
  /^(date|last|first)?((e?mail|message|letter|text)?sent|emailed|written(to)?|called|phoned|met|done|contact(ed|made)?|contactad[oa]|contactee?|kontaktiert)(on|date|yn)?$/;
const ASKS_STATE = /^(status|action(taken)?|estado|statut)$/;

/** Whether a row of a record says that its student has yet to be contacted. */
export function deniesContact(cells: Row, header: Row, { date, note, others }: RecordColumns): boolean {
  const under = (pattern: RegExp, columns: number[]): string[] =>
    columns.filter((column) => pattern.test(fold(header[column] ?? ""))).map((column) => cleanText(cells[column]));
  const answers = under(ASKS_IF_MADE, [date, ...others]);
  const isDenial = (cell: string): boolean => isNo(cell) || STILL_TO_DO.test(cell);
  if (answers.some((cell) => cell && !isDenial(cell) && cell !== cleanText(cells[date]))) return false;
  const isUnanswered =
    under(ASKS_IF_MADE, others).length > 0 && ![note, ...others].some((column) => cleanText(cells[column]));
  return (
    isUnanswered ||
    answers.some(isDenial) ||
    [cleanText(cells[note]), ...under(ASKS_STATE, others)].some((cell) => STILL_TO_DO.test(cell))
  );
}
