import type { Messages } from "../catalogue.ts";
import { format, plural } from "./format.ts";
import { NOUNS } from "./terms.ts";

export const studentPage: Messages["studentPage"] = {
  scores: (taken, columns, kind) =>
    `Hasta ahora tienes nota en ${format.number(taken)} de ${plural(columns, NOUNS[kind].one, NOUNS[kind].many)}.`,
  noQuizzes: "Tu uso de los materiales del curso hasta ahora.",
  quizzes: (kind) => (kind === "quiz" ? "Tus cuestionarios" : "Tus notas"),
  assignments: "Tus tareas",
  attendance: "Tu asistencia",
  yourScore: "Tu nota",
  outOf: "Sobre",
  classMean: "Media de la clase",
  weeks: "Materiales que has abierto",
  weeksLabel: "Materiales abiertos",
  weeksLead: "Aquí se cuentan los clics en Moodle, que no miden el esfuerzo: lo que lees sin conexión no aparece.",
  weekOf: "Semana del",
  you: "Tú",
  middle: "Mediana de la clase",
};
