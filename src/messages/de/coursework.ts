import type { Messages } from "../catalogue.ts";
import { format, plural } from "./format.ts";

const { number, shortDate } = format;

function moment(iso: string): string {
  const time = iso.slice(11, 16);
  return time === "23:59" ? shortDate(iso) : `${shortDate(iso)}, ${time}`;
}

export const coursework: Messages["coursework"] = {
  title: "Wer was abgegeben hat",
  label: "Abgegebene Aufgaben",
  lead: "Es gilt die jeweils eigene Frist. Oben steht, bei wem am meisten fehlt.",
  states: {
    "on time": "pünktlich",
    "handed in": "abgegeben",
    late: "verspätet",
    missing: "fehlt",
    draft: "nur Entwurf",
    "not due": "nicht fällig",
    "more time": "verlängert",
    excused: "entschuldigt",
    "not enrolled": "nicht eingeschrieben",
    unknown: "unbekannt",
  },
  moment,
  due: (due) => `fällig ${shortDate(due)}`,
  about: (due) => `ca. ${shortDate(due)}`,
  noDeadline: "keine Frist bekannt",
  inferred:
    "Keine Datei nennt diese Frist; sie ist aus den Abgaben abgeleitet. Legen Sie eine Kurssicherung dazu oder " +
    "tragen Sie die Frist in classheat.yaml unter `assignments` ein.",
  ownDeadline: (due) => `eigene Frist ${shortDate(due)}`,
  hadMoreTime: "Frist verlängert",
  begun: "Entwurf gespeichert",
  dueSoon: "In den nächsten sieben Tagen fällig",
  dueOn: ({ name, due }) => `${name}, fällig am ${moment(due)}`,
  notStarted: (count) => `${number(count)} noch nicht begonnen`,
  started: (count) => `${number(count)} begonnen, aber nicht fertig`,
  dueLine({ name, due, begun }, notStarted) {
    const names = notStarted.length ? ` (${format.list(notStarted, 5)})` : "";
    const started = begun.length ? `, ${plural(begun.length, "hat", "haben")} begonnen, aber nicht abgeschlossen` : "";
    return `${name} ist fällig am ${moment(due)}: ${plural(notStarted.length, "hat", "haben")} noch nicht begonnen${names}${started}.`;
  },
};

export const attendance: Messages["attendance"] = {
  title: "Wer zu den Sitzungen kommt",
  label: "Anwesenheit",
  lead: "Oben steht, wer am häufigsten fehlt. Entschuldigtes Fehlen und Sitzungen ohne Eintrag werden niemandem angelastet.",
  marks: { present: "anwesend", late: "verspätet", excused: "entschuldigt", absent: "abwesend" },
  heads: { present: "Anwesend", late: "Verspätet", excused: "Entschuldigt", absent: "Abwesend" },
  latest: (classes) => (classes === 1 ? "Letzte Sitzung" : `Letzte ${number(classes)} Sitzungen`),
  summary: ({ present, late, excused, absent }) =>
    `${number(present)}-mal anwesend, ${number(late)}-mal verspätet, ${number(excused)}-mal entschuldigt ` +
    `und ${number(absent)}-mal abwesend.`,
};
