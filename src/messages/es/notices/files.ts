import type { DateEvidence, FileNotices } from "../../../core/notices/files.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { form, format, plural } from "../format.ts";
import { detail, lineList } from "./parts.ts";

const ORDERS = { dmy: "el día", mdy: "el mes", ymd: "el año" };
const DATE_EVIDENCE: Record<DateEvidence, string> = {
  setting: "--date-order",
  values: "sus valores",
  name: "la fecha de su nombre",
  log: "el registro",
  rows: "el orden de sus filas",
  language: "su idioma",
};
const FILTERS = {
  person: "una sola persona",
  group: "un solo grupo",
  activity: "una sola actividad",
  events: "algunas acciones, orígenes o eventos",
};

const UNFILTERED =
  "Vuelva a descargarlo con todos los filtros en «Todos»: grupos, participantes, días, actividades, acciones, orígenes y eventos.";

export const fileNotices: Sentences<FileNotices> = {
  "date-order": ({ file, codes }) =>
    `${file}: las fechas empiezan por ${ORDERS[codes.order]}, según ${DATE_EVIDENCE[codes.evidence]} (ajuste: dateOrder).`,
  "date-order/swapped": ({ file }) =>
    `${file}: una hoja de cálculo había intercambiado el día y el mes en las fechas que convirtió. Se han corregido.`,
  "date-order/year-first": ({ file }) =>
    `${file}: una hoja de cálculo había tomado el día por el año, como 2019/10/26 en vez de 19/10/26. Las fechas se han corregido.`,
  "date-order/no-year": ({ file }) =>
    `${file}: sus fechas no tienen año, así que se supone que llegan hasta la fecha de su nombre.`,
  "course-title": ({ title }) =>
    `Los registros son de un solo curso, que en ellos no se llama "${title}", así que eso se usa solo como título (ajuste: course).`,
  "other-course": ({ file, course }) =>
    `${file} contiene estudiantes de este curso, pero lleva el nombre de otro, así que no se ha usado. Si es de este curso, ponga "${course}" al principio del nombre, como hace Moodle. Si no, añádalo a ignore en classheat.yaml.`,
  "other-course/only-gradebook": ({ file }) =>
    `${file} es el libro de calificaciones de otro curso, y no hay ninguno más, así que la lista no lo usa. Exporte el de este curso.`,
  "other-course/year": ({ file }) =>
    `${file} lleva el nombre de un año anterior, así que no se ha usado. Si es de este año, cámbiele el nombre. Si no, añádalo a ignore en classheat.yaml.`,
  "filtered-log": ({ file }) =>
    `${file} parece filtrado por personas, actividades o eventos, así que no se ha usado y el informe termina donde terminan los demás registros. ${UNFILTERED}`,
  "filtered-log/only": ({ file, codes }) =>
    `${file} parece filtrado por ${FILTERS[codes.filter]}, así que no permite saber quién ha dejado de entrar. ${UNFILTERED}`,
  "filtered-log/no-staff": ({ file }) =>
    `${file} no contiene acciones del profesorado, como cuando se filtra por un grupo o por eventos de participación. Por eso no muestra quién es docente, quién se incorporó o se fue, ni quién tiene prórroga. ${UNFILTERED}`,
  "unread-file": ({ file, personal }) =>
    `${file} no se puede leer y no se ha usado. Si no es de este curso, añádalo a ignore en classheat.yaml.${detail(personal)}`,
  "unread-file/zip": ({ file }) =>
    `${file} contiene descargas que no se han leído. Descomprímalo en esta carpeta y después elimínelo.`,
  "unread-file/unfinished": ({ file }) =>
    `${file} es una descarga incompleta y no se ha usado. Vuelva a descargarlo o elimínelo.`,
  "unmatched-ignore": ({ file }) =>
    `Ningún archivo se llama ${file}, que figura en el ajuste ignore. Corrija o quite esa entrada.`,
  "not-utf8": ({ file }) =>
    `${file} no está en UTF-8, así que algunos nombres están dañados. Guárdelo como UTF-8 («CSV UTF-8» en Excel) o use la descarga original.`,
  "unread-forum": ({ file, personal }) => `${file} es una exportación de foro que no se puede leer.${detail(personal)}`,
  "unreadable-rows": ({ file, count, lines, personal }) =>
    `${file}: no se ${form(count, "pudo", "pudieron")} leer ${plural(count, "fila", "filas")} (${lineList(lines, 20)}${count > lines.length ? ", entre otras" : ""}).${detail(personal)}`,
  "late-log": ({ from }) =>
    `El registro empieza el ${format.longDate(from)}, pero las notas muestran trabajo anterior. Se desconocen los accesos, entregas y matrículas previos, así que pueden faltar estudiantes en la lista. Descárguelo con «Todos los días» y no lo guarde desde Excel. Si el sitio ha borrado las filas antiguas, añada una descarga anterior.`,
  "log-gap": ({ from, to }) =>
    `Ningún registro cubre del ${format.longDate(from)} al ${format.longDate(to)}. Vuelva a descargar el registro con «Todos los días».`,
  "shifted-report": ({ file, hoursBehind }) => {
    const hours = Math.abs(hoursBehind);
    return `${file}: lleva ${format.number(hours, 2)} ${form(hours, "hora", "horas")} de ${hoursBehind > 0 ? "retraso" : "adelanto"} respecto al registro, como si fuera de otra zona horaria. Sus horas se han ajustado.`;
  },
  "timezone/proved": ({ file, codes }) =>
    `${file}: las horas de los intentos en los informes de los cuestionarios muestran que la hora local es la de ${codes.zone} (ajuste: timezone).`,
  "timezone/utc": ({ file }) => `${file}: las marcas de tiempo Unix se muestran en UTC (ajuste: timezone).`,
  "other-course/perhaps": ({ file, course }) =>
    `Alguien está en la lista por notas de ${file}, cuyo nombre o pestaña tiene una palabra ajena a este curso. Si es de otro curso, póngalo en ignore, en classheat.yaml. Si es de este, añada ${course} a ese nombre.`,
};
