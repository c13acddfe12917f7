import type { Messages } from "../catalogue.ts";

export const charts: Messages["charts"] = {
  day: "Tag",
  hour: "Uhrzeit",
  inClass: "In der Sitzung",
  atHome: "Zu Hause",
  centreLine: "{centre} {value}",
  titles: {
    heatMap: "Quadranten im Semesterverlauf",
    tookFinal: "Nur Studierende mit einem Ergebnis in der Abschlussprüfung",
    shares: "Der Kurs nach Quadranten",
    days: "Klicks pro Tag",
    hours: "Klicks nach Wochentag und Uhrzeit",
  },
  shares: {
    title: "Der Kurs nach Quadranten.",
    caption:
      "Jeder Balken umfasst alle, die dort ein Ergebnis haben. Wächst der rote Sockel, liegen mehr Studierende bei Klicks und Punkten zurück.",
  },
  days: { title: "Klicks pro Tag.", caption: "Spitzen sind Sitzungen und Fristen, flache Abschnitte sind Pausen." },
  hours: {
    title: "Klicks nach Wochentag und Uhrzeit.",
    caption: "Je kräftiger die Farbe, desto mehr ist los und desto eher wird eine Nachricht gesehen.",
  },
  weeks: {
    title: "Klicks pro Woche.",
    caption:
      "Die Balken zeigen diese Person, die gestrichelte Linie die Kursmitte. Die letzte Woche kann unvollständig sein.",
  },
};
