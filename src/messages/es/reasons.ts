import type { ScoreFigures } from "../../analysis/contacts/scores.ts";
import type { Messages } from "../catalogue.ts";
import { dayCount, form, format, inQuotes, noneOf, plural } from "./format.ts";

const { number, percent, longDate, shortDate } = format;

export const checkEnrolment = (edited: string | null): string =>
  edited ? ` Su matrícula se modificó el ${shortDate(edited)}: compruebe que no esté suspendida.` : "";

const named = (titles?: string[]): string => (titles ? ` (${inQuotes(titles)})` : "");

function against({ scores, assignments, tests, notLatest, mean, classMean, restsOn }: ScoreFigures): string {
  const noun = assignments ? "tarea" : "prueba";
  const where =
    assignments || tests
      ? form(scores, `su última ${noun}`, `sus últimas ${number(scores)} ${noun}s`)
      : form(scores, "su último cuestionario", `sus últimos ${number(scores)} cuestionarios`);
  const which = notLatest ? inQuotes(restsOn ?? []) : where + named(restsOn);
  return `${percent(mean)} en ${which}, frente al ${percent(classMean)} de la clase`;
}

const dueOn = (due: string | null): string => (due ? ` (plazo: ${shortDate(due)})` : "");

export const leftUnfinished = (titles: string[], begun: number): string =>
  `No ha enviado ${inQuotes(titles)}, aunque empezó ${number(begun)} de ellos.`;

