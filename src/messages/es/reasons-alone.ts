import { pick } from "../../core/collections.ts";
import type { Messages } from "../catalogue.ts";
import { dayCount, format, noneOf } from "./format.ts";
import { checkEnrolment, leftUnfinished, reasons } from "./reasons.ts";

const { number, percent, longDate } = format;

export const reasonsAlone: Messages["findings"]["reasonsAlone"] = {
  "never-seen": ({ since, enrolmentEdited }) =>
    `Nunca ha entrado: sin actividad desde el ${longDate(since)}.${checkEnrolment(enrolmentEdited)}`,
  silent: ({ days, lastSeen, atLeast, enrolmentEdited }) =>
    atLeast
      ? `Sin actividad al menos desde el ${longDate(lastSeen)}: ningún registro cubre los días anteriores.${checkEnrolment(enrolmentEdited)}`
      : `${dayCount(days)} sin actividad: entró por última vez el ${longDate(lastSeen)}.${checkEnrolment(enrolmentEdited)}`,
  "not-handed-in": ({ titles }) => `No ha entregado ${noneOf(titles)}.`,
  ...pick(reasons, "draft-only", "absent", "below-pass", "often-late"),
  "rarely-in": ({ days }) => `Entra poco: ${dayCount(days)} en Moodle en las últimas cuatro semanas de clase.`,
  "missed-quizzes": ({ titles, missed, due, begun }) =>
    begun
      ? leftUnfinished(titles, begun)
      : `No hizo ${noneOf(titles)}: en total, ${number(missed)} de ${number(due)} sin hacer.`,
  "low-scores": ({ mean }) => `Notas bajas: ${percent(mean)}, muy por debajo de la clase.`,
  "reading-low-scores": ({ mean }) => `Abre más materiales que la mayoría, pero sus notas son bajas: ${percent(mean)}.`,
  "falling-scores": ({ earlierMean, mean }) =>
    `Notas en descenso: ha pasado del ${percent(earlierMean)} al ${percent(mean)}.`,
  "qiii-run": ({ scores }) =>
    `Por debajo de la clase en clics y en nota en los últimos ${number(scores)} cuestionarios que hizo.`,
};

export const classWithheld: Messages["findings"]["classWithheld"] =
  "Se omiten algunas cifras de la clase porque revelarían datos de estudiantes de otros grupos. Donde falta una " +
  "media, los recuentos son los de este grupo. La lista y los cuadrantes siguen comparando con toda la clase.";
