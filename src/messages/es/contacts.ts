import type { Messages } from "../catalogue.ts";
import { form, format, plural, studentCount } from "./format.ts";
import { NOUNS } from "./terms.ts";

const { number, shortDate, longDate } = format;

export const contacts: Messages["contacts"] = {
  headline({ active, listed, fresh, recovered }) {
    const students = studentCount(active);
    const back = recovered ? plural(recovered, "estudiante se ha recuperado", "estudiantes se han recuperado") : "";
    if (!listed)
      return `Esta semana no hay motivo para contactar con nadie (${students}).${back && ` Desde la semana pasada, ${back}.`}`;
    const change = fresh ? `hay ${plural(fresh, "caso nuevo", "casos nuevos")}` : "no hay casos nuevos";
    return `Convendría hablar con ${number(listed)} de ${students}. Desde la semana pasada ${change}${back && ` y ${back}`}.`;
  },
  title: "Con quién contactar",
  lead:
    "Primero, lo más urgente. Las barras pequeñas son los clics semanales de cada estudiante, sobre los de la clase " +
    "en gris; elija un nombre para ver más.",
  nobody: "No hay motivos para contactar con nadie: ni inactividad, ni trabajos sin hacer, ni faltas, ni notas bajas.",
  changes: { new: "Caso nuevo", continuing: "Continúa" },
  alreadyWritten: (count) => `Ya se ha escrito a ${plural(count, "persona", "personas")} de la lista.`,
  stages: {
    "to-write": "Falta escribirles",
    written: "Ya se les escribió, aún sin señales",
    back: "Han vuelto desde el mensaje",
  },
  stagesMean: {
    "to-write": "No se les ha escrito, o se hizo hace demasiado tiempo o antes de que esto empezara.",
    written: "El registro no muestra ninguna visita desde el mensaje.",
    back: "Han entrado en el curso desde el mensaje, pero sigue habiendo un motivo de contacto.",
  },
  allWritten: "Ya se ha escrito a todas las personas de la lista.",
  ticks: {
    tick: "Ya contacté",
    tickFor: "Ya contacté con {name}",
    note: "Comentario",
    date: "Fecha de contacto",
    excusedUntil: "Ausencia justificada hasta",
    other: "Anotar un contacto o una justificación para otra persona",
    choose: "Elija un nombre",
    add: "Añadir",
    unsaved: { one: "Queda {count} anotación sin guardar.", other: "Quedan {count} anotaciones sin guardar." },
    save: "Guardar las anotaciones",
    saveAgain: "Guardar de nuevo",
    saved:
      "El navegador está guardando {file}. Póngalo en la carpeta de sus descargas de Moodle y el próximo informe lo tendrá en cuenta.",
    savedByTutor:
      "El navegador está guardando {file}. Envíeselo a quien genera este informe y el próximo lo tendrá en cuenta.",
    badDate: "Revise la fecha de contacto de {name}. No puede ser futura ni muy anterior al curso.",
    badExcuse:
      "Revise la justificación de {name}. Debe terminar en la fecha de contacto o, como mucho, un año después.",
  },
  weeks: "Clics por semana",
  weeksSpoken: (clicks) => `Clics por semana: ${format.series(clicks)}`,
  latestQuizzes: (kind) => `${NOUNS[kind].many.replace(/^./, (first) => first.toUpperCase())} recientes`,
  draft: "Redactar un mensaje",
  messageTo: (student) => `Mensaje para ${student}`,
  openMail: "Abrir en el programa de correo",
  noRecipient:
    "Su dirección de correo no figura en los archivos, así que el mensaje no tiene destinatario. Añádalo a mano.",
  more: (count) => `${studentCount(count)} más con algún motivo de contacto`,
  recovered: "Se han recuperado desde la semana pasada",
  recoveredMeans: "Estaban en la lista hace una semana, han vuelto a entrar y ya no hay motivo de contacto.",
  excused: "Fuera de la lista por ausencia justificada",
  relieved: "Fuera de la lista solo por lo que consta anotado",
  reliefs: {
    alternative: "un trabajo alternativo",
    departure: "baja",
    excuse: "una justificación anterior",
    extension: "una prórroga",
    remark: "un comentario",
  },
  contacted: "Otras personas contactadas",
  stillOpen: (quiz) => `${quiz} sigue abierto`,
  openProgress(finished, started) {
    const who = finished
      ? `Lo ${form(finished, "ha", "han")} terminado ${studentCount(finished)}`
      : "Nadie lo ha terminado";
    const others = started ? ` y ${plural(started, "lo ha", "lo han")} empezado` : "";
    return `${who}${others}. Aún no tiene cuadrantes ni cuenta como no realizado para nadie.`;
  },
  notStarted: (count) => `${number(count)} sin empezar`,
  scoresSoFar: "Notas hasta ahora",
  methodTitle: "Cómo se elabora la lista",
  method:
    "El orden depende de la nota media de cada estudiante, su última nota (lo que no hizo cuenta como 0), los días " +
    "que entró en Moodle en las últimas cuatro semanas y el retraso de sus entregas. Solo aparece quien tiene un " +
    "motivo que se pueda explicar con palabras, y un único motivo leve solo cuenta en la quinta parte de la clase " +
    "con más riesgo. Cada trabajo se juzga según el plazo de cada estudiante, y una falta justificada no perjudica " +
    "a nadie. La inactividad cuenta a partir de 7 días, sin contar las vacaciones, y solo si la " +
    `mayoría de la clase ha entrado desde entonces. La lista es una invitación a conversar, no un veredicto.`,
  note({ date, text, excusedFrom, excusedUntil, cameBack, tooRecent }, linked) {
    const sentences: string[] = [];
    if (date) sentences.push(`Contacto del ${shortDate(date)}${text && `: «${text}»`}.`);
    else if (text) sentences.push(`Usted anotó: «${text}».`);
    const from = excusedFrom ? ` desde el ${shortDate(excusedFrom)}` : "";
    if (excusedUntil) sentences.push(`Ausencia justificada${from} hasta el ${shortDate(excusedUntil)}.`);
    if (cameBack) sentences.push(`Volvió el ${shortDate(cameBack)}.`);
    else if (linked && tooRecent) sentences.push("Aún es pronto para que el registro muestre si ha vuelto.");
    else if (linked && date) sentences.push("No ha entrado desde entonces.");
    return format.sentences(sentences);
  },
  lastSeen: (time, activeDays) =>
    `Último acceso: ${longDate(time)}. Tuvo actividad en ${number(activeDays)} de los últimos 28 días.`,
  unlinked: "Los archivos no indican qué nombre del registro es el suyo, así que se desconocen sus clics.",
  signs: (signs) => `Señales en el mapa de calor: ${signs.join("; ")}.`,
};
