import { plural } from "../../core/text.ts";
import { type ColumnKind, NOUNS } from "./terms.ts";

/** The page that a student is shown. */
export const studentPage = {
  scores: (taken: number, columns: number, kind: ColumnKind): string =>
    `You have a score in ${taken} of ${plural(columns, NOUNS[kind].one, NOUNS[kind].many)} so far.`,
  noQuizzes: "Your use of the course materials so far.",
  quizzes: (kind: ColumnKind): string => (kind === "quiz" ? "Your quizzes" : "Your scores"),
  assignments: "Your assignments",
  attendance: "Your attendance",
  yourScore: "Your score",
  outOf: "Out of",
  classMean: "Class mean",
  weeks: "Materials you opened",
  weeksLabel: "Materials opened",
  weeksLead: "This counts clicks on Moodle, which are not effort: it cannot see what you read offline.",
  weekOf: "Week of",
  you: "You",
  middle: "Middle of the class",
};
