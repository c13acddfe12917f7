import { FEWEST_ANSWERS, TO_COMPARE } from "../../analysis/questions.ts";
import type { Messages } from "../catalogue.ts";
import { form, format, plural, students } from "./format.ts";

const CHECK = "Verifique a resposta correta e o enunciado.";
const STRONG_DID_WORSE = "Quem tem notas melhores saiu-se pior nesta questão";
const TO_TELL = "para saber se quem tem notas melhores se saiu pior";

export const questions: Messages["questions"] = {
  title: "O que rever em aula",
  titleFor: (quiz) => `O que rever de ${quiz}`,
  lead:
    "As questões que a maioria da turma errou e aquelas em que quem tem notas melhores se saiu pior do que quem tem " +
    "notas mais baixas. Errar é obter menos da metade dos pontos ou não responder. O questionário mais recente vem primeiro.",
  question({ label, name, random }) {
    if (random) return `Questão ${label} (aleatória)`;
    return name ? `Questão ${label} (${name})` : `Questão ${label}`;
  },
  mostWrong: (counts) =>
    counts
      ? `${format.number(counts.wrong)} de ${students(counts.marked)} ${form(counts.wrong, "errou", "erraram")}.`
      : "A maioria da turma errou.",
  strongDidWorse(counts) {
    if (!counts) return `${STRONG_DID_WORSE} do que quem tem notas mais baixas. ${CHECK}`;
    return (
      `${STRONG_DID_WORSE}. Quem errou teve média de ${format.percent(counts.restIfWrong ?? 0)} no resto do ` +
      `questionário, e quem acertou, de ${format.percent(counts.restIfRight ?? 0)}. ${CHECK}`
    );
  },
  random: "Aqui foram sorteadas questões diferentes, por isso veja o conjunto de onde elas saíram.",
  unmarked: (count) => `Há mais ${plural(count, "resposta", "respostas")} ainda sem nota.`,
  nothing: "Não houve questão que mais da metade da turma tenha errado.",
  weakest: (question, { wrong, marked }) =>
    `${question}: ${format.number(wrong)} de ${format.number(marked)} ${form(wrong, "errou", "erraram")}.`,
  tooFew: {
    answers: `Há poucas respostas para concluir algo: uma questão precisa de ${format.number(FEWEST_ANSWERS)} respostas avaliadas.`,
    "answers-to-compare": `Há poucas respostas ${TO_TELL}: uma questão precisa de ${format.number(TO_COMPARE.answers)} respostas avaliadas.`,
    "questions-to-compare": `Há poucas questões ${TO_TELL}: um questionário precisa de ${format.number(TO_COMPARE.questions)} questões avaliadas.`,
  },
  attempts: {
    first: "Conta a primeira tentativa de cada estudante.",
    last: "Conta a última tentativa de cada estudante.",
    highest: "Conta a melhor tentativa de cada estudante.",
  },
  unnamed:
    "Quando uma questão não tem nome, nenhum arquivo diz se ela foi a mesma para toda a turma. Para saber, adicione " +
    "um backup do curso ou o download das Estatísticas do questionário.",
  more: (count) => `A página tem mais ${plural(count, "questão", "questões")} deste questionário.`,
  whoMissed: (count) => `Quem errou (${format.number(count)})`,
  earlier: (count) => plural(count, "questionário anterior", "questionários anteriores"),
  every: "Todas as questões",
  everyOf: (quiz) => `Todas as questões de ${quiz}`,
  columns: {
    question: "Questão",
    facility: "Nota média",
    wrong: "Erradas",
    marked: "Avaliadas",
    discrimination: "Discriminação",
  },
  method:
    "As notas melhores são as do resto do mesmo questionário. " +
    "A discriminação vai de −1 a 1 e fica abaixo de 0 quando quem foi bem no resto foi mal na questão. " +
    "Numa turma de poucas dezenas, isso pode ser acaso.",
  own: {
    title: "Questões para rever",
    lead: "Nestas questões, você obteve menos da metade dos pontos.",
    quiz: "Questionário",
    questions: "Questões",
  },
};
