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
  meaning: Meaning;
  type: string | null;
  /** The id that follows the phrase is the module's. */
  endsInModule: boolean;
}

/** The actor's id, the words up to the next id, and that id. */
const SENTENCE = /^\s*The user with (?:the )?id '(-?\d+)' ([^']*(?:'[a-z]\w*'[^']*)?)(?:'(\d+)')?/i;
const MODULE = /module (?:with )?id '(\d+)'/gi;
const MOST_PHRASES = 5000;

function phraseOf(text: string): Phrase {
  const words = text.toLowerCase();
  const meaning = MEANINGS.find(({ phrase }) => phrase?.test(words)) ?? OTHER;
  return {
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

/**
 * Makes a reader of descriptions, which gives null for one that names no user.
 * It is called once a row, so it reuses the object that it returns.
 */
export function descriptionReader(): (cell: string) => Described | null {
  const phrases = new Map<string, Phrase>();
  const result: Described = { user: -1, meaning: OTHER, type: null, module: -1, object: -1, subject: -1 };
  const read = (text: string): Described | null => {
    const found = SENTENCE.exec(text);
    if (!found) {
      const plain = text.replace(/&#0?39;|&apos;|[‘’]/g, "'").replace(/\s+/g, " ");
      return plain === text ? null : read(plain);
    }
    let phrase = phrases.get(found[2]!);
    if (!phrase) {
      const words = detached(found[2]!);
      phrase = phraseOf(words);
      if (phrases.size < MOST_PHRASES) phrases.set(words, phrase);
    }
    const { meaning } = phrase;
    const next = found[3] === undefined ? -1 : Number(found[3]);
    MODULE.lastIndex = found[0].length;
    result.user = Math.max(0, Number(found[1]));
    result.meaning = refined(meaning, text);
    result.type = phrase.type;
    result.module = phrase.endsInModule ? next : meaning.kind === Kind.courseViewed ? -1 : idAfter(MODULE, text);
    if (meaning.object) result.object = idAfter(meaning.object, text);
    else result.object = phrase.endsInModule ? -1 : next;
    result.subject = meaning.aboutSubject ? idAfter(/.user with id '\d+'.*user with id '(\d+)'/i, text) : -1;
    return result;
  };
  return read;
}
