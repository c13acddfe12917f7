import type { Messages } from "../catalogue.ts";
import { format, plural } from "./format.ts";
import { NOUNS } from "./terms.ts";

const { number, percent, list } = format;

export const materials: Messages["materials"] = {
  title: "Liegt es am Kurs?",
  skipped: (skipped, all) =>
    `Die meisten haben ${number(skipped)} von ${plural(all, "Material", "Materialien")} nicht geöffnet. ` +
    "Das sagt vielleicht mehr über das Material als über einzelne Studierende.",
  noneSkipped: "Kein Material wurde von der Mehrheit ausgelassen.",
  fewest: "Von den neuesten abgesehen, haben diese Materialien die wenigsten erreicht.",
  noneOpened: "Laut Logdaten hat niemand von den Studierenden ein Material geöffnet.",
  leastOpened: "Am seltensten geöffnete Materialien",
  all: (count) => `Alle Materialien (${number(count)})`,
  allLabel: "Alle Materialien",
  material: "Material",
  openedBy: "Geöffnet von",
  itsQuiz: (kind) => `${NOUNS[kind].one} dazu`,
  openedBefore: "Vorher geöffnet",
  scoreIfOpened: "Ergebnis mit",
  scoreIfNot: "Ergebnis ohne",
  meanScore: (score) => percent(score / 100),
  association:
    "Ein Unterschied zwischen den Ergebnissen mit und ohne Öffnen ist ein Zusammenhang, keine Wirkung: Wer mehr " +
    "öffnet, unterscheidet sich auch sonst. Ergebnisse erscheinen nur, wenn beide Seiten mindestens fünf Studierende umfassen.",
  alsoUsed: (others) =>
    `Die Studierenden nutzen außerdem: ${list(others.map(({ label, views }) => `${label} (${plural(views, "Aufruf", "Aufrufe")})`))}.`,
  howToCount: (type) => `Mit \`--materials default,${type}\` zählen auch solche Aufrufe als Klicks.`,
};

export const activity: Messages["activity"] = {
  title: "Wann der Kurs arbeitet",
  inClass: (share, timetable) =>
    `${percent(share)} der Klicks fallen in die Sitzungen (${list(timetable.map(format.slot))}), ` +
    "der Rest ins Selbststudium.",
  byStudent: "Klicks pro Person und Woche",
};

export const participation: Messages["participation"] = {
  title: "Wer sich beteiligt",
  wroteMost: "Am meisten geschrieben",
  neither: "Weder geschrieben noch gelesen",
  network: "`classheat network` zeigt für denselben Ordner, wer wen erreicht und wer Außenstehende einbinden könnte.",
};
