import type { KnownFacts } from "../../analysis/result.ts";
import type { Messages } from "../catalogue.ts";
import { form, format, plural, students } from "./format.ts";
import { lineList } from "./notices/parts.ts";

type Stated = KnownFacts["facts"][number];

const moment = (value: Stated["value"]): string => `${format.longDate(String(value))}, ${String(value).slice(11, 16)}`;
const METHODS: Record<string, string> = {
  average: "a média das tentativas",
  highest: "a tentativa com a nota mais alta",
  first: "a primeira tentativa",
  last: "a última tentativa",
};

const statements: Record<Stated["name"], (value: Stated["value"]) => string> = {
  maximum: (value) => `nota máxima ${format.number(Number(value), 2)}`,
  deadline: (value) => `prazo até ${moment(value)}`,
  windowStart: (value) => `os cliques contam a partir de ${moment(value)}`,
  windowEnd: (value) => `os cliques contam até ${moment(value)}`,
  selfPaced: () => "em ritmo próprio",
  pass: (value) => `nota para aprovação ${format.number(Number(value), 2)}`,
  method: (value) => `conta ${METHODS[String(value)] ?? value}`,
  hidden: () => "item oculto para estudantes",
  team: () => "entrega em grupo",
  optional: () => "nem todos precisam entregar no Moodle",
};

const sources: Record<Stated["source"], string> = {
  setting: "segundo as configurações",
  moodle: "segundo o Moodle",
  sheet: "segundo a sua planilha",
  log: "segundo o log",
  inferred: "por dedução",
};

export const account: Messages["account"] = {
  title: "O que foi lido",
  summary: (files) => `${plural(files, "arquivo", "arquivos")}, o destino de cada linha e o que foi deduzido`,
  kinds: {
    log: "log do curso",
    quiz: "relatório de questionário",
    statistics: "estatísticas de questionário",
    gradebook: "livro de notas",
    scores: "planilha de notas",
    participants: "lista de participantes",
    contacted: "histórico de contatos",
    attendance: "lista de presença",
    forum: "exportação de fórum",
    backup: "backup do curso",
    facts: "dados do curso",
    extensions: "prorrogações",
    remarks: "observações",
    tutors: "tutores",
    completion: "relatório de conclusão",
  },
  files: "Arquivos",
  filesRead: "Arquivos lidos",
  file: "Arquivo",
  takenFor: "Lido como",
  rows: "Linhas",
  people: "Pessoas",
  notes: "Observações",
  skipped: "Não usados",
  inferred: "O que foi deduzido",
  known: "O que se sabe das atividades com nota",
  stated: ({ name, value, source }) => `${statements[name](value)} (${sources[source]})`,
  ownDeadlines: (count) => `${students(count)} ${form(count, "tem", "têm")} prazo individual`,
  moreTime: (count) => `${students(count)} ${form(count, "tem", "têm")} prorrogação, sem data indicada`,
  rowsAndPeople: "Linhas e pessoas",
  logRows: "Linhas do log",
  count: "Quantidade",
  read: "Lidas",
  counted: "Contadas como cliques",
  leftOut: (reason) => `Descartadas: ${reason}`,
  facts: (facts) => facts.join("; "),
  rowCount: (count) => plural(count, "linha", "linhas"),
  peopleCount: (count) => plural(count, "pessoa", "pessoas"),
  span: (first, last) => `de ${format.longDate(first)} a ${format.longDate(last)}`,
  materialViews: (count) => plural(count, "visualização de material", "visualizações de materiais"),
  gradedColumns: (count) => plural(count, "coluna de notas", "colunas de notas"),
  unreadable: (count, lines) => `${plural(count, "linha ilegível", "linhas ilegíveis")} (${lineList(lines, Infinity)})`,
  matching: ({ students: all, matched, neverSeen, unmatched, staff, others }) =>
    `${students(all)}: ${format.number(matched)} com correspondência no log, ${format.number(neverSeen)} sem nenhuma linha nele e ` +
    `${format.number(unmatched)} sem correspondência. O log tem ainda ${plural(staff, "pessoa", "pessoas")} da equipe docente e ${plural(others, "outra pessoa", "outras pessoas")}.`,
};
