import { fold } from "../core/text.ts";
import type { PersonRef } from "../sources/people.ts";

const HIDDEN = "…";
/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Thai}]/u;
const WORD = /[\p{L}\p{M}]+|\d+/gu;

/** Makes the function that blanks these people's names, emails and ID numbers in a title or file name. */
export function scrubber(people: Partial<PersonRef>[]): (text: string) => string {
  const names = [...new Set(people.flatMap(({ name }) => name ?? []))];
  const words = names.flatMap((name) => name.match(WORD) ?? []);
  const unspaced = [...new Set(words.filter((word) => UNSPACED.test(word)))].sort((a, b) => b.length - a.length);
  const ids = people.flatMap(({ id, idNumber, email }) => [id ?? "", idNumber ?? "", email?.split("@")[0] ?? ""]);
  const secrets = new Set(
    [...words.filter((word) => word.length > 2), ...names, ...ids.filter((id) => id.length > 3)].map(fold),
  );
  const hide = (word: string): string => (secrets.has(fold(word)) ? HIDDEN : word);
  return (text) =>
    unspaced
      .reduce(
        (rest, word) => rest.replaceAll(word, HIDDEN),
        text.normalize("NFC").replace(/[^\s@<(]+@[^\s@>)]+/g, HIDDEN),
      )
      .replace(/[\p{L}\p{M}\d]+(?:[ .][\p{L}\p{M}\d]+)?/gu, hide)
      .replace(/[\p{L}\p{M}\d]+/gu, hide)
      .replace(WORD, hide);
}
