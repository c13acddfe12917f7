import type { Messages } from "../catalogue.ts";
import { format, plural } from "./format.ts";
import { terms } from "./terms.ts";

export const materials: Messages["materials"] = {
  title: "Será o curso?",
  skipped: (skipped, all) =>
    `A maioria da turma não abriu ${format.number(skipped)} de ${plural(all, "material", "materiais")}, ` +
    "o que pode dizer mais sobre o material do que sobre qualquer estudante.",
  noneSkipped: "Nenhum material foi deixado de lado pela maioria da turma.",
  fewest: "Sem contar os mais recentes, estes foram os que chegaram a menos estudantes.",
  noneOpened: "Segundo o log, ninguém da turma abriu um material.",
  leastOpened: "Materiais menos abertos",
  all: (count) => `Todos os materiais (${format.number(count)})`,
  allLabel: "Todos os materiais",
  material: "Material",
  openedBy: "Aberto por",
  itsQuiz: (kind) => terms.column[kind],
  openedBefore: "Abriram antes",
  scoreIfOpened: "Nota se abriu",
  scoreIfNot: "Nota se não",
  meanScore: (score) => format.percent(score / 100),
  association:
    "Uma diferença entre as duas notas é uma associação, não um efeito: quem abre mais materiais também difere em " +
    "outros aspectos. As notas só aparecem quando há pelo menos cinco estudantes de cada lado.",
  alsoUsed: (others) =>
    `A turma também usa ${format.list(others.map(({ label, views }) => `${label} (${plural(views, "visualização", "visualizações")})`))}.`,
  howToCount: (type) => `Para contar essas visualizações como cliques, acrescente \`--materials default,${type}\`.`,
};

export const activity: Messages["activity"] = {
  title: "Quando a turma estuda",
  inClass: (share, timetable) =>
    `${format.percent(share)} dos cliques ocorrem em aula (${format.list(timetable.map(format.slot))}), ` +
    "e o resto vem do estudo em outros horários.",
  byStudent: "Cliques de cada estudante por semana",
};

export const participation: Messages["participation"] = {
  title: "Quem participa",
  wroteMost: "Quem mais escreveu",
  neither: "Quem não leu nem escreveu",
  network:
    "`classheat network`, na mesma pasta, mostra quem chega a quem, e quem poderia integrar as pessoas isoladas.",
};
