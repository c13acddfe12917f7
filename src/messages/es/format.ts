import type { Messages } from "../catalogue.ts";
import { formatIn, pluralsIn } from "../intl-format.ts";

export const format: Messages["format"] = formatIn("es", { more: (count) => `${count} más` });
export const { form, plural } = pluralsIn("es", format);

export const inQuotes = (titles: string[]): string => format.list(titles.map((title) => `«${title}»`));
export const studentCount = (count: number): string => plural(count, "estudiante", "estudiantes");
export const dayCount = (count: number): string => plural(count, "día", "días");

/** Titles after a negation, which Spanish joins with "ni". */
export function noneOf(titles: string[]): string {
  return inQuotes(titles).replace(/» y (?=«[^«]*»$|[\d.]+ más$)/, "» ni ");
}
