import type { CourseNotices } from "../../../core/notices/course.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { form, format, plural, students } from "../format.ts";
import { naming } from "./parts.ts";

const { list, longDate, number } = format;

const DOWNLOAD_AGAIN = 'Baixe-o de novo com "Todos os participantes" e "Todos os dias".';

const didYouMean = (choices: string[]): string =>
  choices.length ? ` Você quis dizer ${choices.map((choice) => `"${choice}"`).join(" ou ")}?` : "";

export const courseNotices: Sentences<CourseNotices> = {
  "older-copy": ({ file, newer }) => `${file} não é usado: ${newer} é uma cópia mais recente (configuração: ignore).`,
  "older-copy/quiz": ({ file, newer }) =>
    `${file} não é usado: as tentativas do questionário vêm de ${newer} (configuração: ignore).`,
  "older-copy/questions": ({ file, newer }) =>
    `${file} é usado só para as questões do questionário. As tentativas vêm de ${newer} (configuração: ignore).`,
  "unused-statistics": ({ file }) =>
    `${file} não é usado: não corresponde ao relatório de Notas de nenhum questionário daqui. Baixe esse relatório em Resultados > Notas, no questionário.`,
  "older-copy/in-part": ({ file, newer }) =>
    `${file} é usado só para os itens que faltam em ${newer}, uma cópia mais recente (configuração: ignore).`,
  practice: ({ titles }) =>
    `Opcional ou de treino, segundo o título, por isso nunca é motivo de contato: ${list(titles, 6)} (configuração: quizzes).`,
  "copies/resit": ({ titles: [resit, test] }) =>
    `${resit} conta como outra oportunidade de ${test}, e vale a melhor nota (configuração: quizzes).`,
  copies: ({ titles }) =>
    `${list(titles)} contam como cópias da mesma atividade, pois cada uma foi feita por estudantes diferentes.`,
  "materials/taught-in": ({ titles }) =>
    `A turma abre ${list(titles)} mais do que arquivos e páginas, por isso esses acessos também contam como cliques (configuração: materials).`,
  "old-record": ({ file, madeAt, logTo }) =>
    `${file} é de ${longDate(madeAt)}, e o log vai até ${longDate(logTo)}. Se você mudou um prazo ou criou atividades desde então, baixe o arquivo de novo.`,
  "timezone/deadlines": ({ file, hours }) =>
    `${file}: os arquivos deixam uma dúvida de até ${number(hours, 2)} ${form(hours, "hora", "horas")} nos prazos, e vale o mais tardio (configuração: timezone).`,

  "all-zero": ({ titles }) => `Toda a turma tem 0 em ${list(titles, 6)}, o que é entendido como ainda sem nota.`,
  "stale-gradebook": ({ downloaded, titles }) =>
    `O livro de notas é de ${longDate(downloaded)} e não tem as notas mais recentes de ${list(titles, 6)}, que por isso não contam. Exporte o livro de notas de novo.`,
  "older-copy/differs": ({ file, newer, title, count }) =>
    `${file}: ${plural(count, "nota", "notas")} de ${title} ${form(count, "difere", "diferem")} do que consta em ${newer}, que é o arquivo usado. Corrija o outro, ou remova-o se for uma cópia antiga.`,
  "two-marks": ({ file, other, title, count }) =>
    `${file} e ${other} dão notas diferentes em ${title} a ${plural(count, "estudante", "estudantes")}. Vale a mais alta. Se estiver errado, corrija a planilha.`,
  "unused-setting/assessments": ({ kind }) =>
    `--assessments: estes arquivos não têm nada do tipo ${kind}. Adicione o livro de notas ou a planilha de notas.`,
  "unused-setting/quizzes": ({ personal }) =>
    `Uma entrada em quizzes ou assignments não corresponde a nenhuma atividade com nota${personal ? `: "${personal.typed}".${didYouMean(personal.nearest)}` : "."}`,
  assessments: ({ titles }) =>
    `Em uso na lista, mas não no mapa de calor: ${list(titles)} (configuração: assessments).`,
  "final-not-ended": ({ title }) =>
    `${title} ainda não terminou ou não tem notas, por isso a coluna do período usa a média dos questionários.`,
  "no-scores": ({ titles }) =>
    `O log mostra questionários cujas notas não estão em nenhum arquivo: ${list(titles, 6)}. Adicione os seus relatórios de Notas ou um livro de notas novo.`,
  open: ({ titles }) =>
    `Ainda em aberto, pois menos da metade da turma terminou: ${list(titles, 6)} (configuração: quizzes).`,
  quiz: ({ title, files, end, selfPaced, maximum }) => {
    const inferred = [
      end !== null && `terminou em ${longDate(end)} às ${end.slice(11, 16)}`,
      selfPaced && "é em ritmo próprio",
      maximum !== null && `fica com a nota máxima ${number(maximum, 2)}, a mais alta obtida`,
    ].filter((part) => part !== false);
    return `${title} ${list(inferred)}${files.length ? `; notas de ${list(files)}` : ""} (configuração: quizzes).`;
  },
  "quiz/maxima": ({ titles }) =>
    `A nota mais alta obtida vale como nota máxima de ${list(titles, 6)} (configuração: quizzes).`,
  "scores-missing": ({ title, count }) =>
    `${title}: ${students(count)} ainda não ${form(count, "tem", "têm")} nota. Atribua as notas ou, se já o fez, adicione-as de novo para todos os participantes.`,
  "scores-missing/blanks": ({ titles, personal }) =>
    `Faltam notas de alguns estudantes em ${list(titles, 6)}. Nenhum arquivo diz se as fizeram, por isso não são listados por elas. Confira, ou dê 0 ao que não foi feito.${naming("Quem", personal)}`,
  undated: ({ titles }) =>
    `Sem datas, estas notas só contam na coluna do período: ${list(titles, 6)} (configuração: quizzes).`,
  "window-not-covered": ({ title, coverage, clicksKnown }) =>
    `${title}: o log cobre ${format.percent(coverage)} do intervalo, por isso os cliques ${clicksKnown ? "ficam abaixo do real" : "são desconhecidos"}. Baixe o log com "Todos os dias".`,
  "shrunken-log": ({ events, before }) =>
    `O log tem ${plural(events, "evento", "eventos")}, mas o do último relatório tinha ${number(before)}. ${DOWNLOAD_AGAIN}`,
  "stale-log/before-last-report": ({ logTo, before }) =>
    `O log termina em ${longDate(logTo)}, mas o do último relatório ia até ${longDate(before)}. ${DOWNLOAD_AGAIN}`,
  "stale-log/before-report": ({ logTo }) =>
    `O log termina em ${longDate(logTo)}, antes da data do relatório. Os dias entre as duas datas não contam como falta de acesso. Baixe-o de novo.`,
  "stale-log/before-scores": ({ logTo, scoresTo }) =>
    `O log termina em ${longDate(logTo)}, mas as notas vão até ${longDate(scoresTo)}. O relatório tem a data do log, e omite os questionários posteriores. Baixe o log de novo.`,
  "stale-log/unchanged": ({ logTo }) =>
    `O log ainda termina em ${longDate(logTo)}, como no último relatório. ${DOWNLOAD_AGAIN}`,
  timetable: ({ slots }) =>
    `Pelos picos no log, o horário das aulas parece ser ${list(slots.map(format.slot))} (configuração: timetable).`,
  "copies/alternative": ({ titles: [other, usual] }) =>
    `Entende-se que quem fez ${other} e não ${usual} fez um em lugar do outro.`,
  "stale-gradebook/marked-since": ({ downloaded, personal }) =>
    `O livro de notas é de ${longDate(downloaded)}, e depois disso houve atividades refeitas ou avaliadas. Elas só contam quando você o exportar de novo.${naming("Quem", personal)}`,
  "old-record/edited": ({ file, titles }) =>
    `As configurações de ${list(titles, 6)} mudaram depois que ${file} foi criado, por isso o prazo pode ser outro e não é usado. Baixe esse arquivo de novo.`,
  "old-record/passed": ({ titles }) =>
    `Quase todos fizeram ${list(titles, 6)} depois do prazo do Moodle, por isso ele é tido como desatualizado e não é usado. Corrija-o no Moodle e baixe de novo, ou informe "due" em classheat.yaml.`,
  "stale-gradebook/typed-since": ({ downloaded, personal }) =>
    `O livro de notas é de ${longDate(downloaded)}, e o log mostra notas lançadas depois disso. A lista usa as anteriores. Exporte-o de novo.${naming("Quem", personal)}`,
  "stale-log/before-work": ({ logTo, personal }) =>
    `O log, e portanto o relatório, termina em ${longDate(logTo)}. Outros arquivos mostram que algumas pessoas da lista entregaram atividades ou foram à aula depois disso. Baixe o log de novo antes de lhes escrever.${naming("Quem", personal)}`,
  "undated/missed": ({ titles, personal }) =>
    `Há estudantes que faltaram a ${list(titles, 6)} e não são listados por isso: sem datas, pode ter sido há muito tempo. Digite cada data no cabeçalho, como em "Prova 1 (2026-10-07)".${naming("Quem", personal)}`,
};
