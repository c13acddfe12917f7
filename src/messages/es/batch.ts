import type { Messages } from "../catalogue.ts";
import { format, plural } from "./format.ts";

export const batch: Messages["batch"] = {
  headline: (courses, failed) =>
    failed
      ? `No se pudo generar el informe en ${format.number(failed)} de ${plural(courses, "curso", "cursos")}.`
      : `Se ha generado el informe de ${plural(courses, "curso", "cursos")}.`,
  title: "Todos los cursos",
  kicker: "Informe de varios cursos",
  courses: "Cursos",
  flaggedMeans:
    "«En la lista» cuenta a los estudiantes con algún motivo de contacto, como inactividad, trabajos sin entregar o notas bajas. «Casos nuevos» son quienes no estaban en la lista una semana antes.",
  staleMeans:
    "Un curso sin actualizar dio un error o no se encontró esta vez; sus cifras y su enlace son los de su último informe correcto.",
  statuses: { ok: "Generado", stale: "Sin actualizar", failed: "Con error" },
  warnings: (count) => plural(count, "aviso", "avisos"),
  old: "Antiguo",
  course: "Curso",
  status: "Estado",
  age: "Antigüedad del registro (días)",
  logEnds: "Fin del registro",
  students: "Estudiantes",
  logRows: "Filas del registro",
  flagged: "En la lista",
  newlyFlagged: "Casos nuevos",
};
