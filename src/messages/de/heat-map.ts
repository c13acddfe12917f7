import type { Messages } from "../catalogue.ts";
import { SMALLEST_P } from "../figures.ts";
import type { Column } from "../worded.ts";
import { format } from "./format.ts";
import { CLASS_CENTRES, NOUNS } from "./terms.ts";

export function correlationText(correlation: Column["correlation"]): string {
  if (!correlation) return "Korrelation nicht berechenbar";
  const { r, p } = correlation;
  return `r = ${format.fixed(r)}; p ${p < SMALLEST_P ? `< ${format.fixed(SMALLEST_P, 3)}` : `= ${format.pValue(p)}`}`;
}

const spreadOf = ({ mean, sd }: Column["clicks"]): string =>
  `Mittel ${format.number(mean, 2)}; SD ${format.number(sd, 2)}`;

const NOT_EFFORT = "Manche laden alles auf einmal herunter, lernen aus einem Buch oder arbeiten zu zweit.";

export const heatMap: Messages["heatMap"] = {
  title: (kind) => `Das Semester, ${NOUNS[kind].one} für ${NOUNS[kind].one}`,
  label: "Heatmap",
  lead: (centre, kind) =>
    `Jede Zelle vergleicht die Klicks einer Person vor ${NOUNS[kind].aDative} und die dort erreichten Punkte mit dem ` +
    `${CLASS_CENTRES[centre]}. Achten Sie auf Zeilen, die rot oder leer werden und es bleiben.`,
  legend: {
    missed: "versäumt",
    near: "eine Antwort oder einen Klick von einem anderen Quadranten entfernt",
    unknown: "noch nicht bearbeitet oder bewertet, oder unbekannt",
    exempt: "nicht eingeschrieben oder entschuldigt",
  },
  left: "Abgemeldet",
  signs: "Warnzeichen",
  selfPaced: "Ohne festen Termin: Es zählen die Klicks der 7 Tage vor dem jeweils eigenen Versuch.",
  gaps: "Was sich nicht berechnen ließ",
  notEffort: "Klicks messen keinen Fleiß.",
  caveat: `${NOT_EFFORT} In jedem Kurs ist jede Woche etwa ein Viertel rot, ganz gleich, wie gut er läuft.`,
  methodTitle: "Methode",
  method: (materials, againstFinal, kind) =>
    `Als Klick zählt, wenn Studierende ein Material öffnen (${format.series(materials)}). Je ${NOUNS[kind].one} zählen ` +
    "die Klicks seit dem vorigen Termin. Die letzte Spalte stellt alle Klicks " +
    `${againstFinal ? "dem Ergebnis der Abschlussprüfung" : "dem Durchschnitt der eigenen Ergebnisse in Prozent"} gegenüber. ` +
    "Die Warnzeichen folgen Dobashi, Ho, Fulford und Lin (2019): nie bei Klicks und Punkten zugleich über dem Kurs; " +
    `in den letzten drei ${NOUNS[kind].many} nicht mehr; die letzten drei Male weniger Punkte als der Kurs; ein Viertel der ${NOUNS[kind].many} versäumt.`,
  weekly: {
    title: "Das Semester, Woche für Woche",
    label: "Klicks pro Woche",
    lead:
      "Jede Zelle zeigt die Materialklicks einer Person in der Woche ab dem genannten Montag. " +
      "Achten Sie auf Zeilen, die verblassen, während die anderen weitermachen.",
    caveat: `${NOT_EFFORT} Legen Sie den Bewertungsexport oder Testberichte dazu, um Klicks und Punkte zu vergleichen.`,
    caveatBeforeScores: `${NOT_EFFORT} Klicks und Punkte werden verglichen, sobald ein Test oder eine Aufgabe bewertet ist.`,
  },
};

export const quiz: Messages["quiz"] = {
  title: (kind) => `${NOUNS[kind].many} im Detail`,
  lead: (centre) =>
    `Jede Markierung steht für eine Person, die gestrichelten Linien zeigen den ${CLASS_CENTRES[centre]}. ` +
    "Wer weit von den anderen entfernt liegt, wird mit Namen genannt.",
  scatter: "Klicks und Punkte",
  deviations: "Abweichungen je Person",
  summaries: (kind) => `Mittelwerte, Korrelationen und Verteilung auf die Quadranten für alle ${NOUNS[kind].many}`,
  summariesLabel: "Kennzahlen",
  students: "Studierende",
  meanClicks: "Ø Klicks",
  meanScore: "Ø Punkte",
  sd: "SD",
  spread: ({ clicks, score, maximum }) =>
    `Klicks: ${spreadOf(clicks)}. Punkte: ${spreadOf(score)}; Höchstpunktzahl ${format.number(maximum, 2)}.`,
  spreadWithNoMaximum: ({ clicks, score }) => `Klicks: ${spreadOf(clicks)}. Punkte: ${spreadOf(score)}.`,
  correlation: (correlation) => `Zusammenhang von Klicks und Punkten: ${correlationText(correlation)}.`,
};

export const outliers: Messages["outliers"] = {
  title: "Wer im Semester auffällt",
  label: "Ausreißer",
  lead: (correlation) =>
    "Zuerst alle, die nach oben oder unten weit von den anderen abweichen. Dann alle, die nie bei Klicks und Punkten " +
    "zugleich über dem Kurs lagen und am Ende bei beidem darunter liegen. Beides ist für sich kein Anlass zur " +
    `Nachfrage. Zusammenhang von Klicks und Punkten im ganzen Kurs: ${correlationText(correlation)}.`,
  standsOutFor: "Fällt auf durch",
  missed: "Versäumt",
  tests: { clicks: "T² Klicks (p)", score: "T² Punkte (p)", joint: "T² beide (p)" },
  nobody: "Niemand fällt auf.",
  methodTitle: "Was T² und p bedeuten",
  method: (alpha) =>
    "Hotellings T² misst, wie weit jemand von der Kursmitte entfernt ist, gemessen an der Streuung im Kurs. Das p " +
    "daneben ist die Wahrscheinlichkeit, in einem gewöhnlichen Kurs so weit außen zu liegen; Werte unter " +
    `${format.number(alpha, 6)} gelten als ungewöhnlich. Die Korrelation r reicht von −1 bis 1; nahe 0 sagen Klicks wenig über die Punkte aus.`,
};
