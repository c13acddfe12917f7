import { isoDate, type Span } from "../../core/time.ts";

const YEARS = /(?<![\p{L}\d])20\d\d(?:[-/–_ ]?(?:20)?\d\d)?(?![\p{L}\d])/gu;
/** Beside these words, a year is the one in which the students or their syllabus began. */
const COHORT = /cohort|intake|entry|batch|class of|promo|jahrgang|turma|syllabus|curricul|spec|plan|template/i;
const LAST_YEAR = /^(\S+ )?(last|previous|prior) (year|term|semester)\S*( \S+)?$/im;

/** Whether a table's titles speak only of school years that were over before the log. "2025" may last until July 2026. */
export function namesEarlierYear(titles: string[], span: Span | null): boolean {
  const text = titles.join("\n").replaceAll("_", " ");
  if (LAST_YEAR.test(text)) return true;
  const years = (text.match(YEARS) ?? []).map((year) => Number(year.slice(0, 4)));
  if (!span || !years.length || COHORT.test(text)) return false;
  return isoDate(span.from) >= `${Math.max(...years) + 1}-07-01`;
}
