import type { Messages } from "../catalogue.ts";

/** The forms that the sentences need, since the three nouns differ in gender. */
export const NOUNS = {
  quiz: { one: "cuestionario", a: "un cuestionario", many: "cuestionarios", the: "los", latest: "últimos" },
  assignment: { one: "tarea", a: "una tarea", many: "tareas", the: "las", latest: "últimas" },
  assessment: { one: "evaluación", a: "una evaluación", many: "evaluaciones", the: "las", latest: "últimas" },
};

export const terms: Messages["terms"] = {
  student: "Estudiante",
  term: "Curso",
  column: { quiz: "Cuestionario", assignment: "Tarea", assessment: "Evaluación" },
  columns: { quiz: "Cuestionarios", assignment: "Tareas", assessment: "Evaluaciones" },
  work: {
    assignments: "Tareas",
    assignment: "Tarea",
    state: "Estado",
    deadline: "Fecha de entrega",
    handedIn: "Entregada",
  },
  attendance: "Asistencia",
  clicks: "Clics",
  score: "Nota",
  quadrant: "Cuadrante",
  centres: { mean: "media", median: "mediana" },
  quadrants: {
    QI: "más clics, nota más alta",
    QII: "menos clics, nota más alta",
    QIII: "menos clics, nota más baja",
    QIV: "más clics, nota más baja",
  },
  signs: {
    "never-qi": "nunca por encima en clics y nota",
    "left-qi": "ya no está por encima en clics y nota",
    "low-run": "tres notas bajas seguidas",
    "many-absences": "muchas pruebas sin hacer",
  },
  statuses: {
    scored: "clics desconocidos",
    unmarked: "sin calificar aún",
    unfinished: "sin terminar",
    absent: "no se presentó",
    pending: "pendiente",
    excused: "con justificación",
    "not enrolled": "sin matrícula",
    unknown: "sin datos",
  },
};
