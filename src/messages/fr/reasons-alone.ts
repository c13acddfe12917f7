import { pick } from "../../core/collections.ts";
import { dayCount, inQuotes, longDate, number, percent } from "./format.ts";
import { checkEnrolment, leftUnfinished, reasons } from "./reasons.ts";

export const reasonsAlone: typeof reasons = {
  "never-seen": ({ since, enrolmentEdited }) =>
    `Aucune visite depuis le ${longDate(since)}.${checkEnrolment(enrolmentEdited)}`,
  silent: ({ days, lastSeen, atLeast, enrolmentEdited }) =>
    atLeast
      ? `Aucune activité depuis le ${longDate(lastSeen)} au moins : aucun journal ne couvre les jours précédents.${checkEnrolment(enrolmentEdited)}`
      : `Aucune activité pendant ${dayCount(days)} : dernière visite le ${longDate(lastSeen)}.${checkEnrolment(enrolmentEdited)}`,
  "not-handed-in": ({ titles }) => `N’a pas remis ${inQuotes(titles)}.`,
  ...pick(reasons, "draft-only", "absent", "below-pass", "often-late"),
  "rarely-in": ({ days }) =>
    `Visites rares : ${dayCount(days)} sur Moodle pendant les quatre dernières semaines de cours.`,
  "missed-quizzes": ({ titles, missed, due, begun }) =>
    begun
      ? leftUnfinished(titles, begun)
      : `A manqué ${inQuotes(titles)} : ${number(missed)} sur ${number(due)} au total.`,
  "low-scores": ({ mean }) => `Notes faibles : ${percent(mean)}, nettement en dessous de la classe.`,
  "reading-low-scores": ({ mean }) =>
    `Consulte plus de ressources que la plupart, mais a des notes faibles : ${percent(mean)}.`,
  "falling-scores": ({ earlierMean, mean }) =>
    `Notes en baisse : de ${percent(earlierMean)} plus tôt dans le semestre à ${percent(mean)}.`,
  "qiii-run": ({ scores }) => `Clics et notes inférieurs à ceux de la classe à ses ${number(scores)} derniers tests.`,
};

export const classWithheld =
  "Certains chiffres de la classe sont omis, car ils renseigneraient sur des étudiants extérieurs à ce groupe. Là où une " +
  "moyenne est omise, les effectifs sont ceux du groupe. La liste et les quadrants se réfèrent toujours à toute la classe.";
