import type { StudyTime } from "../../analysis/study-time.ts";
import { LONGEST_PAUSE } from "../../analysis/study-time.ts";
import { MINUTE } from "../../core/time.ts";
import type { Messages } from "../catalogue.ts";
import { format, plural } from "./format.ts";

function timeIn({ minutes, sittings }: StudyTime): string {
  const time = minutes < 120 ? plural(minutes, "minuto", "minutos") : plural(Math.round(minutes / 60), "hora", "horas");
  return `cerca de ${time} em ${plural(sittings, "sessão", "sessões")}`;
}

const progress = (state: string): string => (state === "begun" ? "já começou" : "ainda não começou");

export const timeline: Messages["timeline"] = {
  listed: "Por que está na lista",
  notListed: "Por que não está na lista",
  recovered: "Estava na lista há uma semana e se recuperou.",
  allowances: "O que não conta como motivo",
  ranking: "Posição na turma",
  known: "O que consta dos seus arquivos",
  inferred: "O que foi deduzido",
  activity: "No Moodle",
  studyTime: "Tempo de estudo estimado",
  studiedSoFar: (time) => `Até agora: ${timeIn(time)}.`,
  studiedLately: (time) => `Nos últimos 28 dias: ${time.sittings ? timeIn(time) : "nenhum"}.`,
  studyTimeMeans:
    `Uma sessão vai da primeira à última ação no curso e termina com uma pausa de mais de ${format.number(LONGEST_PAUSE / MINUTE)} ` +
    "minutos. O estudo fora do Moodle não aparece aqui, por isso este tempo nunca é motivo de contato.",
  dateline: ({ name, asOf }) => `${name}, situação em ${format.longDate(asOf)}.`,
  place: ({ place, change }) =>
    `Número ${format.number(place)} da lista; ${change === "new" ? "entrou esta semana" : "já estava nela há uma semana"}.`,
  weeks: "Cliques por semana",
  outOf: "Nota máxima",
  other: "Também no relatório",
  openQuiz: ({ name, state, score }) =>
    `“${name}” continua aberto: ${score === null ? progress(state) : `tirou ${format.number(score, 2)}`}.`,
  dueSoon: ({ name, state }) => `O prazo de “${name}” termina em até uma semana: ${progress(state)}.`,
  participation: ({ written, read }) =>
    `Em wikis e fóruns, tem ${plural(written, "edição ou mensagem", "edições ou mensagens")} e ${plural(read, "visualização", "visualizações")}.`,
  outlier: (directions) => `Destoa da turma no período: ${format.series(directions)}.`,
};
