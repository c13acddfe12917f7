import { fold } from "../../core/text.ts";
import { isWord, moduleType } from "../moodle/vocabulary.ts";

// What the words of a column's title, or of a file's name, say about the numbers under it.

const PROBLEM_SET = /\b(problem|exercise|question|homework) (set|sheet)\b/i;

/** Folded words, without digits. "labGroup_2" is "lab" and "group". */
export function wordsOf(text: string): string[] {
  const spaced = text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replace(PROBLEM_SET, "pset");
  return (spaced.match(/[\p{L}\p{M}]+/gu) ?? []).map(fold);
}

/** A test for one folded word. A listed word may take a plural ending, and a star stands for any letters. */
export function vocabulary(list: string): (word: string) => boolean {
  const forms = list.trim().split(/\s+/);
  const patterns = forms.map((form) => form.split("*").map(fold).join(".*") + (form.length > 2 ? "(e?s)?" : ""));
  const pattern = new RegExp(`^(${patterns.join("|")})$`, "u");
  return (word) => pattern.test(word);
}

const isTypedTest = vocabulary(`
  test pretest posttest quiz quizzes exam examination midterm final resit mock assessment assignment homework hw
  coursework cw essay lab practical project presentation report paper exercise worksheet task pset oral viva portfolio
  examen prueba parcial parciales control práctica tarea trabajo ejercicio entrega prova treball avaliação exame
  contrôle devoir épreuve interro interrogation partiel exercice tp ds dm qcm projet
  *klausur* *prüfung* klassenarbeit* schularbeit* hausarbeit* hausaufgabe* aufgabe* übung* testat* referat
  esame esami verifica compito esercizio *toets* tentamen proefwerk opdracht* prov tenta *uppgift* azterketa
  sınav* vize ödev* εξέταση διαγώνισμα τεστ εργασία экзамен* контрольн* зачёт* тест* іспит* залік*
  *امتحان* *اختبار* *テスト* *試験* *課題* *レポート* *考试* *测验* *测试* *作业* *시험* *퀴즈* *과제* *고사*`);

/** Words for a mark that may be on a school's own scale. */
export const isGradeWord = vocabulary(`
  grade mark note noten endnote gesamtnote zensur* nota calificación qualificació voto voti cijfer betyg notu
  оценк* оцінк* βαθμ* známka *成績* *成绩* *성적*`);

const isScoreWord = vocabulary(`
  score point pts result punkte punktzahl ergebnis* punto puntuación resultado résultat punteggio punti ponto
  pontuação punten poäng puan* балл* бал бали *点数* *得点* *分数* *得分* *점수*`);

export const isTestWord = (word: string): boolean =>
  isTypedTest(word) || ["quiz", "assign"].includes(moduleType(word) ?? "");
export const isMarkWord = (word: string): boolean => isGradeWord(word) || isScoreWord(word) || isWord(word, "grade");

export const namesTest = (title: string): boolean => wordsOf(title).some(isTestWord);
export const namesMark = (title: string): boolean => wordsOf(title).some(isMarkWord);
/** Whether a title is like "Score", which any test's sheet may have. */
export const isBareMark = (title: string): boolean => !/\d/.test(title) && wordsOf(title).every(isMarkWord);
export const namesGrade = (title: string): boolean => wordsOf(title).some(isGradeWord);

const isAttendanceWord = vocabulary(`
  attendance attended absence absent present presence lates lateness penalty penalties tardy tardies asistencia assistència ausencia
  falta retraso assiduité retard anwesenheit* anwesend fehlzeit* fehltag* fehlstunden verspätung* presenz* assenz*
  presença frequência presentielijst aanwezig* afwezig* närvaro frånvaro yoklama devamsızlık παρουσίες απουσίες посещ* пропуск*
  відвідув* *حضور* *غياب* *出席* *欠席* *出欠* *遅刻* *出勤* *考勤* *출석* *결석*`);

const isSurveyWord = vocabulary(`
  survey poll likert satisfaction rating encuesta enquesta sondage enquête umfrage* fragebogen sondaggio inquérito
  enkät anket* опрос* анкет* опитуван* *استبيان* *アンケート* *问卷* *설문*`);

const isCounterWord = vocabulary(`
  attempt tries click views visit login connection mins minute hrs hours seconds secs duration spent dedication usage
  progress completion similarity plagiarism originality streak downloads posts intento minuto tentative tentativa tentativi versuch versuche minuten
  dauer durée duración pogingen mistake faute fehler fehlerzahl fouten ошиб* попытк* *回数* *次数* *횟수*`);

