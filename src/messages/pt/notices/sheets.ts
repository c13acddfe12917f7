import type { Sentences } from "../../../core/notices/parts.ts";
import type { SheetNotices } from "../../../core/notices/sheets.ts";
import { form, format, students } from "../format.ts";
import { NAME_IT, notUsed } from "./marks.ts";
import { naming } from "./parts.ts";

const { longDate } = format;

export const sheetNotices: Sentences<SheetNotices> = {
  "dated-ahead": ({ file, date, asOf, personal }) =>
    `${file}: uma avaliação tem notas com data de ${longDate(date)}, posterior à do relatório (${longDate(asOf)}), por isso ainda não contam. Se a data estiver errada, corrija-a. Se já passou, acrescente downloads mais recentes.${naming("Avaliação", personal)}`,
  "still-to-mark/zeros": ({ file, count, personal }) =>
    `${file}: um grupo inteiro só tem zeros em uma avaliação, por isso se considera que ${students(count)} ainda ${form(count, "aguarda", "aguardam")} a nota.${naming("Avaliação", personal)}`,
  "still-to-mark": ({ file, count, personal }) =>
    `${file}: uma avaliação está vazia ou com 0 para um grupo inteiro, ou em várias linhas seguidas, por isso se considera que ${students(count)} ainda ${form(count, "aguarda", "aguardam")} a nota. Escreva ABS para quem não a fez.${naming("Avaliação", personal)}`,
  "unread-column/added": ({ file, personal }) =>
    `${file}: algumas colunas acrescentadas a este download não são usadas. Intitule as notas como "Prova 1 /20", uma aula com a sua data e o último dia de uma justificativa "Excused until". Guarde o resto em outro arquivo.${notUsed(personal)}`,
  "unread-column/dates": ({ file, personal }) =>
    `${file}: algumas avaliações têm datas no lugar das notas, por isso não contam. O Excel transforma 8/10 em 8 de outubro. Escreva só a nota e ponha a máxima no cabeçalho, como em "Prova 1 /10".${notUsed(personal)}`,
  "unread-column/extra": ({ file, personal }) =>
    `${file}: atividades extras e opcionais não contam, nem uma recuperação que não tenha o nome da sua prova, como em "Prova 2 recuperação". Para que uma delas conte, ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/scales": ({ file, personal }) =>
    `${file}: partes da turma parecem ter feito uma avaliação com notas máximas diferentes, por isso ela não conta. Dê a cada versão a sua coluna ou arquivo, com a nota máxima no cabeçalho, como em "Prova 1 /20".${notUsed(personal)}`,
  "unread-column/long-ago": ({ file, personal }) =>
    `${file}: algumas avaliações têm data de meses antes do início do log, por isso não contam. Se alguma for deste curso, corrija a data ou ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/other-run": ({ file, personal }) =>
    `${file}: algumas colunas têm o nome de um ano anterior ou de outro curso, por isso não contam. Se alguma for deste curso, ponha a data no cabeçalho ou ${NAME_IT}.${notUsed(personal)}`,
  "date-order/slip": ({ file, typed, meant }) =>
    `${file}: uma coluna com data de ${longDate(typed)} não combina com as datas vizinhas, e é lida como ${longDate(meant)}. Corrija a data ou, se estava certa, ponha as colunas em ordem.`,
};
