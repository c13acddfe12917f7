import type { Messages } from "../catalogue.ts";
import { format, plural } from "./format.ts";

export const people: Messages["people"] = {
  title: "Studierende über alle Kurse",
  headline: (students, listed, several) =>
    `${plural(students, "Person", "Studierende")}: ${format.number(listed)} mit Anlass zur Nachfrage, davon ${format.number(several)} in mehreren Kursen.`,
  listedIn: { several: "In mehreren Kursen gelistet", one: "In einem Kurs gelistet", none: "Nicht gelistet" },
  coursesListed: "Kurse mit Anlass",
  never: "nie",
  folder: "Ordner",
  adviser: "Beratung",
  advisers: "Beratende",
  noAdviser: "Ohne Beratung",
  failed: (courses) =>
    `Für ${plural(courses, "Kurs", "Kurse")} konnte kein Bericht erstellt werden. Daher können hier Studierende oder Anlässe fehlen.`,
  staleMeans:
    "Ein veralteter Kurs ließ sich diesmal nicht auswerten. Die Angaben stammen aus dem letzten erfolgreichen Bericht.",
  leftOut: "Nicht enthalten",
  leftOutMeans: "Kurse mit Pseudonymen werden nie mit Kursen mit Namen verknüpft. Daher fehlen hier einige.",
  sheets: {
    students: "Eine Zeile je Person. Wer in den meisten Kursen gelistet ist, steht oben.",
    reasons: "Eine Zeile je Person und Kurs, mit Anlässen, letztem Besuch und letztem Kontakt.",
  },
};