/** These say what a column is only as the noun of its title: "Lab group", but not "Group theory". */
const isDetailWord = vocabulary(`
  group team room seat desk table bench section set class cohort year semester level age rank position weight
  weighting id code zip postcode phone telephone mobile index row version variant outcome passed failed status
  time day late count word page session taken missed submitted completed date fee paid credit
  error errores erreur errori penalty penalties deduction deducted lost gain improvement difference partner length turnitin
  mood stress confidence worry anxiety motivation enjoyment difficulty effort workload wellbeing feedback comment
  grupo grup equipo aula edad groupe équipe salle *gruppe raum platz alter gruppo groep turma grupp группа група *班 *组`);
const isNumberWord = vocabulary("number no nr num n numero *nummer номер *番号 学号");
const isNumberedWord = vocabulary("student roll candidate registration matric exam test lab quiz locker serial");
export const isLinkWord = vocabulary("of de del du di da do van");
const isForecastWord = vocabulary(`
  needed target predicted prediction expected forecast estimated goal aspirational previous prior objetivo prevista objectif
  prévue ziel zielnote`);
const DAYS_LATE = /\b(day|week)s? (late|overdue)\b|\blate days\b|^missed \p{L}+s$/iu;
/** In these, what comes before the word for a test is its kind or its topic. */
const TEST_WITH_TOPIC = /^(progress|survey \p{L}+) (test|exam|quiz|check)\b/iu;
const LENGTH = /(\d[\d,]+|(?<=\()\d)[ -]?(words?|min(ute)?s?|hours?|hrs?|pages?)\b/i;
const COPYING = /\b(turnitin|ai|urkund|ouriginal|safeassign|compilatio) (score|report|index|match|result|detect|%)/i;
const SLIPS =
  /\b(dictation|spelling|grammar|reading|typing|punctuation) errors\b|\d (wrong|incorrect|fallos)\b|\w (wrong|incorrect)( answers)?$/i;
const DIFFERENCE =
  /^(?:change|difference|gain|progress) (?:since|from|on) |^(\p{L}{2,}) ?\d+ (?:[-−–]|minus|vs\.?) \1 ?\d+$/iu;
export const OWN_VIEW =
  /self.?(assess|rat|mark|evaluat|report|grad)|auto.?(evalua|évalua|avalia)|selbsteinsch|^(confidence|anxiety|stress|effort) (before|after|rating|in (test|quiz|exam))/i;
const QUESTION = /[?？¿]|^(how|i|my|what|rate) \p{L}/iu;

export const namesAttendance = (text: string): boolean => wordsOf(text).some(isAttendanceWord);

export const namesRegister = (file: string): boolean => namesAttendance(file) || wordsOf(file).includes("register");

/** Whether a title or a file's name speaks of attendance or a survey. */
const namesRegisterOrSurvey = (text: string): boolean =>
  wordsOf(text).some((word) => isAttendanceWord(word) || isSurveyWord(word));

/** Whether a file's name says that it was made for something other than marks. */
export const fileNamesOtherUse = (name: string): boolean =>
  namesRegisterOrSurvey(name) ||
  wordsOf(name).some(
    vocabulary("register feedback usage dedication engagement payment fee deposit money fundraising invoice"),
  );

/** A title without the topic that follows a test's own name, as in "Test 2: Survey methods". */
export function withoutTopic(title: string): string {
  const [, test = "", topic = ""] = /^(.+?)(?::| [-–] )(.+)$/.exec(title) ?? [];
  return namesTest(test) && wordsOf(topic).length > 1 && !wordsOf(topic).some(isCounterWord) ? test : title;
}

/** The word that says what a title is the name of: the last, or the first in "Grupo de prácticas" and "Groupe TP". */
function nounOf(words: string[]): string {
  const [first = "", second = ""] = words;
  const comesFirst = isLinkWord(second) || /^(grupo?|groupe|gruppo|equipo|equipe)$/.test(first);
  return comesFirst && !isTestWord(first) ? first : (words.at(-1) ?? "");
}

function isNumbering(words: string[]): boolean {
  if (!isNumberWord(nounOf(words))) return false;
  return isNumberWord(words[0] ?? "") || words.some((word) => isNumberedWord(word) || isDetailWord(word));
}

/** Whether a title is like "Target grade", and not like "Expected value". */
function isForecast(words: string[]): boolean {
  const saysNoMore = (word: string): boolean =>
    isForecastWord(word) || isTestWord(word) || isLinkWord(word) || /^(in|for|to|pass)$/.test(word);
  return words.some(isForecastWord) && (words.some(isMarkWord) || words.every(saysNoMore));
}

/**
 * Whether a title names a forecast, attendance, a survey's answer, a counter, an id or a detail such as a group.
 * With a maximum, a title such as "Shear stress" is taken for a topic.
 */
export function namesOtherThanMark(title: string, hasMaximum: boolean): boolean {
  const own = withoutTopic(title)
    .replace(TEST_WITH_TOPIC, "test")
    .replace(LENGTH, "")
    .replace(/\b(paper version|sat late)\b/i, "paper")
    // With no maximum, it may be the minutes or the percentage allowed.
    .replace(/\bextra time\b/i, hasMaximum ? "paper" : "minutes");
  // In "Test 1 second attempt", nothing is being counted.
  const words = namesTest(own) && /\b(attempt|try)\b/i.test(own) ? wordsOf(partsOf(own).join(" ")) : wordsOf(own);
  if (namesRegisterOrSurvey(own) || words.some(isCounterWord) || QUESTION.test(own) || isNumbering(words)) return true;
  if (isForecast(words) || OWN_VIEW.test(own) || SLIPS.test(own) || COPYING.test(own) || DIFFERENCE.test(title))
    return true;
  const isTopic = hasMaximum && words.length > 1 && !namesTest(own);
  // What follows in brackets is a unit, or says which test the detail is about.
  const beforeBrackets = wordsOf(own.replace(/\(.*/, ""));
  return DAYS_LATE.test(own) || (!isTopic && [words, beforeBrackets].some((some) => isDetailWord(nounOf(some))));
}

const isExtraWord = vocabulary(`
  cancelled canceled annulled voided bonus* optional voluntary extracredit opcional optativ* voluntari* facultati* facoltativ* optionnel* freiwillig*
  zusatzpunkt* zusatzaufgabe* optioneel бонус*`);
export const isResitWord = vocabulary(`
  reassessment supplementary referral referred resit retake retest redo makeup catchup deferred latesitting resubmission recuperación recuperació recuperação recupero rattrapage nachklausur
  rewrite recuperatorio supletorio extraordinari* repesca substitutiva nachschreib* nachprüfung herkansing omtenta bütünleme пересдача *追試* *再試* *补考*`);

/** A title's words and numbers, folded, with "re-sit", "second attempt" and "extra credit" as one word each. */
export function partsOf(title: string): string[] {
  const joined = title
    .replace(/\b(re|make|catch|late|extra)[- ](?=sit|take|test|up|credit|assess)/gi, "$1")
    .replace(/\b(second|2nd|third|3rd) (attempt|try|sitting|chance|go)\b|\b(attempt|try) [23]\b/gi, "resit")
    .replace(/\b(first|1st) (attempt|try)\b|\b(attempt|try) 1\b/gi, "")
    .replace(/\b(not|non)[- ](compulsory|mandatory|required|obligatory)\b/i, "optional")
    .replace(/\bsat late\b/i, "resit")
    .replace(/^T(?=\d\d?\b)/, "test ");
  return (joined.match(/[\p{L}\p{M}]+|\d+/gu) ?? []).map(fold);
}

const PRACTICE =
  /\b(ungraded|not (graded|assessed|counted)|diagnostic(?! (?!test|quiz|exam|assess|check|task)[a-z])|pre-?test|baseline|(entrance|entry|admissions?|placement) (test|exam)|self.?(test|check)|warm.?up|extra practice)\b|^practice( \d|:| $)|\bpractice (quiz|test|exam|questions)|\(practice\)|\b(survey|feedback) $/i;

/** In a folded title. A bare "Práctica" or "Übung" is graded work. */
const PRACTICE_ABROAD =
  /(cuestionario|questionario|test|teste|prueba|examen|quiz)(de|di|para)(practica|pratica|treino|entrenamiento|esercitazione|prova)|autoevalua|autoavalia|autovalutaz|(quiz|test|qcm)dentrainement|ubungs(quiz|test|fragen)|selbst(test|kontrolle)|oefen(toets|quiz)|zelftoets|ovningsquiz|(prueba|teste|evaluacion|avaliacao|cuestionario)(de)?diagnostic[oa]|練習(クイ|テスト|問題|用)|自测/;

/** What a title says of the work itself: all but its topic, and anything in brackets. */
const aboutWork = (title: string): string => `${withoutTopic(title)} ${/[([].*/.exec(title) ?? ""}`;

/** As in "Essay (with optional appendix)", where the rest is not optional. */
const EXTRA_PART =
  /(\b(incl\w*\.?|with|plus|and|on the)|[+&]) (an? |\d+ )?(bonus|optional|extra credit)\b|\bbonus and\b/gi;

/** Whether a title names work that nobody has to do. */
export const namesExtraWork = (title: string): boolean =>
  partsOf(aboutWork(title).replace(EXTRA_PART, "")).some(isExtraWord);
export const namesPractice = (title: string): boolean =>
  PRACTICE.test(aboutWork(title)) || PRACTICE_ABROAD.test(fold(aboutWork(title)));
const TEAM_WORK =
  /\b(team|group|pair|joint) (project|work|poster|presentation|report|mark|task|assignment|essay)|\b(per|in|for each) (pair|team|group)s?\b(?! \w\b)|\ben (grupo|equipo|parejas|groupe|équipe|binôme)|\bem (grupo|dupla)|\bgruppen(arbeit|abgabe)|グループ(課題|ワーク)/i;
export const namesTeamWork = (title: string): boolean => TEAM_WORK.test(title) && !/individu|reflect|peer/i.test(title);
/** Whether a title is of something that goes before or with a piece of work, and so cannot stand for it. */
export const namesStage = (title: string): boolean =>
  /\b(draft|plan|outline|proposal|feedback|appendix|request|application|form|evidence|borrador|brouillon|entwurf)s?\b/i.test(
    title,
  );
export const namesResit = (title: string): boolean => partsOf(title).some(isResitWord);

/** The words and numbers that say which test a title is about. */
export const testIn = (title: string): string[] =>
  partsOf(title).filter((word) => !isResitWord(word) && !isLinkWord(word) && word !== "for");

/** Whether a title is like "Test 2 resit" or "Resit of Test 2", where the other is "Test 2". */
export const isResitOf = (title: string, test: string): boolean =>
  namesResit(title) && !namesResit(test) && testIn(title).join() === testIn(test).join();

const isRevisionWord = vocabulary(`
  re remark remarked regrade regraded moderated moderation corrected correction amended adjusted revised review* appeal curved scaled
  revisión revisad* corregid* reclamación corrigid* révisé* corrigé* korrigiert* nachkorrektur herzien*`);

/** What a title adds to a test's, as "Test 2 after appeal" does to "Test 2". Null unless it adds only words, and no part. */
export function additionTo(test: string, title: string): { saysRevised: boolean } | null {
  const [own, all] = [partsOf(test), partsOf(title)];
  const added = all.slice(own.length);
  const isPlainWord = (word: string): boolean => /^\D\D/.test(word) && !/^(parte?|section|teil|partie)$/.test(word);
  const extendsIt = own.length > 0 && added.length > 0 && own.every((word, place) => word === all[place]);
  return extendsIt && added.every(isPlainWord) ? { saysRevised: added.some(isRevisionWord) } : null;
}

const MARKING =
  /\b(first|1st|second|2nd|raw|provisional|initial|original|final|agreed|moderated) (mark|marker|grade|score)\b/i;

/** Whether two titles are like "Essay first mark" and "Essay agreed mark", and whether the second is the one that stands. */
export function secondMarking(first: string, second: string): { saysRevised: boolean } | null {
  const [own, other] = [first, second].map((title) => fold(title.replace(MARKING, "")));
  const [stage = "", later = ""] = [first, second].map((title) => MARKING.exec(title)?.[1]?.toLowerCase());
  const rank = (word: string): number => (/final|agreed|moderated/.test(word) ? 2 : Number(/second|2nd/.test(word)));
  return own && own === other && rank(later) > rank(stage) && rank(stage) === 0
    ? { saysRevised: rank(later) === 2 }
    : null;
}

const isMaximumWord = vocabulary(
  "max maxim* maks* massim* höchst* bestwertung possible out outof максим* μέγιστ* *最大* *満点* *满分* *最高* 최고 최대 만점",
);

/** Whether a title is like "Maximum grade" or "Out of", and not like "Maximum likelihood". */
export function namesMaximum(title: string): boolean {
  const words = wordsOf(title);
  return (
    words.some(isMaximumWord) && words.every((word) => isMaximumWord(word) || isMarkWord(word) || isLinkWord(word))
  );
}

export const namesBirth = (title: string): boolean => /birth|^dob$|nacim|nasci|naiss|geburt|生年/.test(fold(title));
