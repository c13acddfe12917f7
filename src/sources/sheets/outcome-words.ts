import { fold } from "../../core/text.ts";
import { cleanText } from "../../read/cells.ts";
import { entryOfWord } from "../scores.ts";
import { vocabulary, wordsOf } from "./mark-words.ts";
import { PASS_OR_FAIL } from "./scales.ts";

/** What a cell of a results sheet says. "undecided" is for a result that is still to come. */
export type Verdict = "passed" | "failed" | "undecided";

const isPassWord = vocabulary("p pass* highdistinction credit completed success matrículadehonor");
const isFailWord = vocabulary("f fail* *fail unsuccessful didnotpass abs absent dns noshow nopresentado");
const isWithdrawnWord = vocabulary("w wd wf wdn withdr* dropped droppedout dropout left unenrolled baja abandon*");
const isUndecidedWord = vocabulary("inc incomplete def deferred inprogress");

const joined = (cell: string): string => wordsOf(cell).join("");

export const saysWithdrawn = (cell: string): boolean => isWithdrawnWord(joined(cell));

/** What a word such as "Pass" or "Withdrawn" says. Null for any other cell. */
export function verdictOfWord(cell: string): Verdict | null {
  const word = joined(cell);
  if (isUndecidedWord(word)) return "undecided";
  const points = PASS_OR_FAIL.pointsOf(cell);
  if (points === 0 || isFailWord(word) || isWithdrawnWord(word)) return "failed";
  if (points === 1 || isPassWord(word)) return "passed";
  const entry = entryOfWord(cell);
  return entry === "unmarked" || entry === "excused" ? "undecided" : null;
}

/** Best first. */
const LETTERS = ["A*", ...[..."ABCDE"].flatMap((letter) => [`${letter}+`, letter, `${letter}-`]), "FX", "F"];
/** Australia's and Britain's grades that are not on that ladder. */
const OTHER_GRADES: Record<string, Verdict> = { HD: "passed", DI: "passed", CR: "passed", N: "failed", U: "failed" };

const letterOf = (cell: string): string => cleanText(cell).toUpperCase().replace(/[−–]/g, "-");
export const isLetterGrade = (cell: string): boolean => LETTERS.includes(letterOf(cell));

/** A to D pass, unless `lowestPass` is given. Without it E is null, since it passes in Europe and fails in America. */
export function verdictOfLetter(cell: string, lowestPass?: string): Verdict | null {
  const letter = letterOf(cell);
  if (letter === "I") return "undecided";
  if (!isLetterGrade(letter)) return OTHER_GRADES[letter] ?? null;
  if (lowestPass === undefined && letter.startsWith("E")) return null;
  return LETTERS.indexOf(letter) <= LETTERS.indexOf(letterOf(lowestPass ?? "D-")) ? "passed" : "failed";
}

const ASKS_FAILED = /^(fail|failed|atrisk|withdrawn|dropout)$/;
const ASKS_PASSED = /^(pass|passed|completed)$/;

/** Whether a column's title is a question, such as "Passed", that yes and no can answer. */
export const isQuestion = (title: string): boolean => ASKS_FAILED.test(fold(title)) || ASKS_PASSED.test(fold(title));

/** What yes, no, 1 or 0 says under such a title. */
export function verdictOfAnswer(cell: string, title: string): Verdict | null {
  const answer = /^(?:(1|1[.,]0+|y|yes|true)|0|0[.,]0+|n|no|false)$/i.exec(cleanText(cell));
  if (!answer || !isQuestion(title)) return null;
  return Boolean(answer[1]) === ASKS_FAILED.test(fold(title)) ? "failed" : "passed";
}