export const reasons: Messages["findings"]["reasons"] = {
  "never-seen": ({ since, sinceEnrolling, classShare, enrolmentEdited }) =>
    `Nunca ha entrado: sin actividad desde ${sinceEnrolling ? "que se matriculó" : "el inicio del registro"}, el ${shortDate(since)}, mientras que el ${percent(classShare)} del resto de la clase sí ha entrado.${checkEnrolment(enrolmentEdited)}`,
  silent: ({ days, lastSeen, atLeast, until, longAgo, classShare, enrolmentEdited }) => {
    const date = longAgo ? longDate : shortDate;
    if (atLeast)
      return `Sin actividad al menos desde el ${date(lastSeen)}: ningún registro cubre los días anteriores.${checkEnrolment(enrolmentEdited)}`;
    return `${dayCount(days)} sin actividad${until ? ` hasta el ${date(until)}` : ""}: su último acceso fue el ${date(lastSeen)} y desde entonces ha entrado el ${percent(classShare)} de la clase.${checkEnrolment(enrolmentEdited)}`;
  },
  "not-handed-in": ({ titles, due, turnout, owed, set }) => {
    const inAll = owed > titles.length ? ` En total, le faltan ${number(owed)} de ${number(set)} tareas.` : "";
    if (titles.length > 1) return `No ha entregado ${noneOf(titles)}.${inAll}`;
    return `No ha entregado ${noneOf(titles)}${dueOn(due)}, aunque el ${percent(turnout)} de la clase sí lo ha hecho.${inAll}`;
  },
  "draft-only": ({ titles, due }) =>
    titles.length > 1
      ? `Guardó ${inQuotes(titles)} como borradores y le falta hacer clic en «Enviar tarea».`
      : `Guardó ${inQuotes(titles)}${dueOn(due)} como borrador y le falta hacer clic en «Enviar tarea».`,
  absent: ({ run, absent, ofLast, lastPresent, skipsExcused }) => {
    const aside = skipsExcused ? " No se cuentan las faltas justificadas." : "";
    if (!lastPresent) return `Ha faltado a las ${number(run)} clases registradas.${aside}`;
    const which = run >= absent ? `las últimas ${number(run)}` : `${number(absent)} de las últimas ${number(ofLast)}`;
    return `Ha faltado a ${which} clases; asistió por última vez el ${shortDate(lastPresent)}.${aside}`;
  },
  "below-pass": ({ titles, latest }) =>
    latest
      ? `No aprobó ${noneOf(titles)}: obtuvo un ${percent(latest.score)}${titles.length > 1 ? " la última vez" : ""} y se aprueba con un ${percent(latest.pass)}.`
      : `No aprobó ${noneOf(titles)}.`,
  "often-late": ({ titles, ofLast, days }) =>
    `Entregó tarde ${titles.length === ofLast ? "" : `${number(titles.length)} de `}sus últimas ${number(ofLast)} tareas (${inQuotes(titles)}); la más reciente, con ${dayCount(days)} de retraso.`,
  "rarely-in": ({ days, usualDays }) =>
    `Entra poco: ${dayCount(days)} en Moodle en las últimas cuatro semanas de clase, frente a una mediana de ${number(usualDays)} en la clase.`,
  "missed-quizzes": ({ titles, ofLast, turnout, missed, due, typed, isPartial, begun }) => {
    if (begun) return leftUnfinished(titles, begun);
    const names = inQuotes(titles);
    const inAll = missed > titles.length ? `; en total, lleva ${number(missed)} de ${number(due)} sin hacer` : "";
    if (titles.length === 1) return `No hizo ${names}, que sí hizo el ${percent(turnout)} de la clase${inAll}.`;
    if (missed === due && !typed && !isPartial)
      return `No ha hecho ninguno de los ${due === 2 ? "dos" : number(due)} cuestionarios que ha habido hasta ahora.`;
    return `No hizo ${titles.length === ofLast ? "" : `${number(titles.length)} de `}los últimos ${number(ofLast)} cuestionarios (${names})${inAll}.`;
  },
  "low-scores": (figures) =>
    figures.overall
      ? `Notas bajas: ${percent(figures.mean)} en ${plural(figures.scores, "evaluación", "evaluaciones")}${named(figures.restsOn)}, frente al ${percent(figures.classMean)} de la clase.`
      : `Notas bajas: ${against(figures)}.`,
  "reading-low-scores": (figures) =>
    `Abre más materiales que la mayoría, pero sus notas son bajas: ${against(figures)}.`,
  "falling-scores": (figures) =>
    `Notas en descenso: ha pasado del ${percent(figures.earlierMean)} al ${against(figures)}.`,
  "qiii-run": ({ scores, mean, classMean, besideLowScores, restsOn }) => {
    const means = besideLowScores
      ? ""
      : `, con una media del ${percent(mean)} frente al ${percent(classMean)} de la clase`;
    return `Por debajo de la clase en clics y en nota en los últimos ${number(scores)} cuestionarios que hizo${named(restsOn)}${means}.`;
  },
};

export const caveats: Messages["findings"]["caveats"] = {
  "no-scores": () =>
    "Hay pocos datos: todavía no hay notas, y la actividad por sí sola dice poco de quién tendrá dificultades.",
  "few-quizzes": ({ quizzes }) =>
    `Hay pocos datos: solo hay notas de ${plural(quizzes, "cuestionario o tarea", "cuestionarios o tareas")}, y un mal día pesa mucho.`,
  "undated-scores": () =>
    "Algunas notas no tienen fecha, así que no muestran tendencia, y quien esté en la lista por ellas puede aparecer como caso nuevo cada semana.",
  "short-log": () => "El registro abarca menos de dos semanas.",
  "small-class": () => "La clase es pequeña, así que las comparaciones con ella son solo orientativas.",
  "term-ended": ({ on }) => `El curso terminó el ${longDate(on)} y la inactividad posterior no cuenta.`,
  "class-away": ({ since }) =>
    `La mayor parte de la clase no entra desde el ${longDate(since)}, como ocurre en vacaciones o al terminar el curso, así que la inactividad posterior no cuenta.`,
  holiday: ({ from, to }) =>
    `La mayor parte de la clase no entró del ${shortDate(from)} al ${shortDate(to)}, como ocurre en vacaciones, así que esos días no cuentan como inactividad.`,
};
