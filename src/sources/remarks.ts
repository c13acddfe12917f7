import type { Notices } from "../core/notices.ts";
import { fold } from "../core/text.ts";
import type { Line } from "../read/table.ts";
import type { PersonRef } from "./people.ts";
import { isTotal } from "./scores.ts";
import { namesLeavers } from "./sheets/plain-words.ts";

const STATISTIC =
  /^(class)?(average|mean|median|mode|min|minimum|max|maximum|sd|stdev|stddev|standarddeviation|variance|range|count|weights?|media|(high|low)(est)?(score|mark|grade)?|passrate|passmark)$/;
/** Rows that say something of each test. */
const ABOUT_TESTS =
  /^(coeff?(icient)?s?|weighting|poids|peso|gewichtung|(numberof|no)?(absent(ee)?s?|absences|present|sat|passe[sd]|fail(s|ed))|(marked|graded|checked|set)by|markers?|examiners?|topics?)$/;

const SUBHEADING =
  /^(lab|set) \S{1,3}$|(^| )(group|section|class|team|cohort|grupo|groupe|gruppe|gruppo|groep|turma)( |$)/i;

/** The first cell of a row that holds anything. */
export const labelOfLine = ({ cells }: Line): string => cells.find((cell) => cell.trim()) ?? "";

/** Whether a text is like "Median" or "Total". Sum and Suma are also names. */
export function labelsStatistic(label: string): boolean {
  if (STATISTIC.test(fold(label)) || ABOUT_TESTS.test(fold(label))) return true;
  return isTotal(label) && !/ (sum|suma|total)$|^(sum|suma) /i.test(label);
}

/** Whether a row is a statistic of the class, such as "Median". */
export function isStatistic(line: Line, person: PersonRef): boolean {
  return !person.email && !person.reversed && labelsStatistic(labelOfLine(line));
}

/** Whether a row is one cell of text that nobody could be called, such as "Group B" or "ABS = absent". */
export function isRemark(line: Line, { name }: PersonRef): boolean {
  if (!name || line.cells.filter((cell) => cell.trim()).length > 1) return false;
  return (
    SUBHEADING.test(name) ||
    namesLeavers(name) ||
    /.[=:!]|^[*#]/.test(name) ||
    !/[\p{L}\p{N}]/u.test(name) ||
    / (by|is|are|was|were|means|for) /.test(name)
  );
}

/** Says which rows below the header were not taken for people. */
export function noteOtherRows(file: string, rows: Line[], notices: Notices): void {
  if (rows.length) notices.infer("not-a-student", { file, lines: rows.map(({ line }) => line) });
}
