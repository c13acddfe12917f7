import type { Sentences } from "../../../core/notices/parts.ts";
import type { PeopleNotices } from "../../../core/notices/people.ts";
import { form, format, plural, students, studentsDative, studentsHave } from "../format.ts";
import { entryOf, lineList, naming } from "./parts.ts";

const notInScores = (count: number): string =>
  `${plural(count, "Person", "Personen")} aus den Logdaten ${form(count, "steht", "stehen")} in keiner Ergebnisdatei und daher nicht im Bericht.`;

const who = (personal: string[] | undefined, most?: number): string => naming("Betrifft", personal, most);
const rowsLeftOut = (count: number): string => `${plural(count, "Zeile wurde", "Zeilen wurden")} ausgelassen`;

const MORE_TIME =
  "Für mehr Zeit bei einer Aufgabe führen Sie eine Liste mit den Spalten Student, Assignment und New deadline, in der eine etwaige Entscheidung „ja“ lautet.";

export const peopleNotices: Sentences<PeopleNotices> = {
  "partial-gradebook": ({ file, count, personal }) =>
    `In ${file} ${form(count, "fehlt", "fehlen")} ${students(count)} des Kurses, daher gilt die Datei als Export einer Gruppe. Wer dort fehlt, steht ohne diese Bewertungen im Bericht. Laden Sie die Datei für alle herunter oder tragen Sie die Namen in classheat.yaml unter exclude ein.${who(personal)}`,
  "partial-log": ({ file, count }) =>
    `${file} enthält offenbar nur die Logdaten einer Gruppe. Die Klicks von ${studentsDative(count)} sind daher unbekannt; sie ${form(count, "wird", "werden")} nicht als inaktiv oder nie im Kurs gelistet. Laden Sie die Logdaten mit „Alle Gruppen“ und „Alle Tage“ herunter oder bitten Sie jemanden darum, der alle Gruppen sieht.`,
  "partial-log/attempts": ({ file, count, personal }) =>
    `In ${file} fehlen Testversuche von ${studentsDative(count)}, als wäre die Moodle-App ausgefiltert. Diese Klicks sind daher unbekannt. Laden Sie die Logdaten mit „Alle Quellen“ herunter.${who(personal)}`,
  "partial-log/marks": ({ personal }) =>
    `Eine als inaktiv gelistete Person hat eine Bewertung in einem späteren Test, aber keinen Versuch in den Logdaten. Angenommen wird ein Test auf Papier. Nutzt sie die Moodle-App, laden Sie die Logdaten erneut mit allen Quellen herunter.${who(personal)}`,
  "enrolled-since": ({ file, count }) =>
    `${plural(count, "Person kam", "Studierende kamen")} erst nach dem Herunterladen von ${file} dazu und ${form(count, "steht", "stehen")} ohne diese Bewertungen im Bericht.`,
  "earlier-run": ({ from, count }) =>
    `Der Kurs wurde schon früher genutzt, von ${plural(count, "Person, die nicht wiederkam", "Personen, die nicht wiederkamen")}. Zeilen vor dem ${format.longDate(from)} werden ausgelassen (Einstellung: from).`,
  "changed-email": ({ count, personal }) =>
    `${studentsHave(count)} in älteren Dateien eine andere E-Mail-Adresse. Verwendet wird die neueste.${who(personal)}`,
  "date-in-note": ({ file, lines, personal }) =>
    `${file}: Eine Notiz erwähnt eine Abwesenheit oder ein Enddatum (${lineList(lines)}). Eine Notiz entschuldigt aber niemanden, die Person bleibt also auf der Liste. Tragen Sie unter „excused until“ den letzten entschuldigten Tag als JJJJ-MM-TT ein, oder „no“. ${MORE_TIME}${naming("Namen", personal, 10)}`,
  "date-in-note/remark": ({ file, lines, personal }) =>
    `${file}: Eine Bemerkung oder durchgestrichene Zeile kann Entschuldigung, Fristverlängerung oder Abmeldung bedeuten (${lineList(lines)}), deckt aber nicht eindeutig ab, weshalb die Person auf der Liste steht. Um sie zu entschuldigen, tragen Sie in contacted.csv die Tage unter „excused from“ und „excused until“ ein. Hat sie den Kurs verlassen, tragen Sie sie unter „exclude“ in classheat.yaml ein. ${MORE_TIME}${naming("Namen", personal, 10)}`,
  "odd-excuse/no-start": ({ days, personal }) =>
    `Eine Entschuldigung hat keinen ersten Tag. Sie gilt daher nur für ihre letzten ${days} Tage, und die Person steht auf der Liste. Falls sie früher begann, tragen Sie den Tag in contacted.csv unter „excused from“ ein.${naming("Namen", personal, 10)}`,
  "odd-excuse/long": ({ personal }) =>
    `Eine Entschuldigung gilt über ein halbes Jahr oder weit über das Kursende hinaus und hält die Person so lange von der Liste fern. Prüfen Sie den letzten Tag, vor allem das Jahr.${naming("Namen", personal, 10)}`,
  "other-courses-rows": ({ file, lines }) =>
    `${file}: Zeilen, die hier zu niemandem passen, werden anderen Kursen zugerechnet (${lineList(lines)}).`,
  "other-courses-rows/named": ({ file, lines }) =>
    `${file}: Zeilen, die einen anderen Kurs nennen, werden nicht verwendet (${lineList(lines, 10)}).`,
  "unmatched-rows/batch": ({ file, lines }) =>
    `${file}: Zeilen, die in keinem ausgewerteten Kurs zu jemandem passen, werden nicht verwendet (${lineList(lines)}). Schreiben Sie Name oder E-Mail-Adresse wie in Moodle oder entfernen Sie die Zeile.`,
  "unrelated-sheet": ({ file }) =>
    `${file} sieht aus wie eine Punkteliste, nennt aber niemanden oder nur wenige aus diesem Kurs und wird nicht verwendet. Gehört sie hierher, geben Sie vollständige Namen an oder legen Sie für E-Mail-Adressen den Bewertungsexport oder die Teilnahmeliste dazu.`,
  "ambiguous-rows": ({ file, count, personal }) =>
    `${file}: ${rowsLeftOut(count)}, weil der Name mehrfach vorkommt oder zu mehreren Personen passt. Ergänzen Sie eine Spalte mit E-Mail-Adressen.${naming("Namen", personal, 10)}`,
  inactive: ({ count, personal }) =>
    `${plural(count, "Person ist", "Studierende sind")} in der neuesten Kursliste gesperrt oder nicht enthalten und ${form(count, "gilt", "gelten")} als abgemeldet.${who(personal, 10)}`,
  "inactive/unexplained": ({ file, count, personal }) =>
    `In ${file} ${form(count, "fehlt", "fehlen")} ${plural(count, "Person", "Personen")} aus dem Kurs, und keine Datei zeigt eine Abmeldung. Wer fehlt, gilt als abgemeldet und wird nie gelistet. Trifft das nicht zu, exportieren Sie die Bewertungen erneut für alle. Andernfalls tragen Sie die Namen in classheat.yaml unter exclude ein.${who(personal, 10)}`,
  "not-in-scores/no-gradebook": ({ count, personal }) =>
    `${notInScores(count)} Legen Sie den Bewertungsexport dazu, der alle Studierenden nennt, oder tragen Sie die Namen in classheat.yaml unter students ein.${who(personal)}`,
  "not-in-scores/suspended": ({ count, personal }) =>
    `${notInScores(count)} Vielleicht ist die Einschreibung gesperrt (Einstellung: students).${who(personal)}`,
  "only-in-sheet": ({ count, personal }) =>
    `${plural(count, "Name steht", "Namen stehen")} in einer Punkteliste, aber in keiner Moodle-Datei; die Klicks sind daher unbekannt. Korrigieren Sie Spitznamen und Tippfehler oder ergänzen Sie die Einstellung „links“ in classheat.yaml. Für Studierende, die nie im Kurs waren, legen Sie den Bewertungsexport dazu.${who(personal)}`,
  staff: ({ count, personal }) =>
    `${plural(count, "Person zählt zum Lehrteam und wird", "Personen zählen zum Lehrteam und werden")} nicht ausgewertet (Einstellungen: staff, students).${who(personal)}`,
  "student-role": ({ role, bySubmissions }) =>
    `Rolle ${role} gilt als die der Studierenden: Die meisten ${bySubmissions ? "Personen mit Abgaben" : "Personen"} haben sie (Einstellung: studentRole).`,
  "unlinked/by-marks": ({ personal }) =>
    `Gleichnamige Studierende werden nur anhand der Tests unterschieden, in denen sie eine Bewertung haben. Fügen Sie zur Sicherheit den Bewertungsbericht eines Tests hinzu.${who(personal)}`,
  unlinked: ({ count, personal }) =>
    `Bei ${studentsDative(count)} zeigen die Dateien nicht, welcher Name in den Logdaten dazugehört; die Klicks sind daher unbekannt. Testberichte unterscheiden Gleichnamige anhand der Versuchszeiten. Andernfalls ergänzen Sie die Einstellung „links“ in classheat.yaml.${who(personal)}`,
  "unmatched-rows/record": ({ file, count, personal }) => {
    const rows = personal?.map(
      ({ who: name, line, several }) => `${name} (Zeile ${line}${several ? ", mehrere Studierende" : ""})`,
    );
    return `${file}: ${plural(count, "Zeile passt", "Zeilen passen")} nicht zu genau einer Person. Prüfen Sie die Schreibweise oder verwenden Sie die E-Mail-Adresse.${naming("Nicht zugeordnet", rows)}`;
  },
  "unmatched-rows/sheet": ({ file, count, personal }) =>
    `${file}: ${rowsLeftOut(count)}, weil im Bewertungsexport und in den Logdaten niemand dazu passt. Prüfen Sie die Schreibweise oder ergänzen Sie die Einstellung „links“ in classheat.yaml.${naming("Nicht zugeordnet", personal)}`,
  "unused-setting/links": ({ personal }) =>
    `Ein Eintrag unter „links“ passt in den Ergebnisdateien zu niemandem oder zu mehreren Personen${entryOf(personal)}`,
  "unused-setting/people": ({ codes, personal }) =>
    `Ein Eintrag unter ${codes.setting} passt zu niemandem${entryOf(personal)}`,
  "inactive/second-account": ({ personal }) =>
    `Ein Konto gilt als nicht mehr genutzt und wird nicht aufgeführt, da ein gleichnamiges es abgelöst hat. Sind es zwei Personen, nennen Sie seine E-Mail-Adresse in classheat.yaml unter students, sonst unter exclude.${who(personal)}`,
  "unmatched-rows/long-ago": ({ file, lines }) =>
    `${file}: Kontakte, die über ein halbes Jahr vor Beginn der Logdaten datiert sind, werden nicht verwendet (${lineList(lines)}). Korrigieren Sie das Jahr oder entfernen Sie die Zeile.`,
  "date-in-note/colour": ({ file }) =>
    `${file} hat eine Legende, die per Farbe entschuldigt. Farben werden nicht gelesen. Schreiben Sie „entschuldigt“ oder „abgemeldet“ in diese Zellen und entfernen Sie die Zeile.`,
  "odd-excuse/no-later": ({ file, lines, personal }) =>
    `${file}: Das Datum einer Verlängerung liegt nicht nach der Frist des Kurses (${lineList(lines)}). Die Arbeit gilt daher nicht als fehlend. Tragen Sie die neue Frist ein oder entfernen Sie die Zeile.${naming("Namen", personal, 10)}`,
  "odd-excuse/no-end": ({ file, lines }) =>
    `${file}: Eine Abwesenheit hat keinen letzten Tag (${lineList(lines)}). Die Person gilt daher bis zum Ende der Logdaten als entschuldigt. Tragen Sie den Tag nach ihrer Rückkehr ein.`,
};
