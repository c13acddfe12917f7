import { FEWEST_ANSWERS, TO_COMPARE } from "../../analysis/questions.ts";
import type { Messages } from "../catalogue.ts";
import { form, format, plural, studentCount } from "./format.ts";

const { number, percent } = format;
const DID_WORSE = "Salió peor a quienes tienen mejores notas";
const CHECK_IT = "Revise la respuesta correcta y el enunciado.";

export const questions: Messages["questions"] = {
  title: "Qué repasar en clase",
  titleFor: (quiz) => `Qué repasar de ${quiz}`,
  lead:
    "Las preguntas en las que se equivocó la mayor parte de la clase y las que salieron peor a quienes tienen mejores " +
    "notas. Cuenta como error obtener menos de la mitad de los puntos o no responder. El cuestionario más reciente va primero.",
  question({ label, name, random }) {
    if (random) return `Pregunta ${label} (aleatoria)`;
    return name ? `Pregunta ${label} (${name})` : `Pregunta ${label}`;
  },
  mostWrong: (counts) =>
    counts
      ? `Se ${form(counts.wrong, "equivocó", "equivocaron")} ${number(counts.wrong)} de ${studentCount(counts.marked)}.`
      : "La mayor parte de la clase se equivocó.",
  strongDidWorse(counts) {
    if (!counts) return `${DID_WORSE} que al resto. ${CHECK_IT}`;
    return (
      `${DID_WORSE}: en el resto del cuestionario, quienes se equivocaron obtuvieron una media del ` +
      `${percent(counts.restIfWrong ?? 0)} y quienes acertaron, del ${percent(counts.restIfRight ?? 0)}. ${CHECK_IT}`
    );
  },
  random: "Aquí no toda la clase recibió la misma pregunta, así que revise la categoría de la que salieron.",
  unmarked: (count) => `Hay ${plural(count, "respuesta", "respuestas")} más sin calificar.`,
  nothing: "En ninguna pregunta se equivocó más de la mitad de la clase.",
  weakest: (question, { wrong, marked }) =>
    `${question}: se ${form(wrong, "equivocó", "equivocaron")} ${number(wrong)} de ${number(marked)}.`,
  tooFew: {
    answers: `Hay muy pocas respuestas para saberlo: hacen falta ${FEWEST_ANSWERS} calificadas por pregunta.`,
    "answers-to-compare": `Hay muy pocas respuestas para saber si a quienes tienen mejores notas les fue peor: hacen falta ${TO_COMPARE.answers} calificadas por pregunta.`,
    "questions-to-compare": `Hay muy pocas preguntas para saber si a quienes tienen mejores notas les fue peor: hacen falta ${TO_COMPARE.questions} calificadas por cuestionario.`,
  },
  attempts: {
    first: "Se usa el primer intento de cada estudiante.",
    last: "Se usa el último intento de cada estudiante.",
    highest: "Se usa el mejor intento de cada estudiante.",
  },
  unnamed:
    "Si una pregunta no tiene nombre, ningún archivo indica si fue la misma para toda la clase. Para saberlo, añada " +
    "una copia de seguridad del curso o la descarga de Estadísticas del cuestionario.",
  more: (count) => `En la página hay ${plural(count, "pregunta", "preguntas")} más de este cuestionario.`,
  whoMissed: (count) => `Quién se equivocó (${number(count)})`,
  earlier: (count) => plural(count, "cuestionario anterior", "cuestionarios anteriores"),
  every: "Todas las preguntas",
  everyOf: (quiz) => `Todas las preguntas de ${quiz}`,
  columns: {
    question: "Pregunta",
    facility: "Nota media",
    wrong: "Errores",
    marked: "Calificadas",
    discrimination: "Discriminación",
  },
  method:
    "Por «mejores notas» se entienden las del resto de ese cuestionario. " +
    "La discriminación va de −1 a 1 y es negativa cuando a quienes les fue bien en el resto les fue mal en la pregunta. " +
    "En una clase de unas pocas decenas de estudiantes, puede ser casualidad.",
  own: {
    title: "Preguntas para repasar",
    lead: "En estas preguntas obtuviste menos de la mitad de los puntos.",
    quiz: "Cuestionario",
    questions: "Preguntas",
  },
};
