import type { Messages } from "../catalogue.ts";

export const browser: Messages["browser"] = {
  showMore: "Mostrar mais {step} de {left}",
  showRest: "Mostrar o resto ({left})",
  noMatch: "Ninguém aqui corresponde ao filtro.",
  matches: { one: "{count} estudante corresponde ao filtro.", other: "{count} estudantes correspondem ao filtro." },
  onlyGroup: "Esta página mostra apenas {group}.",
  onlySearch: "Esta página mostra apenas os resultados da pesquisa “{search}”.",
  stillWholeClass: "O resumo, os gráficos e os números da turma não estão filtrados.",
  oldLog: { other: "O log vai de {from} a {to}, ou seja, terminou há {count} dias." },
  scatter: "{quiz}: cliques e nota. A tabela de desvios abaixo tem os mesmos números.",
  deviations: "Desvios",
  clicksDeviation: "Desvio dos cliques",
  scoreDeviation: "Desvio da nota",
  t2Both: "T² ambos",
  outOf: "Nota máxima",
  close: "Fechar",
  classCentre: { mean: "Média da turma", median: "Mediana da turma" },
  clicksByWeek: "Cliques por semana: {clicks}",
  againstClass: "Notas em relação à turma",
};
