import type { Messages } from "../catalogue.ts";
import { ended, form, format, plural, quote, studentsDative, studentsHave } from "./format.ts";
import { NOUNS } from "./terms.ts";

const { number, shortDate, longDate } = format;

const ticks: Messages["contacts"]["ticks"] = {
  tick: "Kontaktiert",
  tickFor: "{name} kontaktiert",
  note: "Notiz",
  date: "Kontaktiert am",
  excusedUntil: "Entschuldigt bis",
  other: "Kontakt oder Entschuldigung für eine andere Person eintragen",
  choose: "Person auswählen",
  add: "Hinzufügen",
  unsaved: {
    one: "{count} Eintrag ist noch nicht gespeichert.",
    other: "{count} Einträge sind noch nicht gespeichert.",
  },
  save: "Einträge speichern",
  saveAgain: "Erneut speichern",
  saved:
    "Ihr Browser speichert {file}. Legen Sie die Datei in den Ordner mit Ihren Moodle-Downloads, dann fließt sie in den nächsten Bericht ein.",
  savedByTutor:
    "Ihr Browser speichert {file}. Schicken Sie die Datei an die Person, die diesen Bericht erstellt, dann fließt sie in den nächsten ein.",
  badDate: "Prüfen Sie das Kontaktdatum für {name}. Es darf weder in der Zukunft noch lange vor Kursbeginn liegen.",
  badExcuse:
    "Prüfen Sie die Entschuldigung für {name}. Sie muss am Tag des Kontakts oder höchstens ein Jahr danach enden.",
};

