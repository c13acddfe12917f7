import { groupBy } from "../../../core/collections.ts";
import { cleanText } from "../../../read/cells.ts";
import type { ActivityRecord } from "../../record.ts";
import { type Parts, positive, rowsOf } from "./parts.ts";
import type { XmlRow, XmlRows } from "./xml.ts";

// What is inside a Book, a Lesson or a quiz, in order.

const inOrderOf = (field: string, rows: XmlRow[] = []): XmlRow[] =>
  rows.toSorted((a, b) => Number(a.fields[field]) - Number(b.fields[field]));

export const chaptersOf = ({ chapter }: XmlRows): number[] =>
  inOrderOf("pagenum", chapter).map(({ fields }) => Number(fields.id));

/** Each page of a Lesson names the next. Undefined if that chain is broken. */
export function lessonPagesOf({ page: pages = [] }: XmlRows): number[] | undefined {
  const next = new Map(pages.map(({ fields }) => [positive(fields.id), positive(fields.nextpageid)]));
  const order = new Set<number>();
  let id = positive(pages.find(({ fields }) => !positive(fields.prevpageid))?.fields.id);
  for (; id && next.has(id) && !order.has(id); id = next.get(id)) order.add(id);
  return order.size === pages.length ? [...order] : undefined;
}

/** Makes the function that lists a quiz's questions. A description has no number or mark, and so is left out. */
export function questionLister(parts: Parts): (quiz: XmlRows) => ActivityRecord["questions"] {
  const bank = rowsOf(parts, "questions.xml", "question");
  const byId = new Map(bank.map((question) => [question.fields.id, question]));
  const byEntry = groupBy(bank, ({ parent }) => parent?.parent?.fields.id);
  const versionOf = ({ parent }: XmlRow): number => Number(parent?.fields.version);

  /** The version that a slot is held to, or else the latest that is no draft. */
  function referredTo({ fields }: XmlRow): XmlRow | undefined {
    const versions = byEntry.get(fields.questionbankentryid) ?? [];
    if (fields.version) return versions.find((one) => versionOf(one) === Number(fields.version));
    return versions
      .filter(({ parent }) => parent?.fields.status !== "draft")
      .sort((a, b) => versionOf(b) - versionOf(a))[0];
  }

  return ({ question_instance: slots, question_reference: references = [], question_set_reference: pools = [] }) => {
    const fixed = new Map(references.map((reference) => [reference.parent, referredTo(reference)]));
    const drawn = new Set(pools.map(({ parent }) => parent));
    return inOrderOf("slot", slots).flatMap((slot) => {
      const { name, qtype } = (fixed.get(slot) ?? byId.get(slot.fields.questionid))?.fields ?? {};
      const random = drawn.has(slot) || qtype === "random";
      return qtype === "description" ? [] : { name: random ? null : cleanText(name) || null, random };
    });
  };
}
