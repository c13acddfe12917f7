import type { Sentences } from "../../../core/notices/parts.ts";
import type { SheetNotices } from "../../../core/notices/sheets.ts";
import { format, studentCount } from "../format.ts";
import { NAME_IT, notUsed } from "./marks.ts";
import { naming } from "./parts.ts";

const { longDate } = format;

export const sheetNotices: Sentences<SheetNotices> = {
  "dated-ahead": ({ file, date, asOf, personal }) =>
    `${file}: una prueba tiene notas con fecha del ${longDate(date)}, posterior a la del informe (${longDate(asOf)}), así que aún no cuentan. Si la fecha es errónea, corríjala. Si ya ha pasado, añada descargas más recientes.${naming("Prueba", personal)}`,
  "still-to-mark/zeros": ({ file, count, personal }) =>
    `${file}: todo un grupo tiene solo ceros en una prueba, así que se supone que falta calificar a ${studentCount(count)}.${naming("Prueba", personal)}`,
  "still-to-mark": ({ file, count, personal }) =>
    `${file}: una prueba está vacía o a 0 para todo un grupo o varias filas seguidas, así que se supone que falta calificar a ${studentCount(count)}. Escriba ABS para quien no se presentó.${naming("Prueba", personal)}`,
  "unread-column/added": ({ file, personal }) =>
    `${file}: algunas columnas añadidas a esta descarga no se usan. Titule las notas como "Examen 1 /20", una clase con su fecha y el último día de una justificación "Excused until". Guarde lo demás en otro archivo.${notUsed(personal)}`,
  "unread-column/dates": ({ file, personal }) =>
    `${file}: algunas pruebas contienen fechas en lugar de notas, así que no cuentan. Excel convierte 8/10 en 8 de octubre. Escriba solo la nota y ponga el máximo en el encabezado, como en "Examen 1 /10".${notUsed(personal)}`,
  "unread-column/extra": ({ file, personal }) =>
    `${file}: los puntos extra y los trabajos opcionales no cuentan, ni tampoco una recuperación que no lleve el nombre de su prueba, como en "Examen 2 recuperación". Para que una columna cuente, ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/scales": ({ file, personal }) =>
    `${file}: parece que partes de la clase hicieron una prueba con máximos distintos, así que no cuenta. Dé a cada versión su propia columna o archivo, con el máximo en el encabezado, como en "Examen 1 /20".${notUsed(personal)}`,
  "unread-column/long-ago": ({ file, personal }) =>
    `${file}: algunas pruebas tienen fecha de meses antes del inicio del registro, así que no cuentan. Si alguna es de este curso, corrija su fecha o ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/other-run": ({ file, personal }) =>
    `${file}: algunas columnas llevan el nombre de un año anterior o de otro curso, así que no cuentan. Si alguna es de este curso, ponga su fecha en el encabezado o ${NAME_IT}.${notUsed(personal)}`,
  "date-order/slip": ({ file, typed, meant }) =>
    `${file}: una columna con fecha del ${longDate(typed)} no encaja con las fechas vecinas, y se lee como ${longDate(meant)}. Corrija la fecha o, si era correcta, ordene las columnas.`,
};
