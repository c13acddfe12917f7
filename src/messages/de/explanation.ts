import type { Signals } from "../../analysis/contacts/risk.ts";
import { MOST_LATENESS } from "../../analysis/contacts/thresholds.ts";
import { at } from "../../core/collections.ts";
import { DAY } from "../../core/time.ts";
import type { Messages } from "../catalogue.ts";
import { daysDative, format, inQuotes, plural, quote } from "./format.ts";

type Words = Messages["findings"]["explanation"];

const { number, percent, shortDate, longDate } = format;

const verdicts: Words["verdicts"] = {
  excused: "Laut Kontaktprotokoll entschuldigt.",
  "ranking-disagrees":
    "Es gibt nur ein schwaches Warnzeichen. Damit kommt nur auf die Liste, wer auch zum am stärksten gefährdeten " +
    "Fünftel des Kurses gehört.",
  "no-reason": "Weder Besuche noch Abgaben, Ergebnisse oder Anwesenheit geben genug Anlass zur Nachfrage.",
  left: "Nimmt nicht mehr am Kurs teil.",
};

const sources = {
  setting: "laut Ihren Einstellungen",
  moodle: "laut Moodle",
  sheet: "laut Ihrer Tabelle",
  log: "laut Logdaten",
};

const whyNotSilent = {
  "too-short": "ohne Ferien und andere Pausen bleibt davon weniger als eine Woche",
  "class-quiet": "auch viele andere waren seitdem nicht da",
  "doing-well": "die letzten Ergebnisse sind gut, daher zählt das erst nach zwei Vorlesungswochen",
  completed: "laut Moodle ist der Kurs abgeschlossen",
};

const whyNotMissed = {
  "not-enrolled": "Die Einschreibung kam dafür zu spät",
  "excused-then": "Die Person war zu der Zeit entschuldigt",
  "not-theirs": "Es war offenbar nicht für diese Person gedacht",
  "not-due": "Für diese Person läuft die Frist noch",
  "due-after-files": "Die Frist endete erst nach dem Herunterladen der Dateien",
  "outside-log": "Die Abgabe kann an einem Tag erfolgt sein, für den Logdaten fehlen",
  "enrolment-unknown": "Die Einschreibung kann nach der Frist erfolgt sein",
  "more-time": "Die Frist wurde verlängert, und keine Datei sagt, bis wann",
  "team-unknown": "Vielleicht hat ein anderes Gruppenmitglied abgegeben",
  "class-still-working": "Die Frist ist unbekannt, und der Kurs arbeitet noch daran",
};

const allowances: Words["allowances"] = {
  quiet: ({ days, codes }) => `Seit ${daysDative(days)} nicht im Kurs, aber ${whyNotSilent[codes.why]}.`,
  "not-seen-yet": () => "Kommt in den Logdaten nicht vor, doch das ist bisher kein Anlass zur Nachfrage.",
  "gaps-too-few": ({ titles }) =>
    `Hat ${inQuotes(titles)} nicht bearbeitet, doch für einen Anlass ist das zu wenig oder zu lange her.`,
  unfinished: ({ title }) => `Hat ${quote(title)} begonnen, aber nie abgegeben. Das gilt nicht als versäumt.`,
  "latest-score-good": () =>
    "Die letzten Ergebnisse sind schwach, doch das neueste erreicht mindestens den Kursdurchschnitt.",
  "not-missed": ({ title, due, codes }) =>
    `${quote(title)} gilt nicht als versäumt: ${due ? `Für diese Person gilt der ${shortDate(due)} als Frist` : whyNotMissed[codes.why]}.`,
  "few-handed-in": ({ title }) =>
    `${quote(title)} ist nicht abgegeben, fehlt aber bei so vielen, dass die Abgabe freiwillig sein könnte.`,
};

