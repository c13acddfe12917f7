import type { Messages } from "../catalogue.ts";
import { CLASS_CENTRES } from "./terms.ts";

export const browser: Messages["browser"] = {
  showMore: "Weitere {step} von {left} anzeigen",
  showRest: "Rest anzeigen ({left})",
  noMatch: "Hier gibt es keinen Treffer.",
  matches: { one: "{count} Person gefunden.", other: "{count} Studierende gefunden." },
  onlyGroup: "Diese Seite ist auf {group} eingeschränkt.",
  onlySearch: "Diese Seite ist auf die Suche „{search}“ eingeschränkt.",
  stillWholeClass: "Überschrift, Diagramme und Kurswerte sind nicht gefiltert.",
  oldLog: { other: "Die Logdaten reichen vom {from} bis zum {to} und sind damit {count} Tage alt." },
  scatter: "{quiz}: Klicks und Punkte. Dieselben Zahlen stehen unten in der Tabelle der Abweichungen.",
  deviations: "Abweichungen",
  clicksDeviation: "Abweichung Klicks",
  scoreDeviation: "Abweichung Punkte",
  t2Both: "T² beide",
  outOf: "Von",
  close: "Schließen",
  classCentre: CLASS_CENTRES,
  clicksByWeek: "Klicks pro Woche: {clicks}",
  againstClass: "Ergebnisse im Vergleich zum Kurs",
};
