import type { OwnFact } from "../../analysis/contacts/explanation.ts";
import type { Ranking, Signals } from "../../analysis/contacts/risk.ts";
import { MOST_LATENESS } from "../../analysis/contacts/thresholds.ts";
import { at } from "../../core/collections.ts";
import { DAY } from "../../core/time.ts";
import type { FactSource } from "../../course/facts/fact.ts";
import type { Excuse } from "../../course/snapshot/marks.ts";
import type { Messages } from "../catalogue.ts";
import { dayCount, ended, inQuotes, longDate, percent, shortDate } from "./format.ts";

const sources: Record<Exclude<FactSource, "inferred">, string> = {
  setting: "d’après vos paramètres",
  moodle: "d’après Moodle",
  sheet: "d’après votre tableau",
  log: "d’après le journal",
};

const whyNotSilent = {
  "too-short": "cela fait moins d’une semaine une fois les vacances et autres pauses déduites",
  "class-quiet": "une bonne partie de la classe n’est pas revenue non plus",
  "doing-well": "ses notes récentes sont bonnes : cela ne compte donc qu’après deux semaines de cours",
  completed: "Moodle indique que le cours est achevé",
};

const whyNotMissed: Record<Excuse, string> = {
  "not-enrolled": "son inscription est arrivée trop tard",
  "excused-then": "son absence était alors excusée",
  "not-theirs": "ce travail ne semble pas lui avoir été demandé",
  "not-due": "son échéance n’est pas encore passée",
  "due-after-files": "l’échéance est postérieure au téléchargement des fichiers",
  "outside-log": "la remise a pu avoir lieu un jour qu’aucun journal ne couvre",
  "enrolment-unknown": "son inscription est peut-être postérieure à l’échéance",
  "more-time": "une prolongation lui a été accordée, et aucun fichier n’en donne la durée",
  "team-unknown": "un membre de son groupe l’a peut-être remis",
  "class-still-working": "l’échéance est inconnue, et la classe y travaille encore",
};

function fact({ code, title, time, source }: OwnFact): string {
  if (time === null) return "Aucun fichier ne date son inscription : elle est supposée remonter au début du cours.";
  const date = longDate(time);
  if (code === "class-deadline" && source === "inferred")
    return `Aucun fichier ne donne d’échéance pour « ${title} ». Le travail de la classe indique le ${date} : cette date en tient lieu.`;
  const what = {
    enrolled: `Inscription le ${date}`,
    left:
      source === "inferred"
        ? `Ne figure pas dans le dernier carnet de notes : son départ est supposé dater au plus tard du ${date}`
        : `Départ ou suspension le ${date}`,
    deadline: `Son échéance individuelle pour « ${title} » est le ${date}`,
    "more-time": `Le ${date}, une prolongation lui a été accordée pour « ${title} »`,
    "class-deadline": `L’échéance de « ${title} » était le ${date}`,
  };
  return source === "inferred" ? `${what[code]}.` : `${what[code]} (${sources[source]}).`;
}

const fifthOf = (share: number): number => Math.min(4, Math.floor(share * 5));

const OVERALL = [
  "Dans l’ensemble, cette personne est dans le cinquième de la classe le plus à risque.",
  "Dans l’ensemble, cette personne est plus à risque que la plupart, sans être dans le cinquième le plus à risque.",
  "Dans l’ensemble, cette personne se situe vers le milieu de la classe.",
  "Dans l’ensemble, cette personne est moins à risque que la plupart.",
  "Dans l’ensemble, cette personne est dans le cinquième de la classe le moins à risque.",
];
const HIGHER = [
  "tout en bas de",
  "en dessous de la majorité de",
  "vers le milieu de",
  "au-dessus de la majorité de",
  "tout en haut de",
];
const SOONER = [
  "parmi les remises les plus tardives de",
  "plus tard que la majorité de",
  "vers le milieu de",
  "plus tôt que la majorité de",
  "parmi les remises les plus rapides de",
];

function lateness(days: number): string {
  const most = MOST_LATENESS / DAY;
  if (days === 0) return "Ses travaux n’arrivent pas plus tard que ceux de l’étudiant type";
  if (days === most)
    return `Aucun de ses propres travaux n’est arrivé dans les ${dayCount(most)} suivant ceux de l’étudiant type`;
  const average = days < 1 ? "moins d’un jour" : dayCount(Math.round(days));
  return `Ses travaux arrivent en moyenne ${average} après ceux de l’étudiant type, en comptant 0 jour pour un travail en avance et ${dayCount(most)} pour un travail non fait`;
}

const visits = (days: number): string =>
  days
    ? `Ces derniers temps, se connecte à Moodle environ ${dayCount(Math.round(days))} sur 28`
    : "Aucune visite récente sur Moodle";

function ranking({ place, signals, ranks }: Ranking): string[] {
  const line = (signal: keyof Signals, say: (value: number) => string, fifths = HIGHER): string[] => {
    const [value, rank] = [signals[signal], ranks[signal]];
    return value === null || rank === null ? [] : [`${say(value)} : ${at(fifths, fifthOf(rank))} la classe.`];
  };
  const lines = [
    ...line("meanScore", (score) => `Sa moyenne est de ${percent(score)}, en comptant 0 pour un travail non fait`),
    ...line(
      "latestScore",
      (score) => `Sa dernière note est de ${percent(score)}${score ? "" : ", ou ce travail n’a pas été fait"}`,
    ),
    ...line("activeDays", visits),
    ...line("lateness", lateness, SOONER),
  ];
  return lines.length ? [at(OVERALL, fifthOf(place)), ...lines] : [];
}

export const explanation: Messages["findings"]["explanation"] = {
  verdicts: {
    excused: "Son absence est excusée dans le registre des contacts.",
    "ranking-disagrees":
      "Il n’y a qu’un léger signe de difficulté. Il ne suffit que si la personne est aussi dans le cinquième de la " +
      "classe le plus à risque.",
    "no-reason": "Rien dans ses visites, ses travaux, ses notes ou sa présence ne suffit à motiver un contact.",
    left: "Son inscription au cours n’est plus active.",
  },
  setAside: (reason) => `Relevé, mais insuffisant pour figurer sur la liste. ${reason}`,
  allowances: {
    quiet: ({ days, codes }) => `Aucune visite depuis ${dayCount(days)}, mais ${whyNotSilent[codes.why]}.`,
    "not-seen-yet": () => "N’apparaît pas dans le journal, mais ce n’est pas encore un motif de contact.",
    "gaps-too-few": ({ titles }) =>
      `N’a pas fait ${inQuotes(titles)}, mais c’est trop peu, ou trop ancien, pour être un motif.`,
    unfinished: ({ title }) =>
      `A commencé « ${title} » sans jamais l’envoyer, ce qui ne compte pas comme un travail manqué.`,
    "latest-score-good": () =>
      "Ses notes récentes sont faibles, mais la dernière atteint ou dépasse la moyenne de la classe.",
    "not-missed": ({ title, due, codes }) =>
      ended(
        `« ${title} » ne compte pas comme un travail manqué : ${due ? `son échéance est le ${shortDate(due)}` : whyNotMissed[codes.why]}`,
      ),
    "few-handed-in": ({ title }) =>
      `N’a pas remis « ${title} », mais tant d’autres sont dans ce cas que ce travail est peut-être facultatif.`,
  },
  fact,
  ranking,
  withoutTeamMarks:
    "Les notes des travaux de groupe n’entrent pas dans ces chiffres, car elles ne sont pas individuelles.",
};