const fact: Words["fact"] = ({ code, title, time, source }) => {
  if (time === null)
    return "Keine Datei nennt das Datum der Einschreibung, daher wird eine Teilnahme von Anfang an angenommen.";
  const date = longDate(time);
  const work = `„${title}“`;
  if (code === "class-deadline" && source === "inferred")
    return `Keine Datei nennt eine Frist für ${work}. Ersatzweise gilt der ${date}, abgeleitet aus den Abgaben im Kurs.`;
  const what = {
    enrolled: `Eingeschrieben am ${date}`,
    left:
      source === "inferred"
        ? `Fehlt im neuesten Bewertungsexport und gilt daher spätestens seit dem ${date} als abgemeldet`
        : `Abgemeldet oder gesperrt am ${date}`,
    deadline: `Die eigene Frist für ${work} ist der ${date}`,
    "more-time": `Am ${date} wurde die Frist für ${work} verlängert`,
    "class-deadline": `${work} war am ${date} fällig`,
  };
  return source === "inferred" ? `${what[code]}.` : `${what[code]} (${sources[source]}).`;
};

const fifthOf = (share: number): number => Math.min(4, Math.floor(share * 5));

const OVERALL = [
  "Insgesamt im am stärksten gefährdeten Fünftel des Kurses.",
  "Insgesamt stärker gefährdet als die meisten, aber nicht im am stärksten gefährdeten Fünftel.",
  "Insgesamt im Mittelfeld des Kurses.",
  "Insgesamt weniger gefährdet als die meisten.",
  "Insgesamt im am wenigsten gefährdeten Fünftel des Kurses.",
];
const HIGHER = [
  "einer der niedrigsten Werte",
  "weniger als die meisten",
  "Mittelfeld",
  "mehr als die meisten",
  "einer der höchsten Werte",
];
const SOONER = [
  "unter den Spätesten",
  "später als die meisten",
  "Mittelfeld",
  "früher als die meisten",
  "unter den Pünktlichsten",
];

function lateness(days: number): string {
  const most = MOST_LATENESS / DAY;
  if (days === 0) return "Gibt nicht später ab als üblich";
  if (days === most) return `Keine eigene Abgabe kam innerhalb von ${daysDative(most)} nach dem üblichen Zeitpunkt`;
  const average = days < 1 ? "weniger als einen Tag" : plural(Math.round(days), "Tag", "Tage");
  return `Gibt im Schnitt ${average} später ab als üblich, wenn frühe Abgaben mit 0 und fehlende mit ${daysDative(most)} zählen`;
}

const visits = (days: number): string =>
  days ? `War zuletzt an etwa ${number(days, 0)} von 28 Tagen in Moodle` : "War in letzter Zeit nicht in Moodle";

const ranking: Words["ranking"] = ({ place, signals, ranks }) => {
  const line = (signal: keyof Signals, say: (value: number) => string, fifths = HIGHER): string[] => {
    const [value, rank] = [signals[signal], ranks[signal]];
    return value === null || rank === null ? [] : [`${say(value)}: ${at(fifths, fifthOf(rank))} im Kurs.`];
  };
  const lines = [
    ...line("meanScore", (score) => `Der Durchschnitt liegt bei ${percent(score)}, wenn nicht Erledigtes als 0 zählt`),
    ...line(
      "latestScore",
      (score) =>
        `Das letzte Ergebnis liegt bei ${percent(score)}${score ? "" : ", oder die Leistung wurde nicht erbracht"}`,
    ),
    ...line("activeDays", visits),
    ...line("lateness", lateness, SOONER),
  ];
  return lines.length ? [at(OVERALL, fifthOf(place)), ...lines] : [];
};

export const explanation: Words = {
  verdicts,
  setAside: (reason) => `Vermerkt, reicht aber nicht für die Liste: ${reason}`,
  allowances,
  fact,
  ranking,
  withoutTeamMarks: "Bewertungen für Gruppenarbeiten zählen hier nicht mit, da sie keine Einzelleistung sind.",
};
