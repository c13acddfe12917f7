import type { Messages } from "../catalogue.ts";
import { number, plural } from "./format.ts";

export const batch: Messages["batch"] = {
  headline: (courses, failed) =>
    failed
      ? `Le rapport a échoué pour ${number(failed)} cours sur ${number(courses)}.`
      : `${plural(courses, "cours traité", "cours traités")}.`,
  title: "Tous les cours",
  kicker: "Rapport groupé",
  courses: "Cours",
  flaggedMeans:
    "« Signalés » compte les étudiants ayant un motif de contact, comme un silence, un travail non remis ou des notes faibles. Les « Nouveaux » n’étaient pas signalés une semaine plus tôt.",
  staleMeans:
    "Un cours non actualisé a échoué ou n’a pas été trouvé cette fois : ses chiffres et son lien sont ceux de son dernier rapport réussi.",
  statuses: { ok: "Traité", stale: "Non actualisé", failed: "Échec" },
  warnings: (count) => plural(count, "avertissement", "avertissements"),
  old: "Ancien",
  course: "Cours",
  status: "Statut",
  age: "Âge du journal (jours)",
  logEnds: "Fin du journal",
  students: "Étudiants",
  logRows: "Lignes du journal",
  flagged: "Signalés",
  newlyFlagged: "Nouveaux",
};
