import type { DigestNotices } from "../../core/notices/digest.ts";
import type { Sentences } from "../../core/notices/parts.ts";
import type { Messages } from "../catalogue.ts";
import { naming } from "./notices/parts.ts";

export const digest: Messages["digest"] = {
  yourStudents: "Seus estudantes, em todos os cursos",
  listed: (listed, students) => `Estudantes com motivo para contato: ${listed} de ${students}.`,
  leftOut: (courses) => `De fora, por falta de um relatório atualizado: ${courses}.`,
  personalData: "Esta mensagem contém dados pessoais. Não a encaminhe.",
};

export const digestNotices: Sentences<DigestNotices> = {
  "no-digest/anonymised": () =>
    "Nenhum resumo foi escrito, porque o relatório está anonimizado. Execute sem anonymise para obtê-los.",
  "no-digest/stale": () =>
    "Nenhum resumo foi escrito, porque o log está desatualizado ou não mudou desde os últimos. Baixe-o de novo.",
  "no-digest/nobody": () =>
    "Nenhum resumo foi escrito, porque não se conhece nenhum docente ou tutor. Baixe com classheat pull ou indique-os em recipients, no classheat.yaml.",
  "no-digest/in-doubt": ({ personal }) =>
    `Algumas pessoas não recebem resumo, porque o papel ou os grupos não deixam claro quem são seus estudantes, ou porque o endereço é de um estudante. Verifique o endereço e depois dê a cada uma role (teacher, tutor ou none) ou groups em recipients, no classheat.yaml.${naming("Quem", personal)}`,
  "no-digest/no-address": ({ personal }) =>
    `Algumas pessoas não recebem resumo, porque os arquivos não trazem um email válido para elas. Acrescente-o à tabela que as menciona ou a recipients, no classheat.yaml.${naming("Quem", personal)}`,
  "unmatched-recipient": ({ personal }) =>
    `Algumas entradas de recipients, no classheat.yaml, não correspondem a nenhum docente, tutor ou grupo e não são usadas. Verifique o endereço e os grupos, ou acrescente role: teacher.${naming("Sem correspondência", personal)}`,
  "unmatched-rows/tutors": ({ file, lines }) =>
    `${file}: as linhas sem estudante ou sem tutor não são usadas. Escreva os dois em cada linha, mesmo onde há células mescladas. Linhas: ${lines.join(", ")}.`,
  "older-tutors": ({ file, newer }) =>
    `${file} não é usado, porque ${newer} é uma tabela de tutores mais recente. Mantenha só uma.`,
};
