import { entry, groupBy } from "../../core/collections.ts";
import type { CsvTable, DataTable } from "../data-table.ts";
import { field } from "../data-table.ts";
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

/** For looking a student up: under each quiz, the questions that they missed. */
export function missedQuestionsGridTable(view: View): DataTable {
  const quizzes = [...groupBy(view.result.questions, ({ quiz }) => quiz)].map(([quiz, questions]) => {
    const missed = new Map<string, string[]>();
    // A bare number under a quiz's name would be taken for a mark.
    for (const { label, missedBy } of questions)
      for (const key of missedBy) entry(missed, key, () => []).push(`#${label}`);
    return { quiz, missed };
  });
  const students = view.result.students.filter(({ key }) => quizzes.some(({ missed }) => missed.has(key)));
  return {
    ...sheet(view, "missed-questions-grid"),
    fields: [
      ...fieldsOf(view, WHO),
      ...quizzes.map(({ quiz }) => field(quiz, quiz)),
      ...fieldsOf(view, { active: "text" }),
    ],
    rows: students.map((student) => [
      ...who(student),
      ...quizzes.map(({ missed }) => missed.get(student.key)?.join(", ") ?? null),
      student.active,
    ]),
  };
}

/** The same with a row for each student and question, for filtering and joining. It is too long to read as a sheet. */
export function missedQuestionsTable(view: View): CsvTable {
  return {
    key: "missed-questions",
    fields: fieldsOf(view, { ...WHO, ...QUESTION }),
    rows: view.result.questions.flatMap(({ quiz, label, name, missedBy }) =>
      missedBy.map((key) => [...who(view.student(key)), quiz, label, name]),
    ),
  };
}
