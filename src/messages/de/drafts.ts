import type { Messages } from "../catalogue.ts";

// After the greeting's comma a German letter goes on in lower case, so no message starts with {missing}.
// A date may end in a dot ("4. Sept."), so none ends a sentence.
const templates: Messages["drafts"]["templates"] = {
  subject: "Kurze Nachfrage: {course}",
  greeting: "Guten Tag {name},",
  signature: "Viele Grüße",

  "never-seen":
    "soweit ich sehe, konnten Sie unseren Moodle-Kurs bisher nicht öffnen. {missing} Falls die Anmeldung nicht " +
    "klappt oder sich Ihre Pläne geändert haben, geben Sie mir bitte Bescheid. Ich zeige Ihnen gern, wo Sie am besten einsteigen.",
  silent:
    "ich habe Sie seit dem {last_seen} nicht mehr in unserem Moodle-Kurs gesehen und wollte nachfragen, ob alles " +
    "in Ordnung ist. {missing} Falls etwas dazwischengekommen ist, melden Sie sich gern. Dann überlegen wir gemeinsam, wie es weitergeht.",
  "not-handed-in":
    "ich wollte kurz nachfragen, ob alles in Ordnung ist. {missing} Falls etwas dazwischengekommen ist oder Sie auf " +
    "anderem Weg abgegeben haben, geben Sie mir bitte Bescheid. Dann schauen wir, welche Möglichkeiten es gibt.",
  "draft-only":
    "ich habe einen kurzen Hinweis zu Ihrer Abgabe. {missing} Wenn Ihre Arbeit fertig ist, öffnen Sie sie bitte und " +
    "klicken Sie auf „Aufgabe abgeben“. Falls Moodle das nicht mehr zulässt oder Sie nicht weiterkommen, melden Sie sich gern.",
  absent:
    "ich habe Sie in letzter Zeit in der Veranstaltung vermisst und wollte nachfragen, ob alles in Ordnung ist. " +
    "{missing} Falls Ihnen etwas die Teilnahme erschwert, melden Sie sich gern. Dann überlegen wir gemeinsam, was helfen könnte.",
  "missed-quizzes":
    "ich wollte kurz nachfragen, ob alles in Ordnung ist. {missing} Falls etwas dazwischengekommen ist, melden Sie " +
    "sich gern. Dann schauen wir, welche Möglichkeiten es gibt.",
  "low-scores":
    "der Stoff scheint Ihnen zuletzt Mühe gemacht zu haben. Würde es helfen, wenn wir einiges davon gemeinsam " +
    "durchgehen? Schreiben Sie mir gern, welche Themen noch unklar sind.",
  "reading-low-scores":
    "ich sehe, dass Sie Zeit in die Kursmaterialien stecken, doch in den Ergebnissen scheint sich das noch nicht " +
    "niederzuschlagen. Vielleicht bringt eine andere Lernweise mehr als zusätzliche Stunden. Wollen wir ein paar " +
    "Fragen gemeinsam durchgehen?",
  "falling-scores":
    "Ihre Ergebnisse waren früher im Semester besser, und zuletzt scheint Ihnen der Stoff schwerer gefallen zu " +
    "sein. Hat sich etwas verändert, oder gibt es ein Thema, das wir gemeinsam durchgehen könnten?",
  "qiii-run":
    "die letzten Tests scheinen Ihnen Mühe gemacht zu haben. Sie bauen alle auf den Materialien in Moodle auf, und " +
    "ich zeige Ihnen gern, worauf es dort besonders ankommt. Wollen wir kurz darüber sprechen?",
  "below-pass":
    "leider hat Ihr Ergebnis für {work} nicht zum Bestehen gereicht. Wollen wir Ihre Arbeit gemeinsam durchgehen " +
    "und schauen, was Ihnen am meisten helfen würde?",
  "often-late":
    "ich habe {work} erst nach Ablauf der Frist erhalten und wollte nachfragen, wie Sie mit dem Arbeitspensum " +
    "zurechtkommen. Falls Ihnen etwas die Arbeit erschwert, melden Sie sich gern. Dann können wir das einplanen.",
  "rarely-in":
    "ich habe Sie in den letzten Wochen nur selten in unserem Moodle-Kurs gesehen und wollte nachfragen, wie Sie " +
    "zurechtkommen. Falls Sie gerade etwas aufhält, melden Sie sich gern. Dann überlegen wir gemeinsam, was jetzt am wichtigsten ist.",

  "follow-up":
    "ich hatte mich am {contacted} bei Ihnen gemeldet und wollte fragen, wie es inzwischen läuft. {missing} Schon " +
    "eine kurze Antwort würde mir helfen, und ich nehme mir gern Zeit für ein Gespräch.",
  "after-term":
    "der Kurs ist nun zu Ende, und ich wollte nachfragen, ob alles in Ordnung ist. {missing} Falls etwas " +
    "dazwischengekommen ist oder Sie über Ihren Stand und Ihre Möglichkeiten sprechen möchten, melden Sie sich gern.",
  "after-term-follow-up":
    "ich hatte mich am {contacted} bei Ihnen gemeldet und schreibe Ihnen noch einmal, da der Kurs nun zu Ende ist. " +
    "{missing} Wenn Sie über Ihren Stand und Ihre Möglichkeiten sprechen möchten, melden Sie sich gern.",

  "missing-assignments": "Für {work} habe ich von Ihnen keine Abgabe erhalten.",
  "missing-drafts": "Moodle zeigt {work} als Entwurf an, also als gespeichert, aber nicht abgegeben.",
  "missing-quizzes": "Für {work} liegt mir von Ihnen kein Ergebnis vor.",
};

export const drafts: Messages["drafts"] = {
  templates,
  title: "„{title}“",
  guide: {
    opening: [
      "Ihre eigenen Worte für die Entwürfe. Ändern Sie den Text unter einer [Überschrift] und speichern Sie als reinen Text (UTF-8).",
      "Ein Entwurf besteht aus [greeting], einer Nachricht und [signature]. Für gelöschte Teile gilt der Wortlaut von classheat.",
      "Zeilen, die mit # beginnen, werden ausgelassen. {first_name}, {name} und {course} sind in jedem Teil möglich.",
    ],
    signature: "Ergänzen Sie Ihren Namen.",
    reasons: "Eine Nachricht je Anlass. {missing} nennt die fehlenden Leistungen, falls es welche gibt.",
    moments:
      "Diese Texte ersetzen die Nachricht zum Anlass, wenn Sie jemanden schon kontaktiert haben oder das Semester vorbei ist.",
    missing: "Die Sätze, aus denen {missing} besteht.",
    also: "Außerdem möglich:",
  },
};
