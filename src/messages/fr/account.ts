import type { KnownFacts } from "../../analysis/result.ts";
import type { Messages } from "../catalogue.ts";
import { form, format, longDate, number, plural, rowCount, studentCount } from "./format.ts";

type Stated = KnownFacts["facts"][number];

const moment = (value: Stated["value"]): string => `${longDate(String(value))} à ${String(value).slice(11, 16)}`;
const METHODS: Record<string, string> = {
  average: "la moyenne des tentatives compte",
  highest: "la meilleure tentative compte",
  first: "la première tentative compte",
  last: "la dernière tentative compte",
};

const statements: Record<Stated["name"], (value: Stated["value"]) => string> = {
  maximum: (value) => `sur ${number(Number(value), 5)}`,
  deadline: (value) => `pour le ${moment(value)}`,
  windowStart: (value) => `les clics comptent à partir du ${moment(value)}`,
  windowEnd: (value) => `les clics comptent jusqu’au ${moment(value)}`,
  selfPaced: () => "chacun à son rythme",
  pass: (value) => `note pour passer : ${number(Number(value), 5)}`,
  method: (value) => METHODS[String(value)] ?? `méthode d’évaluation : ${value}`,
  hidden: () => "caché pour les étudiants",
  team: () => "remis en groupe",
  optional: () => "tout le monde n’a pas à le remettre sur Moodle",
};

const sources: Record<Stated["source"], string> = {
  setting: "d’après les paramètres",
  moodle: "d’après Moodle",
  sheet: "d’après votre tableau",
  log: "d’après le journal",
  inferred: "par déduction",
};

export const account: Messages["account"] = {
  title: "Ce qui a été lu",
  summary: (files) =>
    `${plural(files, "fichier", "fichiers")}, le décompte de toutes les lignes et ce qui a été déduit`,
  kinds: {
    log: "journal du cours",
    quiz: "rapport de test",
    statistics: "statistiques de test",
    scores: "tableau de notes",
    participants: "liste des participants",
    contacted: "registre des contacts",
    attendance: "feuille de présence",
    forum: "export de forum",
    gradebook: "carnet de notes",
    backup: "sauvegarde du cours",
    facts: "données du cours",
    extensions: "prolongations",
    remarks: "remarques",
    tutors: "tuteurs",
    completion: "rapport d’achèvement",
  },
  files: "Fichiers",
  filesRead: "Fichiers lus",
  file: "Fichier",
  takenFor: "Lu comme",
  rows: "Lignes",
  people: "Personnes",
  notes: "Remarques",
  skipped: "Non lus",
  inferred: "Déductions",
  known: "Ce que l’on sait des travaux notés",
  stated: ({ name, value, source }) => `${statements[name](value)} (${sources[source]})`,
  ownDeadlines: (count) => `${plural(count, "étudiant a", "étudiants ont")} une échéance individuelle`,
  moreTime: (count) => `${plural(count, "étudiant a", "étudiants ont")} une prolongation, sans date précisée`,
  rowsAndPeople: "Lignes et personnes",
  logRows: "Lignes du journal",
  count: "Nombre",
  read: "Lues",
  counted: "Comptées comme clics",
  leftOut: (reason) => `Écartées : ${reason}`,
  facts: (facts) => facts.join(" ; "),
  rowCount,
  peopleCount: (count) => plural(count, "personne", "personnes"),
  span: (first, last) => `du ${longDate(first)} au ${longDate(last)}`,
  materialViews: (count) => plural(count, "consultation de ressource", "consultations de ressources"),
  gradedColumns: (count) => plural(count, "colonne de notes", "colonnes de notes"),
  unreadable: (count, lines) =>
    `${plural(count, "ligne illisible", "lignes illisibles")} (${form(lines.length, "ligne", "lignes")} ${format.series(lines)})`,
  matching: ({ students, matched, neverSeen, unmatched, staff, others }) =>
    `${studentCount(students)} : ${plural(matched, "retrouvé", "retrouvés")} dans le journal, ${number(neverSeen)} sans aucune ligne et ` +
    `${number(unmatched)} sans correspondance. Le journal compte aussi ${plural(staff, "membre", "membres")} du personnel et ${plural(others, "autre personne", "autres personnes")}.`,
};
