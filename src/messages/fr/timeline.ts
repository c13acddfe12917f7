import { LONGEST_PAUSE, type StudyTime } from "../../analysis/study-time.ts";
import { MINUTE } from "../../core/time.ts";
import type { Messages } from "../catalogue.ts";
import { format, longDate, number, plural } from "./format.ts";

function timeIn({ minutes, sittings }: StudyTime): string {
  const time =
    minutes < 120 ? plural(minutes, "minute", "minutes") : plural(Math.round(minutes / 60), "heure", "heures");
  return `environ ${time} en ${plural(sittings, "session", "sessions")}`;
}

const progress = (state: string): string => (state === "begun" ? "travail commencé" : "travail non commencé");

export const timeline: Messages["timeline"] = {
  listed: "Pourquoi cette personne est sur la liste",
  notListed: "Pourquoi cette personne n’est pas sur la liste",
  recovered: "Elle y figurait il y a une semaine, et sa situation s’est rétablie.",
  allowances: "Non retenu comme motif",
  ranking: "Sa position dans la classe",
  known: "D’après vos fichiers",
  inferred: "Par déduction",
  activity: "Sur Moodle",
  studyTime: "Temps d’étude estimé",
  studiedSoFar: (time) => `Jusqu’ici : ${timeIn(time)}.`,
  studiedLately: (time) => `Ces 28 derniers jours : ${time.sittings ? timeIn(time) : "aucun"}.`,
  studyTimeMeans:
    `Une session va de la première à la dernière action dans le cours ; une pause de plus de ${number(LONGEST_PAUSE / MINUTE)} ` +
    "minutes y met fin. Le travail hors de Moodle n’est pas visible : ce n’est donc jamais un motif de contact.",
  dateline: ({ name, asOf }) => `${name}, au ${longDate(asOf)}.`,
  place: ({ place, change }) =>
    `Numéro ${number(place)} sur la liste ; ${change === "new" ? "y entre cette semaine" : "y figurait déjà il y a une semaine"}.`,
  weeks: "Clics par semaine",
  outOf: "Sur",
  other: "Ailleurs dans le rapport",
  openQuiz: ({ name, state, score }) =>
    `Le test « ${name} » est encore ouvert : ${score === null ? progress(state) : `sa note est de ${number(score, 2)}`}.`,
  dueSoon: ({ name, state }) => `« ${name} » arrive à échéance d’ici une semaine : ${progress(state)}.`,
  participation: ({ written, read }) =>
    `Dans les wikis et les forums : ${plural(written, "contribution", "contributions")} et ${plural(read, "consultation", "consultations")}.`,
  outlier: (directions) => `Se distingue de la classe sur le semestre : ${format.series(directions)}.`,
};
