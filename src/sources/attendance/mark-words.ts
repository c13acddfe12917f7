import { groupBy } from "../../core/collections.ts";
import { cleanText } from "../../read/cells.ts";
import type { Presence } from "../register.ts";
import { entryOfWord } from "../scores.ts";
import { isPlainExcuse, isPlainlyUnmarked } from "../sheets/plain-words.ts";

// What the cells of a register say, in the main languages.

export type Meanings = ReadonlyMap<string, Presence>;

/** A cell in the form in which marks are compared. Symbols stay, since a tick is one. */
export const tokenOf = (cell: string): string =>
  cleanText(cell)
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|\uFE0E|\uFE0F/g, "")
    .replace(/(?<=\p{L})\.$|(?<=^[01])[.,]0+$/u, "");

function meanings(lists: Partial<Record<Presence, string>>): Meanings {
  const entries = Object.entries(lists) as [Presence, string][];
  return new Map(
    entries.flatMap(([mark, list]) => list.split(/\s+/).map((word) => [tokenOf(word.replace("_", " ")), mark])),
  );
}

/** Words that mean the same wherever they stand. */
export const WORDS = meanings({
  present: `present here attended presente asistió asiste anwesend aanwezig närvarande obecny obecna
    присутствовал присутній 出席 出 출석 حاضر`,
  late: `late tardy tarde retraso retardo retard en_retard verspätet ritardo atraso atrasado te_laat spóźniony
    опоздал 遅刻 遅 迟到 지각 متأخر`,
  excused: `excused exc excused_absence sick ill justificado justificada falta_justificada fj excusé excusée justifié
    entschuldigt krank giustificato dispensa dispensado geoorloofd ziek 公欠 公 请假 공결`,
  absent: `absent abs unexcused ausente falta faltó injustificada fi absente abwesend fehlt unentschuldigt assente
    afwezig frånvarande nieobecny nieobecna отсутствовал відсутній 欠席 欠 缺勤 缺席 결석 غائب`,
});

/** Initials. "A" is not here: it is absent in English, but "anwesend" in German and "atraso" in Portuguese. */
export const LETTERS = meanings({ present: "p", late: "l t r", excused: "e j g ej aj", absent: "f u au н" });
export const TICKS = meanings({ present: "✓ ✔ ☑ ✅ √ ○ 〇 ◯", absent: "✗ ✘ ❌ ×" });
/** These might as well be marks for a task. */
export const YES_OR_NO = meanings({ present: "1 y yes true sí oui ja sim", absent: "0 n no false non nein não nee" });

const LEGEND_ENTRY =
  /(?<=^|[\s,;:(])([^\s,;:=(]{1,5})\s*=\s*([\p{L}\p{M} ]+?)(?=\s*(?:$|[^\p{L}\p{M} ]|\s\S{1,5}\s*=))/gu;

const BLANK = /^(blank|empty|vac[ií]o|vide|leer|vazio|空欄)$/i;

const OF_BLANKS = /\b(?:blank|empty)(?: cells?)?(?:s| means?| (?:are|is)| ?[:–-]) (?:(?:means?|are) )?(.+)/i;
const NOT_MARKED = /\bnot (yet |been )*marked|\bto (be )?mark|unmarked/i;

/** A sentence such as "Blanks are not marked yet" as a key. Empty for any other. */
export function asKey(cell: string): string {
  const [, words = ""] = OF_BLANKS.exec(cell) ?? [];
  if (NOT_MARKED.test(words) || /^still marking\b/i.test(cell)) return "blank = not marked";
  return words && meaningOfKey(words) ? `blank = ${words}` : "";
}

/** The signs of a key such as "X = present, O = absent", wherever in these cells it is, each with its words. */
const keyIn = (cells: string[]): [string, string][] =>
  cells
    .filter((cell) => cell.includes("="))
    .flatMap((cell) => [...cell.matchAll(LEGEND_ENTRY)])
    .map(([, sign = "", words = ""]) => [sign, words]);

/** Words that a key may use, besides those that a cell may. */
const IN_KEY = meanings({
  present: "online remote remotely virtual in_person in_class attending came",
  absent:
    "unauthorised unauthorized away missing missed no_show not_there not_here not_present not_attended did_not_attend",
});

export function meaningOfKey(words: string): Presence | undefined {
  const token = tokenOf(words);
  const known = WORDS.get(token) ?? IN_KEY.get(token) ?? (isPlainExcuse(words) ? "excused" : undefined);
  return known ?? (/^absen\S*$|^un(excused|authori[sz]ed) absence$/.test(token) ? "absent" : undefined);
}

const NOT_DONE =
  /ab[sw]e|ausen|miss|away|\b(not|no|non|never|nothing)( yet)? (sit|sat|hand|submi|attend|do|take|show|work|present|complet|receiv|there|here|in\b|entreg|rendu)|zero|owe|outstanding/i;

/** What a mark sheet's key says of the signs that stand for an excuse, or for work still to be marked. */
export function entriesInKey(cells: string[]): Map<string, "excused" | "unmarked"> {
  const entries = new Map<string, "excused" | "unmarked">();
  for (const [typed, words] of keyIn(cells)) {
    const sign = BLANK.test(typed) ? "" : tokenOf(typed);
    // A sign of absence that is given any other meaning is none.
    const isRedefined = entryOfWord(sign) === "blank" && entryOfWord(words) !== "blank" && !NOT_DONE.test(words);
    if (meaningOfKey(words) === "excused" || entryOfWord(words) === "excused") entries.set(sign, "excused");
    else if (isPlainlyUnmarked(words) || (isRedefined && meaningOfKey(words) !== "absent"))
      entries.set(sign, "unmarked");
  }
  return entries;
}

/** The signs to which a key gives some other meaning, as in "0 = field trip", or two, as in "A = absent, a = excused". */
export function redefinedSigns(cells: string[]): string[] {
  const isKnown = (words: string): boolean => !!meaningOfKey(words) || /^(absen|presen)/.test(tokenOf(words));
  const bySign = groupBy(keyIn(cells), ([sign]) => tokenOf(sign));
  const isClear = (entries: [string, string][]): boolean =>
    entries.every(([, words]) => isKnown(words)) && new Set(entries.map(([, words]) => meaningOfKey(words))).size === 1;
  return [...bySign].flatMap(([sign, entries]) => (isClear(entries) ? [] : sign));
}

/** What a key says. A blank's sign is "". */
export function legendIn(cells: string[]): Meanings {
  return new Map(
    keyIn(cells).flatMap(([sign, word]) => {
      const mark = meaningOfKey(word);
      return mark ? [[BLANK.test(sign) ? "" : tokenOf(sign), mark]] : [];
    }),
  );
}
