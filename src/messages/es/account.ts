import type { Messages } from "../catalogue.ts";
import { format, plural, studentCount } from "./format.ts";

type Stated = Parameters<Messages["account"]["stated"]>[0];

const moment = (value: Stated["value"]): string => `${format.longDate(String(value))}, ${String(value).slice(11, 16)}`;
const figure = (value: Stated["value"]): string =>
  typeof value === "number" ? format.number(value, 2) : String(value);
const METHODS: Record<string, string> = {
  highest: "cuenta la calificación más alta",
  average: "cuenta el promedio de los intentos",
  first: "cuenta el primer intento",
  last: "cuenta el último intento",
};

const statements: Record<Stated["name"], (value: Stated["value"]) => string> = {
  maximum: (value) => `sobre ${figure(value)}`,
  deadline: (value) => `plazo hasta el ${moment(value)}`,
  windowStart: (value) => `los clics cuentan desde el ${moment(value)}`,
  windowEnd: (value) => `los clics cuentan hasta el ${moment(value)}`,
  selfPaced: () => "a ritmo propio",
  pass: (value) => `se aprueba con ${figure(value)}`,
  method: (value) => METHODS[String(value)] ?? String(value),
  hidden: () => "no visible para estudiantes",
  team: () => "entrega por grupos",
  optional: () => "no toda la clase tiene que hacer la entrega en Moodle",
};

const sources: Record<Stated["source"], string> = {
  setting: "según los ajustes",
  moodle: "según Moodle",
  sheet: "según su hoja de cálculo",
  log: "según el registro",
  inferred: "dato deducido",
};

export const account: Messages["account"] = {
  title: "Qué se ha leído",
  summary: (files) => `${plural(files, "archivo", "archivos")}, qué se hizo con cada fila y qué se dedujo`,
  kinds: {
    log: "registro del curso",
    quiz: "informe de cuestionario",
    gradebook: "libro de calificaciones",
    statistics: "estadísticas de cuestionario",
    scores: "hoja de notas",
    participants: "lista de participantes",
    contacted: "historial de contactos",
    attendance: "lista de asistencia",
    forum: "exportación de foro",
    facts: "datos del curso",
    extensions: "prórrogas",
    remarks: "observaciones",
    tutors: "tutores",
    backup: "copia de seguridad del curso",
    completion: "informe de finalización",
  },
  files: "Archivos",
  filesRead: "Archivos leídos",
  file: "Archivo",
  takenFor: "Leído como",
  rows: "Filas",
  people: "Personas",
  notes: "Observaciones",
  skipped: "Omitidos",
  inferred: "Datos deducidos",
  known: "Qué se sabe de las actividades calificables",
  stated: ({ name, value, source }) => `${statements[name](value)} (${sources[source]})`,
  ownDeadlines: (count) => `${plural(count, "estudiante tiene", "estudiantes tienen")} un plazo propio`,
  moreTime: (count) => `${plural(count, "estudiante tiene", "estudiantes tienen")} una prórroga sin fecha conocida`,
  rowsAndPeople: "Filas y personas",
  logRows: "Filas del registro",
  count: "Cantidad",
  read: "Leídas",
  counted: "Contadas como clics",
  leftOut: (reason) => `Descartadas: ${reason}`,
  facts: (facts) => facts.join("; "),
  rowCount: (count) => plural(count, "fila", "filas"),
  peopleCount: (count) => plural(count, "persona", "personas"),
  span: (first, last) => `del ${format.longDate(first)} al ${format.longDate(last)}`,
  materialViews: (count) => plural(count, "consulta de material", "consultas de materiales"),
  gradedColumns: (count) => plural(count, "columna de notas", "columnas de notas"),
  unreadable: (count, lines) =>
    `${plural(count, "fila ilegible", "filas ilegibles")} (${lines.length === 1 ? "línea" : "líneas"} ${format.series(lines)})`,
  matching: ({ students, matched, neverSeen, unmatched, staff, others }) =>
    `${studentCount(students)}: ${format.number(matched)} con filas en el registro, ${format.number(neverSeen)} sin ninguna y ` +
    `${format.number(unmatched)} sin identificar. El registro incluye también a ${plural(staff, "miembro", "miembros")} del equipo docente y a ${plural(others, "persona", "personas")} más.`,
};
