import type { Messages } from "../catalogue.ts";

/** The forms of each kind of column, with the words that agree with it. */
export const NOUNS = {
  quiz: { one: "questionário", a: "um questionário", many: "questionários", last: "últimos", previous: "o anterior" },
  assignment: { one: "tarefa", a: "uma tarefa", many: "tarefas", last: "últimas", previous: "a anterior" },
  assessment: { one: "avaliação", a: "uma avaliação", many: "avaliações", last: "últimas", previous: "a anterior" },
};

export const terms: Messages["terms"] = {
  student: "Estudante",
  term: "Período",
  column: { quiz: "Questionário", assignment: "Tarefa", assessment: "Avaliação" },
  columns: { quiz: "Questionários", assignment: "Tarefas", assessment: "Avaliações" },
  work: { assignments: "Tarefas", assignment: "Tarefa", state: "Situação", deadline: "Prazo", handedIn: "Entrega" },
  attendance: "Frequência",
  clicks: "Cliques",
  score: "Nota",
  quadrant: "Quadrante",
  centres: { mean: "média", median: "mediana" },
  quadrants: {
    QI: "mais cliques, nota maior",
    QII: "menos cliques, nota maior",
    QIII: "menos cliques, nota menor",
    QIV: "mais cliques, nota menor",
  },
  signs: {
    "never-qi": "nunca acima em ambos",
    "left-qi": "deixou de estar acima em ambos",
    "low-run": "três notas mais baixas seguidas",
    "many-absences": "muitas avaliações não feitas",
  },
  statuses: {
    scored: "cliques desconhecidos",
    unmarked: "ainda sem nota",
    unfinished: "não terminou",
    absent: "não fez",
    pending: "ainda não fez",
    excused: "com dispensa",
    "not enrolled": "sem inscrição",
    unknown: "sem dados",
  },
};
