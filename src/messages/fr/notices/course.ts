import type { CourseNotices } from "../../../core/notices/course.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { format, list, longDate, number, percent, plural, quote } from "../format.ts";
import { naming } from "./parts.ts";

const DOWNLOAD_AGAIN = "Téléchargez-le de nouveau en choisissant « Tous les participants » et « Tous les jours ».";

const didYouMean = (choices: string[]): string =>
  choices.length ? ` Vouliez-vous dire ${choices.map(quote).join(" ou ")} ?` : "";

export const courseNotices: Sentences<CourseNotices> = {
  "older-copy": ({ file, newer }) =>
    `${file} n’est pas utilisé : ${newer} en est une copie plus récente (paramètre : ignore).`,
  "older-copy/quiz": ({ file, newer }) =>
    `${file} n’est pas utilisé : les tentatives du test viennent de ${newer} (paramètre : ignore).`,
  "older-copy/questions": ({ file, newer }) =>
    `${file} ne sert que pour les questions du test. Les tentatives viennent de ${newer} (paramètre : ignore).`,
  "unused-statistics": ({ file }) =>
    `${file} n’est pas utilisé : aucun rapport Notes de test ne lui correspond ici. Téléchargez ce rapport depuis le test, sous Résultats > Notes.`,
  "older-copy/in-part": ({ file, newer }) =>
    `${file} ne sert que pour les éléments absents de ${newer}, une copie plus récente (paramètre : ignore).`,
  practice: ({ titles }) =>
    `Facultatif ou d’entraînement d’après le titre, donc jamais un motif de contact : ${list(titles, 6)} (paramètre : quizzes).`,
  "copies/resit": ({ titles: [resit, test] }) =>
    `${resit} est considéré comme une autre session de ${test}, et la meilleure note compte (paramètre : quizzes).`,
  copies: ({ titles }) =>
    `${list(titles)} sont considérés comme des copies d’un même travail, car des étudiants différents ont fait chacun d’eux.`,
  "materials/taught-in": ({ titles }) =>
    `Les étudiants ouvrent ${list(titles)} plus que les fichiers et les pages : ces ouvertures comptent donc aussi comme des clics (paramètre : materials).`,
  "old-record": ({ file, madeAt, logTo }) =>
    `${file} date du ${longDate(madeAt)}, alors que le journal va jusqu’au ${longDate(logTo)}. Si vous avez depuis déplacé une échéance ou ajouté un travail, téléchargez-le de nouveau.`,
  "timezone/deadlines": ({ file, hours }) =>
    `${file} : les fichiers ne donnent ses échéances qu’à ${plural(hours, "heure", "heures")} près ; la plus tardive est retenue (paramètre : timezone).`,

  "all-zero": ({ titles }) =>
    `Tout le monde a 0 pour ${list(titles, 6)}, ce qui est compris comme « pas encore évalué ».`,
  "stale-gradebook": ({ downloaded, titles }) =>
    `Le carnet de notes date du ${longDate(downloaded)} : il lui manque les dernières notes pour ${list(titles, 6)}, qui ne comptent donc pas. Exportez-le de nouveau.`,
  "older-copy/differs": ({ file, newer, title, count }) =>
    `${file} : pour ${title}, ${plural(count, "note diffère", "notes diffèrent")} de ${newer}, qui est utilisé. Corrigez l’autre fichier, ou supprimez-le si c’est une ancienne copie.`,
  "two-marks": ({ file, other, title, count }) =>
    `${file} et ${other} donnent des notes différentes à ${plural(count, "étudiant", "étudiants")} pour ${title}. La plus haute est retenue. Si c’est une erreur, corrigez la feuille.`,
  "unused-setting/assessments": ({ kind }) =>
    `--assessments : ces fichiers ne contiennent rien pour « ${kind} ». Ajoutez le carnet de notes ou le tableau de notes.`,
  "unused-setting/quizzes": ({ personal }) =>
    `Une entrée sous quizzes ou assignments ne correspond à aucun travail noté${personal ? ` : « ${personal.typed} ».${didYouMean(personal.nearest)}` : "."}`,
  assessments: ({ titles }) =>
    `Pris en compte pour la liste, mais pas dans la carte de chaleur : ${list(titles)} (paramètre : assessments).`,
  "final-not-ended": ({ title }) =>
    `${title} : l’épreuve n’est pas terminée ou pas encore notée. La colonne du semestre utilise donc la moyenne des tests.`,
  "no-scores": ({ titles }) =>
    `Le journal montre des tests dont aucun fichier ne donne les notes : ${list(titles, 6)}. Ajoutez leurs rapports Notes, ou un carnet de notes plus récent.`,
  open: ({ titles }) =>
    `Encore en cours, car moins de la moitié de la classe a terminé : ${list(titles, 6)} (paramètre : quizzes).`,
  quiz: ({ title, files, end, selfPaced, maximum }) => {
    const inferred = [
      end !== null && `a pris fin le ${longDate(end)} à ${end.slice(11, 16)}`,
      selfPaced && "se fait au rythme de chacun",
      maximum !== null && `a pour maximum supposé ${number(maximum, 2)}, sa meilleure note`,
    ].filter((part) => part !== false);
    return `${title} ${list(inferred)}${files.length ? ` ; notes tirées de ${list(files)}` : ""} (paramètre : quizzes).`;
  },
  "quiz/maxima": ({ titles }) => `La meilleure note sert de maximum pour ${list(titles, 6)} (paramètre : quizzes).`,
  "scores-missing": ({ title, count }) =>
    `${title} : ${plural(count, "étudiant n’a", "étudiants n’ont")} pas encore de note. Évaluez ce travail ou, si c’est fait, ajoutez de nouveau ses notes pour tous les participants.`,
  "scores-missing/blanks": ({ titles, personal }) =>
    `Il manque des notes à certains étudiants pour ${list(titles, 6)}. Aucun fichier ne dit s’ils les ont faits, et ils ne sont pas signalés pour cela. Vérifiez, ou mettez 0 au travail non fait.${naming("Noms", personal)}`,
  undated: ({ titles }) =>
    `Faute de dates, seule la colonne du semestre tient compte de ces travaux : ${list(titles, 6)} (paramètre : quizzes).`,
  "window-not-covered": ({ title, coverage, clicksKnown }) =>
    `${title} : le journal couvre ${percent(coverage)} de sa période, et ses clics sont donc ${clicksKnown ? "sous-estimés" : "inconnus"}. Téléchargez le journal en choisissant « Tous les jours ».`,
  "shrunken-log": ({ events, before }) =>
    `Le journal compte ${plural(events, "événement", "événements")}, contre ${number(before)} lors du dernier rapport. ${DOWNLOAD_AGAIN}`,
  "stale-log/before-last-report": ({ logTo, before }) =>
    `Le journal s’arrête le ${longDate(logTo)}, alors que celui du dernier rapport allait jusqu’au ${longDate(before)}. ${DOWNLOAD_AGAIN}`,
  "stale-log/before-report": ({ logTo }) =>
    `Le journal s’arrête le ${longDate(logTo)}, avant la date du rapport. Les jours qui les séparent ne comptent comme inactivité pour personne. Téléchargez-le de nouveau.`,
  "stale-log/before-scores": ({ logTo, scoresTo }) =>
    `Le journal s’arrête le ${longDate(logTo)}, alors que les notes vont jusqu’au ${longDate(scoresTo)}. Le rapport porte la date du journal, et omet les tests postérieurs. Téléchargez de nouveau le journal.`,
  "stale-log/unchanged": ({ logTo }) =>
    `Le journal s’arrête toujours le ${longDate(logTo)}, comme lors du dernier rapport. ${DOWNLOAD_AGAIN}`,
  timetable: ({ slots }) =>
    `D’après les pics d’activité du journal, les séances semblent avoir lieu ${list(slots.map(format.slot))} (paramètre : timetable).`,
  "copies/alternative": ({ titles: [other, usual] }) =>
    `Les personnes qui ont fait ${other} et non ${usual} sont réputées avoir fait l’un à la place de l’autre.`,
  "stale-gradebook/marked-since": ({ downloaded, personal }) =>
    `Le carnet de notes date du ${longDate(downloaded)}. Depuis, des travaux ont été refaits ou notés. Ils ne compteront qu’après une nouvelle exportation.${naming("Noms", personal)}`,
  "old-record/edited": ({ file, titles }) =>
    `Les réglages de ${list(titles, 6)} ont changé depuis la création de ${file} : son échéance a pu bouger et n’est pas utilisée. Téléchargez de nouveau ce fichier.`,
  "old-record/passed": ({ titles }) =>
    `Presque tout le monde a fait ${list(titles, 6)} après l’échéance de Moodle : elle est jugée périmée et n’est pas utilisée. Corrigez-la dans Moodle et téléchargez de nouveau, ou indiquez "due" dans classheat.yaml.`,
  "stale-gradebook/typed-since": ({ downloaded, personal }) =>
    `Le carnet de notes date du ${longDate(downloaded)}, et le journal montre des notes saisies depuis. La liste repose sur les précédentes. Exportez-le de nouveau.${naming("Noms", personal)}`,
  "stale-log/before-work": ({ logTo, personal }) =>
    `Le journal, et donc le rapport, s’arrête le ${longDate(logTo)}. D’autres fichiers montrent que des personnes de la liste ont depuis remis un travail ou assisté à une séance. Téléchargez de nouveau le journal avant de leur écrire.${naming("Noms", personal)}`,
  "undated/missed": ({ titles, personal }) =>
    `Certains étudiants ont manqué ${list(titles, 6)} et ne sont pas signalés pour cela : sans date, ce peut être ancien. Saisissez chaque date dans son en-tête, comme dans « Test 1 (2026-10-07) ».${naming("Noms", personal)}`,
};
