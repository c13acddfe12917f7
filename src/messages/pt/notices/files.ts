import type { DateEvidence, FileNotices, LogFilter } from "../../../core/notices/files.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { form, format, plural } from "../format.ts";
import { detail, lineList } from "./parts.ts";

const ORDERS = { dmy: "pelo dia", mdy: "pelo mês", ymd: "pelo ano" };
const DATE_EVIDENCE: Record<DateEvidence, string> = {
  setting: "--date-order",
  values: "os seus valores",
  name: "a data no nome do arquivo",
  log: "o log",
  rows: "a ordem das linhas",
  language: "o idioma",
};
const FILTERS: Record<LogFilter, string> = {
  person: "uma só pessoa",
  group: "um só grupo",
  activity: "uma só atividade",
  events: "algumas ações, origens ou eventos",
};

const UNFILTERED =
  'Baixe-o de novo com todos os filtros em "Todos": grupos, participantes, dias, atividades, ações, origens e eventos.';

export const fileNotices: Sentences<FileNotices> = {
  "date-order": ({ file, codes }) =>
    `${file}: as datas começam ${ORDERS[codes.order]}, segundo ${DATE_EVIDENCE[codes.evidence]} (configuração: dateOrder).`,
  "date-order/swapped": ({ file }) =>
    `${file}: um editor de planilhas tinha trocado o dia e o mês nas datas que converteu. A troca foi desfeita.`,
  "date-order/year-first": ({ file }) =>
    `${file}: um editor de planilhas tinha lido o dia como ano, como 2019/10/26 em vez de 19/10/26. As datas foram corrigidas.`,
  "date-order/no-year": ({ file }) =>
    `${file}: as datas não têm ano, por isso se considera que vão até a data no nome do arquivo.`,
  "course-title": ({ title }) =>
    `Os logs são de um só curso, que neles não se chama "${title}", por isso esse nome serve apenas de título (configuração: course).`,
  "other-course": ({ file, course }) =>
    `${file} tem estudantes deste curso, mas o nome de outro, por isso não foi usado. Se for deste curso, comece o nome com "${course}", como faz o Moodle. Se não for, indique-o em ignore, no classheat.yaml.`,
  "other-course/only-gradebook": ({ file }) =>
    `${file} é o livro de notas de outro curso, e não há mais nenhum, por isso a lista não o usa. Exporte o deste curso.`,
  "other-course/year": ({ file }) =>
    `${file} tem o nome de um ano anterior, por isso não foi usado. Se for deste ano, mude o nome. Se não for, indique-o em ignore, no classheat.yaml.`,
  "filtered-log": ({ file }) =>
    `${file} parece filtrado por estudantes, atividades ou eventos, por isso não foi usado, e o relatório termina onde terminam os outros logs. ${UNFILTERED}`,
  "filtered-log/only": ({ file, codes }) =>
    `${file} parece filtrado por ${FILTERS[codes.filter]}, por isso não mostra quem deixou de entrar. ${UNFILTERED}`,
  "filtered-log/no-staff": ({ file }) =>
    `${file} não tem ações de professores, como quando é filtrado por um grupo ou por eventos de participação. Por isso não mostra quem é docente, quem entrou ou saiu, nem quem teve prorrogação. ${UNFILTERED}`,
  "unread-file": ({ file, personal }) =>
    `${file} não pode ser lido e não foi usado. Se não for deste curso, indique-o em ignore, no classheat.yaml.${detail(personal)}`,
  "unread-file/zip": ({ file }) =>
    `${file} contém downloads que não foram lidos. Descompacte-o nesta pasta e depois remova-o.`,
  "unread-file/unfinished": ({ file }) =>
    `${file} é um download incompleto e não foi usado. Baixe-o de novo ou remova-o.`,
  "unmatched-ignore": ({ file }) =>
    `Nenhum arquivo se chama ${file}, que consta em ignore nas configurações. Corrija ou remova essa entrada.`,
  "not-utf8": ({ file }) =>
    `${file} não está em UTF-8, por isso alguns nomes estão corrompidos. Salve-o como UTF-8 ("CSV UTF-8" no Excel) ou use o download tal como veio.`,
  "unread-forum": ({ file, personal }) => `${file} é uma exportação de fórum que não pode ser lida.${detail(personal)}`,
  "unreadable-rows": ({ file, count, lines, personal }) =>
    `${file}: não foi possível ler ${plural(count, "linha", "linhas")} (${count > lines.length ? "entre elas: " : ""}${lineList(lines, 20)}).${detail(personal)}`,
  "late-log": ({ from }) =>
    `O log começa em ${format.longDate(from)}, mas as notas mostram trabalho anterior. Não se conhecem os acessos, entregas e inscrições de antes, por isso podem faltar estudantes na lista. Baixe-o com "Todos os dias" e não o salve pelo Excel. Se o site apagou as linhas antigas, adicione um download anterior.`,
  "log-gap": ({ from, to }) =>
    `Nenhum log cobre os dias de ${format.longDate(from)} a ${format.longDate(to)}. Baixe o log de novo com "Todos os dias".`,
  "shifted-report": ({ file, hoursBehind }) => {
    const hours = Math.abs(hoursBehind);
    return `${file}: os horários estão ${format.number(hours, 2)} ${form(hours, "hora", "horas")} ${hoursBehind > 0 ? "atrás" : "à frente"} dos do log, como se fossem de outro fuso horário. Foram ajustados para coincidir.`;
  },
  "timezone/proved": ({ file, codes }) =>
    `${file}: os horários das tentativas nos relatórios dos questionários mostram que a hora local é a de ${codes.zone} (configuração: timezone).`,
  "timezone/utc": ({ file }) => `${file}: os horários Unix aparecem em UTC (configuração: timezone).`,
  "other-course/perhaps": ({ file, course }) =>
    `Há alguém na lista por notas de ${file}, cujo nome ou aba tem uma palavra alheia a este curso. Se for de outro curso, ponha-o em ignore no classheat.yaml. Se for deste, acrescente ${course} a esse nome.`,
};
