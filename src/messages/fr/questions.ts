import { FEWEST_ANSWERS, TO_COMPARE } from "../../analysis/questions.ts";
import type { Messages } from "../catalogue.ts";
import { number, percent, plural } from "./format.ts";

const CHECK_KEY = "Vérifiez le corrigé et l’énoncé.";

export const questions: Messages["questions"] = {
  title: "À revoir en cours",
  titleFor: (quiz) => `À revoir en cours après « ${quiz} »`,
  lead:
    "Les questions ratées par la majorité de la classe, et celles que les meilleurs ont moins bien réussies que les plus " +
    "faibles. Une réponse est dite fausse si elle manque ou vaut moins de la moitié des points. Le test le plus récent vient en premier.",
  question({ label, name, random }) {
    if (random) return `Question ${label} (tirée au hasard)`;
    return name ? `Question ${label} (${name})` : `Question ${label}`;
  },
  mostWrong: (counts) =>
    counts
      ? `${plural(counts.wrong, "réponse fausse", "réponses fausses")} sur ${number(counts.marked)}.`
      : "La majorité de la classe s’est trompée.",
  strongDidWorse(counts) {
    if (!counts) return `Les meilleurs l’ont moins bien réussie que les plus faibles. ${CHECK_KEY}`;
    return (
      `Les meilleurs l’ont moins bien réussie. Ceux qui l’ont ratée ont en moyenne ${percent(counts.restIfWrong ?? 0)} au ` +
      `reste du test, contre ${percent(counts.restIfRight ?? 0)} pour ceux qui l’ont réussie. ${CHECK_KEY}`
    );
  },
  random: "Les étudiants ont tiré ici des questions différentes : regardez la catégorie dont elles proviennent.",
  unmarked: (count) =>
    `${plural(count, "autre réponse n’est pas encore évaluée", "autres réponses ne sont pas encore évaluées")}.`,
  nothing: "Aucune question n’a été ratée par plus de la moitié de la classe.",
  weakest: (question, { wrong, marked }) =>
    `${question} : ${plural(wrong, "réponse fausse", "réponses fausses")} sur ${number(marked)}.`,
  tooFew: {
    answers: `Trop peu de réponses pour conclure : il faut ${number(FEWEST_ANSWERS)} réponses évaluées par question.`,
    "answers-to-compare": `Trop peu de réponses pour dire si les meilleurs ont moins bien réussi : il faut ${number(TO_COMPARE.answers)} réponses évaluées par question.`,
    "questions-to-compare": `Trop peu de questions pour dire si les meilleurs ont moins bien réussi : il faut ${number(TO_COMPARE.questions)} questions évaluées par test.`,
  },
  attempts: {
    first: "La première tentative de chaque étudiant est retenue.",
    last: "La dernière tentative de chaque étudiant est retenue.",
    highest: "La meilleure tentative de chaque étudiant est retenue.",
  },
  unnamed:
    "Quand une question n’a pas de nom, aucun fichier ne dit si tout le monde a eu la même. Pour le savoir, ajoutez une " +
    "sauvegarde du cours ou le rapport Statistiques du test.",
  more: (count) => `La page présente ${plural(count, "autre question", "autres questions")} de ce test.`,
  whoMissed: (count) => `Qui l’a ratée (${number(count)})`,
  earlier: (count) => plural(count, "test précédent", "tests précédents"),
  every: "Toutes les questions",
  everyOf: (quiz) => `Toutes les questions de « ${quiz} »`,
  columns: {
    question: "Question",
    facility: "Note moyenne",
    wrong: "Fausses",
    marked: "Évaluées",
    discrimination: "Discrimination",
  },
  method:
    "Les meilleurs sont ceux qui ont le plus de points au reste du test. " +
    "La discrimination va de −1 à 1 ; elle est négative si ceux qui ont réussi le reste ont raté la question. " +
    "Dans une classe de quelques dizaines d’étudiants, cela peut tenir au hasard.",
  own: {
    title: "Questions à revoir",
    lead: "Vous avez obtenu moins de la moitié des points à ces questions.",
    quiz: "Test",
    questions: "Questions",
  },
};
