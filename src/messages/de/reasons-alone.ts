import { pick } from "../../core/collections.ts";
import type { Messages } from "../catalogue.ts";
import { daysDative, format, inQuotes } from "./format.ts";
import { checkEnrolment, leftUnfinished, rarelyIn, reasons } from "./reasons.ts";

const { number, percent, longDate } = format;

export const reasonsAlone: Messages["findings"]["reasonsAlone"] = {
  "never-seen": ({ since, enrolmentEdited }) =>
    `Nie im Kurs: keine Aktivität seit dem ${longDate(since)}.${checkEnrolment(enrolmentEdited)}`,
  silent: ({ days, lastSeen, atLeast, enrolmentEdited }) =>
    atLeast
      ? `Mindestens seit dem ${longDate(lastSeen)} inaktiv: Für die Tage davor fehlen Logdaten.${checkEnrolment(enrolmentEdited)}`
      : `Seit ${daysDative(days)} inaktiv: zuletzt am ${longDate(lastSeen)} im Kurs.${checkEnrolment(enrolmentEdited)}`,
  "not-handed-in": ({ titles }) => `Hat ${inQuotes(titles)} nicht abgegeben.`,
  ...pick(reasons, "draft-only", "absent", "below-pass", "often-late"),
  "rarely-in": ({ days }) => `${rarelyIn(days)}.`,
  "missed-quizzes": ({ titles, missed, due, begun }) =>
    begun
      ? leftUnfinished(titles, begun)
      : `Hat ${inQuotes(titles)} versäumt, insgesamt ${number(missed)} von ${number(due)}.`,
  "low-scores": ({ mean }) => `Schwache Ergebnisse: ${percent(mean)}, deutlich unter dem Kursniveau.`,
  "reading-low-scores": ({ mean }) => `Öffnet mehr Material als die meisten, erreicht aber nur ${percent(mean)}.`,
  "falling-scores": ({ earlierMean, mean }) =>
    `Nachlassende Ergebnisse: von ${percent(earlierMean)} früher im Semester auf ${percent(mean)}.`,
  "qiii-run": ({ scores }) =>
    `In den letzten ${number(scores)} bearbeiteten Tests bei Klicks und Punkten unter dem Kursniveau.`,
};

export const classWithheld =
  "Einige Kurswerte fehlen, weil sie Rückschlüsse auf Studierende außerhalb dieser Gruppe zuließen. Wo ein Mittelwert " +
  "fehlt, gelten die Anzahlen für diese Gruppe. Liste und Quadranten vergleichen weiterhin mit dem ganzen Kurs.";
