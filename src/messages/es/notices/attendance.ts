import type { AttendanceNotices } from "../../../core/notices/attendance.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { quoted } from "../../../core/text.ts";
import { form, format, plural } from "../format.ts";
import { naming } from "./parts.ts";

const SPELL_OUT =
  'Escriba "presente", "retraso", "justificada" o "ausente", o ponga una leyenda encima de la tabla, como "X = presente, O = ausente".';

export const attendanceNotices: Sentences<AttendanceNotices> = {
  "old-record/attendance": ({ file, madeAt, logTo }) =>
    `${file} es del ${format.longDate(madeAt)} y el registro llega al ${format.longDate(logTo)}, así que no dice nada de las clases posteriores. Vuelva a exportar la asistencia.`,
  "two-marks/attendance": ({ personal }) =>
    `Dos listas no coinciden en si algunas personas asistieron un día, y cuentan como presentes. Si eran dos clases, añada la hora a la fecha en la suya.${naming("Quiénes", personal)}`,
  "unread-attendance/beside-marks": ({ file }) =>
    `${file} parece contener la asistencia junto a las notas, y la asistencia no se usa. Pásela a una hoja o un archivo aparte.`,
  "unread-attendance/direction": ({ file }) =>
    `${file}: no se sabe con certeza qué signos o celdas vacías indican ausencia, así que nadie cuenta como ausente por este archivo. Ponga una leyenda sobre la tabla, como "1 = presente, 0 = ausente" o "X = presente, vacío = ausente".`,
  "unread-attendance/hidden": ({ file }) =>
    `${file} es una hoja oculta, así que su asistencia no se usa. Para usarla, muestre la hoja y guarde el libro.`,
  "unread-attendance/layout": ({ file }) =>
    `${file} parece una lista de asistencia, pero no se usa. Ponga una fila por estudiante y una columna por clase, con su fecha como encabezado, o las tres columnas Fecha, Nombre y Estado. Escriba presente, tarde, justificado o ausente para todos.`,
  "unread-attendance/may-be-marks": ({ file }) =>
    `${file}: sus columnas con fecha podrían ser de asistencia o de notas, así que no se usan como asistencia. Si es una lista de asistencia, ponga "asistencia" en el nombre del archivo o en un título encima de la tabla.`,
  "unread-attendance/nobody-present": ({ file }) =>
    `${file}: nada indica con claridad quién asistió, así que no se usa como asistencia. Una celda vacía no dice nada y una X puede significar ambas cosas. ${SPELL_OUT}`,
  "unread-attendance/optional": ({ file }) =>
    `${file} lleva el nombre de algo opcional o que no es una clase, así que nadie cuenta como ausente por él. Si es la lista de una clase, llámelo "asistencia". Si no, añádalo a ignore en classheat.yaml.`,
  "unread-attendance/signs": ({ file, line, count, personal }) =>
    `${file}:${line}: no está claro el significado de ${plural(count, "marca", "marcas")} de asistencia, así que no ${form(count, "cuenta", "cuentan")} ni como presente ni como ausente. ${SPELL_OUT}${naming("Sin usar", personal?.map(quoted), 8)}`,
  "unread-attendance/unrecorded": ({ file, personal }) =>
    `${file} tiene "?" para algunos estudiantes en sus últimas clases, en las que la mayoría está anotada. No cuenta como falta. Si lo es, anótela en Moodle y vuelva a exportar.${naming("Nombres", personal)}`,
  "unread-attendance/undated": ({ file, personal }) =>
    `${file}: algunas columnas parecen clases pero no tienen fecha, así que no se usan y las faltas pueden estar mal contadas. Ponga la fecha en cada encabezado.${naming("No se usan", personal)}`,
  "old-record/register": ({ last, personal }) =>
    `Hay estudiantes que faltaron a las últimas clases anotadas, pero sus anotaciones no pasan del ${format.longDate(last)}, demasiado atrás para incluirlos por ello. Si ha habido clases después, póngala al día.${naming("Nombres", personal)}`,
  "two-marks/registers": ({ file, personal }) =>
    `Según ${file}, hay estudiantes que faltaron a sus últimas clases, pero otra lista los da por presentes en las mismas semanas, así que no se incluyen por ello. Compruebe si han cambiado de grupo.${naming("Nombres", personal)}`,
  "unread-attendance/part-of-class": ({ count, personal }) =>
    `Hay ${plural(count, "estudiante", "estudiantes")} sin un registro de asistencia al día, así que se desconocen sus últimas faltas. Si el registro es de un solo grupo, añada los de los demás o expórtelo para todos los participantes.${naming("Nombres", personal)}`,
  "unread-attendance/blanks": ({ file, personal }) =>
    `${file}: hay estudiantes con celdas vacías en sus últimas clases, que pueden ser faltas pero no cuentan como tales. Escriba «ausente» en ellas.${naming("Nombres", personal)}`,
};
