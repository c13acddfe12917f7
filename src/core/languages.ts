/** The languages that reports are written in. Each has a folder in `messages/`. */
export const REPORT_LANGUAGES = ["en", "es", "pt", "fr", "de", "ja"] as const;

export type ReportLanguage = (typeof REPORT_LANGUAGES)[number];

/** The language of a tag such as "pt-BR", "pt_br" or "de_DE.UTF-8". Null if reports are not written in it. */
export function reportLanguage(tag: string): ReportLanguage | null {
  const [code] = tag.trim().toLowerCase().split(/[-_.]/);
  return REPORT_LANGUAGES.find((language) => language === code) ?? null;
}
