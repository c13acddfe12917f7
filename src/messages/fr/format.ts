import type { Messages } from "../catalogue.ts";
import { formatIn, pluralsIn } from "../intl-format.ts";

export const format: Messages["format"] = formatIn("fr", {
  more: (count) => (count === "1" ? "1 autre" : `${count} autres`),
  colon: "\u00a0: ",
});
export const { form, plural } = pluralsIn("fr", format);
export const { list, longDate, number, percent, shortDate } = format;

/** Ends a sentence. The stop of an abbreviated month, as in "4 sept.", ends it too. */
export const ended = (text: string): string => (text.endsWith(".") ? text : `${text}.`);
export const quote = (text: string): string => `« ${text} »`;
export const inQuotes = (titles: string[]): string => list(titles.map(quote));
export const studentCount = (count: number): string => plural(count, "étudiant", "étudiants");
export const dayCount = (count: number): string => plural(count, "jour", "jours");
export const rowCount = (count: number): string => plural(count, "ligne", "lignes");
