import type { ScoreFigures } from "../../analysis/contacts/scores.ts";
import type { Messages } from "../catalogue.ts";
import { daysDative, format, inQuotes, plural } from "./format.ts";

const { number, percent, shortDate, longDate } = format;

export const checkEnrolment = (edited: string | null): string =>
  edited ? ` Die Einschreibung wurde am ${shortDate(edited)} geändert: Prüfen Sie, ob sie gesperrt ist.` : "";

export const rarelyIn = (days: number): string =>
  `Selten da: in den letzten vier Vorlesungswochen an ${daysDative(days)} in Moodle`;

const inClass = (classMean: number): string => `(Kurs: ${percent(classMean)})`;
const dueOn = (due: string | null): string => (due ? ` (fällig am ${shortDate(due)})` : "");

const named = (titles?: string[]): string => (titles ? ` (${inQuotes(titles)})` : "");

function against({ scores, assignments, notLatest, mean, classMean, restsOn }: ScoreFigures): string {
  const [latest, many] = assignments ? ["in der letzten Aufgabe", "Aufgaben"] : ["im letzten Test", "Tests"];
  const where = scores === 1 ? latest : `in den letzten ${number(scores)} ${many}`;
  const which = notLatest ? `in ${inQuotes(restsOn ?? [])}` : where + named(restsOn);
  return `${percent(mean)} ${which} ${inClass(classMean)}`;
}

/** "die letzten 3" or "2 der letzten 3". */
const ofTheLast = (count: number, last: number): string =>
  count === last ? `die letzten ${number(last)}` : `${number(count)} der letzten ${number(last)}`;

export const leftUnfinished = (titles: string[], begun: number): string =>
  `Hat ${inQuotes(titles)} nicht abgegeben, obwohl ${number(begun)} davon begonnen wurden.`;

