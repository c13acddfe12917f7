import { type Cell, QUADRANTS, type StudentResult } from "../../analysis/result.ts";
import type { Messages } from "../../messages/catalogue.ts";
import { type DataTable, type Field, type FieldKind, field, type Value } from "../data-table.ts";
import type { View } from "./view.ts";

type Words = Messages["tables"];

/** Fields in order, as each one's CSV header and kind. The catalogue has their labels. */
export function fieldsOf({ messages, kind }: View, kinds: Partial<Record<keyof Words["labels"], FieldKind>>): Field[] {
  const keys = Object.keys(kinds) as (keyof Words["labels"])[];
  const labels = { ...messages.tables.labels, quiz: messages.tables.labels[kind] };
  const words = wordsForCodes(messages);
  return keys.map((key) => ({ ...field(key, labels[key], kinds[key]), words: words[key] }));
}

/** What a workbook shows for the codes in each column that holds them. In English it shows the codes. */
export function wordsForCodes(messages: Messages): Partial<Record<keyof Words["labels"], Field["words"]>> {
  if (messages.language === "en") return {};
  const { contacts, coursework, terms, tables } = messages;
  return {
    change: contacts.changes,
    stage: contacts.stages,
    state: coursework.states,
    status: { ...terms.statuses, scored: tables.scored },
    type: terms.column,
  };
}

/** A table's file name, with its sheet's name and description from the catalogue. */
export function sheet(view: View, key: keyof Words["sheets"]): Pick<DataTable, "key" | "name" | "about"> {
  const { name, about } = view.messages.tables.sheets[key];
  return { key, name, about: about(view.result.course, view.kind) };
}

export const WHO = { student_key: "text", student: "text" } as const;
export const who = ({ key, label }: StudentResult): Value[] => [key, label];

export const QUADRANT_FIELDS = QUADRANTS.map((quadrant) => field(quadrant.toLowerCase(), quadrant, "integer"));

export const countFields = (view: View): Field[] => [...QUADRANT_FIELDS, ...fieldsOf(view, { absences: "integer" })];
export const counts = ({ quadrants, absences }: StudentResult): Value[] => [
  ...QUADRANTS.map((quadrant) => quadrants[quadrant]),
  absences,
];

export const TESTS = ["clicks", "score", "joint"] as const;

export const testFields = (view: View): Field[] =>
  fieldsOf(view, {
    t2_clicks: "decimal",
    t2_score: "decimal",
    t2_joint: "decimal",
    p_clicks: "p",
    p_score: "p",
    p_joint: "p",
  });
export const tests = ({ t2, p }: Cell): Value[] => [
  t2?.clicks ?? null,
  t2?.score ?? null,
  t2?.joint ?? null,
  p?.clicks ?? null,
  p?.score ?? null,
  p?.joint ?? null,
];
