import type { Signals } from "../../analysis/contacts/risk.ts";
import { MOST_LATENESS } from "../../analysis/contacts/thresholds.ts";
import { at } from "../../core/collections.ts";
import { DAY } from "../../core/time.ts";
import type { FactSource } from "../../course/facts/fact.ts";
import type { Excuse } from "../../course/snapshot/marks.ts";
import type { Messages } from "../catalogue.ts";
import { ended, format, inDays } from "./format.ts";
import { inQuotes } from "./reasons.ts";

type Words = Messages["findings"]["explanation"];

const verdicts: Words["verdicts"] = {
  excused: "Tem dispensa no histórico de contatos.",
  "ranking-disagrees":
    "Há apenas um sinal leve de dificuldade. Isso só põe na lista quem também está no quinto da turma com maior risco.",
  "no-reason": "Nada nos acessos, nas entregas, nas notas ou na frequência chega a ser motivo de contato.",
  left: "Já não tem inscrição ativa no curso.",
};

const sources: Record<Exclude<FactSource, "inferred">, string> = {
  setting: "segundo as suas configurações",
  moodle: "segundo os dados do Moodle",
  sheet: "segundo a sua planilha",
  log: "segundo o log",
};

const whyNotSilent = {
  "too-short": "isso dá menos de uma semana, descontadas as férias e outras pausas",
  "class-quiet": "boa parte da turma também não entrou desde então",
  "doing-well": "as notas recentes são boas, por isso só conta depois de duas semanas de aula",
  completed: "o Moodle indica que concluiu o curso",
};

const whyNotMissed: Record<Excuse, string> = {
  "not-enrolled": "a inscrição não foi feita a tempo",
  "excused-then": "havia uma dispensa nessa data",
  "not-theirs": "a atividade não parece ter sido atribuída a esta pessoa",
  "not-due": "o prazo desta pessoa ainda não terminou",
  "due-after-files": "o prazo terminou depois do download dos arquivos",
  "outside-log": "a entrega pode ter sido feita num dia que nenhum log cobre",
  "enrolment-unknown": "a inscrição pode ter sido feita depois do prazo",
  "more-time": "teve prorrogação, e nenhum arquivo diz até quando",
  "team-unknown": "alguém do grupo pode ter feito a entrega",
  "class-still-working": "o prazo é desconhecido, e a turma ainda trabalha na atividade",
};

const allowances: Words["allowances"] = {
  quiet: ({ days, codes }) => `Sem acesso há ${inDays(days)}, mas ${whyNotSilent[codes.why]}.`,
  "not-seen-yet": () => "Não aparece no log, mas por enquanto isso não é motivo de contato.",
  "gaps-too-few": ({ titles }) =>
    `Não fez ${inQuotes(titles)}, mas é pouco, ou foi há tempo demais, para ser um motivo.`,
  unfinished: ({ title }) => `Começou “${title}” e não enviou, o que não conta como não ter feito.`,
  "latest-score-good": () => "As notas recentes são baixas, mas a última está na média da turma ou acima dela.",
  "not-missed": ({ title, due, codes }) =>
    ended(
      `“${title}” não conta como pendência: ${due ? `o prazo desta pessoa é ${format.shortDate(due)}` : whyNotMissed[codes.why]}`,
    ),
  "few-handed-in": ({ title }) =>
    `Não entregou “${title}”, mas tanta gente também não entregou que a tarefa pode ser opcional.`,
};

const fact: Words["fact"] = ({ code, title, time, source }) => {
  if (time === null)
    return "Nenhum arquivo indica a data da inscrição, por isso se considera que está no curso desde o início.";
  const date = format.longDate(time);
  if (code === "class-deadline" && source === "inferred")
    return `Nenhum arquivo indica o prazo de “${title}”. Vale a data de ${date}, deduzida do trabalho da turma.`;
  const what = {
    enrolled: `Inscrição feita em ${date}`,
    left:
      source === "inferred"
        ? `Não consta do livro de notas mais recente, por isso se considera que saiu até ${date}`
        : `Saiu ou teve a inscrição suspensa em ${date}`,
    deadline: `O prazo individual para “${title}” é ${date}`,
    "more-time": `Em ${date}, recebeu prorrogação para “${title}”`,
    "class-deadline": `O prazo de “${title}” era ${date}`,
  };
  return source === "inferred" ? `${what[code]}.` : `${what[code]} (${sources[source]}).`;
};

const fifthOf = (share: number): number => Math.min(4, Math.floor(share * 5));

const OVERALL = [
  "No geral, está no quinto da turma com maior risco.",
  "No geral, tem mais risco do que a maioria da turma, mas não está no quinto com maior risco.",
  "No geral, está perto do meio da turma.",
  "No geral, tem menos risco do que a maioria da turma.",
  "No geral, está no quinto da turma com menor risco.",
];
const HIGHER = [
  "entre os valores mais baixos",
  "abaixo da maioria",
  "perto do meio",
  "acima da maioria",
  "entre os valores mais altos",
];
const SOONER = [
  "entre as mais tardias",
  "mais tarde do que a maioria",
  "perto do meio",
  "mais cedo do que a maioria",
  "entre as mais pontuais",
];

function lateness(days: number): string {
  const most = MOST_LATENESS / DAY;
  if (days === 0) return "As entregas não chegam mais tarde do que o habitual na turma";
  if (days === most) return `Nenhuma entrega própria chegou até ${inDays(most)} depois do habitual na turma`;
  const average = days < 1 ? "menos de um dia" : inDays(Math.round(days));
  return `As entregas chegam, em média, ${average} depois do habitual na turma, contando as antecipadas como 0 dias e as não feitas como ${format.number(most)}`;
}

const visits = (days: number): string =>
  days
    ? `Ultimamente, tem entrado no Moodle em cerca de ${inDays(Math.round(days))} a cada 28`
    : "Não tem entrado no Moodle ultimamente";

const ranking: Words["ranking"] = ({ place, signals, ranks }) => {
  const line = (signal: keyof Signals, say: (value: number) => string, fifths = HIGHER): string[] => {
    const [value, rank] = [signals[signal], ranks[signal]];
    return value === null || rank === null ? [] : [`${say(value)}: ${at(fifths, fifthOf(rank))} da turma.`];
  };
  const lines = [
    ...line("meanScore", (score) => `A nota média é ${format.percent(score)}, contando como 0 o que não fez`),
    ...line(
      "latestScore",
      (score) => `A última nota é ${format.percent(score)}${score ? "" : ", ou a atividade não foi feita"}`,
    ),
    ...line("activeDays", visits),
    ...line("lateness", lateness, SOONER),
  ];
  return lines.length ? [at(OVERALL, fifthOf(place)), ...lines] : [];
};

export const explanation: Words = {
  verdicts,
  setAside: (reason) => `Foi notado, mas não basta para entrar na lista: ${reason}`,
  allowances,
  fact,
  ranking,
  withoutTeamMarks: "As notas de trabalhos em grupo não entram nestes valores, porque não são individuais.",
};
