import type { Messages } from "../catalogue.ts";
import { format, plural } from "./format.ts";

export const people: Messages["people"] = {
  title: "Estudantes em todos os cursos",
  headline: (students, listed, several) =>
    `${plural(students, "estudante", "estudantes")}: ${format.number(listed)} com motivo para contato; em mais de um curso, ${format.number(several)}.`,
  listedIn: { several: "Na lista de vários cursos", one: "Na lista de um curso", none: "Em nenhuma lista" },
  coursesListed: "Cursos em que está na lista",
  never: "nunca",
  folder: "Pasta",
  adviser: "Orientador(a)",
  advisers: "Orientadores",
  noAdviser: "Sem orientador(a)",
  failed: (courses) =>
    `Não foi possível gerar o relatório de ${plural(courses, "curso", "cursos")}, por isso podem faltar estudantes ou motivos aqui.`,
  staleMeans: "Um curso desatualizado ficou sem relatório desta vez: os dados são os do seu último relatório válido.",
  leftOut: "Não incluído",
  leftOutMeans: "Cursos com pseudônimos nunca são combinados com cursos com nomes, por isso alguns não aparecem aqui.",
  sheets: {
    students: "Uma linha por estudante, começando por quem está na lista de mais cursos.",
    reasons: "Uma linha por estudante e curso, com os motivos, o último acesso e o último contato.",
  },
};
