import type { Messages } from "../catalogue.ts";
import { notStarted } from "./coursework.ts";
import { dayCount, ended, format, longDate, number, plural, shortDate, studentCount } from "./format.ts";
import { NOUNS } from "./terms.ts";

const ticks: Messages["contacts"]["ticks"] = {
  tick: "Contact pris",
  tickFor: "Contact pris avec {name}",
  note: "Remarque",
  date: "Date du contact",
  excusedUntil: "Absence excusée jusqu’au",
  other: "Noter un contact ou une absence excusée pour une autre personne",
  choose: "Choisir un nom",
  add: "Ajouter",
  unsaved: {
    one: "{count} case cochée n’est pas encore enregistrée.",
    other: "{count} cases cochées ne sont pas encore enregistrées.",
  },
  save: "Enregistrer le suivi",
  saveAgain: "Enregistrer à nouveau",
  saved:
    "Votre navigateur enregistre {file}. Placez-le dans le dossier de vos téléchargements Moodle : le prochain rapport le lira.",
  savedByTutor:
    "Votre navigateur enregistre {file}. Envoyez-le à la personne qui produit ce rapport : le prochain le lira.",
  badDate: "Vérifiez la date du contact avec {name}. Elle ne peut être ni dans le futur, ni bien antérieure au cours.",
  badExcuse:
    "Vérifiez l’absence excusée pour {name}. Elle doit prendre fin le jour du contact ou dans l’année qui suit.",
};

export const contacts: Messages["contacts"] = {
  headline({ active, listed, fresh, recovered }) {
    const back = recovered ? plural(recovered, "situation rétablie", "situations rétablies") : "";
    if (!listed)
      return `Sur ${studentCount(active)}, personne n’est à contacter cette semaine.${back && ` Depuis la semaine dernière : ${back}.`}`;
    const change = fresh ? plural(fresh, "nouveau cas", "nouveaux cas") : "aucun nouveau cas";
    return `Un mot de votre part pourrait aider ${studentCount(listed)} sur ${number(active)}. Depuis la semaine dernière : ${change}${back && ` et ${back}`}.`;
  },
  title: "Qui contacter",
  lead:
    "Par ordre d’urgence. Les petites barres montrent les clics de la personne par semaine, devant ceux de la classe en gris ; " +
    "choisissez un nom pour en savoir plus.",
  nobody: "Personne ne présente de motif de contact, tel qu’inactivité, travail manquant, absences ou notes faibles.",
  changes: { new: "Nouveau", continuing: "Cas déjà signalé" },
  alreadyWritten: (count) => `Un message a déjà été envoyé à ${plural(count, "personne", "personnes")} de la liste.`,
  stages: {
    "to-write": "Message à envoyer",
    written: "Message envoyé, pas encore de signe",
    back: "De retour depuis le message",
  },
  stagesMean: {
    "to-write": "Aucun message ne leur a été envoyé, ou il est trop ancien ou antérieur à ces difficultés.",
    written: "Le journal ne montre aucune visite depuis le message.",
    back: "Ces personnes ont ouvert le cours depuis le message, mais un motif de contact subsiste.",
  },
  allWritten: "Un message a été envoyé à toutes les personnes de la liste.",
  ticks,
  weeks: "Clics par semaine",
  weeksSpoken: (clicks) => `Clics par semaine : ${format.series(clicks)}`,
  latestQuizzes: (kind) => NOUNS[kind].last.replace(/^d/, "D"),
  draft: "Rédiger un message",
  messageTo: (student) => `Message à ${student}`,
  openMail: "Ouvrir dans votre messagerie",
  noRecipient:
    "Les fichiers ne donnent pas d’adresse de courriel pour cette personne : le message n’a pas de destinataire. Ajoutez-le vous-même.",
  more: (count) => `${plural(count, "autre personne", "autres personnes")} avec un motif de contact`,
  recovered: "Situation rétablie depuis la semaine dernière",
  recoveredMeans:
    "Ces personnes étaient sur la liste il y a une semaine, sont revenues et ne présentent plus de motif de contact.",
  excused: "Absence excusée, hors liste",
  relieved: "Hors liste uniquement d’après ce qui est consigné",
  reliefs: {
    alternative: "un autre travail à la place",
    departure: "départ",
    excuse: "une excuse passée",
    extension: "une prolongation",
    remark: "une remarque",
  },
  contacted: "Autres personnes contactées",
  stillOpen: (quiz) => `Le test « ${quiz} » est encore ouvert`,
  openProgress(finished, started) {
    const who = finished ? plural(finished, "étudiant l’a", "étudiants l’ont") : "Personne ne l’a";
    const others = started ? `, et ${plural(started, "l’a", "l’ont")} commencé` : "";
    return `${who} terminé${others}. Il n’a pas de quadrants, et ne compte comme manqué pour personne.`;
  },
  notStarted,
  scoresSoFar: "Notes à ce jour",
  methodTitle: "Comment la liste est établie",
  method:
    "Les étudiants sont classés selon leur moyenne, leur dernière note (un travail non fait compte 0), leurs jours " +
    "d’activité sur Moodle ces quatre dernières semaines et le retard de leurs travaux. Seuls figurent sur la liste ceux " +
    "pour qui un motif peut être énoncé, et un motif léger ne suffit que dans le cinquième de la classe le plus à risque. " +
    "Les travaux sont jugés selon l’échéance propre à chacun, et une absence excusée ne pénalise personne. L’inactivité " +
    `compte après 7 jours, hors vacances, et seulement si la majorité de la classe a ouvert le cours entre-temps. La liste invite ` +
    "au dialogue ; ce n’est pas un verdict.",
  note({ date, text, excusedFrom, excusedUntil, cameBack, tooRecent }, linked) {
    const sentences: string[] = [];
    if (date) sentences.push(`Contact pris le ${shortDate(date)}${text && ` : « ${text} »`}`);
    else if (text) sentences.push(`Votre remarque : « ${text} »`);
    const from = excusedFrom ? `du ${shortDate(excusedFrom)} au` : "jusqu’au";
    if (excusedUntil) sentences.push(`Absence excusée ${from} ${shortDate(excusedUntil)}`);
    if (cameBack) sentences.push(`De retour le ${shortDate(cameBack)}`);
    else if (linked && tooRecent) sentences.push("Il est trop tôt pour que le journal montre un éventuel retour");
    else if (linked && date) sentences.push("Aucune visite depuis");
    return format.sentences(sentences.map(ended));
  },
  lastSeen: (time, activeDays) =>
    `Dernière visite le ${longDate(time)} ; ${dayCount(activeDays)} d’activité sur les 28 derniers.`,
  unlinked: "Les fichiers ne permettent pas de reconnaître cette personne dans le journal : ses clics sont inconnus.",
  signs: (signs) => `Signaux dans la carte de chaleur : ${format.series(signs)}.`,
};
