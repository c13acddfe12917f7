import { range } from "../../../core/collections.ts";
import { detached } from "../../../read/cells.ts";
import { Kind } from "./events.ts";
import { MEANINGS, type Meaning, OTHER, PREVIEW } from "./meanings.ts";

/** The ids in a Description, which is English in every language. -1 means none. */
export interface Described {
  /** 0 for the system. */
  user: number;
  meaning: Meaning;
  type: string | null;
  module: number;
  object: number;
  subject: number;
}

interface Phrase {
  text: string;
  meaning: Meaning;
  type: string | null;
  /** The id that follows the phrase is the module's. */
  endsInModule: boolean;
}

// A Description gives the actor's id, the words up to the next id, and that id. These patterns only find places in it,
// since taking copies of its parts would cost more than all the rest of reading a row.
const BEFORE_ACTOR = /\s*The user with (?:the )?id '(?=-?\d+' )/iy;
const WORDS = /[^']*(?:'[a-z]\w*'[^']*)?/iy;
const BEFORE_MODULE = /module (?:with )?id '(?=\d+')/gi;
const QUOTE = 39;
const LONGEST_PHRASE = 200;
const MOST_ALIKE = 30;

function phraseOf(text: string): Phrase {
  const words = text.toLowerCase();
  const meaning = MEANINGS.find(({ phrase }) => phrase?.test(words)) ?? OTHER;
  return {
    text,
    meaning,
    type: meaning.type ?? meaning.phrase?.exec(words)?.[1] ?? null,
    endsInModule: words.endsWith("module id "),
  };
}

const REMOVED = MEANINGS.find(({ kind }) => kind === Kind.workRemoved) ?? OTHER;

/** Some meanings depend on how the Description ends. */
function refined(meaning: Meaning, text: string): Meaning {
  if (meaning.kind === Kind.attemptAbandoned && text.includes("previewed")) return PREVIEW;
  if (meaning.kind !== Kind.workReverted || text.includes("status 'draft'")) return meaning;
  return /status '(new|reopened)'/.test(text) ? REMOVED : OTHER;
}

const idAfter = (pattern: RegExp, text: string): number => Number(pattern.exec(text)?.[1] ?? -1);

/** Where a pattern's next match from `start` ends, or -1. */
function endOf(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

/** The number that runs from `start` to a quotation mark, or -1. */
function idAt(text: string, start: number): number {
  let id = 0;
  for (let at = start; start >= 0 && at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE && at > start) return id;
    if (code < 48 || code > 57) break;
    id = id * 10 + code - 48;
  }
  return -1;
}

/** Makes the finder of phrases. A log has a few dozen, so their lengths nearly tell them apart, and spare a hash. */
function phraseFinder(): (words: string) => Phrase {
  const byLength = range(LONGEST_PHRASE + 1).map((): Phrase[] => []);
  return (words) => {
    const alike = byLength[Math.min(words.length, LONGEST_PHRASE)]!;
    for (const known of alike) if (known.text === words) return known;
    const phrase = phraseOf(detached(words));
    if (alike.length < MOST_ALIKE) alike.push(phrase);
    return phrase;
  };
}

/**
 * Makes a reader of descriptions, which gives null for one that names no user.
 * It is called once a row, so it reuses the object that it returns.
 */
export function descriptionReader(): (cell: string) => Described | null {
  const phraseIn = phraseFinder();
  const result: Described = { user: -1, meaning: OTHER, type: null, module: -1, object: -1, subject: -1 };
  const read = (text: string): Described | null => {
    const actorAt = endOf(BEFORE_ACTOR, text, 0);
    if (actorAt < 0) {
      const plain = text.replace(/&#0?39;|&apos;|[‘’]/g, "'").replace(/\s+/g, " ");
      return plain === text ? null : read(plain);
    }
    let wordsAt = actorAt + 3;
    while (text.charCodeAt(wordsAt - 2) !== QUOTE) wordsAt++;
    const wordsEnd = endOf(WORDS, text, wordsAt);
    const phrase = phraseIn(text.slice(wordsAt, wordsEnd));
    const { meaning } = phrase;
    const next = idAt(text, wordsEnd + 1);
    result.user = Math.max(0, idAt(text, actorAt));
    result.meaning = refined(meaning, text);
    result.type = phrase.type;
    if (phrase.endsInModule) result.module = next;
    else result.module = meaning.kind === Kind.courseViewed ? -1 : idAt(text, endOf(BEFORE_MODULE, text, wordsEnd));
    if (meaning.object) result.object = idAfter(meaning.object, text);
    else result.object = phrase.endsInModule ? -1 : next;
    result.subject = meaning.aboutSubject ? idAfter(/.user with id '\d+'.*user with id '(\d+)'/i, text) : -1;
    return result;
  };
  return read;
}
