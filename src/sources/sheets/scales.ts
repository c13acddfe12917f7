import { count, leaders } from "../../core/collections.ts";
import { rounded } from "../../core/text.ts";
import { cleanText } from "../../read/cells.ts";
import { numberReader } from "../../read/numbers.ts";
import { entryOfWord } from "../scores.ts";
import { vocabulary, wordsOf } from "./mark-words.ts";

/** A way to turn grades into points, from 0 for the lowest grade up to `maximum` for the highest. */
export interface Scale {
  maximum: number;
  /** Null for a cell that is not on the scale. */
  pointsOf(cell: string): number | null;
}

/** The share of a column's grades that must be on a scale. The rest are reported as slips. */
const FITTING_SHARE = 0.8;
/** German, Austrian and Czech marks lie between these, and the lowest number is the best. */
const [BEST, WORST] = [0.7, 6];

const plainNumber = numberReader([]);
const spelling = (grade: string): string => cleanText(grade).toLowerCase().replace(/[−–]/g, "-");

const isPass =
  vocabulary(`pass passed complete merit distinction satisfactory competent suficiente bien notable sobresaliente aprobado apto aprovat apte bestanden réussi admis validé superato idoneo
  aprovado geslaagd voldoende godkänd geçti başarılı gainditua επιτυχία зачёт зачтено сдано зараховано ناجح 合格 及格 通过 합격`);
const isFail =
  vocabulary(`fail failed incomplete notcomplete resubmit refer referred unsatisfactory notyetcompetent notpassed insuficiente suspenso reprobado noapto suspès noapte nichtbestanden durchgefallen échec
  échoué ajourné nonvalidé nonsuperato nonidoneo reprovado gezakt onvoldoende underkänd ickegodkänd kaldı başarısız
  gainditugabea αποτυχία незачёт незачтено несдано незараховано راسب 不合格 不及格 未通过 불합격`);

export const PASS_OR_FAIL: Scale = {
  maximum: 1,
  pointsOf(cell) {
    const word = wordsOf(cell).join("");
    if (isPass(word)) return 1;
    return isFail(word) ? 0 : null;
  },
};

const isTopWord =
  vocabulary(`*distinction hd excellent* excelente outstanding exceptional exemplary exceed* above* advanced
  master* expert superior first firstclass st high highest verygood good strong green gold platinum secure greaterdepth
  sehrgut sobresaliente matrícula* trèsbien muybien ottimo eccellente muitobom uitstekend 秀 優 优秀`);
const isBottomWord =
  vocabulary(`*poor weak inadequate insufficient below* wellbelow* low lowest red bronze third emerging
  beginning novice limited needs* notyet* notmet notachieved workingtowards ungenügend mangelhaft insuffisant deficiente
  insufficiente`);

/** Whether a scale is typed from its top: from A or a word of praise, or down to one for failing. */
function isBestFirst(grades: string[]): boolean {
  const worth = (grade = ""): number => {
    const word = wordsOf(grade).join("");
    if (isFail(word)) return -2;
    return Number(isTopWord(word)) - Number(isBottomWord(word));
  };
  const [first, last] = [worth(grades[0]), worth(grades.at(-1))];
  const isFromA = /^a[+*]*$/i.test(grades[0] ?? "") && grades.some((grade) => /^c$/i.test(grade));
  return isFromA || first > last;
}

function wordScale(typed: string[]): Scale {
  const grades = isBestFirst(typed) ? typed.toReversed() : typed;
  const points = new Map(grades.map((grade, index) => [spelling(grade), index]));
  return { maximum: grades.length - 1, pointsOf: (cell) => points.get(spelling(cell)) ?? null };
}

/** A scale of numbers also holds those between its ends, such as 1.3 between 5 and 1. */
function numberScale(lowest: number, highest: number): Scale {
  return {
    maximum: Math.abs(highest - lowest),
    pointsOf(cell) {
      const mark = plainNumber(cell);
      const isBetween = mark !== null && mark >= Math.min(lowest, highest) && mark <= Math.max(lowest, highest);
      return isBetween ? rounded(Math.abs(mark - lowest), 4) : null;
    },
  };
}

function scaleOf(grades: string[]): Scale {
  const numbers = grades.flatMap((grade) => plainNumber(grade) ?? []);
  return numbers.length === grades.length ? numberScale(numbers[0] ?? 0, numbers.at(-1) ?? 0) : wordScale(grades);
}

/** The scale that a column's grades are on: one from the settings, the first where several fit, or pass and fail. */
export function scaleFor(cells: string[], stated: string[][] = []): Scale | null {
  const grades = cells.filter((cell) => entryOfWord(cell) === null);
  const fitting = (scale: Scale, among: string[]): number => count(among, (cell) => scale.pointsOf(cell) !== null);
  const scales = [...stated.map(scaleOf), PASS_OR_FAIL].filter(
    (scale) => fitting(scale, cells) > 0 && fitting(scale, grades) >= FITTING_SHARE * grades.length,
  );
  return leaders(scales, (scale) => fitting(scale, cells))[0] ?? null;
}

/** Whether these could be marks on which 1 is best. */
export const oneMayBeBest = (marks: number[]): boolean =>
  marks.length > 0 && marks.every((mark) => mark >= BEST && mark <= WORST);
