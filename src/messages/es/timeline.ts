import type { StudyTime } from "../../analysis/study-time.ts";
import { LONGEST_PAUSE } from "../../analysis/study-time.ts";
import { MINUTE } from "../../core/time.ts";
import type { Messages } from "../catalogue.ts";
import { format, plural } from "./format.ts";

function timeIn({ minutes, sittings }: StudyTime): string {
  const time = minutes < 120 ? plural(minutes, "minuto", "minutos") : plural(Math.round(minutes / 60), "hora", "horas");
  return `alrededor de ${time} en ${plural(sittings, "sesión", "sesiones")}`;
}

const progress = (state: string): string => (state === "begun" ? "ya ha empezado" : "aún no ha empezado");

export const timeline: Messages["timeline"] = {
  listed: "Por qué está en la lista",
  notListed: "Por qué no está en la lista",
  recovered: "Estaba en la lista hace una semana y se ha recuperado.",
  allowances: "No cuenta como motivo",
  ranking: "Su posición en la clase",
  known: "Según los archivos",
  inferred: "Datos deducidos",
  activity: "En Moodle",
  studyTime: "Tiempo de estudio estimado",
  studiedSoFar: (time) => `Hasta ahora: ${timeIn(time)}.`,
  studiedLately: (time) => `En los últimos 28 días: ${time.sittings ? timeIn(time) : "nada"}.`,
  studyTimeMeans:
    `Una sesión va de la primera acción en el curso a la última, y termina con una pausa de más de ${LONGEST_PAUSE / MINUTE} ` +
    "minutos. El trabajo fuera de Moodle no se ve, así que esto nunca es motivo de contacto.",
  dateline: ({ name, asOf }) => `${name}, con datos al ${format.longDate(asOf)}.`,
  place: ({ place, change }) =>
    `Número ${format.number(place)} de la lista; ${change === "new" ? "es un caso nuevo de esta semana" : "ya estaba en ella hace una semana"}.`,
  weeks: "Clics por semana",
  outOf: "Sobre",
  other: "También en el informe",
  openQuiz: ({ name, state, score }) =>
    `«${name}» sigue abierto; ${score === null ? progress(state) : `su nota es ${format.number(score, 2)}`}.`,
  dueSoon: ({ name, state }) => `El plazo de «${name}» termina en una semana o menos; ${progress(state)}.`,
  participation: ({ written, read }) =>
    `En wikis y foros suma ${plural(written, "edición o mensaje", "ediciones o mensajes")} y ${plural(read, "visita", "visitas")}.`,
  outlier: (directions) => `Se sale de lo habitual en el conjunto del curso: ${format.series(directions)}.`,
};
