import type { Messages } from "../catalogue.ts";
import { notStarted } from "./coursework.ts";
import { ended, form, format, plural, students } from "./format.ts";
import { terms } from "./terms.ts";

const { longDate, number, shortDate } = format;

const ticks: Messages["contacts"]["ticks"] = {
  tick: "Contato feito",
  tickFor: "Contato feito com {name}",
  note: "Observação",
  date: "Data do contato",
  excusedUntil: "Dispensa até",
  other: "Anotar um contato ou uma dispensa para outra pessoa",
  choose: "Escolher estudante",
  add: "Adicionar",
  unsaved: { one: "{count} marcação ainda não foi salva.", other: "{count} marcações ainda não foram salvas." },
  save: "Salvar o histórico",
  saveAgain: "Salvar de novo",
  saved:
    "O navegador vai salvar {file}. Coloque-o na pasta dos downloads do Moodle, e ele será lido no próximo relatório.",
  savedByTutor: "O navegador vai salvar {file}. Envie-o a quem gera este relatório, e ele será lido no próximo.",
  badDate: "Verifique a data do contato com {name}. Ela não pode estar no futuro nem ser muito anterior ao curso.",
  badExcuse: "Verifique a dispensa de {name}. Ela deve terminar na data do contato ou até um ano depois.",
};

export const contacts: Messages["contacts"] = {
  headline({ active, listed, fresh, recovered }) {
    const back = recovered ? plural(recovered, "pessoa se recuperou", "pessoas se recuperaram") : "";
    if (!listed)
      return `Na turma de ${students(active)}, ninguém dá motivo de contato esta semana.${back && ` Desde a semana passada, ${back}.`}`;
    const change = fresh ? `há ${plural(fresh, "caso novo", "casos novos")}` : "não há casos novos";
    return `${number(listed)} de ${students(active)} ${form(listed, "pode", "podem")} precisar de uma palavra sua. Desde a semana passada, ${change}${back && ` e ${back}`}.`;
  },
  title: "Quem contatar",
  lead:
    "Os casos mais urgentes vêm primeiro. As barras pequenas são os cliques semanais de cada estudante, sobre os da " +
    "turma, em cinza; escolha um nome para ver mais.",
  nobody: "Ninguém dá motivo de contato, como falta de acesso, atividades pendentes, faltas ou notas baixas.",
  changes: { new: "Caso novo", continuing: "Continua" },
  alreadyWritten: (count) => `Já foi enviada mensagem para ${plural(count, "pessoa", "pessoas")} da lista.`,
  stages: {
    "to-write": "Falta escrever",
    written: "Mensagem enviada, ainda sem sinal",
    back: "Voltaram depois da mensagem",
  },
  stagesMean: {
    "to-write": "Ainda não foi enviada mensagem, ou foi há muito tempo ou antes de isto começar.",
    written: "O log não mostra nenhum acesso desde a mensagem.",
    back: "Entraram no curso depois da mensagem, mas ainda há motivo de contato.",
  },
  allWritten: "Já foi enviada mensagem para todas as pessoas da lista.",
  ticks,
  weeks: "Cliques por semana",
  weeksSpoken: (clicks) => `Cliques por semana: ${format.series(clicks.map((count) => number(count)))}`,
  latestQuizzes: (kind) => `${terms.columns[kind]} recentes`,
  draft: "Redigir mensagem",
  messageTo: (student) => `Mensagem para ${student}`,
  openMail: "Abrir no programa de email",
  noRecipient:
    "Os arquivos não trazem o email desta pessoa, por isso a mensagem está sem destinatário. Acrescente o endereço.",
  more: (count) => `Mais ${number(count)} com motivo de contato`,
  recovered: "Quem se recuperou desde a semana passada",
  recoveredMeans: "Estavam na lista há uma semana, voltaram ao curso e já não dão motivo de contato.",
  excused: "Com dispensa, fora da lista",
  relieved: "Fora da lista apenas pelo que está registrado",
  reliefs: {
    alternative: "um trabalho alternativo",
    departure: "desistência",
    excuse: "uma dispensa anterior",
    extension: "uma prorrogação",
    remark: "uma observação",
  },
  contacted: "Outras pessoas contatadas",
  stillOpen: (quiz) => `${quiz} continua aberto`,
  openProgress(finished, started) {
    const who = finished ? plural(finished, "estudante terminou", "estudantes terminaram") : "Ninguém terminou";
    const others = started ? `, e ${plural(started, "começou", "começaram")}` : "";
    return `${who}${others}. Ainda não há quadrantes, e não conta como pendência para ninguém.`;
  },
  notStarted,
  scoresSoFar: "Notas até agora",
  methodTitle: "Como a lista é feita",
  method:
    "A turma é ordenada pela nota média, pela última nota (o que não foi feito conta como 0), pelos dias no Moodle nas " +
    "últimas quatro semanas e pelo atraso nas entregas. Só entra na lista quem tem um motivo que se possa dizer em " +
    "voz alta, e um único motivo fraco só conta no quinto da turma com maior risco. Vale o prazo de cada estudante, " +
    "e uma falta justificada não conta contra ninguém. A falta de acesso conta após 7 dias, sem as férias, e só " +
    "quando a maior parte da turma entrou depois disso. A lista é um convite à conversa, não um veredito.",
  note({ date, text, excusedFrom, excusedUntil, cameBack, tooRecent }, linked) {
    const sentences: string[] = [];
    if (date) sentences.push(`Contato feito em ${shortDate(date)}${text && `: “${text}”`}`);
    else if (text) sentences.push(`A sua observação: “${text}”`);
    const from = excusedFrom ? ` de ${shortDate(excusedFrom)}` : "";
    if (excusedUntil) sentences.push(`Com dispensa${from} até ${shortDate(excusedUntil)}`);
    if (cameBack) sentences.push(`Voltou em ${shortDate(cameBack)}`);
    else if (linked && tooRecent) sentences.push("Ainda é cedo para o log mostrar se voltou");
    else if (linked && date) sentences.push("Sem acesso desde então");
    return format.sentences(sentences.map(ended));
  },
  lastSeen: (time, activeDays) =>
    `Último acesso em ${longDate(time)}; entrou em ${number(activeDays)} dos últimos 28 dias.`,
  unlinked: "Os arquivos não mostram qual nome do log é o desta pessoa, por isso os cliques são desconhecidos.",
  signs: (signs) => `Sinais no mapa de calor: ${format.series(signs)}.`,
};
