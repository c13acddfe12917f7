import { count, groupBy, leaders, range } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import type { Time } from "../../core/time.ts";
import { cleanText, isBlank } from "../../read/cells.ts";
import { STRUCK } from "../../read/table.ts";
import type { Columns } from "../moodle/header.ts";
import type { PersonRef } from "../people.ts";
import { entryOfWord } from "../scores.ts";
import { NOTE_HEADER } from "./contacted-words.ts";
import {
  annotatedMark,
  asksApproval,
  asksIfExcused,
  castsDoubt,
  grants,
  isNo,
  isYes,
  speaksOfExcuse,
} from "./excuse-words.ts";
import { namesBirth } from "./mark-words.ts";
import {
  headsLeavers,
  isBareLeaving,
  isPlainAbsence,
  isPlainDeparture,
  isPlainExcuse,
  isPlainlyUnmarked,
  isPlainMove,
  isPlainWithdrawal,
  namesLeavers,
} from "./plain-words.ts";
import { ABOUT_PEOPLE } from "./sheet-columns.ts";
import type { SheetRows } from "./sheet-rows.ts";

/** What a teacher wrote on a student's row of a table, outside its marks. */
export interface Remark {
  line: number;
  /** Empty where it may be confidential. */
  text: string;
  /** It holds a word of excuse, so a student who is listed all the same is warned of. */
  hints: boolean;
  /** What it plainly says. Any of these covers the absences, blanks and zeros in its row. */
  says?: "excused" | "handed in" | "left";
  /** It says only that they were not there, so a 0 in its row is no score. */
  wasAbsent?: boolean;
  /** The one graded item that it is about, whichever file has its marks. */
  item?: string;
  /** The day on which they left, if it says. */
  leftOn?: Time;
  /** The day on which the work came in, if it says. */
  receivedOn?: Time;
  /** The header over a date that is not acted on. */
  column?: string;
}

export interface Remarked {
  person: PersonRef;
  remark: Remark;
}

/** One cell's words. Only a column such as "Excused?" or "Approved" `decides` the row. */
interface Said extends Pick<Remark, "text" | "hints" | "wasAbsent"> {
  isPlain?: boolean;
  decides?: "yes" | "no";
  hasLeft?: boolean;
}

/** Words beside one of leaving that say that the student is back, or has not yet gone. */
export const MAY_STAY =
  /reinstat|re-?enrol|readmit|rejoin|return|\bback\b|think|consider|\b(might|intend|plan|want|risk|stay)/i;

const YET_TO_SIT = /\b(will|to) (re-?)?(sit|take)\b|\b(sitting|taking) (it|next|later|on)\b/i;

const MAY_HEAD_REMARKS =
  /not[aei]|comm?ent|komment|remar|merk|observa|reason|motiv|motif|grund|detail|info|stat(?:us|ut)|estado|situa|feedback|メモ|備考|备注|메모|^$/;
/** Under any other header, such as "Lab fee", even "exempt" may be about something else. */
const isAboutRow = (title: string): boolean =>
  NOTE_HEADER.test(fold(title)) || /^(|status|statut|estado|excuse|(reasonfor)?absence(reason)?)$/.test(fold(title));

/** A cell that most of a column shares, such as "enrolled", is no remark, once there are this many of it. */
const FEWEST_ALIKE = 5;
const TYPED_DATE = /\d[/.-]\d+[/.-]\d|\d\/\d/;
const BARE_DATE = /^(\d{1,4}([/.-])\d\d?\2\d{1,4}([T ][\d:]+)?|\d\d?[ -]\p{L}{3,9}[ -]\d{4})$/u;

const titledDate = (title: string, date: string): string =>
  [title, date.replace(/T00:00:00$/, "").replace(/(?<=\d)T(?=\d)/, " ")].filter(Boolean).join(": ");

const textIn = (cell = ""): string => cleanText(cell).replaceAll("\uFFFD", "?");

/** With an empty cell under "Excused?", "sick" is only the reason that was given. */
const UNANSWERED: Said = { text: "", hints: false };

const departure = (text: string): Said => ({ text, hints: true, hasLeft: true });
const isDate = (text: string): boolean => BARE_DATE.test(text) || /^\d\d?[/ -](\d\d?|\p{L}{3,9})$/u.test(text);
/** Under any other header, it may be a request that was withdrawn, or the student's manner. */
const STANDING = /^(student|course)?(status|enrol+(ment|ed)(status)?|standing|situacion|situacao)$/;

