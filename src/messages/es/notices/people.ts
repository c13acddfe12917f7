import type { Sentences } from "../../../core/notices/parts.ts";
import type { PeopleNotices } from "../../../core/notices/people.ts";
import { form, format, plural, studentCount } from "../format.ts";
import { entryOf, lineList, naming } from "./parts.ts";

const WHO = "Nombres";

const notInScores = (count: number): string =>
  `${plural(count, "persona del registro no figura", "personas del registro no figuran")} en ningún archivo de notas ni, por tanto, en el informe.`;
const rowsLeftOut = (count: number): string =>
  `se ${form(count, "descarta", "descartan")} ${plural(count, "fila", "filas")}`;

const MORE_TIME =
  'Para dar más tiempo en un trabajo, lleve una lista con las columnas Student, Assignment y New deadline, en la que la decisión, si la hay, sea "sí".';

export const peopleNotices: Sentences<PeopleNotices> = {
  "partial-gradebook": ({ file, count, personal }) =>
    `En ${file} ${form(count, "falta", "faltan")} ${studentCount(count)} de la clase, así que se considera de un solo grupo. ${form(count, "Figura", "Figuran")} en el informe, pero sin esas notas. Descárguelo para todos los participantes o añada a quienes faltan a exclude en classheat.yaml.${naming(WHO, personal)}`,
  "partial-log": ({ file, count }) =>
    `${file} parece el registro de un solo grupo, así que se desconocen los clics de ${studentCount(count)}, que no ${form(count, "aparece", "aparecen")} en la lista por inactividad ni por no haber entrado nunca. Descárguelo con «Todos los grupos» y «Todos los días», o pídaselo a alguien que vea todos los grupos.`,
  "partial-log/attempts": ({ file, count, personal }) =>
    `En ${file} faltan intentos de cuestionario de ${studentCount(count)}, como si excluyera la app de Moodle, así que se desconocen sus clics. Descárguelo sin filtrar por origen.${naming(WHO, personal)}`,
  "partial-log/marks": ({ personal }) =>
    `Alguien que figura sin actividad tiene nota en un cuestionario posterior, sin intento en el registro. Se supone que lo hizo en papel. Si usa la aplicación de Moodle, vuelva a descargar el registro con todos los orígenes.${naming(WHO, personal)}`,
  "enrolled-since": ({ file, count }) =>
    `${plural(count, "estudiante se incorporó", "estudiantes se incorporaron")} después de la descarga de ${file} y ${form(count, "figura", "figuran")} en el informe sin esas notas.`,
  "earlier-run": ({ from, count }) =>
    `El curso ya se usó antes, con ${plural(count, "persona que no ha", "personas que no han")} vuelto. Se descartan las filas anteriores al ${format.longDate(from)} (ajuste: from).`,
  "changed-email": ({ count, personal }) =>
    `${plural(count, "estudiante tiene", "estudiantes tienen")} otra dirección de correo en archivos más antiguos. Se usa la más reciente.${naming(WHO, personal)}`,
  "date-in-note": ({ file, lines, personal }) =>
    `${file}: un comentario menciona una ausencia o un último día (${lineList(lines)}), pero un comentario no sirve de justificación, así que esa persona sigue en la lista. En "excused until", ponga el último día justificado como AAAA-MM-DD, o "no". ${MORE_TIME}${naming(WHO, personal)}`,
  "date-in-note/remark": ({ file, lines, personal }) =>
    `${file}: un comentario o una fila tachada puede indicar una justificación, una prórroga o una baja (${lineList(lines)}), pero no cubre claramente el motivo por el que esa persona está en la lista. Para justificarla, añada una fila a contacted.csv con los días en "excused from" y "excused until". Si ha dejado el curso, póngala en exclude en classheat.yaml. ${MORE_TIME}${naming(WHO, personal)}`,
  "odd-excuse/no-start": ({ days, personal }) =>
    `Una justificación no tiene primer día, así que solo cubre sus últimos ${days} días, y esa persona está en la lista. Si empezó antes, ponga ese día en "excused from", en contacted.csv.${naming(WHO, personal)}`,
  "odd-excuse/long": ({ personal }) =>
    `Una justificación dura más de medio año, o hasta mucho después del final del curso, y deja a esa persona fuera de la lista hasta entonces. Compruebe su último día, sobre todo el año.${naming(WHO, personal)}`,
  "other-courses-rows": ({ file, lines }) =>
    `${file}: las filas que no corresponden a nadie de este curso se consideran de otros cursos (${lineList(lines)}).`,
  "other-courses-rows/named": ({ file, lines }) =>
    `${file}: no se usan las filas que nombran otro curso (${lineList(lines, 10)}).`,
  "unmatched-rows/batch": ({ file, lines }) =>
    `${file}: no se usan las filas que no corresponden a nadie de los cursos analizados (${lineList(lines)}). Escriba el nombre o el correo tal como figura en Moodle, o elimine la fila.`,
  "unrelated-sheet": ({ file }) =>
    `${file} parece una hoja de notas, pero pocas de sus personas, o ninguna, están en este curso, así que no se usa. Si es de este curso, escriba los nombres completos o, si usa correos, añada el libro de calificaciones o la lista de participantes.`,
  "ambiguous-rows": ({ file, count, personal }) =>
    `${file}: ${rowsLeftOut(count)}, porque el nombre aparece en varias filas o corresponde a varias personas. Añada una columna con el correo.${naming(WHO, personal, 10)}`,
  inactive: ({ count, personal }) =>
    `${studentCount(count)} ${form(count, "tiene la matrícula suspendida o no figura", "tienen la matrícula suspendida o no figuran")} en la lista de clase más reciente, y se supone que ${form(count, "ha", "han")} dejado el curso.${naming(WHO, personal, 10)}`,
  "inactive/unexplained": ({ file, count, personal }) =>
    `En ${file} ${form(count, "falta", "faltan")} ${studentCount(count)} del curso, y ningún archivo muestra su baja. Se supone que ${form(count, "lo ha", "lo han")} dejado, y nunca ${form(count, "aparece", "aparecen")} en la lista. Si no es así, vuelva a exportar las calificaciones de todos los participantes. Si lo es, indíquelo en exclude, en classheat.yaml.${naming(WHO, personal, 10)}`,
  "not-in-scores/no-gradebook": ({ count, personal }) =>
    `${notInScores(count)} Añada el libro de calificaciones, que incluye a toda la clase, o indique quién falta en students, en classheat.yaml.${naming(WHO, personal)}`,
  "not-in-scores/suspended": ({ count, personal }) =>
    `${notInScores(count)} Puede que se haya suspendido su matrícula (ajuste: students).${naming(WHO, personal)}`,
  "only-in-sheet": ({ count, personal }) =>
    `${plural(count, "nombre figura", "nombres figuran")} en una hoja de notas, pero en ningún archivo de Moodle, así que se desconocen sus clics. Si es un apodo o una errata, corríjalo o añada links a classheat.yaml. Si es alguien que nunca ha entrado, añada el libro de calificaciones.${naming(WHO, personal)}`,
  staff: ({ count, personal }) =>
    `${plural(count, "persona queda", "personas quedan")} fuera por ser del equipo docente (ajustes: staff, students).${naming(WHO, personal)}`,
  "student-role": ({ role, bySubmissions }) =>
    `El rol ${role} se considera el de estudiante: lo tiene la mayoría de ${bySubmissions ? "quienes entregan trabajos" : "las personas"} (ajuste: studentRole).`,
  "unlinked/by-marks": ({ personal }) =>
    `Hay estudiantes que se llaman igual, y solo se distinguen por los cuestionarios en los que tienen nota. Para asegurarse, añada el informe de calificaciones de un cuestionario.${naming(WHO, personal)}`,
  unlinked: ({ count, personal }) =>
    `En el caso de ${studentCount(count)}, los archivos no indican qué nombre del registro es el suyo, así que se desconocen sus clics. Los informes de los cuestionarios distinguen a quienes se llaman igual por la hora de sus intentos; si no los tiene, añada links a classheat.yaml.${naming(WHO, personal)}`,
  "unmatched-rows/record": ({ file, count, personal }) => {
    const rows = personal?.map(
      ({ who, line, several }) => `${who} (línea ${line}${several ? ", varias personas" : ""})`,
    );
    return `${file}: ${plural(count, "fila no corresponde", "filas no corresponden")} a una persona concreta de la clase. Revise cómo está escrito el nombre o use el correo.${naming("Sin identificar", rows)}`;
  },
  "unmatched-rows/sheet": ({ file, count, personal }) =>
    `${file}: ${rowsLeftOut(count)} por no corresponder a nadie del libro de calificaciones ni del registro. Revise cómo está escrito el nombre o añada links a classheat.yaml.${naming("Sin identificar", personal)}`,
  "unused-setting/links": ({ personal }) =>
    `Una entrada de links no corresponde a nadie de los archivos de notas, o corresponde a más de una persona${entryOf(personal)}`,
  "unused-setting/people": ({ codes, personal }) =>
    `Una entrada de ${codes.setting} no corresponde a nadie${entryOf(personal)}`,
  "inactive/second-account": ({ personal }) =>
    `Una cuenta se da por abandonada y no aparece en la lista, porque otra con el mismo nombre la ha sustituido. Si son dos personas, ponga su correo en students, en classheat.yaml. Si no, póngalo en exclude.${naming(WHO, personal)}`,
  "unmatched-rows/long-ago": ({ file, lines }) =>
    `${file}: no se usan los contactos fechados más de medio año antes del inicio del registro (${lineList(lines)}). Corrija el año o quite la fila.`,
  "date-in-note/colour": ({ file }) =>
    `${file} tiene una leyenda que justifica por colores, pero los colores no se leen. Escriba «justificado» o «retirado» en esas celdas y quite esa línea.`,
  "odd-excuse/no-later": ({ file, lines, personal }) =>
    `${file}: la fecha de una prórroga no es posterior al plazo de la clase (${lineList(lines)}), así que ese trabajo no se da por no entregado. Indique el nuevo plazo o quite la fila.${naming(WHO, personal)}`,
  "odd-excuse/no-end": ({ file, lines }) =>
    `${file}: una ausencia no tiene último día (${lineList(lines)}), así que queda justificada hasta el final del registro. Indique ese día cuando la persona vuelva.`,
};
