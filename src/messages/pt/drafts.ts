import type { Messages } from "../catalogue.ts";
import type { DraftTemplates } from "../draft-parts.ts";

// No sentence ends in {last_seen} or {contacted}, since "4 de set." has its own full stop.
// No word shows the gender of the student or of the teacher.
const templates: DraftTemplates = {
  subject: "{course}: está tudo bem?",
  greeting: "Olá, {first_name},",
  signature: "Atenciosamente,",

  "never-seen":
    "Parece que você ainda não conseguiu entrar no nosso curso no Moodle. {missing} Se estiver com problemas de " +
    "acesso, ou se os seus planos mudaram, avise-me. Posso mostrar por onde começar.",
  silent:
    "Notei que desde {last_seen} você não entra no nosso curso no Moodle e gostaria de saber se está tudo bem. " +
    "{missing} Se houve algum imprevisto, fale comigo e vemos o que fazer a seguir.",
  "not-handed-in":
    "Gostaria de saber se está tudo bem. {missing} Se houve algum imprevisto, ou se você fez a entrega por outro " +
    "meio, fale comigo para vermos as suas opções.",
  "draft-only":
    "{missing} Se o trabalho estiver pronto, por favor, abra-o e clique em “Enviar tarefa”. Se o Moodle já não " +
    "permitir o envio, ou se você tiver alguma dificuldade, avise-me.",
  absent:
    "Tenho notado a sua ausência nas aulas e gostaria de saber se está tudo bem. {missing} Se algo tem dificultado " +
    "a sua vinda, fale comigo e vemos o que pode ajudar.",
  "missed-quizzes":
    "Gostaria de saber se está tudo bem. {missing} Se houve algum imprevisto, fale comigo para vermos as suas opções.",
  "low-scores":
    "Parece que as últimas atividades foram difíceis. Ajudaria se revíssemos uma parte delas? Diga-me em que temas " +
    "você tem mais dúvidas.",
  "reading-low-scores":
    "Vejo que você tem dedicado tempo aos materiais do curso, mas parece que isso ainda não se reflete nas notas. " +
    "Mudar a forma de estudar pode ajudar mais do que estudar mais horas. Que tal resolver algumas questões comigo?",
  "falling-scores":
    "As suas notas já foram mais altas neste período, e as últimas atividades parecem ter sido mais difíceis. " +
    "Mudou alguma coisa, ou há algum tema que você gostaria de rever comigo?",
  "qiii-run":
    "Parece que os últimos questionários foram difíceis. Todos se baseiam nos materiais do Moodle, e posso indicar, " +
    "com prazer, as partes mais importantes. Vamos conversar um pouco?",
  "below-pass":
    "Você não atingiu a nota para aprovação em {work}. Que tal rever o seu trabalho comigo, para vermos o que faria " +
    "mais diferença?",
  "often-late":
    "Recebi {work} depois do prazo e gostaria de saber como você tem lidado com a carga de trabalho. Se houver " +
    "alguma dificuldade, fale comigo e pensamos num plano.",
  "rarely-in":
    "Notei que você tem entrado pouco no nosso curso no Moodle nas últimas semanas e gostaria de saber como vão as " +
    "coisas. Se houver alguma dificuldade, fale comigo e vemos o que é mais importante.",

  "follow-up":
    "Entrei em contato em {contacted} e gostaria de saber como estão as coisas agora. {missing} Mesmo uma resposta " +
    "curta já ajuda, e fico à disposição para marcarmos uma conversa.",
  "after-term":
    "Agora que o curso terminou, gostaria de saber se está tudo bem. {missing} Se houve algum imprevisto, ou se " +
    "quiser conversar sobre a sua situação e as suas opções, fale comigo.",
  "after-term-follow-up":
    "Entrei em contato em {contacted} e volto a escrever agora que o curso terminou. {missing} Se quiser conversar " +
    "sobre a sua situação e as suas opções, fale comigo.",

  "missing-assignments": "Das tarefas recentes, não recebi {work}.",
  "missing-drafts": "O Moodle mostra {work} em rascunho, ainda sem envio.",
  "missing-quizzes": "Não tenho nenhum resultado seu em {work}.",
};

export const drafts: Messages["drafts"] = {
  templates,
  title: "“{title}”",
  guide: {
    opening: [
      "Os rascunhos de mensagem nas suas palavras. Altere o texto sob qualquer título entre [ ] e salve como texto simples (UTF-8).",
      "Um rascunho tem [greeting], uma mensagem e [signature]. Se você apagar uma parte, vale o texto do classheat.",
      "As linhas que começam com # são ignoradas. Todas as partes podem usar {first_name}, {name} e {course}.",
    ],
    signature: "Acrescente o seu nome.",
    reasons: "Uma mensagem para cada motivo. {missing} indica as atividades pendentes, se houver.",
    moments: "Estas substituem a mensagem do motivo para quem você já contatou e depois do fim do período.",
    missing: "As frases que compõem {missing}.",
    also: "Também pode usar:",
  },
};
