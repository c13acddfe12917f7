import { distance } from "fastest-levenshtein";
import { remembered } from "./collections.ts";

/** Letters and digits alone, in lower case and without accents: the form in which headers and titles are compared. */
export const fold = remembered((text): string => {
  const lower = text.toLowerCase();
  if (/^[ -~]*$/.test(lower)) return lower.replace(/[^a-z0-9]/g, "");
  return lower
    .normalize("NFKD")
    .replace(/ı/g, "i")
    .replace(/[^\p{L}\p{N}]/gu, "");
});

/** Letters that have no accent to drop, as they are typed on an English keyboard. */
const PLAIN: Record<string, string> = { ß: "ss", ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe" };

/** As `fold`, and with "Łucja" as "lucja": the form in which people's names are compared. */
export const foldName = (name: string): string => fold(name).replace(/[ßøłđæœ]/g, (letter) => PLAIN[letter] ?? letter);

/** The same order on every machine, whatever its locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** 1234567 as "1,234,567". */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 quiz", "3 quizzes". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** "a, b and c", or "a, b and 7 more" past `most`. */
export function listed(items: readonly string[], most = 10): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

/** A share from 0 to 1 as "42%". */
export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** At most `digits` decimals, with no trailing zeros. */
export function rounded(value: number, digits = 2): number {
  return Number.isInteger(value) ? value + 0 : Number(value.toFixed(digits));
}

const IP_ADDRESS = /\b\d{1,3}(?:\.\d{1,3}){3}\b|(?:[\da-f]{1,4}:){7}[\da-f]{1,4}|[\da-f:]*::[\da-f:.]+/gi;

/** A cell's value for a message: short, in quotes, and never holding an IP address. */
export function quoted(value: string): string {
  const text = value
    .slice(0, 200)
    .replace(IP_ADDRESS, "(IP address)")
    .replace(/\p{Cc}/gu, " ");
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}

/** The fewest edits that turn what was typed into a choice, or into one of its words. */
const gapBetween = (typed: string, choice: string): number =>
  Math.min(...[choice, ...choice.split(/\s+/)].map((part) => distance(fold(typed), fold(part))));

/** Whether what was typed could be a slip for a choice: at most half of its letters are wrong. */
export const resembles = (typed: string, choice: string): boolean =>
  gapBetween(typed, choice) <= Math.ceil(fold(typed).length / 2);

/** The choices nearest to what was typed. */
export function nearestTo(typed: string, choices: Iterable<string>, most = 3): string[] {
  const ranked = [...new Set(choices)]
    .map((choice) => ({ choice, gap: gapBetween(typed, choice) }))
    .sort((a, b) => a.gap - b.gap);
  const least = ranked[0]?.gap ?? 0;
  return ranked
    .filter((entry) => entry.gap <= least + 1)
    .slice(0, most)
    .map(({ choice }) => choice);
}

export function didYouMean(choices: string[]): string {
  return choices.length ? ` Did you mean ${choices.map((choice) => `"${choice}"`).join(" or ")}?` : "";
}

/** ` Did you mean "a" or "b"?` for the choices nearest to what was typed, or nothing if there are none. */
export function suggestion(typed: string, choices: Iterable<string>, most = 3): string {
  return didYouMean(nearestTo(typed, choices, most));
}

/** Folded words with a space on each side, so that a search among them finds whole words only. */
export function spacedWords(text: string): string {
  const words = text.split(/[^\p{L}\p{M}\p{N}]+/u).map(fold);
  return ` ${words.filter(Boolean).join(" ")} `;
}

/** The items that a typed name means: those with exactly that name, or else those whose name holds it. */
export function matching<T>(typed: string, items: readonly T[], namesOf: (item: T) => readonly string[]): T[] {
  const target = fold(typed);
  if (!target) return [];
  const exact = items.filter((item) => namesOf(item).some((name) => fold(name) === target));
  if (exact.length) return exact;
  // "Quiz 1" means "Quiz 1: Tides" and not "Quiz 10", so whole words come before any substring.
  const whole = items.filter((item) => namesOf(item).some((name) => spacedWords(name).includes(spacedWords(typed))));
  if (whole.length || /^\d+$/.test(target)) return whole;
  return items.filter((item) => namesOf(item).some((name) => fold(name).includes(target)));
}

/** A name that is safe as a file or folder name on every system. */
export function slug(text: string): string {
  const name = [
    ...text
      .toLowerCase()
      .normalize("NFC")
      .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-"),
  ]
    .slice(0, 60)
    .join("");
  return name.replace(/^-|-$/g, "").replace(/^(con|prn|aux|nul|com\d|lpt\d)$/, "$1-1") || "untitled";
}
