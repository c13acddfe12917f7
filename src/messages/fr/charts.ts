import type { Messages } from "../catalogue.ts";

export const charts: Messages["charts"] = {
  day: "Jour",
  hour: "Heure de la journée",
  inClass: "En cours",
  atHome: "Hors cours",
  centreLine: "{centre} {value}",
  titles: {
    heatMap: "Quadrants au fil du semestre",
    tookFinal: "Uniquement les étudiants notés à l’examen final",
    shares: "Répartition de la classe par quadrant",
    days: "Clics par jour",
    hours: "Clics par heure de la semaine",
  },
  shares: {
    title: "Répartition de la classe par quadrant.",
    caption:
      "Chaque barre réunit tous ceux qui ont une note ; si la base rouge grandit, ils sont plus nombreux à être en retrait sur les deux plans.",
  },
  days: {
    title: "Clics par jour.",
    caption: "Les pics correspondent aux séances et aux échéances, les creux aux congés.",
  },
  hours: {
    title: "Clics par heure de la semaine.",
    caption: "Plus la couleur est soutenue, plus il y a d’activité, et plus un message a de chances d’être vu.",
  },
  weeks: {
    title: "Clics par semaine.",
    caption:
      "Les barres représentent cette personne, et les pointillés la médiane de la classe. La dernière semaine peut être incomplète.",
  },
};
