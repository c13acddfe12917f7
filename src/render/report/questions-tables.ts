import type { DataTable } from "../data-table.ts";
import { fieldsOf, sheet, WHO, who } from "./table-parts.ts";
import type { View } from "./view.ts";

const QUESTION = { quiz: "text", question: "text", question_name: "text" } as const;

export function questionsTable(view: View): DataTable {
  return {
    ...sheet(view, "questions"),
    fields: fieldsOf(view, {
      quiz_key: "integer",
      ...QUESTION,
      random: "text",
      marked: "integer",
      wrong: "integer",
      unmarked: "integer",
      facility: "share",
      discrimination: "decimal",
      most_wrong: "text",
      strong_did_worse: "text",
    }),
    rows: view.result.questions.map(({ quiz, label, name, random, counts, tooFew, ...found }) => [
      view.columns.findIndex((column) => column.name === quiz) + 1 || null,
      ...[quiz, label, name, random],
      ...[counts?.marked ?? null, counts?.wrong ?? null, counts?.unmarked ?? null],
      ...[found.facility, found.discrimination],
      tooFew === "answers" ? null : found.mostWrong,
      tooFew || random ? null : found.strongDidWorse,
    ]),
  };
}

export function missedQuestionsTable(view: View): DataTable {
  return {
    ...sheet(view, "missed-questions"),
    fields: fieldsOf(view, { ...WHO, ...QUESTION }),
    rows: view.result.questions.flatMap(({ quiz, label, name, missedBy }) =>
      missedBy.map((key) => [...who(view.student(key)), quiz, label, name]),
    ),
  };
}
