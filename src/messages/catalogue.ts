import type { ReportLanguage } from "../core/languages.ts";
import { en } from "./en/index.ts";

export { en };

/** Every sentence and label of a report. English sets the shape, so a language that lacks one fails the type check. */
export type Messages = typeof en;

/** A run loads only the languages that it writes. */
const CATALOGUES: Record<ReportLanguage, () => Promise<Messages>> = {
  en: async () => en,
  es: async () => (await import("./es/index.ts")).es,
  pt: async () => (await import("./pt/index.ts")).pt,
  fr: async () => (await import("./fr/index.ts")).fr,
  de: async () => (await import("./de/index.ts")).de,
  ja: async () => (await import("./ja/index.ts")).ja,
};

export const messagesIn = (language: ReportLanguage): Promise<Messages> => CATALOGUES[language]();
