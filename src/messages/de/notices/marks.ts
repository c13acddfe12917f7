import type { MarkNotices } from "../../../core/notices/marks.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { quoted } from "../../../core/text.ts";
import { format, plural } from "../format.ts";
import { lineList, naming } from "./parts.ts";

export const NAME_IT = "tragen Sie Name und Höchstpunktzahl in classheat.yaml unter quizzes ein";
export const notUsed = (titles: string[] | undefined): string =>
  naming("Nicht verwendet", titles?.map(quoted), Infinity);

const CHECK_IT = "Sie wird so übernommen, bitte prüfen Sie sie.";
const points = (score: number): string => format.number(score, 5);

export const markNotices: Sentences<MarkNotices> = {
  "not-a-student": ({ file, lines }) =>
    `${file}: ${plural(lines.length, "Zeile gilt als Notiz oder Summe", "Zeilen gelten als Notizen oder Summen")} (${lineList(lines)}).`,
  "odd-score/above-maximum": ({ file, line, score, maximum, personal }) =>
    `${file}:${line}: Die Punktzahl ${points(score)} liegt über dem Maximum von ${points(maximum)}. ${CHECK_IT}${naming("Test", personal)}`,
  "odd-score/far-above": ({ file, line, score, next, personal }) =>
    `${file}:${line}: Die Punktzahl ${points(score)} liegt weit über der zweithöchsten (${points(next)}). Sie wird nicht verwendet. Korrigieren Sie sie oder, falls sie stimmt, ${NAME_IT}.${naming("Test", personal)}`,
  "odd-score/percentage": ({ file, lines, personal }) =>
    `${file}: Eine Punktzahl passt nicht zu ihrem Prozentwert (${lineList(lines)}), als wäre eines von beiden geändert worden. Es gilt die Punktzahl; bitte prüfen Sie sie.${naming("Test", personal)}`,
  "rows-above-header": ({ file, count }) =>
    `${file}: Über der Kopfzeile ${plural(count, "Zeile", "Zeilen")} mit Punkten gefunden und nicht gelesen. Falls dort Studierende stehen, verschieben Sie die Kopfzeile ganz nach oben.`,
  "unread-column/no-evidence": ({ file, personal }) =>
    `${file}: Bei einigen Spalten deutet nichts auf Bewertungen hin, daher zählen sie nicht. Soll eine zählen, nennen Sie sie in der Überschrift Test, etwa „Optik Test /20“, oder ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/not-a-mark": ({ file, personal }) =>
    `${file}: Einige Spalten sehen nach Anwesenheit, Umfrageantworten, Anzahlen, Gruppen oder Kennnummern aus und zählen daher nicht. Enthält eine davon Bewertungen, ${NAME_IT}. Andernfalls entfernen Sie die Spalten oder führen Sie eine Datei ohne Bewertungen unter ignore auf.${notUsed(personal)}`,
  "unread-column/one-may-be-best": ({ file, personal }) =>
    `${file}: Einige Bewertungen liegen alle zwischen 1 und 6, und es ist unklar, welcher Wert der beste ist. Sie zählen daher nicht. Ist 1 die Bestnote, schreiben Sie "scales: [[6, 1]]" in classheat.yaml, mit Ihrer schlechtesten Note zuerst. Sind es Punkte, schreiben Sie die Höchstpunktzahl in die Überschrift, etwa „Test 1 /5“, oder ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/total": ({ file, personal }) =>
    `${file}: Einige Spalten heißen wie Gesamtwerte, sind aber weder Summe noch Durchschnitt der Bewertungen daneben. Sie zählen nicht. Ist eine davon ein Test, benennen Sie sie um oder ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/words": ({ file, personal }) =>
    `${file}: Einige Bewertungen sind Wörter oder Buchstaben mit unbekannter Rangfolge und zählen daher nicht. Führen Sie sie in classheat.yaml auf, die schlechteste zuerst, etwa "scales: [[F, D, C, B, A]]".${notUsed(personal)}`,
  "unused-sheet/contacts": ({ file }) =>
    `${file} enthält Namen, Daten und Notizen, aber nichts besagt, dass diese Personen kontaktiert wurden. Falls doch, nehmen Sie „kontaktiert“ in den Dateinamen auf. Andernfalls tragen Sie die Datei unter „ignore“ in classheat.yaml ein.`,
  "unused-sheet/extensions": ({ file }) =>
    `${file} scheint Fristverlängerungen aufzuführen, wird aber nicht verwendet. Geben Sie der Datei die Spalten Name, Aufgabe und Neue Frist, mit einem Datum in der letzten.`,
  "unused-sheet/hidden": ({ file }) =>
    `${file} ist ein ausgeblendetes Blatt, seine Bewertungen werden daher nicht verwendet. Blenden Sie es bei Bedarf ein und speichern Sie die Arbeitsmappe.`,
  "unused-sheet/layout": ({ file }) =>
    `${file} nennt Teilnehmende dieses Kurses, wird aber nicht verwendet. Ergebnisse brauchen eine Zeile pro Person und eine Spalte pro Test, etwa „Test 1 /20“, eine Anwesenheitsliste eine Spalte pro Datum. Enthält die Datei keines von beiden, nennen Sie sie in classheat.yaml unter ignore.`,
  "unused-sheet/nameless": ({ file, lines }) =>
    `${file}: Zeilen ohne Namen können nicht verwendet werden (${lineList(lines, 10)}). Tragen Sie in jede Zeile den Namen ein, oder eine Bezeichnung wie „Durchschnitt“.`,
  "unused-sheet/two-names": ({ file, personal }) =>
    `${file} nennt zwei Studierende je Zeile. Da unklar ist, wem die Punkte gehören, wird die Datei nicht verwendet. Geben Sie jeder Person eine Zeile, mit nur einer Namensspalte.${naming("Zweite Spalte", personal)}`,
  "unused-sheet/worksheet": ({ file }) =>
    `${file} ist eine Bewertungstabelle, lässt sich aber keiner Aufgabe zuordnen und wird nicht verwendet. Laden Sie sie erneut herunter und behalten Sie den Dateinamen von Moodle bei.`,
  "unused-sheet": ({ file }) =>
    `${file} hat mehrere Zeilen je Person und wird daher nicht verwendet. Enthält die Datei Ergebnisse, legen Sie eine Zeile je Person und eine Spalte je Test an.`,
  "unused-sheet/list": ({ file }) =>
    `${file} nennt einige Studierende dieses Kurses, wird aber nicht verwendet. Entschuldigungen brauchen die Spalten Name, From, To und Reason, Verlängerungen Student, Assignment und New deadline. Abgemeldete gehören unter Name in withdrawals.csv. Ist es nichts davon, nennen Sie die Datei in classheat.yaml unter ignore.`,
};
