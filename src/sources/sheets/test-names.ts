import {
  isGradeWord,
  isLinkWord,
  isMarkWord,
  isResitWord,
  isTestWord,
  namesResit,
  partsOf,
  vocabulary,
  withoutTopic,
  wordsOf,
} from "./mark-words.ts";

// Whether a title is the name of graded work, or only has a word for it, as "Lab deposit" has.

/** Words for graded work that are as often about something else. */
const isEverydayWord = vocabulary(`
  lab project report presentation paper essay homework assessment task exercise portfolio worksheet final control
  trabajo projet`);
const SCHOOL_YEAR = /\bgrade \d\d? (?=\p{L})/iu;

const isSureWord = (word: string): boolean => isTestWord(word) && !isEverydayWord(word);
const isOfTests = (word: string): boolean => isTestWord(word) || isMarkWord(word) || isResitWord(word);
const isPlainMarkWord = (word: string): boolean =>
  isGradeWord(word) || /^(scores?|(mark|grade)(book|sheet))$/.test(word);

/** Without a topic, a remark in brackets or a single letter. */
const ownWords = (title: string): string[] =>
  wordsOf(withoutTopic(title).replace(/\(.*/, "")).filter((word) => !/^[a-z]$/.test(word));

/** Whether a title is like "Optics test", "Prueba de óptica" or "Quiz 2 optics", and not like "Essay 1 partner". */
export function isNameOfTest(title: string): boolean {
  const [parts, words] = [partsOf(title), ownWords(title)];
  const isNumbered = parts.some((part, place) => isSureWord(part) && /^\d\d?$/.test(parts[place + 1] ?? ""));
  const [first = "", second = ""] = words;
  const noun = isLinkWord(second) ? first : (words.at(-1) ?? "");
  return isNumbered || (words.some(isTestWord) && isOfTests(noun));
}

/** Whether a column's title alone proves it a mark. "Points" and "Behaviour score" do not. */
export function isNameOfMark(title: string, hasMaximum: boolean): boolean {
  const words = ownWords(title);
  const saysMark = hasMaximum ? words.some(isPlainMarkWord) : words.length > 0 && words.every(isPlainMarkWord);
  return saysMark || isNameOfTest(title) || namesResit(title);
}

/** Whether a file's name, or a title above a table, says that it holds marks. "Budget report" and "Class notes" do not. */
export function speaksOfMarks(title: string): boolean {
  const words = wordsOf(title.replace(SCHOOL_YEAR, ""));
  const saysMarks = words.some((word, place) => isPlainMarkWord(word) && !(place > 0 && /^notes?$/.test(word)));
  const saysTest = isNameOfTest(title) && (words.some(isSureWord) || ownWords(title).every(isOfTests));
  return saysMarks || saysTest || namesResit(title);
}

/** Whether a file's name is like "Lab benches" or "Presentation order", where a column is headed "Lab 1" or "Presentation". */
export function isAboutSomethingElse(name: string, column: string): boolean {
  const [first = "", ...rest] = wordsOf(name);
  return isEverydayWord(first) && wordsOf(column).includes(first) && rest.length > 0 && !rest.some(isOfTests);
}

/** Whether a title is like "Midterm exam", and not like "Exam revision quiz". */
export const namesExam = (title: string): boolean =>
  /\b(mid-?term|exam|examen|examination|klausur|parcial|partiel)\b/i.test(withoutTopic(title)) &&
  !/\b(mock|practice|revision|review|prep\w*|sample|past|style|rules|technique|pledge|declaration|integrity|browser|check|registration|instructions|simulacro|blanc|probe\w*)\b/i.test(
    title,
  );
