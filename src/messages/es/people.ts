import type { Messages } from "../catalogue.ts";
import { format, plural } from "./format.ts";

export const people: Messages["people"] = {
  title: "Estudiantes en todos los cursos",
  headline: (students, listed, several) =>
    `${plural(students, "estudiante", "estudiantes")}: ${format.number(listed)} con algún motivo de contacto; en más de un curso, ${format.number(several)}.`,
  listedIn: { several: "En la lista de varios cursos", one: "En la lista de un curso", none: "En ninguna lista" },
  coursesListed: "Cursos en cuya lista figura",
  never: "nunca",
  folder: "Carpeta",
  adviser: "Orientador/a",
  advisers: "Orientadores",
  noAdviser: "Sin orientador/a",
  failed: (courses) =>
    `No se pudo generar el informe de ${plural(courses, "curso", "cursos")}, así que aquí pueden faltar estudiantes o motivos.`,
  staleMeans:
    "De un curso sin actualizar no se pudo generar el informe esta vez; se muestran los datos de su último informe correcto.",
  leftOut: "No incluido",
  leftOutMeans:
    "Los cursos con seudónimos nunca se combinan con los cursos con nombres, así que algunos no aparecen aquí.",
  sheets: {
    students: "Una fila por estudiante; primero, quienes figuran en la lista de más cursos.",
    reasons: "Una fila por estudiante y curso, con sus motivos, su último acceso y el último contacto.",
  },
};
