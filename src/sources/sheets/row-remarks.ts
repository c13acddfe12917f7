import { count, groupBy, leaders, range } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import type { Span, Time } from "../../core/time.ts";
import { cleanText, isBlank } from "../../read/cells.ts";
import type { Columns } from "../moodle/header.ts";
import type { PersonRef } from "../people.ts";
import { entryOfWord } from "../scores.ts";
import { anyWord, SAYS_NOT_EXCUSED } from "./contacted-words.ts";
import type { InputContext } from "./context.ts";
import { daysOf } from "./remark-days.ts";
import { ABOUT_PEOPLE } from "./sheet-columns.ts";
import type { SheetRows } from "./sheet-rows.ts";

/** What a teacher wrote on a student's row of a mark sheet or register, outside its marks. */
export interface Remark {
  line: number;
  text: string;
  /** It gives grounds for the absences, blanks and zeros in its row. */
  excuses: boolean;
  /** The periods that it is for, if it gives dates. */
  days?: Span[] | null;
}

export interface Remarked {
  person: PersonRef;
  remark: Remark;
}

/** Whether a remark excuses a class or test. One with no date may have been on any of the remark's days. */
export function covers(remark: Remark | null | undefined, time: Time | null): boolean {
  if (!remark?.excuses) return false;
  return !remark.days || time === null || remark.days.some(({ from, to }) => from <= time && time <= to);
}

const GROUNDS = [
  "excus\\p{L}*|exempt\\p{L}*|exc|waived|authori[sz]ed|approved|agreed|permission|extension|extended|defer\\p{L}*",
  "mitigat\\p{L}*|extenuating|special consideration|compassionate|(?<!to )leave(?! early)|interrupt\\p{L}*|placement|jury",
  "ill|illness|sick\\p{L}*|unwell|(?:hospital|medical|m[eé]dic[oa]|doctor|injur|quarantin|isolat|concuss)\\p{L}*",
  "surgery|operation|accident|broken? \\p{L}+|flu|covid|(?:med\\.? )?cert|certificate|signed off",
  "bereave\\p{L}+|funeral|died|passed away|emergency|[mp]aternity|carer|visa|religious|clash",
  "(?:joined|enrolled|started|arrived) (?:late|on|in|after|week|\\d+)|late (?:joiner|enrol+ment|start\\p{L}*)",
  "withdr[ae]wn?|suspended|transferred|dropped|(?:has|have) left|left (?:the|on|in)|^left$|audit\\p{L}*|not required",
  "(?:online|remote|distance) (?:student|learner|only)|remotely|part.time",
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
/** In place of a mark, these are about that day and not the rest of the row. */
const ONE_DAY = anyWord("doctor\\p{L}*|appointment|appt|funeral|clash|religious");
const REMARK_HEADER =
  /not[aei]|comm?ent|komment|remar|merk|observa|reason|motiv|motif|grund|detail|info|stat(?:us|ut)|estado|situa|feedback|メモ|備考|备注|메모|^$/;
/** Under a header such as "Excused", these say that the student is. */
const YES = /^(y|yes|x|true|sí|si|oui|ja|sim|✓|✔)$/i;
const NO = /^(n|no|none|false|non|nein|não|n\/a)$/i;

export function isExcuse(text: string): boolean {
  if (SAYS_NOT_EXCUSED.test(text)) return false;
  return GIVES_GROUNDS.test(text.replace(new RegExp(DENIED, "giu"), "")) || GIVES_GROUNDS_UNSPACED.test(text);
}

type Said = Omit<Remark, "line">;

/** A cell that most of a column shares, such as "enrolled", is no remark, once there are this many of it. */
const FEWEST_ALIKE = 5;
const TYPED_DATE = /\d[/.-]\d+[/.-]\d|\d\/\d/;

const textIn = (cell = ""): string => cleanText(cell).replaceAll("\uFFFD", "?");
const said = (text: string): Said => ({ text, excuses: isExcuse(text) });

/** The remark in each of a column's cells, or null. */
function remarksUnder(title: string, cells: string[]): (Said | null)[] {
  const texts = cells.map((cell) => (isBlank(cell) || NO.test(cell.trim()) ? "" : textIn(cell)));
  const [commonest = []] = leaders(groupBy(texts, (text) => text).values(), ({ length }) => length);
  const filler = commonest.length >= Math.max(FEWEST_ALIKE, texts.length / 2) ? commonest[0] : "";
  const own = texts.map((text) => (text === filler && !isExcuse(text) ? "" : text));
  // A column that is filled for most students holds a detail such as their programme, unless it is headed otherwise.
  const isForRemarks = REMARK_HEADER.test(fold(title)) || count(own, Boolean) <= own.length / 2;
  const isForExcuses = isExcuse(title);
  return own.map((text) => {
    const isWords = /\p{L}/u.test(text);
    if (isForExcuses && (isWords || YES.test(text) || TYPED_DATE.test(text)))
      return { text: `${title}: ${text}`, excuses: isExcuse(`${title} ${text}`) };
    if (isWords && entryOfWord(text) === "excused") return { text, excuses: true };
    return isForRemarks && isWords ? said(text) : null;
  });
}

/**
 * The remark on each student's row, or null. It is what is written outside the columns of `marks`, an excuse inside them
 * that `isMark` does not know, and an excuse under the table that names the student.
 */
export function rowRemarks(
  { heading: { header, columns }, lines, others }: SheetRows,
  marks: { index: number }[],
  isMark: (cell: string) => boolean,
  context: InputContext,
): (Remark | null)[] {
  const aboutPeople = ABOUT_PEOPLE.map((field) => (columns as Columns)[field]);
  const width = lines.reduce((most, { cells }) => Math.max(most, cells.length), header.length);
  const byColumn = range(width).flatMap((column) => {
    if (aboutPeople.includes(column)) return [];
    const cells = lines.map((line) => line.cells[column] ?? "");
    if (!marks.some(({ index }) => index === column)) return [remarksUnder(textIn(header[column]), cells)];
    return [
      cells.map((cell) =>
        /\p{L}/u.test(cell) && !isMark(cell) && isExcuse(cell) && !ONE_DAY.test(cell) ? said(textIn(cell)) : null,
      ),
    ];
  });
  const footnotes = others.map(({ cells }) => textIn(cells.join(" ")));
  return lines.map(({ line, person: { name } }, row) => {
    const naming = name?.includes(" ") ? footnotes.filter((text) => text.includes(name)) : [];
    // A line may be about several students, so its words are not repeated beside any one of them.
    const below = naming.filter(isExcuse).map((): Said => ({ text: "", excuses: true }));
    const found = [...byColumn.flatMap((remarks) => remarks[row] ?? []), ...below];
    if (!found.length) return null;
    const text = [...new Set(found.map((one) => one.text).filter(Boolean))].join("; ");
    const periods = found.filter(({ excuses }) => excuses).map((one) => daysOf(one.text, context));
    const days = periods.includes(null) ? null : periods.flatMap((some) => some ?? []);
    return { line, text, excuses: periods.length > 0, days };
  });
}
