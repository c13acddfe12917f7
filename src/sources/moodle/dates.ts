import { leaders, range } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import type { DateOrder } from "../../core/time.ts";
import { type MonthOf, readDate } from "../../read/date-text.ts";
import { LANGUAGES, type Language, spellings } from "./vocabulary.ts";

/** Languages of Moodle's that the vocabulary lacks, whose month names the JavaScript runtime knows. */
const OTHER_LOCALES =
  "af be bg bn bs cs cy da et fi ga he hi hr hu id is ka kk lt lv mk ms nb pl ro sk sl sq sr sr-Latn sw tl".split(" ");

function lookUp(months: string[][]): MonthOf {
  const known = new Map(months.flatMap((names, index) => names.flatMap(spellings).map((name) => [name, index + 1])));
  // Basque adds endings to the full name.
  return (word) => known.get(word) ?? known.get(word.replace(/r?en$|k$/, ""));
}

const ofLanguages = (languages: Language[]): MonthOf =>
  lookUp(range(12).map((month) => languages.flatMap((language) => language.months[month]!.split("|"))));

function ofLocale(locale: string): MonthOf {
  const formats = (["long", "short"] as const).flatMap((month) =>
    [undefined, "numeric" as const].map((day) => new Intl.DateTimeFormat(locale, { month, day, timeZone: "UTC" })),
  );
  const name = (format: Intl.DateTimeFormat, month: number): string =>
    format.formatToParts(Date.UTC(2020, month, 5)).find((part) => part.type === "month")?.value ?? "";
  return lookUp(range(12).map((month) => formats.map((format) => name(format, month)).filter(fold)));
}

/** Month names for a file's dates: its language's, else any in the vocabulary, else those of the locales that fit best. */
export function monthsFor(language: Language | null): (texts: string[], common?: boolean) => MonthOf {
  return (texts, common = false) => {
    const named = texts.filter((text) => /\p{L}{2}/u.test(text) && text.match(/\d+/g)?.length === 2);
    const understood = (monthOf: MonthOf): number => named.filter((text) => "dmy" in readDate(text, monthOf)).length;
    const own = ofLanguages([language ?? LANGUAGES.en!]);
    if (understood(own) === named.length) return own;
    const any = ofLanguages(Object.values(LANGUAGES));
    if (common || understood(any) === named.length) return any;
    const best = leaders([any, ...OTHER_LOCALES.map(ofLocale)], understood);
    // "listopad" is November in Polish and October in Croatian: a word counts only if all that fit agree.
    return (word) => (best.every((monthOf) => monthOf(word) === best[0]!(word)) ? best[0]!(word) : undefined);
  };
}

const FIELDS: Record<string, string> = { d: "(?:[1-9]|[12]\\d|3[01])", m: "(?:0[1-9]|1[0-2])", Y: "\\d{4}" };

/** The day and month order of the language's log pattern, if every one of these times has exactly that pattern. */
export function nativeOrder(language: Language | null, times: string[]): DateOrder | null {
  const pattern = language?.logTimes.find((candidate) => {
    const source = candidate.replace(/%(\w)|\./g, (_, code) => (code ? (FIELDS[code] ?? "\\d\\d") : "\\."));
    const exact = new RegExp(`^${source}$`);
    return times.every((time) => exact.test(time));
  });
  return pattern ? (/^%y/i.test(pattern) ? "ymd" : "dmy") : null;
}
