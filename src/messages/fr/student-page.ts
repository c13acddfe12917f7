import type { Messages } from "../catalogue.ts";
import { number, plural } from "./format.ts";
import { NOUNS } from "./terms.ts";

export const studentPage: Messages["studentPage"] = {
  scores: (taken, columns, kind) =>
    `À ce jour, vous avez une note pour ${plural(taken, NOUNS[kind].one, NOUNS[kind].many)} sur ${number(columns)}.`,
  noQuizzes: "Votre utilisation des ressources du cours à ce jour.",
  quizzes: (kind) => (kind === "quiz" ? "Vos tests" : "Vos notes"),
  assignments: "Vos devoirs",
  attendance: "Votre présence en cours",
  yourScore: "Votre note",
  outOf: "Sur",
  classMean: "Moyenne de la classe",
  weeks: "Les ressources que vous avez ouvertes",
  weeksLabel: "Ressources ouvertes",
  weeksLead:
    "Seuls les clics sur Moodle sont comptés. Ils ne mesurent pas l’effort : vos lectures hors ligne n’y figurent pas.",
  weekOf: "Semaine du",
  you: "Vous",
  middle: "Médiane de la classe",
};
