import { FEWEST_ANSWERS, TO_COMPARE } from "../../analysis/questions.ts";
import type { Messages } from "../catalogue.ts";
import { form, format, plural, studentsDative } from "./format.ts";

const { number, percent } = format;

const CHECK_IT = "Prüfen Sie die hinterlegte Lösung und die Formulierung.";

export const questions: Messages["questions"] = {
  title: "Was Sie wiederholen sollten",
  titleFor: (quiz) => `Was Sie aus ${quiz} wiederholen sollten`,
  lead:
    "Fragen, die die meisten falsch beantwortet haben, und solche, bei denen Stärkere schlechter abschnitten als " +
    "Schwächere. Falsch heißt: weniger als die Hälfte der Punkte oder keine Antwort. Der neueste Test steht oben.",
  question({ label, name, random }) {
    if (random) return `Frage ${label} (Zufallsfrage)`;
    return name ? `Frage ${label} (${name})` : `Frage ${label}`;
  },
  mostWrong: (counts) =>
    counts
      ? `${number(counts.wrong)} von ${studentsDative(counts.marked)} ${form(counts.wrong, "hat", "haben")} falsch geantwortet.`
      : "Die meisten haben falsch geantwortet.",
  strongDidWorse(counts) {
    if (!counts) return `Stärkere Studierende schnitten hier schlechter ab als schwächere. ${CHECK_IT}`;
    return (
      `Stärkere Studierende schnitten hier schlechter ab: Wer falsch antwortete, kam im übrigen Test im Schnitt auf ` +
      `${percent(counts.restIfWrong ?? 0)}, wer richtig antwortete, auf ${percent(counts.restIfRight ?? 0)}. ${CHECK_IT}`
    );
  },
  random: "Hier wurden unterschiedliche Fragen gezogen. Sehen Sie sich daher den Fragenpool an.",
  unmarked: (count) => `${plural(count, "weitere Antwort ist", "weitere Antworten sind")} noch nicht bewertet.`,
  nothing: "Keine Frage wurde von mehr als der Hälfte des Kurses falsch beantwortet.",
  weakest: (question, { wrong, marked }) =>
    `Bei ${question} ${form(wrong, "lag", "lagen")} ${number(wrong)} von ${number(marked)} falsch.`,
  tooFew: {
    answers: `Zu wenige Antworten für eine Aussage: Eine Frage braucht ${number(FEWEST_ANSWERS)} bewertete Antworten.`,
    "answers-to-compare": `Ob Stärkere schlechter abschnitten, lässt sich erst ab ${number(TO_COMPARE.answers)} bewerteten Antworten je Frage sagen.`,
    "questions-to-compare": `Ob Stärkere schlechter abschnitten, lässt sich erst ab ${number(TO_COMPARE.questions)} bewerteten Fragen je Test sagen.`,
  },
  attempts: {
    first: "Es zählt jeweils der erste Versuch.",
    last: "Es zählt jeweils der letzte Versuch.",
    highest: "Es zählt jeweils der beste Versuch.",
  },
  unnamed:
    "Bei Fragen ohne Namen geht aus keiner Datei hervor, ob alle dieselbe Frage erhielten. Legen Sie eine " +
    "Kurssicherung oder den Download „Statistik“ des Tests dazu, um das zu klären.",
  more: (count) => `Die Berichtsseite zeigt ${plural(count, "weitere Frage", "weitere Fragen")} aus diesem Test.`,
  whoMissed: (count) => `Wer falsch lag (${number(count)})`,
  earlier: (count) => plural(count, "früherer Test", "frühere Tests"),
  every: "Alle Fragen",
  everyOf: (quiz) => `Alle Fragen aus ${quiz}`,
  columns: {
    question: "Frage",
    facility: "Ø Ergebnis",
    wrong: "Falsch",
    marked: "Bewertet",
    discrimination: "Trennschärfe",
  },
  method:
    "Als stärker gilt, wer im übrigen Test mehr Punkte hat. Die Trennschärfe reicht von −1 bis 1. Sie liegt unter 0, " +
    "wenn bei dieser Frage schlecht abschnitt, wer sonst gut war. Bei wenigen Dutzend Studierenden kann das Zufall sein.",
  own: {
    title: "Fragen zum Wiederholen",
    lead: "Bei diesen Fragen haben Sie weniger als die Hälfte der Punkte erreicht.",
    quiz: "Test",
    questions: "Fragen",
  },
};
