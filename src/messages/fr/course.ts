import type { Messages } from "../catalogue.ts";
import { format, list, number, percent, plural } from "./format.ts";
import { terms } from "./terms.ts";

export const materials: Messages["materials"] = {
  title: "Est-ce le cours qui est en cause ?",
  skipped: (skipped, all) =>
    `La majorité de la classe a ignoré ${plural(skipped, "ressource", "ressources")} sur ${number(all)}, ` +
    "ce qui en dit peut-être plus sur les ressources que sur les étudiants.",
  noneSkipped: "Aucune ressource n’a été ignorée par la majorité de la classe.",
  fewest: "Les plus récentes mises à part, voici celles que le moins d’étudiants ont ouvertes.",
  noneOpened: "Le journal ne montre aucune ouverture de ressource par un étudiant.",
  leastOpened: "Ressources les moins ouvertes",
  all: (count) => `Toutes les ressources (${number(count)})`,
  allLabel: "Toutes les ressources",
  material: "Ressource",
  openedBy: "Ouverte par",
  itsQuiz: (kind) => terms.column[kind],
  openedBefore: "Ouverte avant",
  scoreIfOpened: "Note si ouverte",
  scoreIfNot: "Note sinon",
  meanScore: (score) => percent(score / 100),
  association:
    "Un écart entre les deux notes est une association, pas un effet : ceux qui ouvrent plus de ressources diffèrent aussi " +
    "par ailleurs. Les notes ne sont affichées qu’avec au moins cinq étudiants de chaque côté.",
  alsoUsed: (others) =>
    `Les étudiants utilisent aussi : ${list(others.map(({ label, views }) => `${label} (${plural(views, "consultation", "consultations")})`))}.`,
  howToCount: (type) => `Pour compter ces consultations comme des clics, ajoutez \`--materials default,${type}\`.`,
};

export const activity: Messages["activity"] = {
  title: "Quand la classe travaille",
  inClass: (share, timetable) =>
    `${percent(share)} des clics ont lieu pendant les séances (${list(timetable.map(format.slot))}) ; ` +
    "le reste vient du travail personnel.",
  byStudent: "Clics de chaque étudiant par semaine",
};

export const participation: Messages["participation"] = {
  title: "Qui participe",
  wroteMost: "Ont le plus écrit",
  neither: "N’ont ni lu ni écrit",
  network:
    "`classheat network`, sur le même dossier, montre qui échange avec qui, et qui pourrait intégrer les personnes isolées.",
};
