import type { ScoreFigures } from "../../analysis/contacts/scores.ts";
import type { Messages } from "../catalogue.ts";
import { dayCount, ended, inQuotes, longDate, number, percent, plural, shortDate } from "./format.ts";

export const checkEnrolment = (edited: string | null): string =>
  edited ? ` Son inscription a été modifiée le ${shortDate(edited)} : vérifiez qu’elle n’est pas suspendue.` : "";

const named = (titles?: string[]): string => (titles ? ` (${inQuotes(titles)})` : "");

function against({ scores, assignments, notLatest, mean, classMean, restsOn }: ScoreFigures): string {
  const noun = assignments ? "devoir" : "test";
  const where = scores === 1 ? `à son dernier ${noun}` : `sur ses ${number(scores)} derniers ${noun}s`;
  const which = notLatest ? `à ${inQuotes(restsOn ?? [])}` : where + named(restsOn);
  return `${percent(mean)} ${which}, contre ${percent(classMean)} pour la classe`;
}

export const leftUnfinished = (titles: string[], begun: number): string =>
  `N’a pas terminé ${inQuotes(titles)}, bien qu’ayant commencé ${number(begun)} d’entre eux.`;

export const reasons: Messages["findings"]["reasons"] = {
  "never-seen": ({ since, sinceEnrolling, classShare, enrolmentEdited }) =>
    `Aucune visite depuis ${sinceEnrolling ? "son inscription" : "le début du journal"}, le ${shortDate(since)}, alors que ${percent(classShare)} des autres ont ouvert le cours.${checkEnrolment(enrolmentEdited)}`,
  silent: ({ days, lastSeen, atLeast, until, longAgo, classShare, enrolmentEdited }) => {
    const date = longAgo ? longDate : shortDate;
    if (atLeast)
      return `Aucune activité depuis le ${date(lastSeen)} au moins : aucun journal ne couvre les jours précédents.${checkEnrolment(enrolmentEdited)}`;
    const span = until ? `pendant ${dayCount(days)}, jusqu’au ${date(until)}` : `depuis ${dayCount(days)}`;
    return `Aucune activité ${span} : dernière visite le ${date(lastSeen)}, alors que ${percent(classShare)} de la classe a ouvert le cours depuis.${checkEnrolment(enrolmentEdited)}`;
  },
  "not-handed-in": ({ titles, due, turnout, owed, set }) => {
    const inAll =
      owed > titles.length ? ` Au total, il manque ${plural(owed, "devoir", "devoirs")} sur ${number(set)}.` : "";
    if (titles.length > 1) return `N’a pas remis les devoirs ${inQuotes(titles)}.${inAll}`;
    return `N’a pas remis ${inQuotes(titles)}${due ? `, attendu le ${shortDate(due)}` : ""}, alors que ${percent(turnout)} de la classe l’a fait.${inAll}`;
  },
  "draft-only": ({ titles, due }) =>
    titles.length > 1
      ? `A enregistré ${inQuotes(titles)} comme brouillons, et doit encore cliquer sur « Envoyer le devoir ».`
      : `A enregistré ${inQuotes(titles)}${due ? `, attendu le ${shortDate(due)},` : ""} comme brouillon, et doit encore cliquer sur « Envoyer le devoir ».`,
  absent: ({ run, absent, ofLast, lastPresent, skipsExcused }) => {
    const aside = skipsExcused ? " Les absences justifiées ne sont pas comptées." : "";
    if (!lastPresent) return `A manqué toutes les séances relevées (${number(run)}).${aside}`;
    const which = run >= absent ? `les ${number(run)}` : `${number(absent)} des ${number(ofLast)}`;
    return ended(`A manqué ${which} dernières séances ; dernière présence le ${shortDate(lastPresent)}`) + aside;
  },
  "below-pass": ({ titles, latest }) =>
    latest
      ? `Sous le seuil de réussite pour ${inQuotes(titles)} : ${percent(latest.score)}${titles.length > 1 ? " la dernière fois" : ""}, alors qu’il faut ${percent(latest.pass)}.`
      : `N’a pas validé ${inQuotes(titles)}.`,
  "often-late": ({ titles, ofLast, days }) =>
    `A remis en retard ${titles.length === ofLast ? "" : `${number(titles.length)} de `}ses ${number(ofLast)} derniers devoirs (${inQuotes(titles)}), avec ${dayCount(days)} de retard pour le plus récent.`,
  "rarely-in": ({ days, usualDays }) =>
    `Visites rares : ${dayCount(days)} sur Moodle pendant les quatre dernières semaines de cours, contre une médiane de ${number(usualDays)} dans la classe.`,
  "missed-quizzes": ({ titles, ofLast, turnout, missed, due, typed, isPartial, begun }) => {
    if (begun) return leftUnfinished(titles, begun);
    const names = inQuotes(titles);
    const inAll = missed > titles.length ? ` ; au total, ${number(missed)} tests manqués sur ${number(due)}` : "";
    if (titles.length === 1) return `A manqué ${names}, que ${percent(turnout)} de la classe a passé${inAll}.`;
    if (missed === due && !typed && !isPartial)
      return `A manqué les ${due === 2 ? "deux" : number(due)} tests proposés à ce jour.`;
    return `A manqué ${titles.length === ofLast ? "les" : `${number(titles.length)} des`} ${number(ofLast)} derniers tests (${names})${inAll}.`;
  },
  "low-scores": (figures) =>
    figures.overall
      ? `Notes faibles : ${percent(figures.mean)} sur ${plural(figures.scores, "évaluation", "évaluations")}${named(figures.restsOn)}, contre ${percent(figures.classMean)} pour la classe.`
      : `Notes faibles : ${against(figures)}.`,
  "reading-low-scores": (figures) =>
    `Consulte plus de ressources que la plupart, mais a des notes faibles : ${against(figures)}.`,
  "falling-scores": (figures) =>
    `Notes en baisse : de ${percent(figures.earlierMean)} plus tôt dans le semestre à ${against(figures)}.`,
  "qiii-run": ({ scores, mean, classMean, besideLowScores, restsOn }) => {
    const means = besideLowScores
      ? ""
      : `, avec ${percent(mean)} de moyenne contre ${percent(classMean)} pour la classe`;
    return `Clics et notes inférieurs à ceux de la classe à ses ${number(scores)} derniers tests${named(restsOn)}${means}.`;
  },
};

