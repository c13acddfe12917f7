import { fold } from "../core/text.ts";
import { EMAILS, HIDDEN } from "./scrub.ts";

// An error can come before any name is known, so there is no list of names to blank. It is the other way round:
// a word is shown only if the program's own text has it.

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
/** A value in quotes, with the word that leads up to it. */
const QUOTATION = /(\w*\W{0,2}?)("[^"\n]*"|“[^”\n]*”)/g;
/** Line numbers, dates and the time in a download's name. */
const PLACES = /(?<=\.\w+:)\d+|\b\d{1,2} [A-Z][a-z]{2,8} (?:19|20)\d\d\b|\b20\d\d-\d\d-\d\d|20\d{6}[-_]\d{4}(?!\d)/g;
const NO_MONTH = /^\d+ (?!Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)/;
/** A longer number may be an id. */
const COUNT = /^\d{1,3}$/;
/** What files are called. Any other word of a path may be a name, even in lower case. */
const FILE_WORDS = new Set(
  `classheat comma contacted courseid csv downloads exam grades html json log logs marks ods participants quiz reports
  result results scores separated series test tsv txt xls xlsx yaml yml zip`.split(/\s+/),
);
const PATH = /^[^:\n]*\.\w{3,4}(?=[: ])|\S*\w[/\\_]\w\S*|\S+\.[a-z]{3,4}\b/g;

const pairsIn = (words: string[]): string[] => words.map((word, place) => `${word} ${words[place + 1]}`);

function positionsOf(pattern: RegExp, text: string, counts: (found: string) => boolean = () => true): Set<number> {
  const matches = [...text.matchAll(pattern)].filter(([found]) => counts(found));
  return new Set(matches.flatMap(({ 0: found, index }) => Array.from(found.split(""), (_, place) => index + place)));
}

/** An error's message with only the words of `ownText`, the places that it points to, and small counts. */
export function errorThrough(message: string, ownText: string): string {
  const own = ownText.match(WORD) ?? [];
  const [ownWords, ownPairs] = [new Set(own), new Set(pairsIn(own))];
  const text = message
    .replace(EMAILS, HIDDEN)
    .replace(QUOTATION, (all, lead) => (/\w/.test(lead) && ownText.includes(all) ? all : `${lead}"${HIDDEN}"`));
  const places = positionsOf(PLACES, text, (found) => !NO_MONTH.test(found));
  const paths = positionsOf(PATH, text);
  const pairs = pairsIn(text.match(WORD) ?? []);
  let place = -1;
  const shown = text.replace(WORD, (word, offset: number) => {
    place++;
    if (places.has(offset) || COUNT.test(word)) return word;
    if (paths.has(offset) && FILE_WORDS.has(fold(word))) return word;
    // "Will" and "Mark" are the program's words too, so a capital or a path needs its neighbour to agree.
    const inOwnPhrase = [pairs[place - 1], pairs[place]].some((pair) => ownPairs.has(String(pair)));
    const isPlain = word === word.toLowerCase() && !paths.has(offset) && ownWords.has(word);
    return inOwnPhrase || isPlain ? word : HIDDEN;
  });
  return shown.replace(/…(?:[ '’_-]…)+/g, HIDDEN);
}
