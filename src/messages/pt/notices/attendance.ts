import type { AttendanceNotices } from "../../../core/notices/attendance.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { quoted } from "../../../core/text.ts";
import { form, format, plural } from "../format.ts";
import { naming } from "./parts.ts";

// Whole words are asked for, since "A" may be "atraso" or "ausente".
const SPELL_OUT =
  'Escreva "presente", "atraso", "justificada" ou "falta", ou ponha uma legenda acima da tabela, como "X = presente, O = falta".';

export const attendanceNotices: Sentences<AttendanceNotices> = {
  "old-record/attendance": ({ file, madeAt, logTo }) =>
    `${file} é de ${format.longDate(madeAt)}, e o log vai até ${format.longDate(logTo)}, por isso o arquivo nada diz das aulas mais recentes. Exporte a frequência de novo.`,
  "two-marks/attendance": ({ personal }) =>
    `Duas chamadas divergem sobre a presença de algumas pessoas em um dia, e elas contam como presentes. Se foram duas aulas, acrescente a hora à data na sua.${naming("Quem", personal)}`,
  "unread-attendance/beside-marks": ({ file }) =>
    `${file} parece ter a frequência ao lado das notas, e a frequência não é usada. Passe-a para uma planilha ou um arquivo à parte.`,
  "unread-attendance/direction": ({ file }) =>
    `${file}: não é certo quais sinais ou células em branco indicam falta, por isso ninguém conta como ausente por este arquivo. Ponha uma legenda acima da tabela, como "1 = presente, 0 = ausente" ou "X = presente, vazio = ausente".`,
  "unread-attendance/hidden": ({ file }) =>
    `${file} é uma planilha oculta, por isso a frequência que contém não é usada. Para usá-la, torne a planilha visível e salve o arquivo.`,
  "unread-attendance/layout": ({ file }) =>
    `${file} parece uma lista de presença, mas não é usado. Use uma linha por estudante e uma coluna por aula, com a data no cabeçalho, ou as três colunas Data, Nome e Situação. Escreva presente, atraso, justificado ou ausente para todos.`,
  "unread-attendance/may-be-marks": ({ file }) =>
    `${file}: as colunas com data podem ser de frequência ou de notas, por isso não são usadas como frequência. Se for uma lista de presença, ponha "presença" no nome do arquivo ou num título acima da tabela.`,
  "unread-attendance/nobody-present": ({ file }) =>
    `${file}: nada diz com clareza quem esteve presente, por isso não é usado como frequência. Uma célula em branco nada diz, e um X pode ser presença ou falta. ${SPELL_OUT}`,
  "unread-attendance/optional": ({ file }) =>
    `${file} tem o nome de algo opcional ou que não é uma aula, por isso ninguém conta como ausente por causa dele. Se for a chamada de uma aula, dê-lhe o nome "presença". Se não for, indique-o em ignore, no classheat.yaml.`,
  "unread-attendance/signs": ({ file, line, count, personal }) =>
    `${file}:${line}: o significado de ${plural(count, "marcação", "marcações")} de frequência é incerto, por isso não ${form(count, "conta", "contam")} como presença nem como falta. ${SPELL_OUT}${naming("Sem uso", personal?.map(quoted), 8)}`,
  "unread-attendance/unrecorded": ({ file, personal }) =>
    `${file} tem "?" para alguns estudantes nas últimas aulas, em que a maioria está anotada. Isso não conta como falta. Se for, registre-a no Moodle e exporte de novo.${naming("Quem", personal)}`,
  "unread-attendance/undated": ({ file, personal }) =>
    `${file}: algumas colunas parecem aulas mas não têm data, por isso não são usadas, e as faltas podem estar mal contadas. Ponha a data em cada cabeçalho.${naming("Não usadas", personal)}`,
  "old-record/register": ({ last, personal }) =>
    `Há estudantes que faltaram às últimas aulas anotadas, mas a frequência deles só vai até ${format.longDate(last)}, cedo demais para listá-los por isso. Se houve aulas depois, atualize-a.${naming("Quem", personal)}`,
  "two-marks/registers": ({ file, personal }) =>
    `Segundo ${file}, há estudantes que faltaram às últimas aulas, mas outra lista os dá como presentes nas mesmas semanas, por isso não são listados por esse motivo. Confira se mudaram de grupo.${naming("Quem", personal)}`,
  "unread-attendance/part-of-class": ({ count, personal }) =>
    `Há ${plural(count, "estudante", "estudantes")} sem uma lista de presença atual, por isso as suas últimas faltas são desconhecidas. Se a lista for de um só grupo, junte as dos outros ou exporte-a para todos os participantes.${naming("Quem", personal)}`,
  "unread-attendance/blanks": ({ file, personal }) =>
    `${file}: há estudantes com células vazias nas últimas aulas, que podem ser faltas mas não contam como tal. Escreva “ausente” nelas.${naming("Quem", personal)}`,
};