const ASKS_ENROLLED = /^(still|currently)?(enrol+ed|oncourse)(yn)?$/;
const ASKS_ABSENT = /^(was )?absent\b|^(did not sit|no show)\b/i;
const ASKS_PRESENT = /^(present|attended|sat)\b(?! on| at)/i;

/** A column such as "Approved" lets a plain excuse beside it stand, or stops it. */
function approvalUnder(title: string, answer: string): Said {
  if (grants(title, answer)) return { text: "", hints: false, isPlain: true };
  return { text: answer && `${title}: ${answer}`, hints: speaksOfExcuse(answer), decides: "no" };
}

function answerUnder(title: string, answer: string, isTick: (text: string) => boolean): Said {
  const text = `${title}: ${answer}`;
  const accepts = isTick(answer) || isPlainExcuse(answer);
  return accepts ? { text, hints: true, decides: "yes" } : { text, hints: true };
}

/** The remark in each of a column's cells, or null. */
function remarksUnder(title: string, cells: string[], withDates: boolean): (Said | null)[] {
  const [isAsked, isOfExcuses, isOfRow] = [asksIfExcused(title), speaksOfExcuse(title), isAboutRow(title)];
  const [isApproval, isOfLeavers] = [asksApproval(title), namesLeavers(title)];
  const texts = cells.map((cell) => (isBlank(cell) ? "" : textIn(cell)));
  const [commonest = []] = leaders(groupBy(texts, (text) => text).values(), ({ length }) => length);
  const [usual = ""] = commonest.length >= Math.max(FEWEST_ALIKE, texts.length / 2) ? commonest : [];
  const filler = speaksOfExcuse(usual) ? "" : usual;
  const isOwn = (text: string): boolean => !!text && text !== filler && !isNo(text);
  // A column that is filled for most students holds a detail such as their programme, unless it is headed otherwise.
  const isForRemarks = MAY_HEAD_REMARKS.test(fold(title)) || count(texts, isOwn) <= texts.length / 2;
  // Beside ticks, an X is a cross.
  const hasTicks = isAsked && texts.some(isYes);
  const isTick = (text: string): boolean => (hasTicks ? isYes(text) : /^x$/i.test(text));
  return texts.map((text): Said | null => {
    if (isApproval && !isAsked) return approvalUnder(title, text);
    if (isOfLeavers && (isYes(text) || /^x$/i.test(text) || isDate(text))) return departure(`${title}: ${text}`);
    const wasAbsent = ASKS_ABSENT.test(title)
      ? !!text && !isNo(text) && !/^\d/.test(text)
      : ASKS_PRESENT.test(title) && isNo(text);
    if (wasAbsent && !isAsked)
      return { text: `${title}: ${text}`, hints: speaksOfExcuse(text), isPlain: isPlainExcuse(text), wasAbsent };
    if (ASKS_ENROLLED.test(fold(title)) && /^(no?|false)$/i.test(text) && text !== filler)
      return departure(`${title}: ${text}`);
    const isStanding = STANDING.test(fold(title));
    if (((isOfRow || isStanding) && isPlainDeparture(text)) || (isStanding && isBareLeaving(text)))
      return departure(text);
    if (isAsked && (!text || isNo(text))) return text ? { ...UNANSWERED, decides: "no" } : UNANSWERED;
    const isOwnDate = withDates && isOwn(text) && BARE_DATE.test(text) && !namesBirth(title);
    if (isOwnDate && !isAsked && !isOfExcuses) return { text: titledDate(title, text), hints: false };
    // A number may count excused absences.
    if (!isOwn(text) || /^[\d.,]+$/.test(text)) return null;
    if (isAsked) return answerUnder(title, text, isTick);
    const isWords = /\p{L}/u.test(text);
    if (isOfRow)
      return isWords
        ? {
            text,
            hints: speaksOfExcuse(text) || YET_TO_SIT.test(text),
            isPlain: isPlainExcuse(text) || isPlainMove(text) || text === STRUCK,
          }
        : null;
    const isTitled = isOfExcuses ? isWords || isYes(text) || TYPED_DATE.test(text) : isPlainExcuse(text);
    if (isTitled) return { text: `${title}: ${text}`, hints: true };
    // A yes, or a letter or two, means nothing away from its header.
    return isForRemarks && isWords
      ? { text: (text.length > 2 && !isYes(text)) || !title ? text : `${title}: ${text}`, hints: speaksOfExcuse(text) }
      : null;
  });
}

