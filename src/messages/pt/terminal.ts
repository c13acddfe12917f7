import type { Messages } from "../catalogue.ts";
import { notStarted } from "./coursework.ts";
import { format, plural, students } from "./format.ts";
import { correlationText } from "./heat-map.ts";
import { NOUNS } from "./terms.ts";

export const terminal: Messages["terminal"] = {
  asOf: (asOf) => `Situação em ${format.longDate(asOf)}.`,
  new: "caso novo",
  notOpened: (page) => `Não foi possível abrir um navegador. Abra ${page} manualmente.`,
  open: (page) => `Abra ${page} num navegador. As tabelas estão na mesma pasta.`,
  warning: "aviso:",
  more: (count) => `Mais ${plural(count, "também tem", "também têm")} motivo: veja a página ou aumente --top.`,
  recovered: (names) => `Quem se recuperou: ${format.list(names)}.`,
  excused: (names) => `Com dispensa: ${format.list(names)}.`,
  openQuiz(quiz, finished, waiting) {
    const names = waiting.length ? ` (${format.list(waiting, 5)})` : "";
    return `${quiz} está aberto: ${plural(finished, "terminou", "terminaram")} e ${notStarted(waiting.length)}${names}.`;
  },
  onlyOnPage(rows, columns) {
    const parts = [rows && students(rows), columns && plural(columns, "coluna anterior", "colunas anteriores")];
    return `A página tem mais ${format.list(parts.filter((part) => typeof part === "string"))}.`;
  },
  heatMap: (count, kind) =>
    `Mapa de calor: ${plural(count, NOUNS[kind].one, NOUNS[kind].many)}; primeiro, quem tem mais vermelhos ou ausências`,
  termAlone: "Mapa de calor: o período como um todo",
  term: "Per.",
  blank: (kind) => `Em branco: ${NOUNS[kind].one} que não fez.`,
  correlation: (correlation) => `Cliques e notas no período: ${correlationText(correlation)}.`,
  weeks: "Cliques por semana, começando por quem tem menos atividade",
  needScores: "Os quadrantes precisam de notas: adicione o livro de notas ou os relatórios dos questionários.",
  noScoresYet: "Os cliques serão comparados com as notas quando um questionário ou uma tarefa tiver notas.",
  skipped: "Materiais que a maioria da turma não abriu",
  skippedMaterial: ({ name, reach }) => `${name} (aberto por ${format.percent(reach)})`,
};
