import { plural } from "../../core/text.ts";

/** The page that a student is shown. */
export const studentPage = {
  scores: (taken: number, quizzes: number): string =>
    `You have a score in ${taken} of ${plural(quizzes, "quiz", "quizzes")} so far.`,
  noQuizzes: "Your use of the course materials so far.",
  quizzes: "Your quizzes",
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
