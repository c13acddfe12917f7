import type { Messages } from "../catalogue.ts";
import { formatIn, pluralsIn } from "../intl-format.ts";

export const format: Messages["format"] = formatIn("pt", { more: (count) => `mais ${count}` });

// The rules of "pt" make zero singular, but teachers in both countries write "0 estudantes".
export const { form, plural } = pluralsIn("pt-PT", format);

/** Ends a sentence whose last word may be a date such as "4 de set.", which has its own full stop. */
export const ended = (sentence: string): string => (sentence.endsWith(".") ? sentence : `${sentence}.`);

export const students = (count: number): string => plural(count, "estudante", "estudantes");
export const inDays = (count: number): string => plural(count, "dia", "dias");
