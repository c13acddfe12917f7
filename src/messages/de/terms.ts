import type { Messages } from "../catalogue.ts";

/** Each kind of column in the cases that the sentences need. */
export const NOUNS = {
  quiz: { one: "Test", many: "Tests", aDative: "einem Test", missed: "ein versäumter Test" },
  assignment: { one: "Aufgabe", many: "Aufgaben", aDative: "einer Aufgabe", missed: "eine versäumte Aufgabe" },
  assessment: { one: "Leistung", many: "Leistungen", aDative: "einer Leistung", missed: "eine versäumte Leistung" },
};

/** Both are masculine. */
export const CLASS_CENTRES = { mean: "Kursdurchschnitt", median: "Kursmedian" };

export const terms: Messages["terms"] = {
  student: "Name",
  term: "Semester",
  column: { quiz: "Test", assignment: "Aufgabe", assessment: "Leistung" },
  columns: { quiz: "Tests", assignment: "Aufgaben", assessment: "Leistungen" },
  work: {
    assignments: "Aufgaben",
    assignment: "Aufgabe",
    state: "Status",
    deadline: "Frist",
    handedIn: "Abgegeben",
  },
  attendance: "Anwesenheit",
  clicks: "Klicks",
  score: "Punkte",
  quadrant: "Quadrant",
  centres: { mean: "Mittel", median: "Median" },
  quadrants: {
    QI: "mehr Klicks, mehr Punkte",
    QII: "weniger Klicks, mehr Punkte",
    QIII: "weniger Klicks und Punkte",
    QIV: "mehr Klicks, weniger Punkte",
  },
  signs: {
    "never-qi": "nie in beidem vorn",
    "left-qi": "nicht mehr in beidem vorn",
    "low-run": "dreimal in Folge schwächer",
    "many-absences": "viele versäumt",
  },
  statuses: {
    scored: "Klicks unbekannt",
    unmarked: "noch nicht bewertet",
    unfinished: "nicht beendet",
    absent: "versäumt",
    pending: "steht noch aus",
    excused: "entschuldigt",
    "not enrolled": "nicht eingeschrieben",
    unknown: "keine Daten",
  },
};
