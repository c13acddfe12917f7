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

const OF_TOP_SCORE = " (Aquí el 100\u00a0% es la nota más alta.)";

const CLICKS = { many: "muchos clics", few: "pocos clics" };
const SCORE = { high: "nota alta", low: "nota baja" };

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
    nobody: "Nadie tiene a la vez nota y clics conocidos, así que no hay cuadrantes.",
    "one-student":
      "Con una sola persona no hay clase con la que comparar: el cuadrante no significa nada y no se pueden calcular T² ni la correlación.",
    "too-few": "No se pueden calcular T² ni la correlación: hacen falta al menos tres estudiantes.",
    "same-scores":
      "Toda la clase tiene la misma nota, así que cuenta como por encima, y no se pueden calcular el T² de las notas ni la correlación.",
    "same-clicks":
      "Toda la clase tiene el mismo número de clics, así que no se pueden calcular el T² de los clics ni la correlación.",
    "too-few-for-joint": "No se puede calcular el T² conjunto: hacen falta al menos cuatro estudiantes.",
    collinear: "No se puede calcular el T² conjunto: las notas siguen exactamente a los clics.",
  },
  leftOut: {
    unreadable: "ilegibles",
    repeated: "repetidas en otra descarga",
    "before-from": "anteriores a --from",
    "after-as-of": "posteriores a --as-of",
    system: "del sistema o de un invitado",
    staff: "del equipo docente, o hechas en nombre de estudiantes",
    "logged-in-as": "de alguien que entró con la identidad de otra persona de la clase",
    excluded: "de personas excluidas en los ajustes",
    others: "de personas que no figuran en ningún archivo de notas o no están vinculadas a él",
    "book-opening": "apertura de un Libro, que ya cuenta en la fila del capítulo",
    "other-events": "de estudiantes, pero sin abrir un material",
  },
  skipped: {
    "completion-report": "un informe de finalización, que no aporta nada al registro",
    empty: "vacío",
    "empty-log": "un registro sin filas",
    "filtered-log": "un registro de solo algunas personas o actividades",
    folder: "una subcarpeta; indíquela también para que se lea",
    ignored: "ignorado en los ajustes",
    "no-rows": "vacío: Moodle no tenía filas que mostrar",
    "not-a-table": "no es una tabla",
    "other-course": "de otro curso",
    "other-people": "no nombra a nadie de este curso",
    outcomes: "resultados finales, que solo lee backtest",
    "own-output": "generado por el propio classheat",
    "unfinished-download": "una descarga incompleta",
    "unknown-header":
      "su encabezado no es el de una exportación de Moodle ni el de una hoja con una columna de estudiantes y otra de notas",
    "unread-forum": "una exportación de foro que no se puede leer",
    "untaken-quiz": "un cuestionario que nadie ha hecho, así que no hay nada que calcular",
    unreadable: "no se puede leer",
    "web-page": "una página web",
    zip: "un archivo zip; descomprímalo para que se lea",
  },
  directions({ clicks, score, in: tests }) {
    const words = { clicks: CLICKS[clicks], score: SCORE[score], joint: `${CLICKS[clicks]} con ${SCORE[score]}` };
    return tests.map((test) => words[test]);
  },
};
