import type { Messages } from "../catalogue.ts";

export const browser: Messages["browser"] = {
  showMore: "En afficher {step} de plus sur {left}",
  showRest: "Afficher le reste ({left})",
  noMatch: "Personne ne correspond ici.",
  matches: { one: "{count} étudiant correspond.", other: "{count} étudiants correspondent." },
  onlyGroup: "Cette page est limitée au groupe « {group} ».",
  onlySearch: "Cette page est limitée à la recherche « {search} ».",
  stillWholeClass: "Le résumé, les graphiques et les chiffres de la classe ne sont pas filtrés.",
  oldLog: { other: "Le journal va du {from} au {to} : il s’arrête il y a {count} jours." },
  scatter: "{quiz} : clics et notes. Le tableau des écarts ci-dessous donne les mêmes chiffres.",
  deviations: "Écarts",
  clicksDeviation: "Écart des clics",
  scoreDeviation: "Écart de la note",
  t2Both: "T² conjoint",
  outOf: "Sur",
  close: "Fermer",
  classCentre: { mean: "Moyenne de la classe", median: "Médiane de la classe" },
  clicksByWeek: "Clics par semaine : {clicks}",
  againstClass: "Notes par rapport à la classe",
};