export const caveats: Messages["findings"]["caveats"] = {
  "no-scores": () =>
    "Les indices sont minces : il n’y a pas encore de notes, et l’activité seule prédit mal qui aura des difficultés.",
  "few-quizzes": ({ quizzes }) =>
    `Les indices sont minces : il n’y a de notes que pour ${plural(quizzes, "test ou devoir", "tests ou devoirs")}, et un mauvais jour pèse lourd.`,
  "undated-scores": () =>
    "Certaines notes ne sont pas datées : elles ne montrent aucune tendance, et un cas signalé à cause d’elles peut paraître nouveau chaque semaine.",
  "short-log": () => "Le journal couvre moins de deux semaines.",
  "small-class": () => "La classe est petite : les comparaisons sont donc approximatives.",
  "term-ended": ({ on }) =>
    `Le semestre s’est terminé le ${longDate(on)} ; l’inactivité depuis cette date ne compte pas.`,
  "class-away": ({ since }) =>
    `La majorité de la classe ne vient plus depuis le ${longDate(since)}, comme pendant des vacances ou après le semestre : l’inactivité depuis cette date ne compte pas.`,
  holiday: ({ from, to }) =>
    `La classe est très peu venue du ${shortDate(from)} au ${shortDate(to)}, comme pendant des vacances : ces jours ne comptent pas comme de l’inactivité.`,
};
