import { count } from "../core/collections.ts";
import type { ColumnKind } from "../messages/en/terms.ts";

type Named = readonly { name: string }[];

/** What to call the heat map's columns. */
export function columnKindOf({ quizzes, coursework }: { quizzes: Named; coursework: Named }): ColumnKind {
  const assignments = count(quizzes, ({ name }) => coursework.some((one) => one.name === name));
  if (!assignments) return "quiz";
  return assignments === quizzes.length ? "assignment" : "assessment";
}
