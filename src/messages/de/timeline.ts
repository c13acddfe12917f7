import type { StudyTime } from "../../analysis/study-time.ts";
import { LONGEST_PAUSE } from "../../analysis/study-time.ts";
import { MINUTE } from "../../core/time.ts";
import type { Messages } from "../catalogue.ts";
import { format, plural, quote } from "./format.ts";

function timeIn({ minutes, sittings }: StudyTime): string {
  const time =
    minutes < 120 ? plural(minutes, "Minute", "Minuten") : plural(Math.round(minutes / 60), "Stunde", "Stunden");
  return `etwa ${time} in ${plural(sittings, "Lernphase", "Lernphasen")}`;
}

const progress = (state: string): string => (state === "begun" ? "wurde begonnen" : "wurde noch nicht begonnen");

export const timeline: Messages["timeline"] = {
  listed: "Warum auf der Liste",
  notListed: "Warum nicht auf der Liste",
  recovered: "Stand vor einer Woche auf der Liste und ist wieder auf Kurs.",
  allowances: "Nicht als Anlass gewertet",
  ranking: "Stand im Kurs",
  known: "Aus Ihren Dateien bekannt",
  inferred: "Abgeleitet",
  activity: "In Moodle",
  studyTime: "Geschätzte Lernzeit",
  studiedSoFar: (time) => `Bisher: ${timeIn(time)}.`,
  studiedLately: (time) => `In den letzten 28 Tagen: ${time.sittings ? timeIn(time) : "keine"}.`,
  studyTimeMeans:
    `Eine Lernphase reicht von der ersten bis zur letzten Aktion im Kurs; eine Pause von über ${format.number(LONGEST_PAUSE / MINUTE)} ` +
    "Minuten beendet sie. Arbeit außerhalb von Moodle bleibt unsichtbar, daher ist die Lernzeit nie ein Anlass zur Nachfrage.",
  dateline: ({ name, asOf }) => `${name}, Stand ${format.longDate(asOf)}.`,
  place: ({ place, change }) =>
    `Platz ${format.number(place)} auf der Liste, ${change === "new" ? "neu in dieser Woche" : "schon vor einer Woche dabei"}.`,
  weeks: "Klicks pro Woche",
  outOf: "Von",
  other: "Außerdem im Bericht",
  openQuiz({ name, state, score }) {
    if (score !== null) return `${quote(name)} läuft noch; erreichte Punktzahl: ${format.number(score, 2)}.`;
    return `${quote(name)} läuft noch und ${progress(state)}.`;
  },
  dueSoon: ({ name, state }) => `${quote(name)} ist innerhalb einer Woche fällig und ${progress(state)}.`,
  participation: ({ written, read }) =>
    `In Wikis und Foren: ${plural(written, "Beitrag oder Änderung", "Beiträge oder Änderungen")} und ${plural(read, "Aufruf", "Aufrufe")}.`,
  outlier: (directions) => `Fällt über das Semester auf: ${format.series(directions)}.`,
};
