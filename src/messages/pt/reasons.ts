import type { ScoreFigures } from "../../analysis/contacts/scores.ts";
import type { Messages } from "../catalogue.ts";
import { ended, format, inDays, plural } from "./format.ts";

const { list, longDate, number, percent, shortDate } = format;

export const checkEnrolment = (edited: string | null): string =>
  edited ? ` A inscrição foi alterada em ${shortDate(edited)}: verifique se não está suspensa.` : "";

export const inQuotes = (titles: string[]): string => list(titles.map((title) => `“${title}”`));

export const belowInBoth = (scores: number): string =>
  `Abaixo da turma em cliques e em nota nos últimos ${number(scores)} questionários que fez`;

const named = (titles?: string[]): string => (titles ? ` (${inQuotes(titles)})` : "");

function against({ scores, assignments, tests, notLatest, mean, classMean, restsOn }: ScoreFigures): string {
  const noun = assignments ? "tarefa" : "prova";
  const [one, many] =
    assignments || tests
      ? [`na última ${noun}`, `nas últimas ${number(scores)} ${noun}s`]
      : ["no último questionário", `nos últimos ${number(scores)} questionários`];
  const which = notLatest ? `em ${inQuotes(restsOn ?? [])}` : (scores === 1 ? one : many) + named(restsOn);
  return `${percent(mean)} ${which}, contra ${percent(classMean)} da turma`;
}

export const leftUnfinished = (titles: string[], begun: number): string =>
  `Não enviou ${inQuotes(titles)}, embora tenha começado ${number(begun)} deles.`;

