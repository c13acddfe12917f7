import { en } from "./en/index.ts";

/** Every sentence and label of a report. English sets the shape, so a language that lacks one fails the type check. */
export type Messages = typeof en;

/** A language is a folder like `en/`, and a line here. */
const CATALOGUES = { en } satisfies Record<string, Messages>;

export type Language = keyof typeof CATALOGUES;
export const LANGUAGES = Object.keys(CATALOGUES) as Language[];

export function messagesIn(language: Language = "en"): Messages {
  return CATALOGUES[language];
}
