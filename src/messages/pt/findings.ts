import type { Messages } from "../catalogue.ts";
import { notingTopScore } from "../top-score.ts";
import { digestNotices } from "./digest.ts";
import { explanation } from "./explanation.ts";
import { attendanceNotices } from "./notices/attendance.ts";
import { courseNotices } from "./notices/course.ts";
import { fileNotices } from "./notices/files.ts";
import { markNotices } from "./notices/marks.ts";
import { outputNotices } from "./notices/output.ts";
import { peopleNotices } from "./notices/people.ts";
import { sheetNotices } from "./notices/sheets.ts";
import { caveats, reasons } from "./reasons.ts";
import { classWithheld, reasonsAlone } from "./reasons-alone.ts";

const OF_TOP_SCORE = " (Aqui, 100% é a nota mais alta.)";

type Findings = Messages["findings"];

const gaps: Findings["gaps"] = {
  nobody: "Ninguém tem ao mesmo tempo nota e cliques conhecidos, por isso não há quadrantes.",
  "one-student":
    "Com uma só pessoa não há turma para comparar, por isso o quadrante nada significa, e o T² e a correlação não se aplicam.",
  "too-few": "O T² e a correlação não se aplicam: precisam de pelo menos três estudantes.",
  "same-scores":
    "As notas são todas iguais, por isso todas contam como acima, e o T² das notas e a correlação não se aplicam.",
  "same-clicks": "Toda a turma tem o mesmo número de cliques, por isso o T² dos cliques e a correlação não se aplicam.",
  "too-few-for-joint": "O T² conjunto não se aplica: precisa de pelo menos quatro estudantes.",
  collinear: "O T² conjunto não se aplica: as notas acompanham exatamente os cliques.",
};

const leftOut: Findings["leftOut"] = {
  unreadable: "ilegíveis",
  repeated: "repetidas em outro download",
  "before-from": "anteriores a --from",
  "after-as-of": "posteriores a --as-of",
  system: "do sistema ou de visitantes",
  staff: "da equipe docente, ou feitas em nome de estudantes",
  "logged-in-as": "de alguém que entrou como estudante",
  excluded: "de pessoas excluídas nas configurações",
  others: "de pessoas que não constam de nenhum arquivo de notas, ou sem ligação a um",
  "book-opening": "abertura de um Livro, já contada na linha do capítulo",
  "other-events": "de estudantes, mas sem abrir um material",
};

const skipped: Findings["skipped"] = {
  "completion-report": "um relatório de conclusão, que nada acrescenta ao log",
  empty: "vazio",
  "empty-log": "um log sem linhas",
  "filtered-log": "um log de apenas algumas pessoas ou atividades",
  folder: "uma pasta dentro da pasta; indique-a também para que seja lida",
  ignored: "ignorado nas configurações",
  "no-rows": "vazio: o Moodle não tinha linhas para exportar",
  "not-a-table": "não é uma tabela",
  "other-course": "de outro curso",
  "other-people": "não menciona ninguém deste curso",
  outcomes: "resultados finais, que só o backtest lê",
  "own-output": "gerado pelo próprio classheat",
  "unfinished-download": "um download incompleto",
  "unknown-header":
    "o cabeçalho não é o de uma exportação do Moodle, nem o de uma planilha com uma coluna de estudantes e outra de notas",
  "unread-forum": "uma exportação de fórum que não pode ser lida",
  "untaken-quiz": "um questionário que ninguém fez, por isso não há o que calcular",
  unreadable: "não pode ser lido",
  "web-page": "uma página da web",
  zip: "um arquivo zip; descompacte-o para que seja lido",
};

const directions: Findings["directions"] = (unusual) => {
  const clicks = unusual.clicks === "many" ? "muitos cliques" : "poucos cliques";
  const score = unusual.score === "high" ? "nota alta" : "nota baixa";
  const words = { clicks, score, joint: `${clicks} com ${score}` };
  return unusual.in.map((test) => words[test]);
};

const notices = {
  ...attendanceNotices,
  ...digestNotices,
  ...fileNotices,
  ...markNotices,
  ...sheetNotices,
  ...peopleNotices,
  ...courseNotices,
  ...outputNotices,
};

export const findings: Findings = {
  explanation,
  reasonsAlone: notingTopScore(reasonsAlone, OF_TOP_SCORE),
  classWithheld,
  reasons: notingTopScore(reasons, OF_TOP_SCORE),
  caveats,
  notices,
  gaps,
  leftOut,
  skipped,
  directions,
};
