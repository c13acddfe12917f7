import type { Messages } from "../catalogue.ts";

export const NOUNS = {
  quiz: { one: "test", a: "un test", many: "tests", missed: "un test manqué", last: "derniers tests" },
  assignment: {
    one: "devoir",
    a: "un devoir",
    many: "devoirs",
    missed: "un devoir non remis",
    last: "derniers devoirs",
  },
  assessment: {
    one: "évaluation",
    a: "une évaluation",
    many: "évaluations",
    missed: "une évaluation manquée",
    last: "dernières évaluations",
  },
};

export const terms: Messages["terms"] = {
  student: "Étudiant",
  term: "Semestre",
  column: { quiz: "Test", assignment: "Devoir", assessment: "Évaluation" },
  columns: { quiz: "Tests", assignment: "Devoirs", assessment: "Évaluations" },
  work: {
    assignments: "Devoirs",
    assignment: "Devoir",
    state: "Statut",
    deadline: "Échéance",
    handedIn: "Remis",
  },
  attendance: "Présence",
  clicks: "Clics",
  score: "Note",
  quadrant: "Quadrant",
  centres: { mean: "moyenne", median: "médiane" },
  quadrants: {
    QI: "plus de clics, note haute",
    QII: "moins de clics, note haute",
    QIII: "moins de clics, note basse",
    QIV: "plus de clics, note basse",
  },
  signs: {
    "never-qi": "clics et note jamais élevés ensemble",
    "left-qi": "clics et note ne sont plus élevés ensemble",
    "low-run": "trois notes basses de suite",
    "many-absences": "nombreuses évaluations manquées",
  },
  statuses: {
    scored: "clics inconnus",
    unmarked: "pas encore évalué",
    unfinished: "non terminé",
    absent: "absence",
    pending: "pas encore fait",
    excused: "dispense",
    "not enrolled": "hors inscription",
    unknown: "aucune donnée",
  },
};
