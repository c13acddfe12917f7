import type { Messages } from "../catalogue.ts";
import { format, plural } from "./format.ts";

const moment = (iso: string): string =>
  iso.slice(11, 16) === "23:59" ? format.shortDate(iso) : `${format.shortDate(iso)}, ${iso.slice(11, 16)}`;

export const notStarted = (count: number): string => plural(count, "não começou", "não começaram");
const started = (count: number): string => plural(count, "começou, mas não terminou", "começaram, mas não terminaram");

export const coursework: Messages["coursework"] = {
  title: "Quem entregou o quê",
  label: "Tarefas entregues",
  lead: "Vale o prazo de cada estudante. Quem tem mais pendências aparece primeiro.",
  states: {
    "on time": "no prazo",
    "handed in": "entregue",
    late: "com atraso",
    missing: "não entregue",
    draft: "só rascunho",
    "not due": "a vencer",
    "more time": "prorrogação",
    excused: "com dispensa",
    "not enrolled": "sem inscrição",
    unknown: "sem dados",
  },
  moment,
  due: (due) => `até ${format.shortDate(due)}`,
  about: (due) => `por volta de ${format.shortDate(due)}`,
  noDeadline: "sem prazo conhecido",
  inferred:
    "Nenhum arquivo indica este prazo, por isso ele foi deduzido das entregas. Adicione um backup do curso ou " +
    "indique o prazo em `assignments`, no classheat.yaml.",
  ownDeadline: (due) => `prazo individual: ${format.shortDate(due)}`,
  hadMoreTime: "teve prorrogação",
  begun: "tem rascunho",
  dueSoon: "Prazos dos próximos sete dias",
  dueOn: ({ name, due }) => `${name}, até ${moment(due)}`,
  notStarted,
  started,
  dueLine({ name, due, begun }, waiting) {
    const names = waiting.length ? ` (${format.list(waiting, 5)})` : "";
    const others = begun.length ? `; ${started(begun.length)}` : "";
    return `${name} vence em ${moment(due)}: ${notStarted(waiting.length)}${names}${others}.`;
  },
};

export const attendance: Messages["attendance"] = {
  title: "Quem vem às aulas",
  label: "Frequência",
  lead: "Quem mais faltou aparece primeiro. Faltas justificadas e aulas sem marcação não contam contra ninguém.",
  marks: { present: "presente", late: "atraso", excused: "falta justificada", absent: "falta" },
  heads: { present: "Presenças", late: "Atrasos", excused: "Justificadas", absent: "Faltas" },
  latest: (classes) => (classes === 1 ? "Última aula" : `Últimas ${format.number(classes)} aulas`),
  summary: ({ present, late, excused, absent }) =>
    `${format.list([
      plural(present, "presença", "presenças"),
      plural(late, "atraso", "atrasos"),
      plural(excused, "falta justificada", "faltas justificadas"),
      plural(absent, "falta", "faltas"),
    ])}.`,
};
