import type { Signals } from "../../analysis/contacts/risk.ts";
import { MOST_LATENESS } from "../../analysis/contacts/thresholds.ts";
import { at } from "../../core/collections.ts";
import { DAY } from "../../core/time.ts";
import type { Messages } from "../catalogue.ts";
import { dayCount, format, noneOf } from "./format.ts";

type Words = Messages["findings"]["explanation"];
const { percent, longDate, shortDate } = format;

const sources = {
  setting: "según los ajustes",
  moodle: "según los datos de Moodle",
  sheet: "según su hoja de cálculo",
  log: "según el registro",
};

const whyNotSilent = {
  "too-short": "queda en menos de una semana al descontar las vacaciones y otras pausas",
  "class-quiet": "buena parte de la clase tampoco ha entrado desde entonces",
  "doing-well": "sus notas recientes son buenas, así que solo cuenta tras dos semanas de clase",
  completed: "Moodle indica que ha completado el curso",
};

const whyNotMissed = {
  "not-enrolled": "aún no se había matriculado",
  "excused-then": "tenía una ausencia justificada en ese momento",
  "not-theirs": "no parece que le correspondiera",
  "not-due": "su plazo aún no ha terminado",
  "due-after-files": "el plazo terminó después de descargar los archivos",
  "outside-log": "puede que lo entregara un día que ningún registro cubre",
  "enrolment-unknown": "puede que se matriculara después del plazo",
  "more-time": "tiene una prórroga y ningún archivo indica hasta cuándo",
  "team-unknown": "puede que alguien de su equipo haya hecho la entrega",
  "class-still-working": "se desconoce el plazo y la clase sigue trabajando en ella",
};

const allowances: Words["allowances"] = {
  quiet: ({ days, codes }) => `Lleva ${dayCount(days)} sin entrar, pero ${whyNotSilent[codes.why]}.`,
  "not-seen-yet": () => "No aparece en el registro, pero por ahora eso no es motivo de contacto.",
  "gaps-too-few": ({ titles }) =>
    `No ha hecho ${noneOf(titles)}, pero es demasiado poco, o demasiado antiguo, para ser un motivo.`,
  unfinished: ({ title }) =>
    `Empezó «${title}» y no llegó a hacer el envío, lo que no cuenta como actividad sin hacer.`,
  "latest-score-good": () => "Sus notas recientes son bajas, pero la última iguala o supera la media de la clase.",
  "not-missed": ({ title, due, codes }) =>
    `«${title}» no cuenta como actividad sin hacer: ${due ? `tiene de plazo hasta el ${shortDate(due)}` : whyNotMissed[codes.why]}.`,
  "few-handed-in": ({ title }) => `No ha entregado «${title}», pero faltan tantas entregas que quizá sea opcional.`,
};

const fact: Words["fact"] = ({ code, title, time, source }) => {
  if (time === null) return "Ningún archivo indica cuándo se matriculó, así que se supone que está desde el principio.";
  const date = longDate(time);
  if (code === "class-deadline" && source === "inferred")
    return `Ningún archivo indica el plazo de «${title}». Se toma el ${date}, que se deduce del trabajo de la clase.`;
  const what = {
    enrolled: `Se matriculó el ${date}`,
    left:
      source === "inferred"
        ? `No figura en el libro de calificaciones más reciente, así que se supone que el ${date} ya había dejado el curso`
        : `Dejó el curso o se suspendió su matrícula el ${date}`,
    deadline: `Su plazo propio para «${title}» es el ${date}`,
    "more-time": `El ${date} recibió una prórroga para «${title}»`,
    "class-deadline": `El plazo de «${title}» era el ${date}`,
  };
  return source === "inferred" ? `${what[code]}.` : `${what[code]} (${sources[source]}).`;
};

const fifthOf = (share: number): number => Math.min(4, Math.floor(share * 5));

const OVERALL = [
  "En conjunto, está en la quinta parte de la clase con más riesgo.",
  "En conjunto, tiene más riesgo que la mayoría de la clase, pero no está en la quinta parte con más riesgo.",
  "En conjunto, está en la zona media de la clase.",
  "En conjunto, tiene menos riesgo que la mayoría de la clase.",
  "En conjunto, está en la quinta parte de la clase con menos riesgo.",
];
const HIGHER = [
  "entre los valores más bajos",
  "por debajo de la mayoría",
  "en la zona media",
  "por encima de la mayoría",
  "entre los valores más altos",
];
const SOONER = [
  "entre las personas menos puntuales",
  "menos puntual que la mayoría",
  "en la zona media",
  "más puntual que la mayoría",
  "entre las personas más puntuales",
];

function lateness(days: number): string {
  const most = MOST_LATENESS / DAY;
  if (days === 0) return "No entrega más tarde de lo habitual en la clase";
  if (days === most)
    return `Ningún trabajo suyo ha llegado con menos de ${dayCount(most)} de retraso respecto a lo habitual`;
  const average = days < 1 ? "menos de un día" : dayCount(Math.round(days));
  return `Entrega, en promedio, ${average} después de lo habitual, si lo adelantado cuenta como 0 días y lo no hecho como ${format.number(most)}`;
}

const visits = (days: number): string =>
  days
    ? `Últimamente entra en Moodle alrededor de ${dayCount(Math.round(days))} de cada 28`
    : "Últimamente no entra en Moodle";

const ranking: Words["ranking"] = ({ place, signals, ranks }) => {
  const line = (signal: keyof Signals, say: (value: number) => string, fifths = HIGHER): string[] => {
    const [value, rank] = [signals[signal], ranks[signal]];
    return value === null || rank === null ? [] : [`${say(value)}: ${at(fifths, fifthOf(rank))} de la clase.`];
  };
  const lines = [
    ...line("meanScore", (score) => `Su nota media es del ${percent(score)}, si lo no hecho cuenta como 0`),
    ...line(
      "latestScore",
      (score) => `Su última nota es del ${percent(score)}${score ? "" : ", o no hizo esa actividad"}`,
    ),
    ...line("activeDays", visits),
    ...line("lateness", lateness, SOONER),
  ];
  return lines.length ? [at(OVERALL, fifthOf(place)), ...lines] : [];
};

export const explanation: Words = {
  verdicts: {
    excused: "Tiene una ausencia justificada en el historial de contactos.",
    "ranking-disagrees":
      "Solo hay una señal leve de dificultades. Eso solo basta para entrar en la lista si además se está en la " +
      "quinta parte de la clase con más riesgo.",
    "no-reason": "Nada en sus visitas, trabajos, notas o asistencia llega a ser motivo de contacto.",
    left: "Ya no participa en el curso.",
  },
  setAside: (reason) => `Lo siguiente consta, pero no basta para entrar en la lista. ${reason}`,
  allowances,
  fact,
  ranking,
  withoutTeamMarks: "Las notas de los trabajos en equipo no entran en estas cifras, porque no son individuales.",
};
