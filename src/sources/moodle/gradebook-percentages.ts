import { at, count, leaders } from "../../core/collections.ts";
import { rounded } from "../../core/text.ts";
import type { Entry } from "../scores.ts";
import { entryOfWord } from "../scores.ts";
import { vocabulary, wordsOf } from "../sheets/mark-words.ts";
import { verdictOfWord } from "../sheets/outcome-words.ts";

/** Moodle may round points to whole numbers, and percentages too. */
const ROUNDING = 0.51;
/** With fewer rows in agreement, each student may have a maximum of their own. */
const AGREEING_SHARE = 0.8;
/** With bonus marks, a fraction can be this high. */
const HIGHEST_FRACTION = 1.5;

/** A column of percentages, out of 100 even where a program has saved 87.5% as 0.875. */
export function outOfHundred(entries: Entry[], cells: string[]): Entry[] {
  const isFraction = (entry: Entry): boolean => typeof entry !== "number" || entry <= HIGHEST_FRACTION;
  if (!entries.every(isFraction) || cells.some((cell) => cell.includes("%"))) return entries;
  return entries.map((entry) => (typeof entry === "number" ? rounded(100 * entry, 6) : entry));
}

/** The maximum that most rows' points and percentages imply, and the rows in which one of the two has been changed. It `varies` if many have their own. */
export function impliedMaximum(
  points: Entry[],
  percentages: Entry[],
): { maximum: number | null; edited: number[]; varies?: boolean } {
  const rows = [...points.keys()].filter(
    (row) => typeof points[row] === "number" && typeof percentages[row] === "number",
  );
  const ratioIn = (row: number): number => (100 * Number(points[row])) / Number(percentages[row]);
  const telling = rows.filter((row) => Number(percentages[row]) > 0).sort((a, b) => ratioIn(a) - ratioIn(b));
  if (!telling.length) return { maximum: null, edited: [] };
  const usual = ratioIn(at(telling, telling.length >> 1));
  const step = rows.every((row) => Number.isInteger(points[row])) ? 1 : 0.1;
  const agrees = (row: number): boolean =>
    Math.abs(Number(points[row]) - (usual * Number(percentages[row])) / 100) <= 2 * ROUNDING * (step + usual / 100);
  // The highest percentage suffers least from rounding.
  const [best = 0] = leaders(telling.filter(agrees), (row) => Number(percentages[row]));
  const isUsual = count(rows, agrees) >= AGREEING_SHARE * rows.length;
  return {
    varies: !isUsual && rows.length - count(rows, agrees) > 1,
    maximum: rounded(ratioIn(best), 1) || null,
    edited: isUsual ? rows.filter((row) => !agrees(row)) : [],
  };
}

const isTopWord = vocabulary(
  "a excellent outstanding verygood good exceeds* excelente excelent muybien sehrgut gut trèsbien ottimo",
);
const isBottomWord = vocabulary(
  "f poor verypoor weak inadequate insufficient insuficiente deficiente mangelhaft ungenügend insuffisant insufficiente",
);

/**
 * The percentages beside a scale's words, which say only where each word was typed in the scale. They are turned round if
 * that was best first. Null if no word shows which way it runs.
 */
export function alongScale(percentages: Entry[], words: string[]): Entry[] | null {
  const leans = words.map((cell, row) => {
    const [word, percentage] = [wordsOf(cell).join(""), percentages[row]];
    const verdict = verdictOfWord(cell);
    const side = Number(isTopWord(word)) - Number(isBottomWord(word) || verdict === "failed");
    return typeof percentage === "number" ? side * (percentage - 50) : 0;
  });
  const lean = leans.reduce((sum, one) => sum + one, 0);
  if (!lean) return null;
  return percentages.map((one, row) => {
    const said = entryOfWord(words[row] ?? "");
    if (said === "excused" || said === "unmarked") return said;
    return typeof one === "number" && lean < 0 ? 100 - one : one;
  });
}

const isEnoughWord = vocabulary(
  "meets* met meeting* achieved proficient adequate acceptable sufficient suficiente ausreichend passable",
);

/** Where a word that passes stands in the lower half of its scale, percentages mislead. Gives the lowest that is no failure. */
export function lowPass(percentages: Entry[], words: string[]): number | undefined {
  const steps = words.flatMap((cell, row) => {
    const [word, percentage] = [wordsOf(cell).join(""), percentages[row]];
    const verdict = isEnoughWord(word) ? "passed" : isBottomWord(word) ? "failed" : verdictOfWord(cell);
    return typeof percentage === "number" && percentage > 0 && verdict !== "failed" ? { percentage, verdict } : [];
  });
  if (!steps.some(({ percentage, verdict }) => verdict === "passed" && percentage < 50)) return undefined;
  return steps.reduce((lowest, { percentage }) => Math.min(lowest, percentage), 100);
}
