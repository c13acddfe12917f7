import type { KnownFacts } from "../../analysis/result.ts";
import type { Messages } from "../catalogue.ts";
import { format, plural, students, studentsHave } from "./format.ts";
import { lineList } from "./notices/parts.ts";

type Stated = KnownFacts["facts"][number];

const moment = (value: Stated["value"]): string => `${format.longDate(String(value))}, ${String(value).slice(11, 16)}`;
const points = (value: Stated["value"]): string =>
  typeof value === "number" ? format.number(value, 2) : String(value);

const METHODS: Record<string, string> = {
  average: "der Durchschnitt der Versuche zählt",
  highest: "der beste Versuch zählt",
  first: "der erste Versuch zählt",
  last: "der letzte Versuch zählt",
};

const statements: Record<Stated["name"], (value: Stated["value"]) => string> = {
  maximum: (value) => `Höchstpunktzahl ${points(value)}`,
  deadline: (value) => `fällig am ${moment(value)}`,
  windowStart: (value) => `Klicks zählen ab ${moment(value)}`,
  windowEnd: (value) => `Klicks zählen bis ${moment(value)}`,
  selfPaced: () => "ohne festen Termin",
  pass: (value) => `Bestehensgrenze ${points(value)}`,
  method: (value) => METHODS[String(value)] ?? `Bewertungsmethode ${value}`,
  hidden: () => "für Studierende verborgen",
  team: () => "Gruppenabgabe",
  optional: () => "nicht alle müssen in Moodle abgeben",
};

const sources: Record<Stated["source"], string> = {
  setting: "laut Einstellungen",
  moodle: "laut Moodle",
  sheet: "laut Ihrer Tabelle",
  log: "laut Logdaten",
  inferred: "abgeleitet",
};

export const account: Messages["account"] = {
  title: "Was eingelesen wurde",
  summary: (files) => `${plural(files, "Datei", "Dateien")}, der Verbleib jeder Zeile und was abgeleitet wurde`,
  kinds: {
    log: "Logdaten des Kurses",
    quiz: "Testbericht",
    statistics: "Teststatistik",
    scores: "Punkteliste",
    participants: "Teilnahmeliste",
    contacted: "Kontaktprotokoll",
    attendance: "Anwesenheitsliste",
    forum: "Forumsexport",
    completion: "Abschlussbericht",
    gradebook: "Bewertungsexport",
    backup: "Kurssicherung",
    facts: "Kursangaben aus Moodle",
    extensions: "Liste der Fristverlängerungen",
    remarks: "Liste mit Bemerkungen",
    tutors: "Tutorentabelle",
  },
  files: "Dateien",
  filesRead: "Eingelesene Dateien",
  file: "Datei",
  takenFor: "Erkannt als",
  rows: "Zeilen",
  people: "Personen",
  notes: "Hinweise",
  skipped: "Übersprungen",
  inferred: "Abgeleitet",
  known: "Was über die bewerteten Leistungen bekannt ist",
  stated: ({ name, value, source }) => `${statements[name](value)} (${sources[source]})`,
  ownDeadlines: (count) => `${studentsHave(count)} eine eigene Frist`,
  moreTime: (count) => `${studentsHave(count)} eine Verlängerung ohne Datum`,
  rowsAndPeople: "Zeilen und Personen",
  logRows: "Zeilen der Logdaten",
  count: "Anzahl",
  read: "Eingelesen",
  counted: "Als Klicks gezählt",
  leftOut: (reason) => `Nicht gezählt: ${reason}`,
  facts: (facts) => facts.join("; "),
  rowCount: (count) => plural(count, "Zeile", "Zeilen"),
  peopleCount: (count) => plural(count, "Person", "Personen"),
  span: (first, last) => `${format.longDate(first)} bis ${format.longDate(last)}`,
  materialViews: (count) => plural(count, "Materialaufruf", "Materialaufrufe"),
  gradedColumns: (count) => plural(count, "Bewertungsspalte", "Bewertungsspalten"),
  unreadable: (count, lines) =>
    `${plural(count, "unlesbare Zeile", "unlesbare Zeilen")} (${lineList(lines, Infinity)})`,
  matching: ({ students: all, matched, neverSeen, unmatched, staff, others }) =>
    `${students(all)}: ${format.number(matched)} in den Logdaten gefunden, ${format.number(neverSeen)} dort ohne Eintrag, ` +
    `${format.number(unmatched)} nicht zugeordnet. Die Logdaten nennen außerdem ` +
    `${plural(staff, "Mitglied", "Mitglieder")} des Lehrteams und ${plural(others, "weitere Person", "weitere Personen")}.`,
};
