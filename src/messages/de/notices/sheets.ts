import type { Sentences } from "../../../core/notices/parts.ts";
import type { SheetNotices } from "../../../core/notices/sheets.ts";
import { format, plural } from "../format.ts";
import { NAME_IT, notUsed } from "./marks.ts";
import { naming } from "./parts.ts";

const { longDate } = format;

export const sheetNotices: Sentences<SheetNotices> = {
  "dated-ahead": ({ file, date, asOf, personal }) =>
    `${file}: Ein Test hat Ergebnisse vom ${longDate(date)}, nach dem Berichtsdatum ${longDate(asOf)}. Sie zählen daher noch nicht. Ist das Datum falsch, korrigieren Sie es. Ist es schon vorbei, fügen Sie neuere Downloads hinzu.${naming("Test", personal)}`,
  "still-to-mark/zeros": ({ file, count, personal }) =>
    `${file}: Eine ganze Gruppe hat in einem Test nur Nullen. ${plural(count, "Person gilt", "Studierende gelten")} daher als noch nicht bewertet.${naming("Test", personal)}`,
  "still-to-mark": ({ file, count, personal }) =>
    `${file}: Ein Test ist für eine ganze Gruppe oder eine Folge von Zeilen leer oder 0. ${plural(count, "Person gilt", "Studierende gelten")} daher als noch nicht bewertet. Tragen Sie ABS ein, wenn jemand den Test versäumt hat.${naming("Test", personal)}`,
  "unread-column/added": ({ file, personal }) =>
    `${file}: Einige Spalten, die diesem Download hinzugefügt wurden, werden nicht verwendet. Überschreiben Sie Noten etwa mit „Test 1 /20“, eine Sitzung mit ihrem Datum und den letzten Tag einer Entschuldigung mit „Excused until“. Führen Sie alles andere in einer eigenen Datei.${notUsed(personal)}`,
  "unread-column/dates": ({ file, personal }) =>
    `${file}: Einige Tests enthalten Datumsangaben statt Bewertungen und zählen daher nicht. Excel macht aus 8/10 den 8. Oktober. Tragen Sie nur die Punkte ein und schreiben Sie die Höchstpunktzahl in die Überschrift, etwa „Test 1 /10“.${notUsed(personal)}`,
  "unread-column/extra": ({ file, personal }) =>
    `${file}: Bonusaufgaben und freiwillige Leistungen zählen nicht, ebenso wenig eine Nachprüfung, die nicht nach ihrem Test benannt ist, etwa „Test 2 Nachprüfung“. Soll eine davon zählen, ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/scales": ({ file, personal }) =>
    `${file}: Teile der Klasse haben einen Test offenbar mit verschiedenen Höchstpunktzahlen geschrieben, daher zählt er nicht. Geben Sie jeder Fassung eine eigene Spalte oder Datei, mit der Höchstpunktzahl in der Überschrift, etwa „Test 1 /20“.${notUsed(personal)}`,
  "unread-column/long-ago": ({ file, personal }) =>
    `${file}: Einige Tests liegen Monate vor Beginn der Logdaten und zählen daher nicht. Gehört einer zu diesem Kurs, korrigieren Sie sein Datum oder ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/other-run": ({ file, personal }) =>
    `${file}: Einige Spalten sind nach einem früheren Jahr oder einem anderen Kurs benannt und zählen daher nicht. Gehört eine zu diesem Kurs, schreiben Sie ihr Datum in die Überschrift oder ${NAME_IT}.${notUsed(personal)}`,
  "date-order/slip": ({ file, typed, meant }) =>
    `${file}: Eine Spalte vom ${longDate(typed)} passt nicht zu den Daten daneben und wird als ${longDate(meant)} gelesen. Korrigieren Sie das Datum oder, falls es stimmt, die Reihenfolge der Spalten.`,
};
