import type { MarkNotices } from "../../../core/notices/marks.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { quoted } from "../../../core/text.ts";
import { form, format, plural } from "../format.ts";
import { lineList, naming } from "./parts.ts";

export const NAME_IT = "indique o nome e a nota máxima em quizzes, no classheat.yaml";
export const notUsed = (titles: string[] | undefined): string => naming("Sem uso", titles?.map(quoted), Infinity);

const AS_TYPED = "Ela é usada tal como foi escrita, por isso verifique-a.";
const mark = (value: number): string => format.number(value, 5);

export const markNotices: Sentences<MarkNotices> = {
  "not-a-student": ({ file, lines }) =>
    `${file}: ${plural(lines.length, "linha lida", "linhas lidas")} como observações ou totais (${lineList(lines)}).`,
  "odd-score/above-maximum": ({ file, line, score, maximum, personal }) =>
    `${file}:${line}: a nota ${mark(score)} está acima da máxima, ${mark(maximum)}. ${AS_TYPED}${naming("Avaliação", personal)}`,
  "odd-score/far-above": ({ file, line, score, next, personal }) =>
    `${file}:${line}: a nota ${mark(score)} está muito acima da segunda mais alta, ${mark(next)}. Ela não é usada. Corrija-a ou, se estiver certa, ${NAME_IT}.${naming("Avaliação", personal)}`,
  "odd-score/percentage": ({ file, lines, personal }) =>
    `${file}: uma nota e sua porcentagem não coincidem (${lineList(lines)}), como se uma delas tivesse sido editada. Vale a nota em "Real", por isso confira-a.${naming("Avaliação", personal)}`,
  "rows-above-header": ({ file, count }) =>
    `${file}: há ${plural(count, "linha", "linhas")} com notas acima do cabeçalho, que não ${form(count, "é lida", "são lidas")}. Se as notas forem de estudantes, mova o cabeçalho para o topo.`,
  "unread-column/no-evidence": ({ file, personal }) =>
    `${file}: nada indica que certas colunas tenham notas, por isso elas não contam. Se alguma tiver, chame-a de prova no cabeçalho, como em "Prova de óptica /20", ou ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/not-a-mark": ({ file, personal }) =>
    `${file}: algumas colunas parecem ser de frequência, respostas de pesquisa, contagens, grupos ou identificadores, por isso não contam. Se alguma tiver notas, ${NAME_IT}. Se nenhuma tiver, remova-as ou indique em ignore o arquivo sem notas.${notUsed(personal)}`,
  "unread-column/one-may-be-best": ({ file, personal }) =>
    `${file}: algumas notas ficam todas entre 1 e 6, e nada diz qual extremo é o melhor, por isso não contam. Se 1 for a melhor, escreva "scales: [[6, 1]]" no classheat.yaml, com a pior nota primeiro. Se forem pontos, ponha a nota máxima no cabeçalho, como em "Prova 1 /5", ou ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/total": ({ file, personal }) =>
    `${file}: algumas colunas têm nome de total, mas não são a soma nem a média das notas ao lado. Elas não contam. Se alguma for uma avaliação, mude o nome dela ou ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/words": ({ file, personal }) =>
    `${file}: algumas notas são palavras ou letras de ordem desconhecida, por isso não contam. Liste-as no classheat.yaml, da mais baixa à mais alta, como em "scales: [[F, D, C, B, A]]".${notUsed(personal)}`,
  "unused-sheet/contacts": ({ file }) =>
    `${file} tem nomes, datas e notas, mas nada indica que essas pessoas foram contatadas. Se foram, ponha "contacted" no nome. Se não, indique-o em ignore, no classheat.yaml.`,
  "unused-sheet/extensions": ({ file }) =>
    `${file} parece uma lista de prorrogações, mas não é usado. Dê-lhe as colunas Nome, Tarefa e Novo prazo, com uma data na última.`,
  "unused-sheet/hidden": ({ file }) =>
    `${file} é uma planilha oculta, por isso as suas notas não são usadas. Para usá-las, torne a planilha visível e salve o arquivo.`,
  "unused-sheet/layout": ({ file }) =>
    `${file} cita estudantes deste curso, mas não é usado. As notas precisam de uma linha por estudante e uma coluna por prova, como “Prova 1 /20”, e a presença, de uma coluna por data. Se não contém nada disso, inclua-o em ignore no classheat.yaml.`,
  "unused-sheet/nameless": ({ file, lines }) =>
    `${file}: as linhas que não nomeiam ninguém não podem ser usadas (${lineList(lines, 10)}). Ponha o nome em cada linha, ou um rótulo como "Média".`,
  "unused-sheet/two-names": ({ file, personal }) =>
    `${file} indica dois estudantes por linha, por isso não se sabe de quem são as notas e ele não é usado. Use uma linha por estudante, com uma só coluna de nomes.${naming("Segunda coluna", personal)}`,
  "unused-sheet/worksheet": ({ file }) =>
    `${file} é uma planilha de avaliação, mas nada indica de qual tarefa, por isso não é usada. Baixe-a de novo e mantenha o nome dado pelo Moodle.`,
  "unused-sheet": ({ file }) =>
    `${file} tem várias linhas por pessoa, por isso não é usado. Se tiver notas, deixe uma linha por estudante e uma coluna por avaliação.`,
  "unused-sheet/list": ({ file }) =>
    `${file} cita alguns estudantes deste curso, mas não é usado. As justificativas precisam das colunas Name, From, To e Reason, e as prorrogações de Student, Assignment e New deadline. Ponha quem saiu em withdrawals.csv, sob Name. Se não for nada disso, ponha-o em ignore no classheat.yaml.`,
};
