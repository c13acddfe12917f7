import type { Messages } from "../catalogue.ts";
import { format, plural } from "./format.ts";

export const batch: Messages["batch"] = {
  headline: (courses, failed) =>
    failed
      ? `Für ${format.number(failed)} von ${plural(courses, "Kurs", "Kursen")} konnte kein Bericht erstellt werden.`
      : `${plural(courses, "Kurs", "Kurse")} ausgewertet.`,
  title: "Alle Kurse",
  kicker: "Sammelbericht",
  courses: "Kurse",
  flaggedMeans:
    "„Gelistet“ zählt die Studierenden mit einem Anlass zur Nachfrage, etwa Inaktivität, fehlenden Abgaben oder schwachen Ergebnissen. „Neu“ sind die, die eine Woche zuvor nicht gelistet waren.",
  staleMeans:
    "„Veraltet“ heißt: Der Kurs wurde diesmal nicht gefunden oder ließ sich nicht auswerten. Zahlen und Link stammen aus dem letzten erfolgreichen Bericht.",
  statuses: { ok: "Erstellt", stale: "Veraltet", failed: "Fehler" },
  warnings: (count) => plural(count, "Warnung", "Warnungen"),
  old: "Alt",
  course: "Kurs",
  status: "Status",
  age: "Log-Alter in Tagen",
  logEnds: "Log-Ende",
  students: "Studierende",
  logRows: "Logzeilen",
  flagged: "Gelistet",
  newlyFlagged: "Neu",
};
