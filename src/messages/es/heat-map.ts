import type { Messages } from "../catalogue.ts";
import { SMALLEST_P } from "../figures.ts";
import type { Column } from "../worded.ts";
import { format } from "./format.ts";
import { NOUNS, terms } from "./terms.ts";

export function correlationText(correlation: Column["correlation"]): string {
  if (!correlation) return "no se puede calcular la correlación";
  const { r, p } = correlation;
  return `r = ${format.fixed(r)}; p ${p < SMALLEST_P ? `< ${format.fixed(SMALLEST_P, 3)}` : `= ${format.pValue(p)}`}`;
}

const spreadOf = ({ mean, sd }: Column["clicks"]): string =>
  `media ${format.number(mean, 2)}; DE ${format.number(sd, 2)}`;

const NOT_EFFORT = "Hay quien lo descarga todo de una vez, estudia con un libro o trabaja con otra persona.";

export const heatMap: Messages["heatMap"] = {
  title: (kind) => `El curso, ${NOUNS[kind].one} por ${NOUNS[kind].one}`,
  label: "Mapa de calor",
  lead: (centre, kind) =>
    `Cada celda compara los clics de una persona antes de ${NOUNS[kind].a}, y la nota que obtuvo, con la ${terms.centres[centre]} de la clase: ` +
    "fíjese en las filas que pasan a rojo o a blanco y siguen así.",
  legend: {
    missed: "no se presentó",
    near: "a una respuesta o un clic de otro cuadrante",
    unknown: "pendiente, sin calificar o sin datos",
    exempt: "sin matrícula o con justificación",
  },
  left: "Baja",
  signs: "Señales de alerta",
  selfPaced: "A ritmo propio: los clics de cada estudiante son los de los 7 días anteriores a su intento.",
  gaps: "Qué no se pudo calcular",
  notEffort: "Los clics no miden el esfuerzo.",
  caveat: `${NOT_EFFORT} Por bien que vaya una clase, cada semana alrededor de una cuarta parte sale en rojo.`,
  methodTitle: "Método",
  method(materials, againstFinal, kind) {
    const { one, many, the, latest } = NOUNS[kind];
    return (
      `Se cuenta un clic cada vez que alguien de la clase abre un material (${format.series(materials)}). Los clics de cada ${one} son los ` +
      `hechos desde ${kind === "quiz" ? "el" : "la"} anterior. La última columna compara todos los clics con ` +
      `${againstFinal ? "la nota del examen final" : "el porcentaje medio de las notas de cada estudiante"}. Las señales de alerta son ` +
      "las de Dobashi, Ho, Fulford y Lin (2019): no haber superado nunca a la clase en clics y nota a la vez; no haberlo hecho en " +
      `${the} tres ${latest} ${many}; tener menos nota que la clase en ${the} tres ${latest}; y no haberse presentado a una cuarta parte.`
    );
  },
  weekly: {
    title: "El curso, semana por semana",
    label: "Clics por semana",
    lead:
      "Cada celda muestra los clics de una persona en los materiales durante la semana que empieza ese lunes: " +
      "fíjese en las filas que se apagan mientras las demás continúan.",
    caveat: `${NOT_EFFORT} Añada el libro de calificaciones o los informes de los cuestionarios para comparar los clics con las notas.`,
    caveatBeforeScores: `${NOT_EFFORT} Los clics se compararán con las notas cuando haya un cuestionario o una tarea con calificaciones.`,
  },
};

export const quiz: Messages["quiz"] = {
  title: (kind) => `Cada ${NOUNS[kind].one} en detalle`,
  lead: (centre) =>
    `Cada punto es una persona y las líneas discontinuas son las ${terms.centres[centre]}s de la clase; ` +
    "se indica el nombre de quienes se alejan mucho del resto.",
  scatter: "Clics frente a nota",
  deviations: "Desviaciones de cada estudiante",
  summaries: (kind) => `Medias, correlaciones y estudiantes por cuadrante de cada ${NOUNS[kind].one}`,
  summariesLabel: "Resúmenes",
  students: "Estudiantes",
  meanClicks: "Media de clics",
  meanScore: "Nota media",
  sd: "DE",
  spread: ({ clicks, score, maximum }) =>
    `Clics: ${spreadOf(clicks)}. Nota (sobre ${format.number(maximum, 2)}): ${spreadOf(score)}.`,
  spreadWithNoMaximum: ({ clicks, score }) => `Clics: ${spreadOf(clicks)}. Nota: ${spreadOf(score)}.`,
  correlation: (correlation) => `Clics frente a nota: ${correlationText(correlation)}.`,
};

export const outliers: Messages["outliers"] = {
  title: "Quién se sale de lo habitual en el curso",
  label: "Casos atípicos",
  lead: (correlation) =>
    "Primero, quienes se alejan mucho del resto, en cualquier sentido; después, quienes nunca superaron a la clase " +
    "en clics y nota a la vez y terminan por debajo en ambos. Ninguna de las dos cosas es por sí sola motivo de " +
    `contacto. Clics frente a notas en toda la clase: ${correlationText(correlation)}.`,
  standsOutFor: "Llama la atención por",
  missed: "Sin hacer",
  tests: { clicks: "T² clics (p)", score: "T² nota (p)", joint: "T² conjunto (p)" },
  nobody: "Nadie se sale de lo habitual.",
  methodTitle: "Qué significan T² y p",
  method: (alpha) =>
    "El T² de Hotelling mide cuánto se aleja una persona del centro de la clase, tomando como unidad la dispersión " +
    `de la propia clase. El valor p que lo acompaña es la probabilidad de alejarse tanto en una clase corriente; por debajo de ${format.number(alpha, 6)} se considera ` +
    "atípico. La correlación r va de −1 a 1; cerca de 0, los clics dicen poco de las notas.",
};