export const reasons: Messages["findings"]["reasons"] = {
  "never-seen": ({ since, sinceEnrolling, classShare, enrolmentEdited }) =>
    `Nunca entrou: nenhuma atividade desde ${sinceEnrolling ? "a inscrição" : "o início do log"}, em ${shortDate(since)}, enquanto ${percent(classShare)} do resto da turma já entrou.${checkEnrolment(enrolmentEdited)}`,
  silent: ({ days, lastSeen, atLeast, until, longAgo, classShare, enrolmentEdited }) => {
    const date = longAgo ? longDate : shortDate;
    if (atLeast)
      return `Sem atividade pelo menos desde ${date(lastSeen)}: nenhum log cobre os dias anteriores.${checkEnrolment(enrolmentEdited)}`;
    const span = until ? `por ${inDays(days)}, até ${date(until)}` : `há ${inDays(days)}`;
    return `Sem acesso ${span}: entrou pela última vez em ${date(lastSeen)}, e ${percent(classShare)} da turma entrou depois disso.${checkEnrolment(enrolmentEdited)}`;
  },
  "not-handed-in": ({ titles, due, turnout, owed, set }) => {
    const inAll = owed > titles.length ? ` Ao todo, faltam ${number(owed)} de ${number(set)} tarefas.` : "";
    if (titles.length > 1) return `Deixou de entregar ${inQuotes(titles)}.${inAll}`;
    return `Não entregou ${inQuotes(titles)}${due ? `, com prazo até ${shortDate(due)}` : ""}, embora ${percent(turnout)} da turma tenha entregado.${inAll}`;
  },
  "draft-only": ({ titles, due }) =>
    titles.length > 1
      ? `Deixou ${inQuotes(titles)} como rascunhos, e ainda precisa clicar em “Enviar tarefa”.`
      : `Deixou ${inQuotes(titles)}${due ? `, com prazo até ${shortDate(due)},` : ""} como rascunho, e ainda precisa clicar em “Enviar tarefa”.`,
  absent: ({ run, absent, ofLast, lastPresent, skipsExcused }) => {
    const aside = skipsExcused ? " As faltas justificadas não são contadas." : "";
    if (!lastPresent) return `Faltou a todas as ${number(run)} aulas registradas.${aside}`;
    const which = run >= absent ? `às últimas ${number(run)}` : `a ${number(absent)} das últimas ${number(ofLast)}`;
    return ended(`Faltou ${which} aulas e veio pela última vez em ${shortDate(lastPresent)}`) + aside;
  },
  "below-pass": ({ titles, latest }) =>
    latest
      ? `Abaixo da nota para aprovação em ${inQuotes(titles)}: ${percent(latest.score)}${titles.length > 1 ? " na avaliação mais recente" : ""}, quando o mínimo é ${percent(latest.pass)}.`
      : `Não obteve aprovação em ${inQuotes(titles)}.`,
  "often-late": ({ titles, ofLast, days }) =>
    `Atrasou ${titles.length === ofLast ? "as" : `${number(titles.length)} das`} últimas ${number(ofLast)} tarefas (${inQuotes(titles)}), a mais recente em ${inDays(days)}.`,
  "rarely-in": ({ days, usualDays }) =>
    `Entra pouco: esteve no Moodle em ${inDays(days)} nas últimas quatro semanas de aula, quando o típico na turma é ${number(usualDays)}.`,
  "missed-quizzes": ({ titles, ofLast, turnout, missed, due, typed, isPartial, begun }) => {
    if (begun) return leftUnfinished(titles, begun);
    const names = inQuotes(titles);
    const inAll = missed > titles.length ? ` Ao todo, deixou de fazer ${number(missed)} de ${number(due)}.` : "";
    if (titles.length === 1) return `Não fez ${names}, que ${percent(turnout)} da turma fez.${inAll}`;
    if (missed === due && !typed && !isPartial)
      return `Não fez nenhum dos ${due === 2 ? "dois" : number(due)} questionários até agora.`;
    return `Não fez ${titles.length === ofLast ? "os" : `${number(titles.length)} dos`} últimos ${number(ofLast)} questionários (${names}).${inAll}`;
  },
  "low-scores": (figures) =>
    figures.overall
      ? `Notas baixas: ${percent(figures.mean)} em ${plural(figures.scores, "avaliação", "avaliações")}${named(figures.restsOn)}, contra ${percent(figures.classMean)} da turma.`
      : `Notas baixas: ${against(figures)}.`,
  "reading-low-scores": (figures) => `Abre mais materiais do que a maioria, mas tem notas baixas: ${against(figures)}.`,
  "falling-scores": (figures) =>
    `Notas em queda: de ${percent(figures.earlierMean)} nas semanas anteriores para ${against(figures)}.`,
  "qiii-run": ({ scores, mean, classMean, besideLowScores, restsOn }) => {
    const means = besideLowScores ? "" : `, com média de ${percent(mean)}, contra ${percent(classMean)} da turma`;
    return `${belowInBoth(scores)}${named(restsOn)}${means}.`;
  },
};

export const caveats: Messages["findings"]["caveats"] = {
  "no-scores": () =>
    "Há poucos indícios: ainda não há notas, e a atividade, por si só, diz pouco sobre quem terá dificuldades.",
  "few-quizzes": ({ quizzes }) =>
    `Há poucos indícios: só ${plural(quizzes, "questionário ou tarefa tem", "questionários ou tarefas têm")} notas, e um mau dia muda muito a posição de alguém.`,
  "undated-scores": () =>
    "Algumas notas não têm data, por isso não mostram tendência, e quem entra na lista por causa delas pode aparecer como caso novo todas as semanas.",
  "short-log": () => "O log cobre menos de duas semanas.",
  "small-class": () => "A turma é pequena, por isso as comparações com ela são aproximadas.",
  "term-ended": ({ on }) => `O período terminou em ${longDate(on)}, e a falta de acesso desde então não conta.`,
  "class-away": ({ since }) =>
    `A maioria da turma não entra desde ${longDate(since)}, como nas férias ou após o fim do período, por isso a falta de acesso desde então não conta.`,
  holiday: ({ from, to }) =>
    `A turma quase não entrou de ${shortDate(from)} a ${shortDate(to)}, como nas férias, por isso esses dias não contam como falta de acesso.`,
};
