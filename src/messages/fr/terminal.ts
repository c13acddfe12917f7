import type { Messages } from "../catalogue.ts";
import { notStarted } from "./coursework.ts";
import { list, longDate, percent, plural } from "./format.ts";
import { correlationText } from "./heat-map.ts";
import { NOUNS } from "./terms.ts";

export const terminal: Messages["terminal"] = {
  asOf: (asOf) => `Au ${longDate(asOf)}.`,
  new: "nouveau",
  notOpened: (page) => `Aucun navigateur n’a pu être lancé. Ouvrez ${page} vous-même.`,
  open: (page) => `Ouvrez ${page} dans un navigateur. Les tableaux sont à côté.`,
  warning: "avertissement :",
  more: (count) =>
    `${plural(count, "autre personne a", "autres personnes ont")} aussi un motif de contact : consultez la page ou augmentez --top.`,
  recovered: (names) => `Situation rétablie : ${list(names)}.`,
  excused: (names) => `Absence excusée : ${list(names)}.`,
  openQuiz(quiz, finished, waiting) {
    const done = finished ? `${plural(finished, "a", "ont")} terminé` : "personne n’a terminé";
    const others = waiting.length ? `${notStarted(waiting.length)} (${list(waiting, 5)})` : "tout le monde a commencé";
    return `Le test « ${quiz} » est ouvert : ${done}, et ${others}.`;
  },
  onlyOnPage(students, columns) {
    const parts = [
      students && plural(students, "autre étudiant", "autres étudiants"),
      columns && plural(columns, "colonne antérieure", "colonnes antérieures"),
    ];
    return `La page présente aussi ${list(parts.filter((part) => typeof part === "string"))}.`;
  },
  heatMap: (count, kind) =>
    `Carte de chaleur : ${plural(count, NOUNS[kind].one, NOUNS[kind].many)} ; en tête, le plus de cases rouges ou vides`,
  termAlone: "Carte de chaleur : l’ensemble du semestre",
  term: "Tout",
  blank: (kind) => `Une case vide est ${NOUNS[kind].missed}.`,
  correlation: (correlation) => `Lien entre clics et notes sur le semestre : ${correlationText(correlation)}.`,
  weeks: "Clics par semaine, les moins actifs d’abord",
  needScores: "Les quadrants demandent des notes : ajoutez le carnet de notes ou les rapports des tests.",
  noScoresYet: "Clics et notes seront comparés dès qu’un test ou un devoir sera noté.",
  skipped: "Ressources ignorées par la majorité de la classe",
  skippedMaterial: ({ name, reach }) => `${name} (taux d’ouverture : ${percent(reach)})`,
};
