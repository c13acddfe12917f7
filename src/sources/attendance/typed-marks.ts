import { LETTERS, type Meanings, TICKS, WORDS, YES_OR_NO } from "./mark-words.ts";

/** Signs that some teachers use for present, and others for absent. */
const EITHER_WAY = new Set(["a", "x", "o", "/", "\\", "+", "v"]);

/** Whether a cell is of the sort that registers hold, whatever it may mean. */
export const isRegisterSign = (token: string, legend: Meanings): boolean =>
  [legend, WORDS, LETTERS, TICKS, YES_OR_NO, EITHER_WAY].some((signs) => signs.has(token));

/** Whether these cells could be nothing but attendance. "P" and "F" alone may be pass and fail. */
export function proveAttendance(tokens: ReadonlySet<string>, legend: Meanings): boolean {
  const isPassOrFail = tokens.has("f") && !["l", "r", "j", "t"].some((letter) => tokens.has(letter));
  const saysPresent = (token: string): boolean => (legend.get(token) ?? WORDS.get(token)) === "present";
  return [...tokens].some((token) => saysPresent(token) || TICKS.has(token)) || (tokens.has("p") && !isPassOrFail);
}

/** What a typed register's signs mean. "A" is whichever of present and absent has no other sign, if just one has none. */
export function typedMeanings(tokens: ReadonlySet<string>, legend: Meanings): Meanings {
  const known = new Map([...WORDS, ...LETTERS, ...TICKS, ...YES_OR_NO, ...legend]);
  // British registers have a stroke for present and a nought for absent.
  if (tokens.has("/") && tokens.has("o") && !legend.size)
    known.set("/", "present").set("\\", "present").set("o", "absent");
  const hasTicks = [...tokens].some((token) => TICKS.get(token) === "present");
  if (hasTicks && !known.has("x")) known.set("x", "absent");
  if (known.has("a")) return known;
  const hasPresent = [...tokens].some((token) => known.get(token) === "present");
  const hasOtherInitial = [...tokens].some((token) => LETTERS.get(token) === "absent");
  if (hasPresent !== hasOtherInitial) known.set("a", hasPresent ? "absent" : "present");
  return known;
}
