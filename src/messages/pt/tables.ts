import { pt as labels } from "../../core/headers/pt.ts";
import type { Messages } from "../catalogue.ts";
import { format } from "./format.ts";
import { NOUNS, terms } from "./terms.ts";

export const tables: Messages["tables"] = {
  labels,
  scored: "com nota",
  sheets: {
    contacts: {
      name: "Contatos",
      about: () =>
        "Quem tem motivo de contato, com os casos mais urgentes primeiro, e se já estava na lista da semana passada.",
    },
    "heat-map": {
      name: "Mapa de calor",
      about: (_, kind) =>
        `O quadrante de cada estudante em cada ${NOUNS[kind].one} e no período, começando por quem mais vezes ficou abaixo em cliques e nota. ` +
        `Uma célula em branco é ${NOUNS[kind].a} que não fez.`,
    },
    questions: {
      name: "Questões",
      about: () =>
        "O desempenho da turma em cada questão. A discriminação fica abaixo de 0 quando quem foi bem no resto do " +
        "questionário foi mal na questão. Uma célula em branco significa que os arquivos não permitem saber.",
    },
    "missed-questions-grid": {
      name: "Questões erradas",
      about: () =>
        "Uma linha por estudante. Sob cada questionário, as questões em que obteve menos da metade dos pontos.",
    },
    deviations: {
      name: "Desvios",
      about: ({ centre }, kind) =>
        `Uma linha por estudante em cada ${NOUNS[kind].one}: cliques e nota, a distância de cada um à ${terms.centres[centre]} da turma, ` +
        "o quadrante e o T² com o seu valor-p.",
    },
    outliers: {
      name: "Casos atípicos",
      about: ({ alpha }) =>
        `Quem destoa da turma no período (p abaixo de ${format.number(alpha, 6)}) e quem nunca ficou acima em cliques e nota ao mesmo tempo e termina abaixo em ambos. ` +
        "Destoar não é motivo de contato.",
    },
    "weekly-clicks": {
      name: "Cliques por semana",
      about: () =>
        "Os cliques de cada estudante nos materiais em cada semana do período, indicada pela segunda-feira. " +
        "Quanto mais escuro, mais cliques.",
    },
    materials: {
      name: "Materiais",
      about: () =>
        "Quantas pessoas abriram cada material, e a média percentual de quem abriu e de quem não abriu. " +
        "Trata-se de uma associação, não de uma causa.",
    },
    quizzes: {
      name: "Questionários",
      about: (_, kind) =>
        `Para cada ${NOUNS[kind].one}: o intervalo, as médias e os desvios-padrão, a correlação entre cliques e notas ` +
        "e o número de estudantes em cada quadrante.",
    },
    "coursework-grid": {
      name: "Quadro de entregas",
      about: () =>
        "Quem entregou o quê, começando por quem tem mais pendências. “Entregue” indica que não se sabe se foi no prazo.",
    },
    coursework: {
      name: "Tarefas",
      about: () =>
        "Uma linha por estudante em cada tarefa, segundo o seu próprio prazo. O prazo fica vazio se nenhum arquivo o indica.",
    },
    "due-soon": {
      name: "Próximos prazos",
      about: () => "Quem ainda não terminou o que vence nos próximos sete dias, e se já começou.",
    },
    attendance: {
      name: "Frequência",
      about: () => "O número de presenças, atrasos, faltas justificadas e faltas de cada estudante.",
    },
    students: { name: "Estudantes", about: () => "Uma linha por estudante. A chave liga as outras planilhas a esta." },
  },
};

export const glossary: Messages["glossary"] = {
  course: ({ name, asOf }) => ["Curso", `${name}, situação em ${format.longDate(asOf)}.`],
  click: ({ materials }) => [
    "Clique",
    `Cada vez que alguém da turma abre um material (${format.series(materials)}). ` +
      "Cliques não medem esforço: há quem baixe o material uma vez e estude fora do Moodle.",
  ],
  window: (kind) => [
    "Intervalo",
    `O tempo em que os cliques contam para ${NOUNS[kind].a}: desde ${NOUNS[kind].previous} ou, se for em ritmo próprio, ` +
      "os 7 dias antes da tentativa de cada estudante.",
  ],
  quadrant: (quadrant, { centre }) => [
    quadrant,
    `Em relação à ${terms.centres[centre]} da turma: ${terms.quadrants[quadrant]}.`,
  ],
  nearBoundary: () => ["Perto do limite", "Bastaria uma resposta ou um clique para mudar de quadrante."],
  tests: () => [
    "T² e p",
    "A distância de cada estudante ao centro da turma, e a probabilidade de ficar tão longe numa turma comum.",
  ],
  risk: () => [
    "Risco",
    "De 0 a 1: a posição na turma segundo a nota média, a última nota, os dias com acesso recente e os atrasos. " +
      "É uma posição, não uma probabilidade.",
  ],
  warning: (message) => ["Aviso", message],
};

export const workbook: Messages["workbook"] = {
  about: "Sobre",
  term: "Planilha ou termo",
  meaning: "O que significa",
  yes: "sim",
  no: "não",
  pageOf: "Página &P de &N",
};
