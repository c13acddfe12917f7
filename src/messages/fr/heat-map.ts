import type { Messages } from "../catalogue.ts";
import { SMALLEST_P } from "../figures.ts";
import type { Column } from "../worded.ts";
import { format, number } from "./format.ts";
import { NOUNS, terms } from "./terms.ts";

export function correlationText(correlation: Column["correlation"]): string {
  if (!correlation) return "corrélation non calculable";
  const { r, p } = correlation;
  return `r = ${format.fixed(r)}, p ${p < SMALLEST_P ? `< ${number(SMALLEST_P, 3)}` : `= ${format.pValue(p)}`}`;
}

const spread = ({ mean, sd }: Column["clicks"]): string => `moyenne ${number(mean, 2)} ; écart type ${number(sd, 2)}`;

const NOT_EFFORT = "On peut tout télécharger en une fois, étudier dans un livre ou travailler à deux.";

export const heatMap: Messages["heatMap"] = {
  title: (kind) => `Le semestre, ${NOUNS[kind].one} par ${NOUNS[kind].one}`,
  label: "Carte de chaleur",
  lead: (centre, kind) =>
    `Chaque case compare à la ${terms.centres[centre]} de la classe les clics d’un étudiant avant ${NOUNS[kind].a} et la note obtenue : ` +
    "repérez les lignes qui deviennent rouges ou vides, et le restent.",
  legend: {
    missed: "non fait",
    near: "à une réponse ou un clic d’un autre quadrant",
    unknown: "pas encore fait ou évalué, ou inconnu",
    exempt: "hors inscription, ou dispense",
  },
  left: "A quitté le cours",
  signs: "Signaux d’alerte",
  selfPaced: "Chacun à son rythme : les clics sont ceux des 7 jours précédant la tentative de l’étudiant.",
  gaps: "Ce qui n’a pas pu être calculé",
  notEffort: "Les clics ne mesurent pas l’effort.",
  caveat: `${NOT_EFFORT} Chaque semaine, environ un quart d’une classe est en rouge, même si tout va bien.`,
  methodTitle: "Méthode",
  method: (materials, againstFinal, kind) =>
    `Un clic est l’ouverture d’une ressource par un étudiant (${format.series(materials)}). Pour chaque ${NOUNS[kind].one}, on compte les clics depuis ` +
    "l’épreuve précédente. La dernière colonne rapproche l’ensemble des clics de " +
    `${againstFinal ? "la note de l’examen final" : "la moyenne des notes, en pourcentage"}. Les signaux d’alerte sont ` +
    "ceux de Dobashi, Ho, Fulford et Lin (2019) : n’avoir jamais dépassé la classe à la fois en clics et en note ; ne pas " +
    `l’avoir fait aux trois ${NOUNS[kind].last} ; avoir une note inférieure à celle de la classe à ces trois épreuves ; avoir manqué un quart des épreuves.`,
  weekly: {
    title: "Le semestre, semaine par semaine",
    label: "Clics par semaine",
    lead:
      "Chaque case donne les clics d’un étudiant sur les ressources pendant la semaine qui commence ce lundi-là : " +
      "repérez les lignes qui pâlissent alors que les autres se maintiennent.",
    caveat: `${NOT_EFFORT} Ajoutez le carnet de notes ou les rapports des tests pour comparer clics et notes.`,
    caveatBeforeScores: `${NOT_EFFORT} Clics et notes seront comparés dès qu’un test ou un devoir sera noté.`,
  },
};

export const quiz: Messages["quiz"] = {
  title: (kind) => `Zoom sur ${NOUNS[kind].a}`,
  lead: (centre) =>
    `Chaque point est un étudiant, et les pointillés sont les ${terms.centres[centre]}s de la classe ; ` +
    "les points les plus éloignés des autres portent un nom.",
  scatter: "Clics et notes",
  deviations: "Écarts de chaque étudiant",
  summaries: (kind) => `Moyennes, corrélations et effectifs des quadrants pour chaque ${NOUNS[kind].one}`,
  summariesLabel: "Synthèses",
  students: "Étudiants",
  meanClicks: "Clics moyens",
  meanScore: "Note moyenne",
  sd: "É.-T.",
  spread: ({ clicks, score, maximum }) =>
    `Clics : ${spread(clicks)}. Note sur ${number(maximum, 2)} : ${spread(score)}.`,
  spreadWithNoMaximum: ({ clicks, score }) => `Clics : ${spread(clicks)}. Note : ${spread(score)}.`,
  correlation: (correlation) => `Lien entre clics et notes : ${correlationText(correlation)}.`,
};

export const outliers: Messages["outliers"] = {
  title: "Qui se distingue sur le semestre",
  label: "Profils atypiques",
  lead: (correlation) =>
    "D’abord les étudiants très éloignés des autres, dans un sens ou dans l’autre, puis ceux qui n’ont jamais dépassé la " +
    "classe à la fois en clics et en note, et finissent en dessous sur les deux plans. Aucun de ces cas n’est en soi un " +
    `motif de contact. Lien entre clics et notes dans toute la classe : ${correlationText(correlation)}.`,
  standsOutFor: "Se distingue par",
  missed: "Non faits",
  tests: { clicks: "T² clics (p)", score: "T² note (p)", joint: "T² conjoint (p)" },
  nobody: "Personne ne se distingue.",
  methodTitle: "Ce que signifient T² et p",
  method: (alpha) =>
    "Le T² de Hotelling mesure la distance entre un étudiant et le centre de la classe, rapportée à la dispersion de " +
    `celle-ci. Le p voisin est la probabilité d’en être aussi loin dans une classe ordinaire ; en dessous de ${number(alpha, 10)}, le profil ` +
    "est dit atypique. La corrélation r va de −1 à 1 ; près de 0, les clics renseignent peu sur les notes.",
};
