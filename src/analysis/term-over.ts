import { fold } from "../core/text.ts";
import type { Snapshot } from "../course/snapshot/standing.ts";
import type { QuizColumn } from "./result.ts";

/** Whole titles, folded and without numbers. "Final exam practice" and "Final essay" end no term. */
const FINAL_EXAM =
  /^(final(exam|examination|test)?|(examen|prueba|exame|prova|avaliacao)final|(epreuve|controle)finale?|examenterminal|abschluss(klausur|prufung)|(期末|最終)(試験|テスト))$/;

const isFinalExam = (title: string): boolean => FINAL_EXAM.test(fold(title).replace(/\d/g, "").normalize("NFC"));

/** Whether it is too late to catch up: the term's end or the final has passed, by the settings or else by its title. */
export function isTermOver({ course, asOf, graded }: Snapshot, termColumn: Pick<QuizColumn, "kind"> | null): boolean {
  const { term, final } = course.settings;
  if (asOf > (term?.to ?? Infinity)) return true;
  if (final !== undefined) return termColumn?.kind === "final";
  const last = graded.ended.at(-1)?.assessment;
  if (!last || !isFinalExam(last.name)) return false;
  return !course.assessments.some((one) => one !== last && one.counts && (one.facts.deadline?.value ?? 0) > asOf);
}
