import type { DigestNotices } from "../../core/notices/digest.ts";
import type { Sentences } from "../../core/notices/parts.ts";
import type { Messages } from "../catalogue.ts";
import { naming } from "./notices/parts.ts";

export const digest: Messages["digest"] = {
  yourStudents: "Sus estudiantes, en todos sus cursos",
  listed: (listed, students) => `Estudiantes con algún motivo de contacto: ${listed} de ${students}.`,
  leftOut: (courses) => `No se incluye, por falta de un informe al día: ${courses}.`,
  personalData: "Este mensaje contiene datos personales. No lo reenvíe.",
};

export const digestNotices: Sentences<DigestNotices> = {
  "no-digest/anonymised": () =>
    "No se escribió ningún resumen, porque el informe está anonimizado. Ejecútelo sin anonymise para obtenerlos.",
  "no-digest/stale": () =>
    "No se escribió ningún resumen, porque el registro está desactualizado o no ha cambiado desde los últimos. Descárguelo de nuevo.",
  "no-digest/nobody": () =>
    "No se escribió ningún resumen, porque no se conoce a ningún docente ni tutor. Descargue con classheat pull o indíquelos en recipients, en classheat.yaml.",
  "no-digest/in-doubt": ({ personal }) =>
    `Algunas personas no reciben resumen, porque su rol o sus grupos no aclaran quiénes son sus estudiantes, o porque su dirección es la de un estudiante. Revise la dirección y después asigne a cada una role (teacher, tutor o none) o groups en recipients, en classheat.yaml.${naming("Quiénes", personal)}`,
  "no-digest/no-address": ({ personal }) =>
    `Algunas personas no reciben resumen, porque los archivos no dan un correo válido para ellas. Añádalo a la tabla que las nombra o a recipients, en classheat.yaml.${naming("Quiénes", personal)}`,
  "unmatched-recipient": ({ personal }) =>
    `Algunas entradas de recipients, en classheat.yaml, no corresponden a ningún docente, tutor o grupo y no se usan. Revise la dirección y los grupos, o añada role: teacher.${naming("Sin identificar", personal)}`,
  "unmatched-rows/tutors": ({ file, lines }) =>
    `${file}: las filas sin estudiante o sin tutor no se usan. Escriba ambos en cada fila, también donde haya celdas combinadas. Líneas: ${lines.join(", ")}.`,
  "older-tutors": ({ file, newer }) =>
    `${file} no se usa, porque ${newer} es una tabla de tutores más reciente. Conserve solo una.`,
};
