import { es as labels } from "../../core/headers/es.ts";
import type { Messages } from "../catalogue.ts";
import { format } from "./format.ts";
import { NOUNS, terms } from "./terms.ts";

export const tables: Messages["tables"] = {
  labels,
  scored: "con nota",
  sheets: {
    contacts: {
      name: "Contactos",
      about: () =>
        "Todas las personas con algún motivo de contacto, de más a menos urgente, y si estaban en la lista de la semana pasada.",
    },
    "heat-map": {
      name: "Mapa de calor",
      about: (_, kind) =>
        `El cuadrante de cada estudiante en cada ${NOUNS[kind].one} y en todo el curso; primero, quienes más veces quedan por debajo en clics y en nota. ` +
        `Una celda en blanco es ${NOUNS[kind].a} sin hacer.`,
    },
    questions: {
      name: "Preguntas",
      about: () =>
        "Cómo le fue a la clase en cada pregunta de los cuestionarios. La discriminación es negativa cuando a quienes les fue bien " +
        "en el resto del cuestionario les fue mal en ella. Una celda en blanco indica que los archivos no permiten saberlo.",
    },
    "missed-questions-grid": {
      name: "Preguntas con error",
      about: () =>
        "Una fila por estudiante. Bajo cada cuestionario, las preguntas en las que obtuvo menos de la mitad de los puntos.",
    },
    deviations: {
      name: "Desviaciones",
      about: ({ centre }, kind) =>
        `Una fila por estudiante y ${NOUNS[kind].one}: los clics y la nota, cuánto se alejan de la ${terms.centres[centre]} de la clase, ` +
        "el cuadrante y T² con su valor p.",
    },
    outliers: {
      name: "Casos atípicos",
      about: ({ alpha }) =>
        `Quienes se salen de lo habitual en todo el curso (p menor que ${format.number(alpha, 6)}) y quienes nunca estuvieron por encima en clics y nota a la vez y terminan por debajo en ambos. ` +
        "Salirse de lo habitual no es motivo de contacto.",
    },
    "weekly-clicks": {
      name: "Clics semanales",
      about: () =>
        "Los clics de cada estudiante en los materiales en cada semana del curso, identificada por su lunes. Cuanto más oscuro, más clics.",
    },
    materials: {
      name: "Materiales",
      about: () =>
        "Cuántas personas abrieron cada material y el porcentaje medio de quienes lo abrieron y de quienes no. Es una asociación, no una causa.",
    },
    quizzes: {
      name: "Cuestionarios",
      about: (_, kind) =>
        `De cada ${NOUNS[kind].one}: el intervalo, las medias y desviaciones estándar (DE), la correlación entre clics y notas ` +
        "y el número de estudiantes de cada cuadrante.",
    },
    "coursework-grid": {
      name: "Cuadro de entregas",
      about: () =>
        "Quién ha entregado qué; primero, quienes deben más tareas. «Entregada» no indica si llegó a tiempo o no.",
    },
    coursework: {
      name: "Tareas",
      about: () =>
        "Una fila por estudiante y tarea, según su propio plazo. La fecha de entrega queda vacía si ningún archivo la indica.",
    },
    "due-soon": {
      name: "Próximos plazos",
      about: () => "Quién no ha terminado aún lo que vence en los próximos siete días, y si ha empezado.",
    },
    attendance: {
      name: "Asistencia",
      about: () =>
        "A cuántas clases asistió cada estudiante, a cuántas llegó tarde y a cuántas faltó, con y sin justificación.",
    },
    students: {
      name: "Estudiantes",
      about: () => "Una fila por estudiante. La clave enlaza las demás hojas con esta.",
    },
  },
};

export const glossary: Messages["glossary"] = {
  course: ({ name, asOf }) => ["Curso", `${name}, con datos al ${format.longDate(asOf)}.`],
  click: ({ materials }) => [
    "Clic",
    `Cada vez que alguien de la clase abre un material (${format.series(materials)}). ` +
      "Los clics no miden el esfuerzo: hay quien descarga una vez y estudia sin conexión.",
  ],
  window: (kind) => [
    "Intervalo",
    `El periodo cuyos clics cuentan para ${NOUNS[kind].a}: desde ${kind === "quiz" ? "el" : "la"} anterior o, si es a ritmo propio, ` +
      "los 7 días previos al intento de cada estudiante.",
  ],
  quadrant: (quadrant, { centre }) => [
    quadrant,
    `Respecto a la ${terms.centres[centre]} de la clase: ${terms.quadrants[quadrant]}.`,
  ],
  nearBoundary: () => ["Cerca del límite", "Con una respuesta o un clic de diferencia, estaría en otro cuadrante."],
  tests: () => [
    "T² y p",
    "Cuánto se aleja una persona del centro de la clase y la probabilidad de alejarse tanto en una clase corriente.",
  ],
  risk: () => [
    "Riesgo",
    "De 0 a 1: el lugar que ocupa en la clase según su nota media, su última nota, sus días de actividad reciente y sus retrasos. " +
      "Es una posición, no una probabilidad.",
  ],
  warning: (message) => ["Aviso", message],
};

export const workbook: Messages["workbook"] = {
  about: "Guía",
  term: "Hoja o término",
  meaning: "Qué significa",
  yes: "sí",
  no: "no",
  pageOf: "Página &P de &N",
};
