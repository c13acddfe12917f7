import { fr as labels } from "../../core/headers/fr.ts";
import type { Messages } from "../catalogue.ts";
import { format, longDate, number } from "./format.ts";
import { NOUNS, terms } from "./terms.ts";

export const tables: Messages["tables"] = {
  labels,
  scored: "noté",
  sheets: {
    contacts: {
      name: "À contacter",
      about: () =>
        "Toutes les personnes à contacter, par ordre d’urgence, en indiquant si elles étaient sur la liste la semaine dernière.",
    },
    "heat-map": {
      name: "Carte de chaleur",
      about: (_, kind) =>
        `Le quadrant de chaque étudiant, par ${NOUNS[kind].one} et sur le semestre, en commençant par ceux qui cumulent le plus souvent peu de clics et une note basse. ` +
        `Une case vide est ${NOUNS[kind].missed}.`,
    },
    questions: {
      name: "Questions",
      about: () =>
        "Les résultats de la classe à chaque question des tests. La discrimination est négative si ceux qui ont réussi " +
        "le reste du test ont raté cette question. Une case vide signifie que les fichiers ne permettent pas de le savoir.",
    },
    "missed-questions-grid": {
      name: "Questions ratées",
      about: () =>
        "Une ligne par étudiant. Sous chaque test, les questions ayant rapporté moins de la moitié des points.",
    },
    deviations: {
      name: "Écarts",
      about: ({ centre }, kind) =>
        `Une ligne par étudiant et par ${NOUNS[kind].one} : les clics et la note, leur écart à la ${terms.centres[centre]} de la classe, ` +
        "le quadrant, et le T² avec sa valeur p.",
    },
    outliers: {
      name: "Profils atypiques",
      about: ({ alpha }) =>
        `Les étudiants atypiques sur le semestre (p inférieur à ${number(alpha, 10)}), et ceux dont les clics et la note n’ont jamais été élevés ensemble et finissent bas tous les deux. ` +
        "Être atypique n’est pas un motif de contact.",
    },
    "weekly-clicks": {
      name: "Clics par semaine",
      about: () =>
        "Les clics de chaque étudiant sur les ressources, pour chaque semaine du semestre, désignée par son lundi. Plus la case est foncée, plus il y en a.",
    },
    materials: {
      name: "Ressources",
      about: () =>
        "Combien d’étudiants ont ouvert chaque ressource, et la moyenne en pourcentage de ceux qui l’avaient ouverte et des autres. " +
        "C’est une association, pas une cause.",
    },
    quizzes: {
      name: "Tests",
      about: (_, kind) =>
        `Pour chaque ${NOUNS[kind].one} : la période, les moyennes et écarts types, la corrélation entre clics et notes, ` +
        "et l’effectif de chaque quadrant.",
    },
    "coursework-grid": {
      name: "Grille des devoirs",
      about: () =>
        "Qui a remis quoi, en commençant par ceux à qui il manque le plus de devoirs. « Remis » ne dit pas si le délai a été respecté.",
    },
    coursework: {
      name: "Devoirs",
      about: () =>
        "Une ligne par étudiant et par devoir, selon l’échéance propre à chacun. L’échéance est vide si aucun fichier ne la donne.",
    },
    "due-soon": {
      name: "Échéances proches",
      about: () =>
        "Qui n’a pas terminé ce qui est attendu dans la semaine à venir, en indiquant si le travail est commencé.",
    },
    attendance: {
      name: "Présence",
      about: () => "Le nombre de présences, de retards, d’absences excusées et d’absences de chaque étudiant.",
    },
    students: {
      name: "Étudiants",
      about: () => "Une ligne par étudiant. La clé relie les autres feuilles à celle-ci.",
    },
  },
};

export const glossary: Messages["glossary"] = {
  course: ({ name, asOf }) => ["Cours", `${name}, au ${longDate(asOf)}.`],
  click: ({ materials }) => [
    "Clic",
    `L’ouverture d’une ressource par un étudiant (${format.series(materials)}). ` +
      "Les clics ne mesurent pas l’effort : on peut tout télécharger une fois et travailler hors ligne.",
  ],
  window: (kind) => [
    "Période",
    `L’intervalle dont les clics comptent pour ${NOUNS[kind].a} : depuis l’épreuve précédente ou, si chacun avance à son rythme, ` +
      "les 7 jours avant la tentative de l’étudiant.",
  ],
  quadrant: (quadrant, { centre }) => [
    quadrant,
    `Par rapport à la ${terms.centres[centre]} de la classe : ${terms.quadrants[quadrant]}.`,
  ],
  nearBoundary: () => ["Cas limite", "Une réponse ou un clic suffirait à changer de quadrant."],
  tests: () => [
    "T² et p",
    "La distance entre un étudiant et le centre de la classe, et la probabilité d’en être aussi loin dans une classe ordinaire.",
  ],
  risk: () => [
    "Risque",
    "De 0 à 1 : la position dans la classe d’après la moyenne, la dernière note, les jours d’activité récents et les retards. " +
      "C’est un rang, pas une probabilité.",
  ],
  warning: (message) => ["Avertissement", message],
};

export const workbook: Messages["workbook"] = {
  about: "À propos",
  term: "Feuille ou terme",
  meaning: "Signification",
  yes: "oui",
  no: "non",
  pageOf: "Page &P sur &N",
};
