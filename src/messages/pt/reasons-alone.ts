import { pick } from "../../core/collections.ts";
import type { Messages } from "../catalogue.ts";
import { format, inDays } from "./format.ts";
import { belowInBoth, checkEnrolment, inQuotes, leftUnfinished, reasons } from "./reasons.ts";

const { longDate, number, percent } = format;

export const reasonsAlone: Messages["findings"]["reasonsAlone"] = {
  "never-seen": ({ since, enrolmentEdited }) =>
    `Nunca entrou: nenhuma atividade desde ${longDate(since)}.${checkEnrolment(enrolmentEdited)}`,
  silent: ({ days, lastSeen, atLeast, enrolmentEdited }) =>
    atLeast
      ? `Sem atividade pelo menos desde ${longDate(lastSeen)}: nenhum log cobre os dias anteriores.${checkEnrolment(enrolmentEdited)}`
      : `${inDays(days)} sem acesso: entrou pela última vez em ${longDate(lastSeen)}.${checkEnrolment(enrolmentEdited)}`,
  "not-handed-in": ({ titles }) => `Não entregou ${inQuotes(titles)}.`,
  ...pick(reasons, "draft-only", "absent", "below-pass", "often-late"),
  "rarely-in": ({ days }) => `Entra pouco: esteve no Moodle em ${inDays(days)} nas últimas quatro semanas de aula.`,
  "missed-quizzes": ({ titles, missed, due, begun }) =>
    begun
      ? leftUnfinished(titles, begun)
      : `Não fez ${inQuotes(titles)}: ao todo, ${number(missed)} de ${number(due)}.`,
  "low-scores": ({ mean }) => `Notas baixas: ${percent(mean)}, bem abaixo da turma.`,
  "reading-low-scores": ({ mean }) => `Abre mais materiais do que a maioria, mas tem notas baixas: ${percent(mean)}.`,
  "falling-scores": ({ earlierMean, mean }) =>
    `Notas em queda: de ${percent(earlierMean)} nas semanas anteriores para ${percent(mean)}.`,
  "qiii-run": ({ scores }) => `${belowInBoth(scores)}.`,
};

export const classWithheld: Messages["findings"]["classWithheld"] =
  "Alguns números da turma foram omitidos, pois revelariam dados de estudantes de fora deste grupo. Onde falta uma " +
  "média, as contagens são as deste grupo. A lista e os quadrantes continuam a ter a turma inteira como referência.";
