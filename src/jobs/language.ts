import { count, leaders } from "../core/collections.ts";
import { usageError } from "../core/error.ts";
import { REPORT_LANGUAGES, type ReportLanguage, reportLanguage } from "../core/languages.ts";
import { quoted } from "../core/text.ts";
import type { Settings } from "../settings/settings.ts";

/** The language that the flag, the setting or the environment asks for, in that order. */
export function chosenLanguage({ lang }: Settings): ReportLanguage | null {
  const { CLASSHEAT_LANG: tag } = process.env;
  if (lang || !tag) return lang ?? null;
  const language = reportLanguage(tag);
  if (!language) throw usageError(`CLASSHEAT_LANG needs one of ${REPORT_LANGUAGES.join(", ")}, not ${quoted(tag)}.`);
  return language;
}

/** The language that most of some tags name. English wins a tie, and stands in for those that we do not write. */
export function commonLanguage(tags: (string | undefined)[]): ReportLanguage {
  const languages = tags.map((tag) => reportLanguage(tag ?? "") ?? "en");
  return leaders([...REPORT_LANGUAGES], (language) => count(languages, (one) => one === language))[0] ?? "en";
}
