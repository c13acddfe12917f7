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

const OF_TOP_SCORE = " (Ici, 100\u00a0% est la meilleure note.)";

const CLICKS = { many: "beaucoup de clics", few: "peu de clics" };
const SCORES = { high: "note élevée", low: "note basse" };

export const findings: Messages["findings"] = {
  explanation,
  reasonsAlone: notingTopScore(reasonsAlone, OF_TOP_SCORE),
  classWithheld,
  reasons: notingTopScore(reasons, OF_TOP_SCORE),
  caveats,
  notices: {
    ...attendanceNotices,
    ...digestNotices,
    ...fileNotices,
    ...markNotices,
    ...sheetNotices,
    ...peopleNotices,
    ...courseNotices,
    ...outputNotices,
  },
  gaps: {
    nobody: "Personne n’a à la fois une note et des clics connus : il n’y a donc pas de quadrants.",
    "one-student":
      "Avec un seul étudiant, il n’y a pas de classe à laquelle comparer : le quadrant n’a pas de sens, et le T² et la corrélation ne sont pas calculables.",
    "too-few": "Le T² et la corrélation ne sont pas calculables : il faut au moins trois étudiants.",
    "same-scores":
      "Tout le monde a la même note, comptée comme haute : le T² des notes et la corrélation ne sont pas calculables.",
    "same-clicks":
      "Tout le monde a le même nombre de clics : le T² des clics et la corrélation ne sont pas calculables.",
    "too-few-for-joint": "Le T² conjoint n’est pas calculable : il faut au moins quatre étudiants.",
    collinear: "Le T² conjoint n’est pas calculable : les notes suivent exactement les clics.",
  },
  leftOut: {
    unreadable: "illisibles",
    repeated: "déjà dans un autre téléchargement",
    "before-from": "avant --from",
    "after-as-of": "après --as-of",
    system: "actions du système ou d’un visiteur anonyme",
    staff: "actions du personnel, ou faites pour un étudiant",
    "logged-in-as": "actions d’une personne connectée sous le nom d’un étudiant",
    excluded: "actions de personnes exclues dans les paramètres",
    others: "actions de personnes absentes des fichiers de notes, ou sans lien avec eux",
    "book-opening": "ouverture d’un livre, déjà comptée par la ligne du chapitre",
    "other-events": "actions d’étudiants autres que l’ouverture d’une ressource",
  },
  skipped: {
    "completion-report": "un rapport d’achèvement, qui n’ajoute rien au journal",
    empty: "vide",
    "empty-log": "un journal sans aucune ligne",
    "filtered-log": "un journal limité à certaines personnes ou activités",
    folder: "un sous-dossier ; indiquez-le aussi pour qu’il soit lu",
    ignored: "ignoré dans les paramètres",
    "no-rows": "vide : Moodle n’avait aucune ligne à fournir",
    "not-a-table": "pas un tableau",
    "other-course": "provient d’un autre cours",
    "other-people": "ne cite personne de ce cours",
    outcomes: "des résultats finaux, que seul backtest lit",
    "own-output": "produit par classheat",
    "unfinished-download": "un téléchargement inachevé",
    "unknown-header":
      "son en-tête n’est ni celui d’un export Moodle, ni celui d’un tableau avec une colonne d’étudiants et une de notes",
    "unread-forum": "un export de forum illisible",
    "untaken-quiz": "un test que personne n’a passé : il n’y a rien à calculer",
    unreadable: "illisible",
    "web-page": "une page web",
    zip: "un fichier zip ; décompressez-le pour qu’il soit lu",
  },
  directions({ clicks, score, in: tests }) {
    const words = {
      clicks: CLICKS[clicks],
      score: SCORES[score],
      joint: `${CLICKS[clicks]} avec une ${SCORES[score]}`,
    };
    return tests.map((test) => words[test]);
  },
};
