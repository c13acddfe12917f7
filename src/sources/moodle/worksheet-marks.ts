import { cleanText, isBlank } from "../../read/cells.ts";
import { isNumeric, numberReader } from "../../read/numbers.ts";
import type { ActivityRecord } from "../record.ts";
import { PASS_OR_FAIL } from "../sheets/scales.ts";

export interface Marking {
  facts: Pick<ActivityRecord, "maximum" | "pass" | "scale">;
  /** Undefined for a cell with no mark, and NaN for one that cannot be read. */
  scoreOf(cell: string): number | undefined;
}

const NO_MARKS: Marking = { facts: {}, scoreOf: () => undefined };

function onScale(words: string[], outOf: number | undefined): Marking {
  // Nothing says which end of a scale of numbers is best, so the gradebook and the settings decide.
  if (words.every(isNumeric)) return NO_MARKS;
  const isPassOrFail = words.length === 2 && words.every((word) => PASS_OR_FAIL.pointsOf(word) !== null);
  const scale = isPassOrFail && PASS_OR_FAIL.pointsOf(words[0] ?? "") ? words.toReversed() : words;
  const maximum = outOf ?? scale.length - 1;
  return {
    facts: { maximum, scale, pass: isPassOrFail ? maximum : undefined },
    scoreOf(cell) {
      const place = scale.indexOf(cleanText(cell));
      if (place >= 0) return (place * maximum) / (scale.length - 1);
      return isBlank(cell) ? undefined : NaN;
    },
  };
}

/** How a worksheet is marked, from its Maximum grade or Scale cell. `outOf` is what the settings make a scale worth. */
export function markingOf(top: string, grades: string[], outOf?: number): Marking {
  const words = top
    .split(/[\r\n]+/)
    .map(cleanText)
    .filter(Boolean);
  if (words.length > 1) return onScale(words, outOf);
  const readNumber = numberReader([top, ...grades]);
  const maximum = readNumber(top);
  if (!maximum) return NO_MARKS;
  return {
    facts: { maximum },
    scoreOf(cell) {
      if (isBlank(cell)) return undefined;
      const score = readNumber(cell) ?? NaN;
      return score >= 0 && score <= maximum ? score : NaN;
    },
  };
}
