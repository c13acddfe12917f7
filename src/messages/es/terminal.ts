import type { Messages } from "../catalogue.ts";
import { format, plural, studentCount } from "./format.ts";
import { correlationText } from "./heat-map.ts";
import { NOUNS } from "./terms.ts";

export const terminal: Messages["terminal"] = {
  asOf: (asOf) => `Datos al ${format.longDate(asOf)}.`,
  new: "caso nuevo",
  notOpened: (page) => `No se pudo abrir ningún navegador. Abra ${page} a mano.`,
  open: (page) => `Abra ${page} en un navegador. Las tablas están en la misma carpeta.`,
  warning: "aviso:",
  more: (count) => `Hay ${studentCount(count)} más con algún motivo: consulte la página o aumente --top.`,
  recovered: (names) => `Se ${names.length === 1 ? "ha" : "han"} recuperado: ${format.list(names)}.`,
  excused: (names) => `Con ausencia justificada: ${format.list(names)}.`,
  openQuiz(quiz, finished, notStarted) {
    const names = notStarted.length ? ` (${format.list(notStarted, 5)})` : "";
    return `${quiz} sigue abierto: ${plural(finished, "ha", "han")} terminado y ${plural(notStarted.length, "no ha", "no han")} empezado${names}.`;
  },
  onlyOnPage(students, columns) {
    const parts = [
      students && `${studentCount(students)} más`,
      columns && plural(columns, "columna anterior", "columnas anteriores"),
    ];
    return `En la página hay ${format.list(parts.filter((part) => typeof part === "string"))}.`;
  },
  heatMap: (count, kind) =>
    `Mapa de calor: ${plural(count, NOUNS[kind].one, NOUNS[kind].many)}; primero, quienes tienen más rojos o pruebas sin hacer`,
  termAlone: "Mapa de calor: todo el curso",
  term: "Todo",
  blank: (kind) => `Un espacio en blanco es ${NOUNS[kind].a} sin hacer.`,
  correlation: (correlation) => `Clics frente a notas en todo el curso: ${correlationText(correlation)}.`,
  weeks: "Clics por semana, de menos a más actividad",
  needScores: "Los cuadrantes necesitan notas: añada el libro de calificaciones o los informes de los cuestionarios.",
  noScoresYet: "Los clics se compararán con las notas cuando haya un cuestionario o una tarea con calificaciones.",
  skipped: "Materiales que la mayor parte de la clase no abrió",
  skippedMaterial: ({ name, reach }) => `${name} (lo abrió el ${format.percent(reach)})`,
};
