import type { DigestNotices } from "../../core/notices/digest.ts";
import type { Sentences } from "../../core/notices/parts.ts";
import type { Messages } from "../catalogue.ts";
import { naming } from "./notices/parts.ts";

export const digest: Messages["digest"] = {
  yourStudents: "Ihre Studierenden in allen Kursen",
  listed: (listed, students) => `Studierende mit Anlass zur Kontaktaufnahme: ${listed} von ${students}.`,
  leftOut: (courses) => `Nicht enthalten, weil ein aktueller Bericht fehlt: ${courses}.`,
  personalData: "Diese Nachricht enthält personenbezogene Daten. Bitte leiten Sie sie nicht weiter.",
};

export const digestNotices: Sentences<DigestNotices> = {
  "no-digest/anonymised": () =>
    "Es wurden keine Kurzberichte geschrieben, weil der Bericht anonymisiert ist. Erstellen Sie ihn dafür ohne anonymise.",
  "no-digest/stale": () =>
    "Es wurden keine Kurzberichte geschrieben, weil die Logdaten veraltet oder seit den letzten unverändert sind. Laden Sie sie erneut herunter.",
  "no-digest/nobody": () =>
    "Es wurden keine Kurzberichte geschrieben, weil keine Lehrenden bekannt sind. Laden Sie mit classheat pull herunter oder nennen Sie sie unter recipients in classheat.yaml.",
  "no-digest/in-doubt": ({ personal }) =>
    `Einige Personen erhalten keinen Kurzbericht, weil Rolle oder Gruppen offenlassen, welche Studierenden sie betreuen, oder weil die Adresse einer studierenden Person gehört. Prüfen Sie die Adresse und geben Sie dann für jede role (teacher, tutor oder none) oder groups unter recipients in classheat.yaml an.${naming("Betroffen", personal)}`,
  "no-digest/no-address": ({ personal }) =>
    `Einige Personen erhalten keinen Kurzbericht, weil die Dateien keine brauchbare E-Mail-Adresse nennen. Ergänzen Sie sie in der betreffenden Tabelle oder unter recipients in classheat.yaml.${naming("Betroffen", personal)}`,
  "unmatched-recipient": ({ personal }) =>
    `Einige Einträge unter recipients in classheat.yaml passen zu keiner Lehrperson oder Gruppe und werden nicht verwendet. Prüfen Sie Adresse und Gruppen oder ergänzen Sie role: teacher.${naming("Nicht zugeordnet", personal)}`,
  "unmatched-rows/tutors": ({ file, lines }) =>
    `${file}: Zeilen ohne Studierende oder Tutor werden nicht verwendet. Tragen Sie beides in jede Zeile ein, auch bei verbundenen Zellen. Zeilen: ${lines.join(", ")}.`,
  "older-tutors": ({ file, newer }) =>
    `${file} wird nicht verwendet, weil ${newer} eine neuere Tutorentabelle ist. Behalten Sie nur eine.`,
};
