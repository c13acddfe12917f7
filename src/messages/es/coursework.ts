import type { Messages } from "../catalogue.ts";
import { format, plural } from "./format.ts";

const { number, shortDate } = format;

const moment = (iso: string): string =>
  iso.slice(11, 16) === "23:59" ? shortDate(iso) : `${shortDate(iso)}, ${iso.slice(11, 16)}`;

export const coursework: Messages["coursework"] = {
  title: "Quién ha entregado qué",
  label: "Tareas entregadas",
  lead: "A cada estudiante se le aplica su propio plazo. Primero aparecen quienes deben más tareas.",
  states: {
    "on time": "a tiempo",
    "handed in": "entregada",
    late: "con retraso",
    missing: "sin entrega",
    draft: "solo borrador",
    "not due": "en plazo",
    "more time": "con prórroga",
    excused: "con exención",
    "not enrolled": "sin matrícula",
    unknown: "sin datos",
  },
  moment,
  due: (due) => `hasta el ${shortDate(due)}`,
  about: (due) => `hacia el ${shortDate(due)}`,
  noDeadline: "sin plazo conocido",
  inferred:
    "Ningún archivo indica este plazo, así que se deduce de las entregas. Añada una copia de seguridad del curso " +
    "o indíquelo en `assignments`, en classheat.yaml.",
  ownDeadline: (due) => `plazo propio: ${shortDate(due)}`,
  hadMoreTime: "con prórroga",
  begun: "borrador guardado",
  dueSoon: "Plazos de los próximos siete días",
  dueOn: ({ name, due }) => `${name}, hasta el ${moment(due)}`,
  notStarted: (count) => `${number(count)} sin empezar`,
  started: (count) => `${plural(count, "ha", "han")} empezado, sin terminar`,
  dueLine({ name, due, begun }, notStarted) {
    const names = notStarted.length ? ` (${format.list(notStarted, 5)})` : "";
    const started = begun.length ? ` y ${number(begun.length)} a medias` : "";
    return `El plazo de ${name} termina el ${moment(due)}: ${number(notStarted.length)} sin empezar${names}${started}.`;
  },
};

export const attendance: Messages["attendance"] = {
  title: "Quién viene a clase",
  label: "Asistencia",
  lead: "Primero, quienes más faltan. Una falta justificada no perjudica a nadie, ni tampoco una clase sin anotar.",
  marks: { present: "presente", late: "retraso", excused: "falta justificada", absent: "ausente" },
  heads: { present: "Presente", late: "Retrasos", excused: "Justificadas", absent: "Faltas" },
  latest: (classes) => (classes === 1 ? "Última clase" : `Últimas ${number(classes)} clases`),
  summary: ({ present, late, excused, absent }) =>
    `${plural(present, "asistencia", "asistencias")}, ${plural(late, "retraso", "retrasos")}, ` +
    `${plural(excused, "falta justificada", "faltas justificadas")} y ${number(absent)} sin justificar.`,
};
