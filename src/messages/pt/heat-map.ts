import type { Messages } from "../catalogue.ts";
import { SMALLEST_P } from "../figures.ts";
import type { Column } from "../worded.ts";
import { format } from "./format.ts";
import { NOUNS, terms } from "./terms.ts";

export function correlationText(correlation: Column["correlation"]): string {
  if (!correlation) return "a correlação não se aplica";
  const { r, p } = correlation;
  return `r = ${format.fixed(r)}; p ${p < SMALLEST_P ? `< ${format.fixed(SMALLEST_P, 3)}` : `= ${format.pValue(p)}`}`;
}

const NOT_EFFORT = "Há quem baixe tudo de uma vez, estude por um livro ou estude com colegas.";

export const heatMap: Messages["heatMap"] = {
  title: (kind) => `O período, ${NOUNS[kind].one} por ${NOUNS[kind].one}`,
  label: "Mapa de calor",
  lead: (centre, kind) =>
    `Cada célula compara com a ${terms.centres[centre]} da turma os cliques antes de ${NOUNS[kind].a} e a nota obtida: ` +
    "procure as linhas que ficam vermelhas ou em branco e continuam assim.",
  legend: {
    missed: "não fez",
    near: "a uma resposta ou um clique de outro quadrante",
    unknown: "ainda não fez, ainda sem nota ou sem dados",
    exempt: "sem inscrição ou com dispensa",
  },
  left: "Saiu",
  signs: "Sinais de alerta",
  selfPaced: "Em ritmo próprio: contam os cliques dos 7 dias antes da tentativa de cada estudante.",
  gaps: "O que não foi possível calcular",
  notEffort: "Cliques não medem esforço.",
  caveat: `${NOT_EFFORT} Em qualquer semana, cerca de um quarto da turma fica em vermelho, por melhor que ela seja.`,
  methodTitle: "Método",
  method(materials, againstFinal, kind) {
    const { one, many, last, previous } = NOUNS[kind];
    return (
      `Conta-se um clique quando alguém da turma abre um material (${format.series(materials)}). Os cliques de cada ${one} ` +
      `são os feitos desde ${previous}. A última coluna compara todos os cliques com ` +
      `${againstFinal ? "a nota da avaliação final" : "a média percentual das notas de cada estudante"}. Os sinais de alerta são ` +
      "os de Dobashi, Ho, Fulford e Lin (2019): nunca ficar acima da turma em cliques e nota ao mesmo tempo; não ficar " +
      `assim ${kind === "quiz" ? "nos" : "nas"} três ${last} ${many}; ter as três últimas notas abaixo da turma; e deixar de fazer um quarto do total.`
    );
  },
  weekly: {
    title: "O período, semana a semana",
    label: "Cliques por semana",
    lead:
      "Cada célula mostra os cliques de alguém nos materiais na semana que começa nessa segunda-feira: " +
      "procure as linhas que se apagam enquanto as outras continuam.",
    caveat: `${NOT_EFFORT} Adicione o livro de notas ou os relatórios dos questionários para comparar cliques e notas.`,
    caveatBeforeScores: `${NOT_EFFORT} Os cliques serão comparados com as notas quando um questionário ou uma tarefa tiver notas.`,
  },
};

const spreadOf = ({ mean, sd }: Column["clicks"]): string =>
  `média ${format.number(mean, 2)}; DP ${format.number(sd, 2)}`;

export const quiz: Messages["quiz"] = {
  title: (kind) => `Cada ${NOUNS[kind].one} de perto`,
  lead: (centre) =>
    `Cada ponto é uma pessoa, e as linhas tracejadas são as ${terms.centres[centre]}s da turma; ` +
    "quem fica longe do resto aparece com o nome.",
  scatter: "Cliques e nota",
  deviations: "Desvios de cada estudante",
  summaries: (kind) => `Médias, correlações e totais por quadrante de cada ${NOUNS[kind].one}`,
  summariesLabel: "Resumos",
  students: "Estudantes",
  meanClicks: "Média de cliques",
  meanScore: "Nota média",
  sd: "DP",
  spread: ({ clicks, score, maximum }) =>
    `Cliques: ${spreadOf(clicks)}. Nota: ${spreadOf(score)}; nota máxima ${format.number(maximum, 2)}.`,
  spreadWithNoMaximum: ({ clicks, score }) => `Cliques: ${spreadOf(clicks)}. Nota: ${spreadOf(score)}.`,
  correlation: (correlation) => `Cliques e nota: ${correlationText(correlation)}.`,
};

export const outliers: Messages["outliers"] = {
  title: "Quem destoa no período",
  label: "Casos atípicos",
  lead: (correlation) =>
    "Primeiro, quem está longe do resto, para cima ou para baixo; depois, quem nunca ficou acima da turma em cliques " +
    "e nota ao mesmo tempo e termina abaixo em ambos. Nada disso é, por si só, motivo de contato. " +
    `Relação entre cliques e notas em toda a turma: ${correlationText(correlation)}.`,
  standsOutFor: "Destoa por",
  missed: "Não fez",
  tests: { clicks: "T² cliques (p)", score: "T² nota (p)", joint: "T² ambos (p)" },
  nobody: "Ninguém destoa.",
  methodTitle: "O que significam T² e p",
  method: (alpha) =>
    "O T² de Hotelling mede a distância de cada estudante ao centro da turma, em unidades da dispersão da própria " +
    `turma. O p ao lado é a probabilidade de ficar tão longe numa turma comum; abaixo de ${format.number(alpha, 6)}, o caso é ` +
    "atípico. A correlação r vai de −1 a 1 e, perto de 0, os cliques dizem pouco sobre as notas.",
};
