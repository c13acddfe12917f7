import type { Messages } from "../catalogue.ts";
import { format } from "./format.ts";
import { NOUNS, terms } from "./terms.ts";

export const tables: Messages["tables"] = {
  labels: {
    student_key: "Chave de estudante",
    student: "Estudante",
    first_name: "Nome",
    email: "Email",
    moodle_id: "ID no Moodle",
    groups: "Grupos",
    active: "Inscrição ativa",
    rank: "Posição",
    change: "Mudança",
    reasons: "Motivos",
    last_seen: "Último acesso",
    risk: "Risco",
    last_contact: "Último contato",
    stage: "Etapa",
    active_days_in_last_28: "Dias com acesso nos últimos 28",
    mean_percent: "Média (%)",
    subject: "Assunto",
    message: "Mensagem",
    absences: "Ausências",
    warning_signs: "Sinais de alerta",
    quiz_key: "Chave do questionário",
    quiz: "Questionário",
    question: "Questão",
    question_name: "Nome da questão",
    random: "Aleatória",
    marked: "Avaliadas",
    wrong: "Erradas",
    unmarked: "Ainda sem nota",
    facility: "Nota média",
    discrimination: "Discriminação",
    most_wrong: "A maioria errou",
    strong_did_worse: "Pior entre as melhores notas",
    status: "Situação",
    clicks: "Cliques",
    all_clicks: "Todos os cliques",
    score: "Nota",
    clicks_deviation: "Desvio dos cliques",
    score_deviation: "Desvio da nota",
    quadrant: "Quadrante",
    near_boundary: "Perto do limite",
    t2_clicks: "T² cliques",
    t2_score: "T² nota",
    t2_joint: "T² conjunto",
    p_clicks: "p cliques",
    p_score: "p nota",
    p_joint: "p conjunto",
    unusual_for: "Destoa por",
    never_qi_and_term_qiii: "Nunca acima em ambos, e abaixo em ambos no período",
    material_key: "Chave do material",
    material: "Material",
    type: "Tipo",
    reach: "Alcance",
    skipped_by_most: "A maioria não abriu",
    reach_before_quiz: "Alcance antes do questionário",
    mean_if_opened: "Média de quem abriu",
    mean_if_not_opened: "Média de quem não abriu",
    window_start: "Início do intervalo",
    window_end: "Fim do intervalo",
    self_paced: "Ritmo próprio",
    maximum: "Nota máxima",
    students: "Estudantes",
    mean_clicks: "Média de cliques",
    sd_clicks: "DP dos cliques",
    mean_score: "Nota média",
    sd_score: "DP da nota",
    assignment: "Tarefa",
    assessment: "Questionário ou tarefa",
    state: "Situação",
    due: "Prazo",
    own_deadline: "Prazo individual",
    due_inferred: "Prazo deduzido",
    more_time: "Prorrogação",
    handed_in: "Entrega",
    assignment_score: "Nota",
    started: "Começou",
    times_present: "Presenças",
    times_late: "Atrasos",
    times_excused: "Justificadas",
    times_absent: "Faltas",
    last_attended: "Última presença",
    r: "r",
    p: "p",
  },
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
    "missed-questions": {
      name: "Questões erradas",
      about: () => "Uma linha por estudante e por questão em que obteve menos da metade dos pontos.",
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
