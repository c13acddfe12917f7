import type { Messages } from "../catalogue.ts";
import { notingTopScore } from "../top-score.ts";
import { digestNotices } from "./digest.ts";
import { explanation } from "./explanation.ts";
import { attendanceNotices } from "./notices/attendance.ts";
import { courseNotices } from "./notices/course.ts";
import { fileNotices } from "./notices/files.ts";
import { markNotices } from "./notices/marks.ts";
import { outputNotices } from "./notices/output.ts";
import { peopleNotices } from "./notices/people.ts";
import { sheetNotices } from "./notices/sheets.ts";
import { caveats, reasons } from "./reasons.ts";
import { classWithheld, reasonsAlone } from "./reasons-alone.ts";

const OF_TOP_SCORE = " (100\u00a0% ist hier das beste Ergebnis.)";

type Findings = Messages["findings"];

const gaps: Findings["gaps"] = {
  nobody: "Für niemanden sind sowohl Punkte als auch Klicks bekannt, daher gibt es keine Quadranten.",
  "one-student":
    "Bei nur einer Person fehlt der Vergleich: Der Quadrant sagt nichts aus, T² und Korrelation lassen sich nicht berechnen.",
  "too-few": "T² und Korrelation lassen sich erst ab drei Studierenden berechnen.",
  "same-scores":
    "Alle haben dieselbe Punktzahl und zählen daher zur oberen Hälfte. T² für Punkte und die Korrelation lassen sich nicht berechnen.",
  "same-clicks": "Alle haben gleich viele Klicks. T² für Klicks und die Korrelation lassen sich daher nicht berechnen.",
  "too-few-for-joint": "Das gemeinsame T² lässt sich erst ab vier Studierenden berechnen.",
  collinear: "Das gemeinsame T² lässt sich nicht berechnen, weil die Punkte genau den Klicks folgen.",
};

const leftOut: Findings["leftOut"] = {
  unreadable: "unlesbar",
  repeated: "auch in einem anderen Download",
  "before-from": "vor --from",
  "after-as-of": "nach --as-of",
  system: "vom System oder von Gästen",
  staff: "vom Lehrteam oder stellvertretend für Studierende",
  "logged-in-as": "von jemandem, der als andere Person angemeldet war",
  excluded: "von Personen, die in den Einstellungen ausgeschlossen sind",
  others: "von Personen, die in keiner Ergebnisdatei stehen oder keiner zugeordnet sind",
  "book-opening": "Öffnen eines Buchs, das schon als Kapitelaufruf zählt",
  "other-events": "von Studierenden, aber kein Materialaufruf",
};

const skipped: Findings["skipped"] = {
  "completion-report": "ein Abschlussbericht, der den Logdaten nichts hinzufügt",
  empty: "leer",
  "empty-log": "Logdaten ohne Zeilen",
  "filtered-log": "Logdaten nur zu einigen Personen oder Aktivitäten",
  folder: "ein Unterordner; geben Sie ihn mit an, damit er gelesen wird",
  ignored: "laut Einstellungen ignoriert",
  "no-rows": "leer: Moodle hatte keine Zeilen auszugeben",
  "not-a-table": "keine Tabelle",
  "other-course": "aus einem anderen Kurs",
  "other-people": "nennt niemanden aus diesem Kurs",
  outcomes: "Endergebnisse, die nur backtest liest",
  "own-output": "von classheat selbst erzeugt",
  "unfinished-download": "ein unvollständiger Download",
  "unknown-header":
    "die Kopfzeile passt weder zu einem Moodle-Export noch zu einer Tabelle mit Namens- und Punktespalte",
  "unread-forum": "ein unlesbarer Forumsexport",
  "untaken-quiz": "ein Test, den niemand bearbeitet hat; es gibt nichts zu berechnen",
  unreadable: "nicht lesbar",
  "web-page": "eine Webseite",
  zip: "eine ZIP-Datei; entpacken Sie sie, damit sie gelesen wird",
};

const CLICKS = { many: "viele Klicks", few: "wenige Klicks" };
const SCORES = { high: "hohe Punktzahl", low: "niedrige Punktzahl" };

const directions: Findings["directions"] = ({ clicks, score, in: tests }) => {
  const words = {
    clicks: CLICKS[clicks],
    score: SCORES[score],
    joint: `${CLICKS[clicks]} und zugleich ${SCORES[score]}`,
  };
  return tests.map((test) => words[test]);
};

const notices = {
  ...attendanceNotices,
  ...digestNotices,
  ...fileNotices,
  ...markNotices,
  ...sheetNotices,
  ...peopleNotices,
  ...courseNotices,
  ...outputNotices,
};

export const findings: Findings = {
  explanation,
  reasonsAlone: notingTopScore(reasonsAlone, OF_TOP_SCORE),
  classWithheld,
  reasons: notingTopScore(reasons, OF_TOP_SCORE),
  caveats,
  notices,
  gaps,
  leftOut,
  skipped,
  directions,
};
