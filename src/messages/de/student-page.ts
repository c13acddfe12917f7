import type { Messages } from "../catalogue.ts";
import { format, plural } from "./format.ts";
import { CLASS_CENTRES, NOUNS } from "./terms.ts";

export const studentPage: Messages["studentPage"] = {
  scores: (taken, columns, kind) =>
    `Sie haben bisher in ${format.number(taken)} von ${plural(columns, NOUNS[kind].one, NOUNS[kind].many)} ein Ergebnis.`,
  noQuizzes: "So haben Sie die Kursmaterialien bisher genutzt.",
  quizzes: (kind) => (kind === "quiz" ? "Ihre Tests" : "Ihre Ergebnisse"),
  assignments: "Ihre Aufgaben",
  attendance: "Ihre Anwesenheit",
  yourScore: "Ihre Punkte",
  outOf: "Von",
  classMean: CLASS_CENTRES.mean,
  weeks: "Von Ihnen geöffnete Materialien",
  weeksLabel: "Geöffnete Materialien",
  weeksLead: "Gezählt werden Klicks in Moodle, nicht Ihr Einsatz: Was Sie offline lesen, ist hier nicht zu sehen.",
  weekOf: "Woche ab",
  you: "Sie",
  middle: "Kursmitte",
};
