import type { Messages } from "../catalogue.ts";
import { form, list, number, plural, shortDate } from "./format.ts";

const moment = (iso: string): string =>
  iso.slice(11, 16) === "23:59" ? shortDate(iso) : `${shortDate(iso)} à ${iso.slice(11, 16)}`;

export const notStarted = (count: number): string => plural(count, "n’a pas commencé", "n’ont pas commencé");
const started = (count: number): string => `${plural(count, "a", "ont")} commencé sans terminer`;

export const coursework: Messages["coursework"] = {
  title: "Qui a remis quoi",
  label: "Devoirs remis",
  lead: "L’échéance retenue est celle de chaque étudiant. Ceux à qui il manque le plus de devoirs viennent en premier.",
  states: {
    "on time": "à temps",
    "handed in": "remis",
    late: "en retard",
    missing: "non remis",
    draft: "brouillon",
    "not due": "à venir",
    "more time": "prolongation",
    excused: "dispense",
    "not enrolled": "hors inscription",
    unknown: "inconnu",
  },
  moment,
  due: (due) => `pour le ${shortDate(due)}`,
  about: (due) => `vers le ${shortDate(due)}`,
  noDeadline: "échéance inconnue",
  inferred:
    "Aucun fichier ne donne cette échéance : elle est déduite des travaux remis. Ajoutez une sauvegarde du cours, ou " +
    "indiquez-la sous `assignments` dans classheat.yaml.",
  ownDeadline: (due) => `échéance individuelle le ${shortDate(due)}`,
  hadMoreTime: "prolongation accordée",
  begun: "brouillon enregistré",
  dueSoon: "Échéances de la semaine à venir",
  dueOn: ({ name, due }) => `${name}, pour le ${moment(due)}`,
  notStarted,
  started,
  dueLine({ name, due, begun }, waiting) {
    const names = waiting.length ? ` (${list(waiting, 5)})` : "";
    const first = waiting.length ? notStarted(waiting.length) : "tout le monde a commencé";
    return `${name}, pour le ${moment(due)} : ${first}${names}${begun.length ? `, et ${started(begun.length)}` : ""}.`;
  },
};

export const attendance: Messages["attendance"] = {
  title: "Qui vient en cours",
  label: "Présence",
  lead: "Les absences les plus nombreuses d’abord. Une absence excusée ne pénalise personne, pas plus qu’une séance non renseignée.",
  marks: { present: "présence", late: "retard", excused: "absence excusée", absent: "absence" },
  heads: { present: "Présences", late: "Retards", excused: "Excusées", absent: "Absences" },
  latest: (classes) => form(classes, "Dernière séance", `${number(classes)} dernières séances`),
  summary: ({ present, late, excused, absent }) =>
    `${list([
      plural(present, "présence", "présences"),
      plural(late, "retard", "retards"),
      plural(excused, "absence excusée", "absences excusées"),
      plural(absent, "absence non excusée", "absences non excusées"),
    ])}.`,
};
