import type { Messages } from "../catalogue.ts";
import { format, plural } from "./format.ts";

export const batch: Messages["batch"] = {
  headline: (courses, failed) =>
    failed
      ? `Não foi possível gerar o relatório em ${format.number(failed)} de ${plural(courses, "curso", "cursos")}.`
      : `Relatório gerado para ${plural(courses, "curso", "cursos")}.`,
  title: "Todos os cursos",
  kicker: "Relatório em lote",
  courses: "Cursos",
  flaggedMeans:
    "“Na lista” conta os estudantes com motivo para contato, como inatividade, trabalhos não entregues ou notas baixas. “Casos novos” são os que não estavam na lista uma semana antes.",
  staleMeans:
    "Um curso desatualizado falhou ou não foi encontrado desta vez: os números e o link são os do seu último relatório válido.",
  statuses: { ok: "Gerado", stale: "Desatualizado", failed: "Falhou" },
  warnings: (count) => plural(count, "aviso", "avisos"),
  old: "Antigo",
  course: "Curso",
  status: "Situação",
  age: "Idade do log em dias",
  logEnds: "Fim do log",
  students: "Estudantes",
  logRows: "Linhas do log",
  flagged: "Na lista",
  newlyFlagged: "Casos novos",
};
