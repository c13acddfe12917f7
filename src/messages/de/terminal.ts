import type { Messages } from "../catalogue.ts";
import { form, format, plural } from "./format.ts";
import { correlationText } from "./heat-map.ts";
import { NOUNS } from "./terms.ts";

const { list } = format;

export const terminal: Messages["terminal"] = {
  asOf: (asOf) => `Stand: ${format.longDate(asOf)}.`,
  new: "neu",
  open: (page) => `Öffnen Sie ${page} im Browser. Die Tabellen liegen daneben.`,
  notOpened: (page) => `Es ließ sich kein Browser starten. Öffnen Sie ${page} bitte selbst.`,
  warning: "Warnung:",
  more: (count) =>
    `Auch bei ${form(count, "einer weiteren Person", `${format.number(count)} weiteren Studierenden`)} gibt es einen Anlass: Öffnen Sie die Berichtsseite oder erhöhen Sie --top.`,
  recovered: (names) => `Wieder auf Kurs: ${list(names)}.`,
  excused: (names) => `Entschuldigt: ${list(names)}.`,
  openQuiz(quiz, finished, notStarted) {
    const names = notStarted.length ? ` (${list(notStarted, 5)})` : "";
    return `${quiz} läuft noch: ${plural(finished, "ist", "sind")} fertig, ${plural(notStarted.length, "hat", "haben")} noch nicht begonnen${names}.`;
  },
  onlyOnPage(students, columns) {
    const parts = [
      students && plural(students, "weitere Person", "weitere Studierende"),
      columns && plural(columns, "frühere Spalte", "frühere Spalten"),
    ];
    return `Die Berichtsseite zeigt ${list(parts.filter((part) => typeof part === "string"))}.`;
  },
  heatMap: (count, kind) =>
    `Heatmap: ${plural(count, NOUNS[kind].one, NOUNS[kind].many)}; oben, wer am häufigsten rot ist oder versäumt hat`,
  termAlone: "Heatmap: das Semester insgesamt",
  term: "Sem.",
  blank: (kind) => `Ein leeres Feld ist ${NOUNS[kind].missed}.`,
  correlation: (correlation) => `Zusammenhang von Klicks und Punkten im Semester: ${correlationText(correlation)}.`,
  weeks: "Klicks pro Woche, die am wenigsten Aktiven zuerst",
  needScores: "Für Quadranten fehlen Ergebnisse: Legen Sie den Bewertungsexport oder Testberichte dazu.",
  noScoresYet: "Klicks und Punkte werden verglichen, sobald ein Test oder eine Aufgabe bewertet ist.",
  skipped: "Materialien, die die meisten ausgelassen haben",
  skippedMaterial: ({ name, reach }) => `${name} (von ${format.percent(reach)} geöffnet)`,
};
