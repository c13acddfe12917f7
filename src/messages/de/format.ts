import type { Messages } from "../catalogue.ts";
import { formatIn, pluralsIn } from "../intl-format.ts";

export const format: Messages["format"] = formatIn("de", { more: (count) => `${count} weitere` });
export const { form, plural } = pluralsIn("de", format);

/** Ends a sentence. The dot of a shortened month, as in "4. Sept.", serves as the full stop. */
export const ended = (text: string): string => (text.endsWith(".") ? text : `${text}.`);

export const quote = (text: string): string => `„${text}“`;
export const inQuotes = (titles: string[]): string => format.list(titles.map(quote));

/** "Studierende" has no singular that leaves the gender open, so one student is a "Person". */
export const students = (count: number): string => plural(count, "Person", "Studierende");
export const studentsDative = (count: number): string => plural(count, "Person", "Studierenden");
export const studentsHave = (count: number): string => plural(count, "Person hat", "Studierende haben");
export const daysDative = (count: number): string => plural(count, "Tag", "Tagen");
