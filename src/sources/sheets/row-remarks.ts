import { count } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import { cleanText, isBlank } from "../../read/cells.ts";
import type { Line } from "../../read/table.ts";
import { anyWord, SAYS_NOT_EXCUSED } from "./contacted-words.ts";
import type { Heading } from "./context.ts";
import { ABOUT_PEOPLE } from "./sheet-columns.ts";

/** What a teacher wrote on a student's row of a mark sheet or register, outside its marks. */
export interface Remark {
  line: number;
  text: string;
  /** It does not say which test or class it is about, so it covers every absence, blank and zero in its row. */
  excuses: boolean;
}

const GROUNDS = [
  "excus\\p{L}*|exempt\\p{L}*|exc|waived|authori[sz]ed|approved|permission|extension|extended|defer\\p{L}*",
  "mitigat\\p{L}*|extenuating|special consideration|compassionate|leave|interrupt\\p{L}*|placement|jury",
  "ill|illness|sick\\p{L}*|unwell|(?:hospital|medic|médic|doctor|injur|quarantin|isolat|concuss)\\p{L}*",
  "surgery|operation|accident|broken? \\p{L}+|flu|covid|(?:med\\.? )?cert|certificate|signed off",
  "bereave\\p{L}+|funeral|died|passed away|emergency|[mp]aternity|carer|visa|religious|clash",
  "(?:joined|enrolled|started|arrived) (?:late|on|in|after|week|\\d+)|late (?:joiner|enrol+ment|start\\p{L}*)",
  "withdr[ae]wn?|transferred|dropped|(?:has|have) left|left (?:the|on|in)|^left$|audit\\p{L}*|not required",
  "(?:other|another|moved|changed|switched)(?: to)?(?: \\p{L}+)? (?:group|section|class)",
  "(?:justifi|giustific|dispens|enferm|exent|isent|esoner|malad|malat|krank|entschuldig|beurlaub)\\p{L}*",
  "baja|hôpital|attest\\p{L}*|befreit|doente|doença|atestado|ziek\\p{L}*|vrijstelling",
].join("|");
const GIVES_GROUNDS = anyWord(GROUNDS);
const GIVES_GROUNDS_UNSPACED = /公欠|免除|病欠|病気|入院|忌引|请假|病假|병결|공결/;
/** "No medical certificate", "extension refused". */
const DENIED = anyWord(
  `(?:no|not|never|without|sin|sans|non|pas d[e']|kein\\p{L}*|nicht|ohne|sem|não) ?(?:an? )?(?:(?:${GROUNDS}) ?)+|(?:${GROUNDS}) (?:\\p{L}+ )?(?:refused|denied|rejected)`,
);
const REMARK_HEADER =
  /not[aei]|comm?ent|komment|remar|merk|observa|reason|motiv|motif|grund|detail|info|status|feedback|メモ|備考|备注|메모|^$/;
/** Under a header such as "Excused", these say that the student is. */
const YES = /^(y|yes|x|true|sí|si|oui|ja|sim|✓|✔)$/i;
const NO = /^(n|no|none|false|non|nein|não|n\/a)$/i;

function isExcuse(text: string): boolean {
  if (SAYS_NOT_EXCUSED.test(text)) return false;
  return GIVES_GROUNDS.test(text.replace(new RegExp(DENIED, "giu"), "")) || GIVES_GROUNDS_UNSPACED.test(text);
}

/** Makes the function that reads a column's cell, or gives null if it is no remark. */
function readerOf(title: string, cells: string[]): (cell: string) => Omit<Remark, "line"> | null {
  // A column that is filled for most students holds a detail such as their programme, unless it is headed otherwise.
  const isForRemarks = REMARK_HEADER.test(fold(title)) || count(cells, (cell) => !isBlank(cell)) <= cells.length / 2;
  const isForExcuses = isExcuse(title);
  const isDetail = (cell: string): boolean =>
    !isForRemarks && count(cells, (other) => other === cell) > cells.length / 4;
  return (cell) => {
    const text = cleanText(cell).replaceAll("\uFFFD", "?");
    if (isBlank(text) || NO.test(text)) return null;
    const isWords = /\p{L}/u.test(text);
    if (isForExcuses && (YES.test(text) || isWords || /\d[/.-]\d+[/.-]\d|\d\/\d/.test(text))) {
      const said = `${title}: ${text}`;
      return { text: said, excuses: isExcuse(`${title} ${text}`) };
    }
    if (!isWords) return null;
    if (isExcuse(text) && !isDetail(cell)) return { text, excuses: true };
    return isForRemarks ? { text, excuses: false } : null;
  };
}

/** The remark on each of `lines`, or null, from the columns that are not about who it is and are not among `used`. */
export function rowRemarks({ header, columns }: Heading, lines: Line[], used: { index: number }[]): (Remark | null)[] {
  const byField: Partial<Record<string, number>> = { ...columns };
  const taken = new Set([...used.map(({ index }) => index), ...ABOUT_PEOPLE.map((field) => byField[field])]);
  const width = lines.reduce((most, { cells }) => Math.max(most, cells.length), header.length);
  const readers = Array.from({ length: width }, (_, column) => {
    const cells = lines.map((line) => line.cells[column] ?? "");
    return taken.has(column) ? null : readerOf(cleanText(header[column]), cells);
  });
  return lines.map(({ line, cells }) => {
    const found = cells.flatMap((cell, column) => readers[column]?.(cell) ?? []);
    if (!found.length) return null;
    return { line, text: found.map(({ text }) => text).join("; "), excuses: found.some(({ excuses }) => excuses) };
  });
}
