import type { AttendanceNotices } from "../../../core/notices/attendance.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { quoted } from "../../../core/text.ts";
import { format, plural } from "../format.ts";
import { naming } from "./parts.ts";

const SPELL_OUT =
  "Schreiben Sie „anwesend“, „verspätet“, „entschuldigt“ und „abwesend“ aus, oder setzen Sie eine Legende über die Tabelle, etwa „X = anwesend, O = abwesend“.";

export const attendanceNotices: Sentences<AttendanceNotices> = {
  "old-record/attendance": ({ file, madeAt, logTo }) =>
    `${file} stammt vom ${format.longDate(madeAt)}, die Logdaten reichen bis zum ${format.longDate(logTo)}. Spätere Sitzungen fehlen also. Exportieren Sie die Anwesenheit erneut.`,
  "two-marks/attendance": ({ personal }) =>
    `Zwei Listen widersprechen sich darin, ob einige Personen an einem Tag da waren; sie gelten als anwesend. Waren es zwei Termine, ergänzen Sie in Ihrer Liste die Uhrzeit.${naming("Namen", personal)}`,
  "unread-attendance/beside-marks": ({ file }) =>
    `${file} enthält neben Bewertungen offenbar auch Anwesenheiten; diese werden nicht verwendet. Verschieben Sie sie in ein eigenes Blatt oder eine eigene Datei.`,
  "unread-attendance/direction": ({ file }) =>
    `${file}: Es ist nicht sicher, welche Zeichen oder leeren Felder abwesend bedeuten, daher gilt deswegen niemand als abwesend. Setzen Sie eine Legende über die Tabelle, etwa „1 = anwesend, 0 = abwesend“ oder „X = anwesend, leer = abwesend“.`,
  "unread-attendance/hidden": ({ file }) =>
    `${file} ist ein ausgeblendetes Blatt, seine Anwesenheiten werden daher nicht verwendet. Blenden Sie es bei Bedarf ein und speichern Sie die Arbeitsmappe.`,
  "unread-attendance/layout": ({ file }) =>
    `${file} scheint eine Anwesenheitsliste zu sein, wird aber nicht verwendet. Legen Sie eine Zeile pro Person und eine Spalte pro Termin mit dem Datum als Überschrift an, oder die drei Spalten Datum, Name und Status. Tragen Sie für alle anwesend, verspätet, entschuldigt oder abwesend ein.`,
  "unread-attendance/may-be-marks": ({ file }) =>
    `${file}: Die Spalten mit Datum könnten Anwesenheiten oder Bewertungen sein und zählen daher nicht als Anwesenheit. Ist es eine Anwesenheitsliste, schreiben Sie „Anwesenheit“ in den Dateinamen oder in einen Titel über der Tabelle.`,
  "unread-attendance/nobody-present": ({ file }) =>
    `${file}: Nichts darin sagt eindeutig, wer anwesend war, daher zählt die Datei nicht als Anwesenheitsliste. Ein leeres Feld sagt nichts, und X kann beides heißen. ${SPELL_OUT}`,
  "unread-attendance/optional": ({ file }) =>
    `${file} ist nach etwas Freiwilligem oder etwas anderem als Unterricht benannt; niemand gilt deswegen als abwesend. Ist es eine Anwesenheitsliste, nennen Sie sie „Anwesenheit“. Andernfalls tragen Sie sie unter „ignore“ in classheat.yaml ein.`,
  "unread-attendance/signs": ({ file, line, count, personal }) =>
    `${file}:${line}: ${plural(count, "Eintrag ist nicht eindeutig und zählt", "Einträge sind nicht eindeutig und zählen")} weder als anwesend noch als abwesend. ${SPELL_OUT}${naming("Nicht verwendet", personal?.map(quoted), 8)}`,
  "unread-attendance/unrecorded": ({ file, personal }) =>
    `In ${file} steht bei einigen in den letzten Terminen „?“, obwohl die meisten erfasst sind. Das zählt nicht als Fehlzeit. Ist es eine, tragen Sie sie in Moodle ein und exportieren Sie erneut.${naming("Betrifft", personal)}`,
  "unread-attendance/undated": ({ file, personal }) =>
    `${file}: Einige Spalten sehen wie Termine aus, haben aber kein Datum. Sie werden nicht verwendet, sodass Fehlzeiten falsch gezählt sein können. Schreiben Sie das Datum in jede Überschrift.${naming("Nicht verwendet", personal)}`,
  "old-record/register": ({ last, personal }) =>
    `Einige Studierende fehlten bei den letzten erfassten Terminen. Ihre Einträge enden aber spätestens am ${format.longDate(last)}, zu früh, um sie deshalb aufzuführen. Falls es seither Termine gab, tragen Sie sie nach.${naming("Betrifft", personal)}`,
  "two-marks/registers": ({ file, personal }) =>
    `Laut ${file} fehlten einige bei den letzten Terminen, laut einer anderen Liste waren sie in denselben Wochen aber anwesend. Sie werden deshalb nicht aufgeführt. Prüfen Sie, ob sie die Gruppe gewechselt haben.${naming("Betrifft", personal)}`,
  "unread-attendance/part-of-class": ({ count, personal }) =>
    `${plural(count, "Person steht", "Personen stehen")} in keiner aktuellen Anwesenheitsliste, ihre jüngsten Fehlzeiten sind daher unbekannt. Gehört die Liste nur zu einer Gruppe, ergänzen Sie die der anderen oder exportieren Sie sie für alle.${naming("Betrifft", personal)}`,
  "unread-attendance/blanks": ({ file, personal }) =>
    `${file}: Bei einigen Personen sind Felder der letzten Termine leer. Das kann Abwesenheit bedeuten, zählt aber nicht so. Tragen Sie „abwesend“ ein, oder setzen Sie „leer = abwesend“ über die Tabelle.${naming("Betrifft", personal)}`,
};
