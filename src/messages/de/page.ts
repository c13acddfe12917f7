import { PRODUCT } from "../../core/product.ts";
import type { Messages } from "../catalogue.ts";
import { format, plural, students, studentsHave } from "./format.ts";
import { NOUNS } from "./terms.ts";

export const page: Messages["page"] = {
  reportFor: (asOf) => `Bericht vom ${format.longDate(asOf)}`,
  quizCount: (count, kind) => `${plural(count, NOUNS[kind].one, NOUNS[kind].many)}.`,
  logRuns: (from, to) => `Die Logdaten reichen vom ${format.longDate(from)} bis zum ${format.longDate(to)}.`,
  pseudonyms: "Die Namen sind Pseudonyme.",
  personalData: "Diese Seite enthält personenbezogene Daten.",
  warnings: (count) => `${plural(count, "Warnung", "Warnungen")} zu den Dateien`,
  footer: `Mit ${PRODUCT} auf Ihrem eigenen Computer erstellt. Diese Seite lädt nichts nach und sendet nichts.`,
  sections: "Abschnitte",
  links: {
    contacts: "Kontakt",
    "heat-map": "Heatmap",
    coursework: "Abgaben",
    attendance: "Anwesenheit",
    quizzes: "Im Detail",
    questions: "Wiederholen",
    materials: "Materialien",
    activity: "Aktivität",
  },
  search: "Person suchen",
  group: "Gruppe",
  allGroups: "Alle Gruppen",
  sort: "Sortieren",
  usualOrder: "Standard",
  orders: {
    name: "Nach Name",
    concern: "Am dringendsten",
    qiii: "Oft rot oder versäumt",
    score: "Wenigste Punkte",
    seen: "Am längsten inaktiv",
    clicks: "Wenigste Klicks",
  },
  notYetSeen: {
    title: "Bisher nie im Kurs",
    count: (count) => `${plural(count, "Person war", "Studierende waren")} laut Logdaten noch nie im Kurs.`,
    tooSoon: "Es ist noch zu früh, jemanden deshalb auf die Liste zu setzen.",
    names: (names) => `Bisher nie im Kurs, für die Liste ist es aber noch zu früh: ${format.list(names)}.`,
  },
  takingPart: {
    wrote: (count) => `${studentsHave(count)} im Wiki oder in den Foren geschrieben.`,
    onlyRead: (count) => `${studentsHave(count)} nur gelesen.`,
    neither: (count) => `${studentsHave(count)} weder geschrieben noch gelesen.`,
  },
  students,
};
