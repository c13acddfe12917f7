import type { MarkNotices } from "../../../core/notices/marks.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { quoted } from "../../../core/text.ts";
import { form, format, plural } from "../format.ts";
import { lineList, naming } from "./parts.ts";

export const NAME_IT = "indique su nombre y su máximo en quizzes, en classheat.yaml";
export const notUsed = (titles: string[] | undefined): string => naming("Sin usar", titles?.map(quoted), Infinity);

const mark = (score: number): string => format.number(score, 5);

export const markNotices: Sentences<MarkNotices> = {
  "not-a-student": ({ file, lines }) =>
    `${file}: ${plural(lines.length, "fila se interpreta", "filas se interpretan")} como comentarios o totales (${lineList(lines)}).`,
  "odd-score/above-maximum": ({ file, line, score, maximum, personal }) =>
    `${file}:${line}: una nota de ${mark(score)} supera el máximo de ${mark(maximum)}. Se usa tal cual, así que revísela.${naming("Prueba", personal)}`,
  "odd-score/far-above": ({ file, line, score, next, personal }) =>
    `${file}:${line}: una nota de ${mark(score)} está muy por encima de la siguiente más alta, ${mark(next)}. No se usa. Corríjala o, si es correcta, ${NAME_IT}.${naming("Prueba", personal)}`,
  "odd-score/percentage": ({ file, lines, personal }) =>
    `${file}: una nota y su porcentaje no coinciden (${lineList(lines)}), como si se hubiera editado uno. Se usa la nota de "Real", así que revísela.${naming("Prueba", personal)}`,
  "rows-above-header": ({ file, count }) =>
    `${file}: encima del encabezado hay ${plural(count, "fila", "filas")} con notas que no se ${form(count, "lee", "leen")}. Si se trata de estudiantes, mueva el encabezado al principio.`,
  "unread-column/no-evidence": ({ file, personal }) =>
    `${file}: nada indica que ciertas columnas contengan notas, así que no cuentan. Si alguna las contiene, llámela prueba en su encabezado, como en "Prueba de óptica /20", o ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/not-a-mark": ({ file, personal }) =>
    `${file}: algunas columnas parecen de asistencia, respuestas de encuesta, recuentos, grupos o identificadores, así que no cuentan. Si alguna contiene notas, ${NAME_IT}. Si no, elimínelas o, si el archivo no tiene notas, añádalo a ignore.${notUsed(personal)}`,
  "unread-column/one-may-be-best": ({ file, personal }) =>
    `${file}: en algunas columnas todas las notas van de 1 a 6 y nada indica qué extremo es el mejor, así que no cuentan. Si la mejor es el 1, escriba "scales: [[6, 1]]" en classheat.yaml, con la peor nota primero. Si son puntos, ponga el máximo en el encabezado, como en "Examen 1 /5", o ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/total": ({ file, personal }) =>
    `${file}: algunas columnas figuran como totales, pero no son la suma ni el promedio de las notas contiguas. No cuentan. Si alguna es una prueba, cámbiele el nombre o ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/words": ({ file, personal }) =>
    `${file}: algunas calificaciones son palabras o letras cuyo orden se desconoce, así que no cuentan. Enumérelas en classheat.yaml de menor a mayor, como en "scales: [[F, D, C, B, A]]".${notUsed(personal)}`,
  "unused-sheet/contacts": ({ file }) =>
    `${file} tiene nombres, fechas y notas, pero nada indica que se haya contactado con estas personas. Si es así, ponga "contactados" en su nombre. Si no, añádalo a ignore en classheat.yaml.`,
  "unused-sheet/extensions": ({ file }) =>
    `${file} parece una lista de prórrogas, pero no se usa. Póngale las columnas Nombre, Tarea y Nuevo plazo, con una fecha en la última.`,
  "unused-sheet/hidden": ({ file }) =>
    `${file} es una hoja oculta, así que sus notas no se usan. Para usarlas, muestre la hoja y guarde el libro.`,
  "unused-sheet/layout": ({ file }) =>
    `${file} nombra a estudiantes de este curso, pero no se usa. Las notas necesitan una fila por estudiante y una columna por prueba, como «Prueba 1 /20», y la asistencia, una columna por fecha. Si no contiene nada de eso, añádalo a ignore en classheat.yaml.`,
  "unused-sheet/nameless": ({ file, lines }) =>
    `${file}: las filas que no nombran a nadie no se pueden usar (${lineList(lines, 10)}). Ponga el nombre en cada fila, o un rótulo como "Media".`,
  "unused-sheet/two-names": ({ file, personal }) =>
    `${file} nombra a dos estudiantes por fila, así que no se sabe de quién son las notas y no se usa. Ponga una fila por estudiante, con una sola columna de nombres.${naming("Segunda columna", personal)}`,
  "unused-sheet/worksheet": ({ file }) =>
    `${file} es una hoja de calificaciones de una tarea, pero nada indica de cuál, así que no se usa. Vuelva a descargarla y conserve el nombre que le da Moodle.`,
  "unused-sheet": ({ file }) =>
    `${file} tiene varias filas por persona, así que no se usa. Si contiene notas, deje una fila por estudiante y una columna por prueba.`,
  "unused-sheet/list": ({ file }) =>
    `${file} nombra a algunos estudiantes de este curso, pero no se usa. Las justificaciones necesitan las columnas Name, From, To y Reason, y las prórrogas Student, Assignment y New deadline. Ponga las bajas en withdrawals.csv, bajo Name. Si no es nada de esto, póngalo en ignore, en classheat.yaml.`,
};
