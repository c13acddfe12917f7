import { DATE_IN_TEXT } from "../../core/record.ts";
import { spacedWords } from "../../core/text.ts";
import { DAY, endOfDay, type Span, type Time } from "../../core/time.ts";
import { RecordDates } from "./contacted-dates.ts";
import { anyWord, SAYS_PERIOD, SAYS_UNTIL } from "./contacted-words.ts";
import type { InputContext } from "./context.ts";

/** A date by itself covers this long on each side: an illness lasts, but not until next week's class. */
const AROUND = 3 * DAY;
const EVER = Number.MAX_SAFE_INTEGER;

const SAYS_END = anyWord("to|back|return\\p{L}*|before|by|joined|enrolled|arrived|extension|extended|deferred");
const SAYS_START = anyWord(
  "from|since|after|as of|starting|withdr[ae]wn?|left|dropped|transferred|moved|desde|depuis|partir|seit|ab",
);
/** A state that lasts. Unless it was "on" a day, a date beside it is when it began or was reported. */
const LASTS = anyWord("in hospital|hospitali[sz]\\p{L}+|on \\p{L}* ?leave|broken? \\p{L}+|interrupt\\p{L}*");
const SAYS_ONWARDS = anyWord("onwards?|ongoing|still|further notice|and (?:after|later)|en adelante|em diante");
/** What stands between the two ends of a period. */
const THROUGH = /^\s*(?:[-–—]|to|until|till?|through|thru|al?|hasta(?: el)?|au|bis(?: zum)?|até)\s*$/i;
/** Two days that share a month, as in "6-20 Oct" and "6 and 13 Oct". */
const SHARED_MONTH =
  /(?<![\d/.-])(\d\d?)(?:st|nd|rd|th|\.)? ?([-–—,&]|to|and|al?|y|au|et|bis|und|e) ?(\d\d?(?:st|nd|rd|th|\.)?)( (?:of |de )?\p{L}{3,})/giu;
/** A hyphen between two dates, as in "6 Oct-20 Oct" and "6/10-20/10". */
const JOINING_HYPHEN = /(?<=\p{L}|\/\d+)-(?=\d)/gu;

/** Each date in a text, with the words since the one before. Null if one reads either way. */
function datesIn(text: string, context: InputContext): { day: Time; before: string }[] | null {
  const matches = [...text.matchAll(DATE_IN_TEXT)].map(({ index, 1: found = "" }) => ({ index, found }));
  const monthOf = context.months(["1 any 2000"], true);
  const dates = new RecordDates([], { ...context, monthOf, given: context.dateOrder });
  const days = [];
  let end = 0;
  for (const { index, found } of matches) {
    const day = index < end ? null : dates.contact(found);
    if (day === "either") return null;
    if (day === null) continue;
    days.push({ day, before: text.slice(end, index) });
    end = index + found.length;
  }
  return days;
}

/** The periods that an excuse in a teacher's words is for. Null if it does not say, and so may be for any day. */
export function daysOf(remark: string, context: InputContext): Span[] | null {
  if (!/\d/.test(remark)) return null;
  const text = remark.replace(SHARED_MONTH, "$1$4 $2 $3$4").replace(JOINING_HYPHEN, " - ");
  const periods: Span[] = [];
  for (const { day, before } of datesIn(text, context) ?? []) {
    const last = periods.at(-1);
    const isEnd = SAYS_UNTIL.test(before) || SAYS_END.test(before);
    const goesOn = SAYS_PERIOD.test(text) || SAYS_ONWARDS.test(text) || (LASTS.test(text) && !/\bon $/i.test(before));
    if (last && (THROUGH.test(before) || (isEnd && last.to === EVER))) last.to = endOfDay(day);
    else if (SAYS_START.test(before) && !SAYS_UNTIL.test(before)) periods.push({ from: day, to: EVER });
    else if (isEnd) periods.push({ from: 0, to: endOfDay(day) });
    else periods.push({ from: day - AROUND, to: goesOn ? EVER : endOfDay(day + AROUND) });
  }
  // A number that only looks like a date, such as a mark of 3/5, lies outside the course.
  const isInCourse = ({ from, to }: Span): boolean => from <= to && to >= (context.span?.from ?? 0);
  return periods.length && periods.every(isInCourse) ? periods : null;
}

/** The one test that a remark such as "sick for Test 1" is about, if it plainly is about no other. */
export function testNamedIn(remark: string, titles: string[]): string | undefined {
  const [, grounds = "", named = ""] = /^(\D*) (?:for|during) (?:the )?(.+)$/i.exec(remark) ?? [];
  if (LASTS.test(grounds) || titles.some((title) => spacedWords(grounds).includes(spacedWords(title))))
    return undefined;
  return titles.find((title) => spacedWords(title) === spacedWords(named));
}