/** The rows whose students a text names: in full, or else by a part of their name that none of those has. */
function mentionedIn(text: string, lines: SheetRows["lines"]): number[] {
  const words = new Set((text.match(/\p{Lu}[\p{L}\p{M}]+/gu) ?? []).map(fold));
  const names = lines.map(({ person }) => (person.name?.match(/\p{Lu}[\p{L}\p{M}]+/gu) ?? []).map(fold));
  const inFull = names.filter((name) => name.length > 1 && name.every((word) => words.has(word)));
  for (const word of inFull.flat()) words.delete(word);
  return names.flatMap((name, row) => (inFull.includes(name) || name.some((word) => words.has(word)) ? row : []));
}

function remarkOf(line: number, found: Said[]): Remark | null {
  const text = [...new Set(found.map((one) => one.text).filter(Boolean))].join("; ");
  const hints = found.some((one) => one.hints);
  const decisions = found.flatMap(({ decides }) => decides ?? []);
  const excuses = decisions.length ? !decisions.includes("no") : found.every(({ isPlain }) => isPlain);
  const hasLeft = found.some((one) => one.hasLeft) && !found.some((one) => MAY_STAY.test(one.text));
  const awaitsMark = found.some((one) => isPlainlyUnmarked(one.text));
  const says = hasLeft ? "left" : hints && excuses ? "excused" : awaitsMark ? "handed in" : undefined;
  return text || hints
    ? {
        line,
        text,
        hints,
        says,
        ...((isPlainAbsence(text) || found.some((one) => one.wasAbsent)) && { wasAbsent: true }),
      }
    : null;
}

/**
 * The remark on each student's row, or null. It is what is written outside the columns of `marks`, words of excuse
 * inside them that `isMark` does not know, a heading like "Withdrawn" above it, and words of excuse anywhere else that name the student.
 * `withDates` adds the dates that are their own.
 */
export function rowRemarks(
  { heading: { header, columns }, lines, others, nameless, above }: SheetRows,
  marks: { index: number }[],
  isMark: (cell: string) => boolean,
  { withDates = false } = {},
): (Remark | null)[] {
  const aboutPeople = ABOUT_PEOPLE.map((field) => (columns as Columns)[field]);
  const width = lines.reduce((most, { cells }) => Math.max(most, cells.length), header.length);
  const inPlaceOfMark = (cell: string): Said | null => {
    // Whatever is added to an absence may speak for the student, unless it denies that anything does.
    const { mark, words = "" } = annotatedMark(cell) ?? {};
    const isExplained = !!mark && entryOfWord(mark) === "blank" && !castsDoubt(words);
    if (!/\p{L}/u.test(cell) || isMark(cell) || !(isExplained || speaksOfExcuse(cell))) return null;
    return { text: textIn(cell), hints: true, hasLeft: isPlainWithdrawal(cell) };
  };
  const byColumn = range(width).flatMap((column) => {
    if (aboutPeople.includes(column)) return [];
    const cells = lines.map((line) => line.cells[column] ?? "");
    const isOfMarks = marks.some(({ index }) => index === column);
    return [isOfMarks ? cells.map(inPlaceOfMark) : remarksUnder(textIn(header[column]), cells, withDates)];
  });
  const footnotes = [...above, ...[...others, ...nameless].map(({ cells }) => cells.join(" "))]
    .map(textIn)
    .filter(speaksOfExcuse);
  const hints = byColumn.flat().flatMap((one) => (one?.hints ? one.text : []));
  const mentioned = new Set(footnotes.flatMap((text) => mentionedIn(text, lines)));
  return lines.map(({ line, person: { name } }, row) => {
    const found = byColumn.flatMap((remarks) => remarks[row] ?? []);
    const heading = textIn(others.findLast((other) => other.line < line)?.cells.join(" ") ?? above[0]);
    if (isPlainDeparture(heading) || headsLeavers(heading)) found.push(departure(heading));
    else if (isPlainMove(heading)) found.push({ text: heading, hints: true, isPlain: true });
    // A line may be about several students, so its words are not repeated beside any one of them.
    const isOnAnothersRow = !found.length && !!name?.includes(" ") && hints.some((text) => text.includes(name));
    if (isOnAnothersRow || mentioned.has(row)) found.push({ text: "", hints: true });
    return found.length ? remarkOf(line, found) : null;
  });
}
