import { PRODUCT } from "../../core/product.ts";
import type { Messages } from "../catalogue.ts";
import { list, longDate, plural, studentCount } from "./format.ts";
import { NOUNS } from "./terms.ts";

export const page: Messages["page"] = {
  reportFor: (asOf) => `Rapport du ${longDate(asOf)}`,
  quizCount: (count, kind) => `${plural(count, NOUNS[kind].one, NOUNS[kind].many)}.`,
  logRuns: (from, to) => `Le journal va du ${longDate(from)} au ${longDate(to)}.`,
  pseudonyms: "Les noms sont des pseudonymes.",
  personalData: "Cette page contient des données personnelles.",
  warnings: (count) => `${plural(count, "avertissement", "avertissements")} sur les fichiers`,
  footer: `Page créée par ${PRODUCT} sur votre ordinateur. Elle ne charge rien et n’envoie rien.`,
  sections: "Sections",
  links: {
    contacts: "À contacter",
    "heat-map": "Carte",
    coursework: "Devoirs",
    attendance: "Présence",
    quizzes: "En détail",
    questions: "À revoir",
    materials: "Ressources",
    activity: "Activité",
  },
  search: "Chercher un nom",
  group: "Groupe",
  allGroups: "Tous les groupes",
  sort: "Trier les étudiants",
  usualOrder: "Ordre habituel",
  orders: {
    name: "Par nom",
    concern: "Cas préoccupants",
    qiii: "Cases rouges ou vides",
    score: "Note la plus basse",
    seen: "Plus long silence",
    clicks: "Le moins de clics",
  },
  notYetSeen: {
    title: "Aucune visite à ce jour",
    count: (count) => `D’après le journal, ${plural(count, "étudiant n’a", "étudiants n’ont")} jamais ouvert le cours.`,
    tooSoon: "Il est trop tôt pour en faire un motif de contact.",
    names: (names) =>
      `Aucune visite à ce jour, mais il est trop tôt pour en faire un motif de contact : ${list(names)}.`,
  },
  takingPart: {
    wrote: (count) => `Dans le wiki et les forums, ${plural(count, "étudiant a", "étudiants ont")} écrit.`,
    onlyRead: (count) => `${plural(count, "étudiant a", "étudiants ont")} seulement lu.`,
    neither: (count) => `${plural(count, "étudiant n’a", "étudiants n’ont")} ni lu ni écrit.`,
  },
  students: studentCount,
};