export const reasons: Messages["findings"]["reasons"] = {
  "never-seen": ({ since, sinceEnrolling, classShare, enrolmentEdited }) =>
    `Nie im Kurs: keine Aktivität seit ${sinceEnrolling ? "der Einschreibung" : "Beginn der Logdaten"} am ${shortDate(since)}, während ${percent(classShare)} der anderen schon da waren.${checkEnrolment(enrolmentEdited)}`,
  silent: ({ days, lastSeen, atLeast, until, longAgo, classShare, enrolmentEdited }) => {
    const date = longAgo ? longDate : shortDate;
    if (atLeast)
      return `Mindestens seit dem ${date(lastSeen)} inaktiv: Für die Tage davor fehlen Logdaten.${checkEnrolment(enrolmentEdited)}`;
    const span = until ? `Bis zum ${date(until)} ${plural(days, "Tag", "Tage")} lang` : `Seit ${daysDative(days)}`;
    return `${span} inaktiv: zuletzt am ${date(lastSeen)} in Moodle; ${percent(classShare)} des Kurses waren seitdem da.${checkEnrolment(enrolmentEdited)}`;
  },
  "not-handed-in": ({ titles, due, turnout, owed, set }) => {
    const inAll = owed > titles.length ? ` Insgesamt fehlen ${number(owed)} von ${number(set)} Aufgaben.` : "";
    if (titles.length > 1) return `Hat ${inQuotes(titles)} nicht abgegeben.${inAll}`;
    return `Hat ${inQuotes(titles)}${dueOn(due)} nicht abgegeben, anders als ${percent(turnout)} des Kurses.${inAll}`;
  },
  "draft-only": ({ titles, due }) =>
    titles.length > 1
      ? `Hat ${inQuotes(titles)} als Entwürfe gespeichert und muss noch auf „Aufgabe abgeben“ klicken.`
      : `Hat ${inQuotes(titles)}${dueOn(due)} als Entwurf gespeichert und muss noch auf „Aufgabe abgeben“ klicken.`,
  absent: ({ run, absent, ofLast, lastPresent, skipsExcused }) => {
    const aside = skipsExcused ? " Entschuldigte Fehlzeiten sind nicht mitgezählt." : "";
    if (!lastPresent) return `Hat in allen ${number(run)} erfassten Sitzungen gefehlt.${aside}`;
    const which = run >= absent ? `den letzten ${number(run)}` : `${number(absent)} der letzten ${number(ofLast)}`;
    return `Hat in ${which} Sitzungen gefehlt und war zuletzt am ${shortDate(lastPresent)} anwesend.${aside}`;
  },
  "below-pass": ({ titles, latest }) =>
    latest
      ? `Hat ${inQuotes(titles)} nicht bestanden: ${titles.length > 1 ? "zuletzt " : ""}${percent(latest.score)} bei einer Bestehensgrenze von ${percent(latest.pass)}.`
      : `Hat ${inQuotes(titles)} nicht bestanden.`,
  "often-late": ({ titles, ofLast, days }) =>
    `Hat ${ofTheLast(titles.length, ofLast)} Aufgaben verspätet abgegeben (${inQuotes(titles)}), zuletzt ${plural(days, "Tag", "Tage")} nach der Frist.`,
  "rarely-in": ({ days, usualDays }) => `${rarelyIn(days)} (Kursmitte: ${number(usualDays)}).`,
  "missed-quizzes": ({ titles, ofLast, turnout, missed, due, typed, isPartial, begun }) => {
    if (begun) return leftUnfinished(titles, begun);
    const names = inQuotes(titles);
    const inAll = missed > titles.length ? ` Insgesamt fehlen ${number(missed)} von ${number(due)} Tests.` : "";
    if (titles.length === 1) return `Hat ${names} versäumt; ${percent(turnout)} des Kurses haben teilgenommen.${inAll}`;
    if (missed === due && !typed && !isPartial)
      return `Hat ${due === 2 ? "beide" : `alle ${number(due)}`} bisherigen Tests versäumt.`;
    return `Hat ${ofTheLast(titles.length, ofLast)} Tests versäumt (${names}).${inAll}`;
  },
  "low-scores": (figures) =>
    figures.overall
      ? `Schwache Ergebnisse: ${percent(figures.mean)} in ${plural(figures.scores, "Leistung", "Leistungen")}${named(figures.restsOn)} ${inClass(figures.classMean)}.`
      : `Schwache Ergebnisse: ${against(figures)}.`,
  "reading-low-scores": (figures) => `Öffnet mehr Material als die meisten, erreicht aber nur ${against(figures)}.`,
  "falling-scores": (figures) =>
    `Nachlassende Ergebnisse: von ${percent(figures.earlierMean)} früher im Semester auf ${against(figures)}.`,
  "qiii-run": ({ scores, mean, classMean, besideLowScores, restsOn }) => {
    const means = besideLowScores ? "" : `, im Schnitt ${percent(mean)} ${inClass(classMean)}`;
    return `In den letzten ${number(scores)} bearbeiteten Tests bei Klicks und Punkten unter dem Kursniveau${named(restsOn)}${means}.`;
  },
};

export const caveats: Messages["findings"]["caveats"] = {
  "no-scores": () =>
    "Die Datenlage ist dünn: Es gibt noch keine Ergebnisse, und Aktivität allein sagt wenig darüber, wer Schwierigkeiten haben wird.",
  "few-quizzes": ({ quizzes }) =>
    `Die Datenlage ist dünn: Erst ${plural(quizzes, "Leistung ist", "Leistungen sind")} bewertet, und ein schlechter Tag fällt stark ins Gewicht.`,
  "undated-scores": () =>
    "Einige Ergebnisse haben kein Datum und zeigen daher keinen Verlauf. Wer ihretwegen auf der Liste steht, kann jede Woche als neu erscheinen.",
  "short-log": () => "Die Logdaten umfassen weniger als zwei Wochen.",
  "small-class": () => "Der Kurs ist klein, Vergleiche sind daher nur grob.",
  "term-ended": ({ on }) => `Das Semester endete am ${longDate(on)}. Inaktivität danach zählt nicht.`,
  "class-away": ({ since }) =>
    `Die meisten sind seit dem ${longDate(since)} nicht mehr da, wie in den Ferien oder nach Semesterende. Inaktivität seitdem zählt nicht.`,
  holiday: ({ from, to }) =>
    `Vom ${shortDate(from)} bis zum ${shortDate(to)} waren die meisten nicht da, wie in den Ferien. Diese Tage zählen nicht als Inaktivität.`,
};
