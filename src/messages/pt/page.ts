import { PRODUCT } from "../../core/product.ts";
import type { Messages } from "../catalogue.ts";
import { form, format, plural, students } from "./format.ts";
import { NOUNS } from "./terms.ts";

export const page: Messages["page"] = {
  reportFor: (asOf) => `Relatório de ${format.longDate(asOf)}`,
  quizCount: (count, kind) => `${plural(count, NOUNS[kind].one, NOUNS[kind].many)}.`,
  logRuns: (from, to) => `O log vai de ${format.longDate(from)} a ${format.longDate(to)}.`,
  pseudonyms: "Os nomes são pseudônimos.",
  personalData: "Esta página contém dados pessoais.",
  warnings: (count) => `${plural(count, "aviso", "avisos")} sobre os arquivos`,
  footer: `Gerado pelo ${PRODUCT} no seu próprio computador. Esta página não carrega nem envia nada.`,
  sections: "Seções",
  links: {
    contacts: "Contatos",
    "heat-map": "Mapa de calor",
    coursework: "Tarefas",
    attendance: "Frequência",
    quizzes: "De perto",
    questions: "Revisão",
    materials: "Materiais",
    activity: "Atividade",
  },
  search: "Procurar estudante",
  group: "Grupo",
  allGroups: "Todos os grupos",
  sort: "Ordenar estudantes",
  usualOrder: "Ordem habitual",
  orders: {
    name: "Por nome",
    concern: "Maior preocupação",
    qiii: "Mais vermelhos ou ausências",
    score: "Menor nota",
    seen: "Mais tempo sem acesso",
    clicks: "Menos cliques",
  },
  notYetSeen: {
    title: "Ainda sem nenhum acesso",
    count: (count) => `Segundo o log, ${students(count)} nunca ${form(count, "entrou", "entraram")} no curso.`,
    tooSoon: "Ainda é cedo para pôr alguém na lista por isso.",
    names: (names) => `Ainda sem nenhum acesso, embora seja cedo para entrar na lista: ${format.list(names)}.`,
  },
  takingPart: {
    wrote: (count) => `No wiki e nos fóruns, ${students(count)} ${form(count, "escreveu", "escreveram")}.`,
    onlyRead: (count) => `${students(count)} só ${form(count, "leu", "leram")}.`,
    neither: (count) => `${students(count)} ${form(count, "não leu nem escreveu", "não leram nem escreveram")}.`,
  },
  students,
};