export const contacts: Messages["contacts"] = {
  headline({ active, listed, fresh, recovered }) {
    const among = studentsDative(active);
    const back = recovered ? `${plural(recovered, "Person", "Personen")} wieder auf Kurs` : "";
    if (!listed) {
      const since = back && ` Seit letzter Woche ${form(recovered, "ist", "sind")} ${back}.`;
      return `Bei ${among} gibt es diese Woche keinen Anlass, nachzufragen.${since}`;
    }
    const added = fresh ? plural(fresh, "Person", "Personen") : "niemand";
    const change = `${fresh > 1 ? "sind" : "ist"} ${added} neu dazugekommen`;
    const recovery = recovered ? `, ${plural(recovered, "ist", "sind")} wieder auf Kurs` : "";
    return `Bei ${number(listed)} von ${among} könnte eine Nachfrage helfen. Seit letzter Woche ${change}${recovery}.`;
  },
  title: "Bei wem Sie nachfragen sollten",
  lead:
    "Das Dringendste zuerst. Die kleinen Balken zeigen die Klicks pro Woche, grau dahinter die des Kurses. " +
    "Wählen Sie einen Namen, um mehr zu sehen.",
  nobody: "Bei niemandem gibt es einen Anlass wie Inaktivität, fehlende Abgaben, Fehlzeiten oder schwache Ergebnisse.",
  changes: { new: "Neu", continuing: "Weiterhin" },
  alreadyWritten: (count) =>
    `${plural(count, "Person", "Personen")} auf der Liste ${count === 1 ? "wurde" : "wurden"} bereits angeschrieben.`,
  stages: {
    "to-write": "Noch anzuschreiben",
    written: "Angeschrieben, noch keine Reaktion",
    back: "Seit der Nachricht zurück",
  },
  stagesMean: {
    "to-write": "Noch nicht angeschrieben, oder die Nachricht ist zu lange her oder älter als der Anlass.",
    written: "Die Logdaten zeigen seit der Nachricht keinen Besuch.",
    back: "Seit der Nachricht wieder im Kurs gewesen, doch es gibt weiterhin einen Anlass.",
  },
  allWritten: "Alle auf der Liste wurden angeschrieben.",
  ticks,
  weeks: "Klicks pro Woche",
  weeksSpoken: (clicks) => `Klicks pro Woche: ${format.series(clicks.map((count) => number(count)))}`,
  latestQuizzes: (kind) => `Letzte ${NOUNS[kind].many}`,
  draft: "Nachricht entwerfen",
  messageTo: (student) => `Nachricht an ${student}`,
  openMail: "Im E-Mail-Programm öffnen",
  noRecipient: "Die Dateien enthalten für diese Person keine E-Mail-Adresse. Bitte tragen Sie die Adresse selbst ein.",
  more: (count) => `${plural(count, "weitere Person", "weitere Studierende")} mit Anlass zur Nachfrage`,
  recovered: "Seit letzter Woche wieder auf Kurs",
  recoveredMeans: "Vor einer Woche noch auf der Liste, seitdem wieder aktiv und jetzt ohne Anlass zur Nachfrage.",
  excused: "Entschuldigt und daher nicht auf der Liste",
  relieved: "Nur wegen vorliegender Einträge nicht auf der Liste",
  reliefs: {
    alternative: "eine Ersatzleistung",
    departure: "abgemeldet",
    excuse: "eine frühere Entschuldigung",
    extension: "eine Fristverlängerung",
    remark: "eine Bemerkung",
  },
  contacted: "Außerdem kontaktiert",
  stillOpen: (quiz) => `${quiz} läuft noch`,
  openProgress(finished, started) {
    const who = finished ? studentsHave(finished) : "Noch niemand hat";
    const others = started ? `, ${plural(started, "hat", "haben")} begonnen` : "";
    return `${who} den Test beendet${others}. Es gibt noch keine Quadranten, und er gilt für niemanden als versäumt.`;
  },
  notStarted: (count) => `${number(count)} noch nicht begonnen`,
  scoresSoFar: "Bisherige Ergebnisse",
  methodTitle: "So entsteht die Liste",
  method:
    "Die Reihenfolge ergibt sich aus dem Durchschnitt, dem letzten Ergebnis (nicht Erledigtes zählt als 0), den Tagen " +
    "in Moodle in den letzten vier Wochen und daraus, wie spät jemand abgibt. Auf die Liste kommt nur, bei wem sich " +
    "ein Anlass klar benennen lässt; ein einzelner schwacher Anlass zählt nur im am stärksten gefährdeten Fünftel des " +
    "Kurses. Für Abgaben gilt die jeweils eigene Frist, und entschuldigtes Fehlen wird niemandem angelastet. " +
    `Inaktivität zählt nach 7 Tagen, Ferien ausgenommen, und erst wenn der Großteil des Kurses seitdem in ` +
    "Moodle waren. Die Liste ist ein Anstoß zum Gespräch, kein Urteil.",
  note({ date, text, excusedFrom, excusedUntil, cameBack, tooRecent }, linked) {
    const sentences: string[] = [];
    if (date) sentences.push(`Kontaktiert am ${shortDate(date)}${text && `: ${quote(text)}`}`);
    else if (text) sentences.push(`Ihre Notiz: ${quote(text)}`);
    const from = excusedFrom ? ` vom ${shortDate(excusedFrom)}` : "";
    if (excusedUntil) sentences.push(`Entschuldigt${from} bis zum ${shortDate(excusedUntil)}`);
    if (cameBack) sentences.push(`Am ${shortDate(cameBack)} wieder im Kurs`);
    else if (linked && tooRecent)
      sentences.push("Ob die Person wieder im Kurs war, können die Logdaten noch nicht zeigen");
    else if (linked && date) sentences.push("Seitdem nicht im Kurs gewesen");
    return format.sentences(sentences.map(ended));
  },
  lastSeen: (time, activeDays) =>
    `Zuletzt am ${longDate(time)} im Kurs, an ${number(activeDays)} der letzten 28 Tage aktiv.`,
  unlinked:
    "Die Dateien zeigen nicht, welcher Name in den Logdaten zu dieser Person gehört. Ihre Klicks sind daher unbekannt.",
  signs: (signs) => `Warnzeichen in der Heatmap: ${format.series(signs)}.`,
};
