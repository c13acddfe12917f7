import type { DateEvidence, FileNotices } from "../../../core/notices/files.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { format, plural, quote } from "../format.ts";
import { detail, lineList } from "./parts.ts";

const ORDERS = { dmy: "der Tag", mdy: "der Monat", ymd: "das Jahr" };
const DATE_EVIDENCE: Record<DateEvidence, string> = {
  setting: "--date-order",
  values: "den Werten",
  name: "dem Datum im Dateinamen",
  log: "den Logdaten",
  rows: "der Reihenfolge der Zeilen",
  language: "der Sprache",
};
const FILTERS = {
  person: "Person",
  group: "Gruppe",
  activity: "Aktivität",
  events: "Auswahl von Aktionen, Quellen oder Ereignissen",
};

const UNFILTERED =
  "Laden Sie die Logdaten erneut herunter und lassen Sie jeden Filter auf „Alle“: Gruppen, Teilnehmer/innen, Tage, Aktivitäten, Aktionen, Quellen und Ereignisse.";
const IGNORE_IT = "tragen Sie sie in classheat.yaml unter ignore ein";

export const fileNotices: Sentences<FileNotices> = {
  "date-order": ({ file, codes }) =>
    `${file}: Im Datum steht ${ORDERS[codes.order]} vorn; das ergibt sich aus ${DATE_EVIDENCE[codes.evidence]} (Einstellung: dateOrder).`,
  "date-order/swapped": ({ file }) =>
    `${file}: Eine Tabellenkalkulation hatte beim Umwandeln Tag und Monat vertauscht. Das wurde rückgängig gemacht.`,
  "date-order/year-first": ({ file }) =>
    `${file}: Eine Tabellenkalkulation hatte den Tag als Jahr gelesen, etwa 2019/10/26 statt 19/10/26. Das wurde rückgängig gemacht.`,
  "date-order/no-year": ({ file }) =>
    `${file}: Den Datumsangaben fehlt das Jahr. Es wird angenommen, dass sie bis zum Datum im Dateinamen reichen.`,
  "course-title": ({ title }) =>
    `Die Logdaten gehören zu einem einzigen Kurs, der dort nicht ${quote(title)} heißt. Der Name dient daher nur als Titel (Einstellung: course).`,
  "other-course": ({ file, course }) =>
    `${file} enthält Studierende dieses Kurses, ist aber nach einem anderen Kurs benannt und wurde nicht verwendet. Gehört die Datei hierher, beginnen Sie ihren Namen wie in Moodle mit ${quote(course)}. Andernfalls ${IGNORE_IT}.`,
  "other-course/only-gradebook": ({ file }) =>
    `${file} enthält die Bewertungen eines anderen Kurses, und weitere gibt es nicht; die Liste kommt daher ohne sie aus. Exportieren Sie die Bewertungen dieses Kurses.`,
  "other-course/year": ({ file }) =>
    `${file} ist nach einem früheren Jahr benannt und wurde nicht verwendet. Gehört die Datei zu diesem Jahr, benennen Sie sie um. Andernfalls ${IGNORE_IT}.`,
  "filtered-log": ({ file }) =>
    `${file} ist offenbar auf bestimmte Personen, Aktivitäten oder Ereignisse gefiltert und wurde nicht verwendet. Der Bericht endet mit den übrigen Logdaten. ${UNFILTERED}`,
  "filtered-log/only": ({ file, codes }) =>
    `${file} ist offenbar auf eine ${FILTERS[codes.filter]} gefiltert und kann daher nicht zeigen, wer inaktiv ist. ${UNFILTERED}`,
  "filtered-log/no-staff": ({ file }) =>
    `${file} enthält keine Aktionen von Lehrenden, wie bei einem Filter auf eine Gruppe oder auf Teilnahme-Ereignisse. Daher bleibt offen, wer lehrt, wer dazukam oder ging und wer mehr Zeit bekam. ${UNFILTERED}`,
  "unread-file": ({ file, personal }) =>
    `${file} ist nicht lesbar und wurde nicht verwendet. Gehört die Datei nicht zu diesem Kurs, ${IGNORE_IT}.${detail(personal)}`,
  "unread-file/zip": ({ file }) =>
    `${file} enthält Downloads, die nicht gelesen wurden. Entpacken Sie die Datei in diesen Ordner und entfernen Sie sie danach.`,
  "unread-file/unfinished": ({ file }) =>
    `${file} wurde nicht vollständig heruntergeladen und daher nicht verwendet. Laden Sie die Datei erneut herunter oder entfernen Sie sie.`,
  "unmatched-ignore": ({ file }) =>
    `In den Einstellungen steht ${file} unter ignore, doch keine Datei heißt so. Korrigieren oder entfernen Sie den Eintrag.`,
  "not-utf8": ({ file }) =>
    `${file} ist nicht in UTF-8 gespeichert, daher sind einige Namen beschädigt. Speichern Sie die Datei als UTF-8 (in Excel „CSV UTF-8“) oder verwenden Sie den unveränderten Download.`,
  "unread-forum": ({ file, personal }) =>
    `${file} ist ein Forumsexport, der sich nicht lesen lässt.${detail(personal)}`,
  "unreadable-rows": ({ file, count, lines, personal }) =>
    `${file}: ${plural(count, "Zeile war", "Zeilen waren")} nicht lesbar (${count > lines.length ? "darunter " : ""}${lineList(lines, 20)}).${detail(personal)}`,
  "late-log": ({ from }) =>
    `Die Logdaten beginnen am ${format.longDate(from)}, doch die Bewertungen zeigen frühere Arbeit. Frühere Besuche, Abgaben und Einschreibungen sind unbekannt; auf der Liste können daher Studierende fehlen. Laden Sie die Logdaten mit „Alle Tage“ herunter und speichern Sie sie nicht mit Excel. Hat die Website ältere Zeilen gelöscht, legen Sie einen früheren Download dazu.`,
  "log-gap": ({ from, to }) =>
    `Vom ${format.longDate(from)} bis zum ${format.longDate(to)} fehlen Logdaten. Laden Sie sie mit „Alle Tage“ erneut herunter.`,
  "shifted-report": ({ file, hoursBehind }) =>
    `${file}: Die Zeiten liegen ${plural(Math.abs(hoursBehind), "Stunde", "Stunden")} ${hoursBehind > 0 ? "früher" : "später"} als in den Logdaten, wie aus einer anderen Zeitzone. Sie wurden angeglichen.`,
  "timezone/proved": ({ file, codes }) =>
    `${file}: Die Versuchszeiten in den Testberichten zeigen, dass die Ortszeit der Zone ${codes.zone} entspricht (Einstellung: timezone).`,
  "timezone/utc": ({ file }) => `${file}: Unix-Zeiten werden in UTC angezeigt (Einstellung: timezone).`,
  "other-course/perhaps": ({ file, course }) =>
    `Jemand steht wegen Noten in ${file} auf der Liste. Der Name der Datei oder des Blatts enthält ein Wort, das in diesem Kurs nicht vorkommt. Gehört sie zu einem anderen Kurs, nennen Sie sie in classheat.yaml unter ignore. Sonst setzen Sie ${course} in diesen Namen.`,
};
