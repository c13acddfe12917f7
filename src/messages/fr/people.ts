import type { Messages } from "../catalogue.ts";
import { number, plural } from "./format.ts";

export const people: Messages["people"] = {
  title: "Étudiants, tous cours confondus",
  headline: (students, listed, several) =>
    `${plural(students, "étudiant", "étudiants")} : ${number(listed)} avec un motif de contact, dont ${number(several)} dans plusieurs cours.`,
  listedIn: { several: "Signalés dans plusieurs cours", one: "Signalés dans un cours", none: "Non signalés" },
  coursesListed: "Cours avec signalement",
  never: "jamais",
  folder: "Dossier",
  adviser: "Conseiller",
  advisers: "Conseillers",
  noAdviser: "Sans conseiller",
  failed: (courses) =>
    `Le rapport a échoué pour ${number(courses)} cours : il peut manquer ici des étudiants ou des motifs.`,
  staleMeans:
    "Un cours non actualisé n’a pas pu être traité cette fois : ses données sont celles de son dernier rapport réussi.",
  leftOut: "Non inclus",
  leftOutMeans:
    "Les cours sous pseudonymes ne sont jamais rapprochés des cours nominatifs : certains ne figurent donc pas ici.",
  sheets: {
    students: "Une ligne par étudiant, en commençant par ceux qui sont signalés dans le plus de cours.",
    reasons: "Une ligne par étudiant et par cours, avec les motifs, la dernière visite et le dernier contact.",
  },
};
