import type { CourseNotices } from "../../../core/notices/course.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { form, format, plural, quote, studentsHave } from "../format.ts";
import { naming } from "./parts.ts";

const { list, longDate, number } = format;

const DOWNLOAD_AGAIN = "Laden Sie sie mit „Alle Teilnehmer/innen“ und „Alle Tage“ erneut herunter.";

const didYouMean = (choices: string[]): string =>
  choices.length ? ` Meinten Sie ${choices.map(quote).join(" oder ")}?` : "";

export const courseNotices: Sentences<CourseNotices> = {
  "older-copy": ({ file, newer }) =>
    `${file} wird nicht verwendet: ${newer} ist eine neuere Fassung (Einstellung: ignore).`,
  "older-copy/quiz": ({ file, newer }) =>
    `${file} wird nicht verwendet: Die Testversuche stammen aus ${newer} (Einstellung: ignore).`,
  "older-copy/questions": ({ file, newer }) =>
    `${file} wird nur für die Testfragen verwendet. Die Versuche stammen aus ${newer} (Einstellung: ignore).`,
  "unused-statistics": ({ file }) =>
    `${file} wird nicht verwendet, weil kein vorhandener Testbericht dazu passt. Laden Sie ihn im Test unter Ergebnisse > Bewertung herunter.`,
  "older-copy/in-part": ({ file, newer }) =>
    `${file} wird nur für das verwendet, was in der neueren Fassung ${newer} fehlt (Einstellung: ignore).`,
  practice: ({ titles }) =>
    `Laut Titel freiwillig oder zum Üben und daher nie ein Grund zur Kontaktaufnahme: ${list(titles, 6)} (Einstellung: quizzes).`,
  "copies/resit": ({ titles: [resit, test] }) =>
    `${resit} gilt als weiterer Termin für ${test}; es zählt die bessere Bewertung (Einstellung: quizzes).`,
  copies: ({ titles }) =>
    `${list(titles)} gelten als Varianten derselben Leistung, da sie jeweils von anderen Studierenden bearbeitet wurden.`,
  "materials/taught-in": ({ titles }) =>
    `Die Studierenden öffnen ${list(titles)} häufiger als Dateien und Textseiten, daher zählt auch das als Klick (Einstellung: materials).`,
  "old-record": ({ file, madeAt, logTo }) =>
    `${file} stammt vom ${longDate(madeAt)}, die Logdaten reichen bis zum ${longDate(logTo)}. Falls Sie seitdem eine Frist verschoben oder Leistungen ergänzt haben, laden Sie die Datei erneut herunter.`,
  "timezone/deadlines": ({ file, hours }) =>
    `${file}: Die Fristen sind um bis zu ${plural(hours, "Stunde", "Stunden")} unsicher; es gilt der späteste Zeitpunkt (Einstellung: timezone).`,

  "all-zero": ({ titles }) => `Alle haben 0 Punkte für ${list(titles, 6)}. Das gilt als noch nicht bewertet.`,
  "stale-gradebook": ({ downloaded, titles }) =>
    `Der Bewertungsexport stammt vom ${longDate(downloaded)}. Ihm fehlen die neuesten Ergebnisse für ${list(titles, 6)}, sodass diese nicht zählen. Exportieren Sie die Bewertungen erneut.`,
  "older-copy/differs": ({ file, newer, title, count }) =>
    `${file}: Bei ${title} ${form(count, "weicht", "weichen")} ${plural(count, "Ergebnis", "Ergebnisse")} von der verwendeten Datei ${newer} ab. Korrigieren Sie sie oder entfernen Sie sie, falls sie eine alte Kopie ist.`,
  "two-marks": ({ file, other, title, count }) =>
    `${file} und ${other} nennen bei ${title} für ${plural(count, "Person", "Personen")} verschiedene Ergebnisse. Das höhere zählt. Ist das falsch, korrigieren Sie die Tabelle.`,
  "unused-setting/assessments": ({ kind }) =>
    `--assessments: Zu ${quote(kind)} enthalten diese Dateien nichts. Legen Sie den Bewertungsexport oder die Punkteliste dazu.`,
  "unused-setting/quizzes": ({ personal }) =>
    `Ein Eintrag unter quizzes oder assignments passt zu keiner bewerteten Leistung${personal ? `: ${quote(personal.typed)}.${didYouMean(personal.nearest)}` : "."}`,
  assessments: ({ titles }) =>
    `Für die Liste verwendet, aber nicht in der Heatmap: ${list(titles)} (Einstellung: assessments).`,
  "final-not-ended": ({ title }) =>
    `${title} ist noch nicht beendet oder bewertet, daher verwendet die Semesterspalte den Durchschnitt der Tests.`,
  "no-scores": ({ titles }) =>
    `Die Logdaten zeigen Tests, zu denen keine Datei Ergebnisse enthält: ${list(titles, 6)}. Legen Sie deren Testberichte oder einen neuen Bewertungsexport dazu.`,
  open: ({ titles }) =>
    `Gilt als noch offen, da weniger als die Hälfte des Kurses fertig ist: ${list(titles, 6)} (Einstellung: quizzes).`,
  quiz: ({ title, files, end, selfPaced, maximum }) => {
    const inferred = [
      end !== null && `endete am ${longDate(end)} um ${end.slice(11, 16)} Uhr`,
      selfPaced && "hat keinen festen Termin",
      maximum !== null && `hat als Höchstpunktzahl vermutlich das beste Ergebnis, ${number(maximum, 2)}`,
    ].filter((part) => part !== false);
    return `${title} ${list(inferred)}${files.length ? `; Ergebnisse aus ${list(files)}` : ""} (Einstellung: quizzes).`;
  },
  "quiz/maxima": ({ titles }) =>
    `Für ${list(titles, 6)} gilt das beste Ergebnis als Höchstpunktzahl (Einstellung: quizzes).`,
  "scores-missing": ({ title, count }) =>
    `${title}: ${studentsHave(count)} noch kein Ergebnis. Holen Sie die Bewertung nach oder legen Sie, falls schon bewertet, die Ergebnisse aller erneut dazu.`,
  "scores-missing/blanks": ({ titles, personal }) =>
    `Einigen Studierenden fehlen Bewertungen in ${list(titles, 6)}. Keine Datei zeigt, ob sie die Leistung erbracht haben; sie stehen daher nicht deswegen auf der Liste. Prüfen Sie das, oder tragen Sie für Versäumtes 0 ein.${naming("Namen", personal)}`,
  undated: ({ titles }) => `Ohne Datum und daher nur in der Semesterspalte: ${list(titles, 6)} (Einstellung: quizzes).`,
  "window-not-covered": ({ title, coverage, clicksKnown }) =>
    `${title}: Die Logdaten decken ${format.percent(coverage)} des Zeitraums ab, die Klickzahlen sind daher ${clicksKnown ? "zu niedrig" : "unbekannt"}. Laden Sie die Logdaten mit „Alle Tage“ herunter.`,
  "shrunken-log": ({ events, before }) =>
    `Die Logdaten enthalten ${plural(events, "Ereignis", "Ereignisse")}, beim letzten Bericht waren es ${number(before)}. ${DOWNLOAD_AGAIN}`,
  "stale-log/before-last-report": ({ logTo, before }) =>
    `Die Logdaten enden am ${longDate(logTo)}, beim letzten Bericht reichten sie aber bis zum ${longDate(before)}. ${DOWNLOAD_AGAIN}`,
  "stale-log/before-report": ({ logTo }) =>
    `Die Logdaten enden am ${longDate(logTo)}, vor dem Datum des Berichts. Für die Tage dazwischen gilt niemand als inaktiv. Laden Sie die Logdaten erneut herunter.`,
  "stale-log/before-scores": ({ logTo, scoresTo }) =>
    `Die Logdaten enden am ${longDate(logTo)}, die Ergebnisse reichen aber bis zum ${longDate(scoresTo)}. Der Bericht trägt das Datum der Logdaten, ohne die späteren Tests. Laden Sie die Logdaten erneut herunter.`,
  "stale-log/unchanged": ({ logTo }) =>
    `Die Logdaten enden wie schon beim letzten Bericht am ${longDate(logTo)}. ${DOWNLOAD_AGAIN}`,
  timetable: ({ slots }) =>
    `Vermutliche Sitzungszeiten, nach den Spitzen in den Logdaten: ${list(slots.map(format.slot))} (Einstellung: timetable).`,
  "copies/alternative": ({ titles: [other, usual] }) =>
    `Wer ${other} bearbeitet hat, aber nicht ${usual}, hat das eine wohl anstelle des anderen erledigt.`,
  "stale-gradebook/marked-since": ({ downloaded, personal }) =>
    `Der Bewertungsexport stammt vom ${longDate(downloaded)}. Danach wurden Arbeiten wiederholt oder bewertet. Sie zählen erst, wenn Sie die Bewertungen erneut exportieren.${naming("Betrifft", personal)}`,
  "old-record/edited": ({ file, titles }) =>
    `Die Einstellungen von ${list(titles, 6)} wurden nach dem Erstellen von ${file} geändert. Die Frist kann verschoben sein und wird nicht verwendet. Laden Sie die Datei erneut herunter.`,
  "old-record/passed": ({ titles }) =>
    `Fast alle haben ${list(titles, 6)} erst nach der Frist in Moodle erledigt. Sie gilt daher als veraltet und wird nicht verwendet. Korrigieren Sie sie in Moodle und laden Sie erneut herunter, oder geben Sie "due" in classheat.yaml an.`,
  "stale-gradebook/typed-since": ({ downloaded, personal }) =>
    `Der Bewertungsexport stammt vom ${longDate(downloaded)}. Laut den Logdaten wurden danach Bewertungen eingetragen, die der Liste fehlen. Exportieren Sie die Bewertungen erneut.${naming("Betrifft", personal)}`,
  "stale-log/before-work": ({ logTo, personal }) =>
    `Die Logdaten, und damit der Bericht, enden am ${longDate(logTo)}. Laut anderen Dateien haben einige der Aufgeführten seither etwas abgegeben oder waren anwesend. Laden Sie die Logdaten erneut herunter, bevor Sie ihnen schreiben.${naming("Betrifft", personal)}`,
  "undated/missed": ({ titles, personal }) =>
    `Einige Studierende haben ${list(titles, 6)} versäumt und stehen nicht deswegen auf der Liste: Ohne Datum kann das lange her sein. Tragen Sie jedes Datum in die Spaltenüberschrift ein, etwa „Test 1 (2026-10-07)“.${naming("Namen", personal)}`,
};
