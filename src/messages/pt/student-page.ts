import type { Messages } from "../catalogue.ts";
import { format, plural } from "./format.ts";
import { NOUNS } from "./terms.ts";

export const studentPage: Messages["studentPage"] = {
  scores: (taken, columns, kind) =>
    `Até agora, você tem nota em ${format.number(taken)} de ${plural(columns, NOUNS[kind].one, NOUNS[kind].many)}.`,
  noQuizzes: "O seu uso dos materiais do curso até agora.",
  quizzes: (kind) => (kind === "quiz" ? "Os seus questionários" : "As suas notas"),
  assignments: "As suas tarefas",
  attendance: "A sua frequência",
  yourScore: "A sua nota",
  outOf: "Nota máxima",
  classMean: "Média da turma",
  weeks: "Materiais que você abriu",
  weeksLabel: "Materiais abertos",
  weeksLead: "Aqui contam os cliques no Moodle, que não medem esforço: o que você lê fora dele não aparece.",
  weekOf: "Semana de",
  you: "Você",
  middle: "Mediana da turma",
};
