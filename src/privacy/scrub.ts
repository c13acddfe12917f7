import { at } from "../core/collections.ts";
import { fold } from "../core/text.ts";
import type { PersonRef } from "../sources/people.ts";
import type { NameForms } from "./name-forms.ts";
import { nameForms, spellings } from "./name-forms.ts";
import { ABOUT_SOMEONE, ALSO_NAMES } from "./ordinary-words.ts";

export type Scrub = (text: string) => string;

export const HIDDEN = "…";
export const EMAILS = /[^\s@<("]+@[^\s@>)"]+/g;
/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Thai}]+/gu;
/** Words and numbers. A capital starts a new word, so "ResitLWu2" is Resit, L, Wu and 2. */
const WORD = /\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+|(?:\p{Lu}\p{M}*)+(?![\p{Ll}\p{M}])|\p{N}+/gu;
/** The most words that one name or id is split into. */
const LONGEST_NAME = 8;

/** Some neighbouring words of a title. */
interface Stretch {
  text: string;
  words: string[];
  before: string;
  after: string;
}

const isLowerCase = (text: string): boolean => text === text.toLowerCase();
const isAboutSomeone = ({ before, after }: Stretch): boolean => ABOUT_SOMEONE.test(`${before} ${after}`);

/** As in "Will it rain?", "Page 3" and "free will", but not in "Will's essay", "Quiz 3 Will" or "Resit for will". */
function isOrdinaryWord(stretch: Stretch): boolean {
  const { text, words, before, after } = stretch;
  if (words.length > 1 || !ALSO_NAMES.has(fold(text))) return false;
  if (isAboutSomeone(stretch) || /^['’]s/.test(after)) return false;
  return /^ [\p{Ll}\p{N}]/u.test(after) || (isLowerCase(text) && (before.endsWith(" ") || after.startsWith(" ")));
}

/** "L.W." anywhere, and "LW" only in brackets or in a title about someone, since most such pairs are subjects. */
function isInitials(stretch: Stretch): boolean {
  const { text, before, after } = stretch;
  if (/^\p{Lu}(\. ?\p{Lu})+$/u.test(text)) return true;
  return /^\p{Lu}+$/u.test(text) && (isAboutSomeone(stretch) || (before.endsWith("(") && after.startsWith(")")));
}

/** A name of this many letters is known under a case ending of up to two. */
const LONG_NAME = 5;

/** As in "Lenas Referat", where a language adds an ending with no apostrophe. */
function isInflected({ text, words }: Stretch, folded: string, { parts }: NameForms): boolean {
  if (words.length > 1 || (isLowerCase(text) && !folded.endsWith("s"))) return false;
  const isPossessive = (stem: string): boolean => folded === `${stem}s` && stem.length > 2;
  return [folded.slice(0, -1), folded.slice(0, -2)].some(
    (stem) =>
      parts.has(stem) &&
      !ALSO_NAMES.has(stem) &&
      ((stem.length >= LONG_NAME && !isLowerCase(text)) || isPossessive(stem)),
  );
}

function namesSomeone(stretch: Stretch, folded: string, forms: NameForms): boolean {
  const { parts, wholes, shortened, initials } = forms;
  if (wholes.has(folded) || shortened.has(folded)) return !isOrdinaryWord(stretch);
  // "Mc Donald" is one part of a name, but "a man" is not Aman.
  const isOneWord = !stretch.text.includes(" ") || !stretch.words.some(isLowerCase);
  if (parts.has(folded) && isOneWord) return !isOrdinaryWord(stretch);
  return isInflected(stretch, folded, forms) || (initials.has(folded) && isInitials(stretch));
}

/** Blanks each longest run of words that names someone. Runs that overlap become one blank. */
function withoutNames(title: string, forms: NameForms): string {
  const words = [...title.matchAll(WORD)];
  let [shown, done] = ["", 0];
  for (const [first, { index: start }] of words.entries()) {
    for (let last = Math.min(words.length, first + LONGEST_NAME) - 1; last >= first; last--) {
      const end = at(words, last).index + at(words, last)[0].length;
      const stretch = {
        text: title.slice(start, end),
        words: words.slice(first, last + 1).map(([word]) => word),
        before: title.slice(0, start),
        after: title.slice(end),
      };
      if (!spellings(stretch.text).some((spelling) => namesSomeone(stretch, fold(spelling), forms))) continue;
      if (start >= done) shown += title.slice(done, start) + HIDDEN;
      done = Math.max(done, end);
      break;
    }
  }
  return shown + title.slice(done);
}

/** Makes the function that blanks these people's names, emails and ID numbers in a title or file name. */
export function scrubber(people: readonly Partial<PersonRef>[]): Scrub {
  const forms = nameForms(people);
  const names = [...new Set(people.map(({ name }) => name ?? ""))].join(" ");
  const unspaced = [...new Set(names.normalize("NFC").match(UNSPACED))];
  unspaced.sort((a, b) => b.length - a.length);
  return (text) => {
    const spaced = unspaced.reduce((rest, word) => rest.replaceAll(word, HIDDEN), text.normalize("NFC"));
    const pieces = spaced.replace(EMAILS, HIDDEN).split(new RegExp(`(${UNSPACED.source})`, "u"));
    return pieces.map((piece) => withoutNames(piece, forms)).join("");
  };
}

/** Like `scrub`, but leaves a title whole if it names nobody once these full names are taken out. */
export function sparing(names: readonly string[], scrub: Scrub): Scrub {
  return (text) => {
    const rest = names.reduce((left, name) => left.replaceAll(` ${name} `, "  "), ` ${text} `);
    return scrub(rest) === rest ? text : scrub(text);
  };
}
