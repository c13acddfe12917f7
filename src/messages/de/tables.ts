import { de as labels } from "../../core/headers/de.ts";
import type { Messages } from "../catalogue.ts";
import { format } from "./format.ts";
import { CLASS_CENTRES, NOUNS, terms } from "./terms.ts";

export const tables: Messages["tables"] = {
  labels,
  scored: "bewertet",
  sheets: {
    contacts: {
      name: "Kontakte",
      about: () =>
        "Alle mit Anlass zur Nachfrage, das Dringendste zuerst, und ob sie schon letzte Woche auf der Liste standen.",
    },
    "heat-map": {
      name: "Heatmap",
      about: (_, kind) =>
        `Der Quadrant jeder Person je ${NOUNS[kind].one} und im ganzen Semester. Oben steht, wer am häufigsten bei Klicks und Punkten zurückliegt. ` +
        `Ein leeres Feld ist ${NOUNS[kind].missed}.`,
    },
    questions: {
      name: "Fragen",
      about: () =>
        "Wie der Kurs bei jeder Testfrage abschnitt. Die Trennschärfe liegt unter 0, wenn hier schlecht abschnitt, " +
        "wer im übrigen Test gut war. Ein leeres Feld heißt, dass die Dateien keine Aussage zulassen.",
    },
    "missed-questions-grid": {
      name: "Falsche Antworten",
      about: () =>
        "Eine Zeile je Person. Unter jedem Test stehen die Fragen, bei denen sie weniger als die Hälfte der Punkte erreicht hat.",
    },
    deviations: {
      name: "Abweichungen",
      about: ({ centre }, kind) =>
        `Eine Zeile je Person und ${NOUNS[kind].one}: Klicks und Punkte, ihr Abstand zum ${CLASS_CENTRES[centre]}, ` +
        "der Quadrant und T² mit p-Wert.",
    },
    outliers: {
      name: "Ausreißer",
      about: ({ alpha }) =>
        `Wer über das Semester auffällt (p unter ${format.number(alpha, 6)}), und wer nie bei Klicks und Punkten zugleich vorn lag und am Ende bei beidem zurückliegt. ` +
        "Aufzufallen ist kein Anlass zur Nachfrage.",
    },
    "weekly-clicks": {
      name: "Klicks pro Woche",
      about: () =>
        "Die Materialklicks jeder Person in jeder Semesterwoche, benannt nach ihrem Montag. Dunkler heißt mehr.",
    },
    materials: {
      name: "Materialien",
      about: () =>
        "Wie viele jedes Material geöffnet haben, und das mittlere Ergebnis in Prozent mit und ohne Öffnen. " +
        "Das ist ein Zusammenhang, keine Ursache.",
    },
    quizzes: {
      name: "Tests",
      about: (_, kind) =>
        `Je ${NOUNS[kind].one}: Zeitraum, Mittelwerte und Standardabweichungen, die Korrelation von Klicks und Punkten ` +
        "und die Zahl der Studierenden in jedem Quadranten.",
    },
    "coursework-grid": {
      name: "Abgabenübersicht",
      about: () =>
        "Wer was abgegeben hat. Oben steht, bei wem am meisten fehlt. „Abgegeben“ lässt offen, ob die Abgabe pünktlich war.",
    },
    coursework: {
      name: "Abgaben",
      about: () =>
        "Eine Zeile je Person und Aufgabe, gemessen an der eigenen Frist. „Fällig“ bleibt leer, wenn keine Datei die Frist nennt.",
    },
    "due-soon": {
      name: "Bald fällig",
      about: () =>
        "Wer noch nicht erledigt hat, was in den nächsten sieben Tagen fällig ist, und wer schon begonnen hat.",
    },
    attendance: {
      name: "Anwesenheit",
      about: () => "Wie oft jede Person anwesend, verspätet, entschuldigt und abwesend war.",
    },
    students: {
      name: "Studierende",
      about: () => "Eine Zeile je Person. Der Schlüssel verbindet die anderen Blätter mit diesem.",
    },
  },
};

export const glossary: Messages["glossary"] = {
  course: ({ name, asOf }) => ["Kurs", `${name}, Stand ${format.longDate(asOf)}.`],
  click: ({ materials }) => [
    "Klick",
    `Der Aufruf eines Materials durch Studierende (${format.series(materials)}). ` +
      "Klicks messen keinen Fleiß: Manche laden einmal herunter und lernen offline.",
  ],
  window: (kind) => [
    "Zeitraum",
    `Die Zeit, deren Klicks zu ${NOUNS[kind].aDative} zählen: seit dem vorigen Termin oder, wenn es keinen festen Termin gibt, ` +
      "die 7 Tage vor dem eigenen Versuch.",
  ],
  quadrant: (quadrant, { centre }) => [
    quadrant,
    `Im Vergleich zum ${CLASS_CENTRES[centre]}: ${terms.quadrants[quadrant]}.`,
  ],
  nearBoundary: () => ["Grenzfall", "Eine Antwort oder ein Klick würde für einen anderen Quadranten genügen."],
  tests: () => [
    "T² und p",
    "Wie weit jemand von der Kursmitte entfernt ist, und wie wahrscheinlich das in einem gewöhnlichen Kurs wäre.",
  ],
  risk: () => [
    "Risiko",
    "Von 0 bis 1: der Platz im Kurs nach Durchschnitt, letztem Ergebnis, aktiven Tagen in letzter Zeit und Verspätung. " +
      "Das ist ein Rang, keine Wahrscheinlichkeit.",
  ],
  warning: (message) => ["Warnung", message],
};

export const workbook: Messages["workbook"] = {
  about: "Erläuterungen",
  term: "Blatt oder Begriff",
  meaning: "Bedeutung",
  yes: "ja",
  no: "nein",
  pageOf: "Seite &P von &N",
};
