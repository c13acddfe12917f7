import type { CourseNotices } from "../../../core/notices/course.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { form, format, plural, studentCount } from "../format.ts";
import { naming } from "./parts.ts";

const { list, number, longDate } = format;

const DOWNLOAD_AGAIN = "Vuelva a descargarlo con «Todos los participantes» y «Todos los días».";
const KINDS: Record<string, string> = { quizzes: "cuestionarios", assignments: "tareas" };

const didYouMean = (choices: string[]): string =>
  choices.length ? ` ¿Quiso decir ${choices.map((choice) => `"${choice}"`).join(" o ")}?` : "";

export const courseNotices: Sentences<CourseNotices> = {
  "older-copy": ({ file, newer }) => `${file} no se usa: ${newer} es una copia más reciente (ajuste: ignore).`,
  "older-copy/quiz": ({ file, newer }) =>
    `${file} no se usa: los intentos del cuestionario se toman de ${newer} (ajuste: ignore).`,
  "older-copy/questions": ({ file, newer }) =>
    `${file} solo se usa para las preguntas del cuestionario. Los intentos se toman de ${newer} (ajuste: ignore).`,
  "unused-statistics": ({ file }) =>
    `${file} no se usa: no corresponde al informe de calificaciones de ninguno de estos cuestionarios. Descargue ese informe desde Resultados > Calificaciones, en el cuestionario.`,
  "older-copy/in-part": ({ file, newer }) =>
    `${file} solo se usa para los elementos que faltan en ${newer}, una copia más reciente (ajuste: ignore).`,
  practice: ({ titles }) =>
    `Opcional o de práctica, según su título, así que nunca es motivo de contacto: ${list(titles, 6)} (ajuste: quizzes).`,
  "copies/resit": ({ titles: [resit, test] }) =>
    `${resit} se considera otra convocatoria de ${test}, y vale la mejor nota (ajuste: quizzes).`,
  copies: ({ titles }) =>
    `${list(titles)} se consideran copias de una misma actividad, porque cada una la hicieron estudiantes diferentes.`,
  "materials/taught-in": ({ titles }) =>
    `La clase abre ${list(titles)} más que los archivos y las páginas, así que esas visitas también cuentan como clics (ajuste: materials).`,
  "old-record": ({ file, madeAt, logTo }) =>
    `${file} es del ${longDate(madeAt)} y el registro llega al ${longDate(logTo)}. Si desde entonces ha cambiado algún plazo o añadido actividades, vuelva a descargarlo.`,
  "timezone/deadlines": ({ file, hours }) =>
    `${file}: los archivos dejan un margen de duda de hasta ${number(hours, 2)} ${form(hours, "hora", "horas")} en sus plazos, y se toma el más tardío (ajuste: timezone).`,

  "all-zero": ({ titles }) =>
    `Toda la clase tiene un 0 en ${list(titles, 6)}, lo que se interpreta como sin calificar aún.`,
  "stale-gradebook": ({ downloaded, titles }) =>
    `El libro de calificaciones es del ${longDate(downloaded)} y le faltan las últimas notas de ${list(titles, 6)}, que por eso no cuentan. Vuelva a exportarlo.`,
  "older-copy/differs": ({ file, newer, title, count }) =>
    `${file}: ${plural(count, "nota", "notas")} de ${title} no ${form(count, "coincide", "coinciden")} con ${newer}, que es el archivo que se usa. Corrija el otro, o elimínelo si es una copia antigua.`,
  "two-marks": ({ file, other, title, count }) =>
    `${file} y ${other} dan notas distintas en ${title} a ${plural(count, "estudiante", "estudiantes")}. Se usa la más alta. Si no es la correcta, corrija la hoja.`,
  "unused-setting/assessments": ({ kind }) =>
    `--assessments: en estos archivos no hay ${KINDS[kind] ?? kind}. Añada el libro de calificaciones o la hoja de notas.`,
  "unused-setting/quizzes": ({ personal }) =>
    `Una entrada de quizzes o assignments no coincide con ninguna actividad calificable${personal ? `: "${personal.typed}".${didYouMean(personal.nearest)}` : "."}`,
  assessments: ({ titles }) =>
    `${form(titles.length, "Cuenta", "Cuentan")} para la lista, pero no para el mapa de calor: ${list(titles)} (ajuste: assessments).`,
  "final-not-ended": ({ title }) =>
    `${title} no ha terminado o aún no tiene notas, así que la columna de todo el curso usa la media de los cuestionarios.`,
  "no-scores": ({ titles }) =>
    `El registro muestra cuestionarios cuyas notas no están en ningún archivo: ${list(titles, 6)}. Añada sus informes de calificaciones o un libro de calificaciones nuevo.`,
  open: ({ titles }) =>
    `${form(titles.length, "Sigue abierto", "Siguen abiertos")}, porque ha terminado menos de la mitad de la clase: ${list(titles, 6)} (ajuste: quizzes).`,
  quiz: ({ title, files, end, selfPaced, maximum }) => {
    const inferred = [
      end !== null && `terminó el ${longDate(end)} (${end.slice(11)})`,
      selfPaced && "es a ritmo propio",
      maximum !== null && `se considera sobre ${number(maximum, 2)}, su nota más alta`,
    ].filter((part) => part !== false);
    return `${title} ${list(inferred)}${files.length ? `; notas tomadas de ${list(files)}` : ""} (ajuste: quizzes).`;
  },
  "quiz/maxima": ({ titles }) => `Se toma la nota más alta como máximo de ${list(titles, 6)} (ajuste: quizzes).`,
  "scores-missing": ({ title, count }) =>
    `${title}: ${studentCount(count)} aún no ${form(count, "tiene", "tienen")} nota. Califique lo que falta o, si ya lo hizo, vuelva a añadir las notas de todos los participantes.`,
  "scores-missing/blanks": ({ titles, personal }) =>
    `Hay estudiantes a los que les faltan notas de ${list(titles, 6)}. Ningún archivo dice si las hicieron, así que no figuran por ello. Compruébelo, o ponga 0 a lo no hecho.${naming("Quiénes", personal)}`,
  undated: ({ titles }) =>
    `Al no tener fecha, solo ${form(titles.length, "cuenta", "cuentan")} en la columna de todo el curso: ${list(titles, 6)} (ajuste: quizzes).`,
  "window-not-covered": ({ title, coverage, clicksKnown }) =>
    `${title}: el registro cubre el ${format.percent(coverage)} de su intervalo, así que ${clicksKnown ? "faltan clics" : "se desconocen sus clics"}. Descargue el registro con «Todos los días».`,
  "shrunken-log": ({ events, before }) =>
    `El registro tiene ${plural(events, "evento", "eventos")}, pero el del último informe tenía ${number(before)}. ${DOWNLOAD_AGAIN}`,
  "stale-log/before-last-report": ({ logTo, before }) =>
    `El registro termina el ${longDate(logTo)}, pero el del último informe llegaba al ${longDate(before)}. ${DOWNLOAD_AGAIN}`,
  "stale-log/before-report": ({ logTo }) =>
    `El registro termina el ${longDate(logTo)}, antes de la fecha del informe. Los días intermedios no cuentan como inactividad para nadie. Vuelva a descargarlo.`,
  "stale-log/before-scores": ({ logTo, scoresTo }) =>
    `El registro termina el ${longDate(logTo)}, pero hay notas hasta el ${longDate(scoresTo)}. El informe lleva la fecha del registro, y omite los cuestionarios posteriores. Vuelva a descargar el registro.`,
  "stale-log/unchanged": ({ logTo }) =>
    `El registro sigue terminando el ${longDate(logTo)}, igual que en el último informe. ${DOWNLOAD_AGAIN}`,
  timetable: ({ slots }) =>
    `Por los picos del registro, el horario de clase parece ser ${list(slots.map(format.slot))} (ajuste: timetable).`,
  "copies/alternative": ({ titles: [other, usual] }) =>
    `Se entiende que quien hizo ${other} y no ${usual} hizo lo uno en lugar de lo otro.`,
  "stale-gradebook/marked-since": ({ downloaded, personal }) =>
    `El libro de calificaciones es del ${longDate(downloaded)}, y después hubo trabajos repetidos o calificados. No cuentan hasta que vuelva a exportarlo.${naming("Nombres", personal)}`,
  "old-record/edited": ({ file, titles }) =>
    `Los ajustes de ${list(titles, 6)} cambiaron después de crearse ${file}, así que su plazo puede ser otro y no se usa. Vuelva a descargar ese archivo.`,
  "old-record/passed": ({ titles }) =>
    `Casi todos hicieron ${list(titles, 6)} después del plazo de Moodle, así que se da por anticuado y no se usa. Corríjalo en Moodle y vuelva a descargar, o indique "due" en classheat.yaml.`,
  "stale-gradebook/typed-since": ({ downloaded, personal }) =>
    `El libro de calificaciones es del ${longDate(downloaded)}, y el registro muestra notas introducidas después. La lista se basa en las anteriores. Vuelva a exportarlo.${naming("Nombres", personal)}`,
  "stale-log/before-work": ({ logTo, personal }) =>
    `El registro, y con él el informe, termina el ${longDate(logTo)}. Según otros archivos, algunas personas de la lista han entregado trabajos o asistido a clase después. Vuelva a descargar el registro antes de escribirles.${naming("Nombres", personal)}`,
  "undated/missed": ({ titles, personal }) =>
    `Hay estudiantes que faltaron a ${list(titles, 6)} y no figuran por ello: sin fechas, pudo ser hace mucho. Escriba cada fecha en su encabezado, como en «Prueba 1 (2026-10-07)».${naming("Quiénes", personal)}`,
};
