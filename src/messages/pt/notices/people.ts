import type { Sentences } from "../../../core/notices/parts.ts";
import type { PeopleNotices } from "../../../core/notices/people.ts";
import { form, format, plural, students } from "../format.ts";
import { entryOf, lineList, naming } from "./parts.ts";

const notInScores = (count: number): string =>
  `${plural(count, "pessoa do log não está", "pessoas do log não estão")} em nenhum arquivo de notas, por isso ${form(count, "fica", "ficam")} fora do relatório.`;
const rowsLeftOut = (count: number): string => plural(count, "linha descartada", "linhas descartadas");

const MORE_TIME =
  'Para dar mais tempo em um trabalho, mantenha uma lista com as colunas Student, Assignment e New deadline, em que a decisão, se houver, seja "sim".';

export const peopleNotices: Sentences<PeopleNotices> = {
  "partial-gradebook": ({ file, count, personal }) =>
    `${file} não inclui ${students(count)} da turma, por isso é lido como o de um só grupo. Quem falta aparece no relatório, sem essas notas. Baixe-o para todos os participantes ou indique os nomes em exclude, no classheat.yaml.${naming("Quem", personal)}`,
  "partial-log": ({ file, count }) =>
    `${file} parece ser o log de um só grupo, por isso não se conhecem os cliques de ${students(count)}, que não ${form(count, "entra", "entram")} na lista por falta de acesso. Baixe-o com "Todos os grupos" e "Todos os dias", ou peça a alguém que veja todos os grupos.`,
  "partial-log/attempts": ({ file, count, personal }) =>
    `Faltam em ${file} tentativas de questionário de ${students(count)}, como se o aplicativo do Moodle ficasse de fora, por isso não se conhecem seus cliques. Baixe-o sem filtrar por origem.${naming("Quem", personal)}`,
  "partial-log/marks": ({ personal }) =>
    `Alguém listado como inativo tem nota em um questionário posterior, sem tentativa no log. Supõe-se que foi feito em papel. Se a pessoa usa o aplicativo do Moodle, baixe o log de novo com todas as origens.${naming("Quem", personal)}`,
  "enrolled-since": ({ file, count }) =>
    `${students(count)} ${form(count, "entrou", "entraram")} no curso depois do download de ${file} e ${form(count, "aparece", "aparecem")} no relatório sem as notas desse arquivo.`,
  "earlier-run": ({ from, count }) =>
    `O curso já foi usado antes, por ${plural(count, "pessoa que não voltou", "pessoas que não voltaram")}. As linhas anteriores a ${format.longDate(from)} são descartadas (configuração: from).`,
  "changed-email": ({ count, personal }) =>
    `${students(count)} ${form(count, "tem", "têm")} outro email em arquivos mais antigos. Vale o mais recente.${naming("Quem", personal)}`,
  "date-in-note": ({ file, lines, personal }) =>
    `${file}: uma observação fala de uma ausência ou de um último dia (${lineList(lines)}), mas observações não dispensam ninguém, por isso a pessoa continua na lista. Em "excused until", ponha o último dia da dispensa no formato AAAA-MM-DD, ou "no". ${MORE_TIME}${naming("Quem", personal)}`,
  "date-in-note/remark": ({ file, lines, personal }) =>
    `${file}: uma observação ou linha riscada pode indicar uma dispensa, uma prorrogação ou uma desistência (${lineList(lines)}), mas não cobre claramente o motivo de a pessoa estar na lista. Para dispensá-la, acrescente uma linha a contacted.csv com os dias em "excused from" e "excused until". Se ela saiu do curso, coloque-a em exclude no classheat.yaml. ${MORE_TIME}${naming("Quem", personal)}`,
  "odd-excuse/no-start": ({ days, personal }) =>
    `Uma dispensa não tem primeiro dia, por isso cobre apenas os seus últimos ${days} dias, e a pessoa está na lista. Se começou antes, ponha esse dia em "excused from", em contacted.csv.${naming("Quem", personal)}`,
  "odd-excuse/long": ({ personal }) =>
    `Uma dispensa dura mais de meio ano, ou vai muito além do fim do curso, e deixa a pessoa fora da lista até lá. Confira o último dia, sobretudo o ano.${naming("Quem", personal)}`,
  "other-courses-rows": ({ file, lines }) =>
    `${file}: as linhas que não correspondem a ninguém daqui são consideradas de outros cursos (${lineList(lines)}).`,
  "other-courses-rows/named": ({ file, lines }) =>
    `${file}: as linhas que indicam outro curso não são usadas (${lineList(lines, 10)}).`,
  "unmatched-rows/batch": ({ file, lines }) =>
    `${file}: as linhas que não correspondem a ninguém em nenhum dos cursos analisados não são usadas (${lineList(lines)}). Escreva o nome ou o email como está no Moodle, ou remova a linha.`,
  "unrelated-sheet": ({ file }) =>
    `${file} parece uma planilha de notas, mas poucas das suas pessoas, ou nenhuma, são deste curso, por isso não é usada. Se for deste curso, escreva os nomes completos ou, no caso de emails, adicione o livro de notas ou a lista de participantes.`,
  "ambiguous-rows": ({ file, count, personal }) =>
    `${file}: ${rowsLeftOut(count)}, pois o nome aparece em várias linhas ou corresponde a várias pessoas. Acrescente uma coluna de email.${naming("Nomes", personal, 10)}`,
  inactive: ({ count, personal }) =>
    `${students(count)} ${form(count, "tem a inscrição suspensa ou não consta", "têm a inscrição suspensa ou não constam")} da lista mais recente da turma, e considera-se que ${form(count, "saiu", "saíram")}.${naming("Quem", personal, 10)}`,
  "inactive/unexplained": ({ file, count, personal }) =>
    `${form(count, "Falta", "Faltam")} em ${file} ${students(count)} da turma, e nenhum arquivo mostra sua saída. Considera-se que ${form(count, "saiu", "saíram")}, e nunca ${form(count, "entra", "entram")} na lista. Se não for o caso, exporte de novo as notas de todos os participantes. Se for, indique os nomes em exclude, no classheat.yaml.${naming("Quem", personal, 10)}`,
  "not-in-scores/no-gradebook": ({ count, personal }) =>
    `${notInScores(count)} Adicione o livro de notas, que lista toda a turma, ou indique os nomes em students, no classheat.yaml.${naming("Quem", personal)}`,
  "not-in-scores/suspended": ({ count, personal }) =>
    `${notInScores(count)} A inscrição pode ter sido suspensa (configuração: students).${naming("Quem", personal)}`,
  "only-in-sheet": ({ count, personal }) =>
    `${plural(count, "nome está", "nomes estão")} numa planilha de notas, mas em nenhum arquivo do Moodle, por isso os cliques são desconhecidos. Se for uma forma curta do nome ou um engano, corrija ou acrescente links ao classheat.yaml. Se for alguém que nunca entrou, adicione o livro de notas.${naming("Quem", personal)}`,
  staff: ({ count, personal }) =>
    `${plural(count, "pessoa fica de fora por ser", "pessoas ficam de fora por serem")} da equipe docente (configurações: staff, students).${naming("Quem", personal)}`,
  "student-role": ({ role, bySubmissions }) =>
    `O papel ${role} é considerado o de estudante: é o da maioria ${bySubmissions ? "de quem entrega trabalhos" : "das pessoas"} (configuração: studentRole).`,
  "unlinked/by-marks": ({ personal }) =>
    `Há estudantes com o mesmo nome, distinguidos apenas pelos questionários em que têm nota. Para ter certeza, acrescente o relatório de notas de um questionário.${naming("Quem", personal)}`,
  unlinked: ({ count, personal }) =>
    `Para ${students(count)}, os arquivos não mostram qual é o nome correspondente no log, por isso os cliques são desconhecidos. Os relatórios dos questionários distinguem homônimos pelo horário das tentativas; sem eles, acrescente links ao classheat.yaml.${naming("Quem", personal)}`,
  "unmatched-rows/record": ({ file, count, personal }) => {
    const rows = personal?.map(
      ({ who, line, several }) => `${who} (linha ${line}${several ? ", várias pessoas" : ""})`,
    );
    return `${file}: ${plural(count, "linha não corresponde", "linhas não correspondem")} a uma única pessoa da turma. Verifique a grafia ou use o email.${naming("Sem correspondência", rows)}`;
  },
  "unmatched-rows/sheet": ({ file, count, personal }) =>
    `${file}: ${rowsLeftOut(count)}, sem ninguém correspondente no livro de notas ou no log. Verifique a grafia ou acrescente links ao classheat.yaml.${naming("Sem correspondência", personal)}`,
  "unused-setting/links": ({ personal }) =>
    `Uma entrada em links não corresponde a ninguém nos arquivos de notas, ou corresponde a mais de uma pessoa${entryOf(personal)}`,
  "unused-setting/people": ({ codes, personal }) =>
    `Uma entrada em ${codes.setting} não corresponde a ninguém${entryOf(personal)}`,
  "inactive/second-account": ({ personal }) =>
    `Uma conta é dada como abandonada e não entra na lista, pois outra com o mesmo nome a substituiu. Se forem duas pessoas, ponha o e-mail dela em students no classheat.yaml. Se não, ponha-o em exclude.${naming("Quem", personal)}`,
  "unmatched-rows/long-ago": ({ file, lines }) =>
    `${file}: os contatos datados de mais de meio ano antes do início do log não são usados (${lineList(lines)}). Corrija o ano ou remova a linha.`,
  "date-in-note/colour": ({ file }) =>
    `${file} tem uma legenda que justifica por cores, mas as cores não são lidas. Escreva “justificado” ou “desistente” nessas células e remova essa linha.`,
  "odd-excuse/no-later": ({ file, lines, personal }) =>
    `${file}: a data de uma prorrogação não é posterior ao prazo da turma (${lineList(lines)}), por isso esse trabalho não conta como faltante. Informe o novo prazo ou remova a linha.${naming("Quem", personal)}`,
  "odd-excuse/no-end": ({ file, lines }) =>
    `${file}: uma ausência não tem último dia (${lineList(lines)}), por isso vale como dispensa até o fim do log. Informe esse dia quando a pessoa voltar.`,
};
