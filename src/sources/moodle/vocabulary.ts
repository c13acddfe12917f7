import { entry, only } from "../../core/collections.ts";
import type { ReportLanguage } from "../../core/languages.ts";
import { fold } from "../../core/text.ts";
import languages from "./languages.json" with { type: "json" };

/** One language's words as Moodle exports them. Each list has the current wording first, then older ones. */
export interface Language {
  headers: Record<string, string[]>;
  words: Record<Word, string[]>;
  /** By Moodle's internal name for the activity type. */
  modules: Record<string, string[]>;
  /** Only the events that matter when a log has no Description column. */
  events: Record<string, string[]>;
  /** A grading worksheet's headers, states and phrases, in which {A} is a duration or a date. */
  worksheet: Partial<Record<WorksheetWord, string[]>>;
  /** The units of a duration: second, minute, hour and day. */
  units: Record<string, string[]>;
  /** Twelve entries, each holding a month's spellings between bars. */
  months: string[];
  /** strftime patterns of the log's Time column. */
  logTimes: string[];
  /** How the name column shows {A} logged in as {B}. */
  loggedInAs: string[];
}

export type Word =
  | "grade"
  | "response"
  | "finished"
  | "unfinished"
  | "notStarted"
  | "average"
  | "gradesFile"
  | "gradebookFile"
  | "real"
  | "percentage"
  | "letter"
  | "feedback"
  | "courseTotal"
  | "yes"
  | "course"
  | "otherContext"
  | "guest";

type WorksheetHeader = "status" | "due" | "team" | "maximum" | "scale" | "workflow" | "modified";
export type WorksheetWord = WorksheetHeader | "none" | "draft" | "submitted" | "late" | "overdue" | "extension";

export const LANGUAGES: Readonly<Record<string, Language>> = languages;

/** The forms that a word takes once folded: whole, and as a JSON key or badly encoded text, which keep only ASCII. */
export function spellings(word: string): string[] {
  const ascii = fold(word.replace(/[^ -~]/g, ""));
  const whole = fold(word);
  return ascii !== whole && ascii.length > whole.length / 2 ? [whole, ascii] : [whole];
}

const indexes = new Map<string, Map<string, Set<string>>>();

/** The keys under which any language lists this text. */
function keysOf(
  section: "words" | "modules" | "events" | "worksheet" | "units",
  text: string,
): ReadonlySet<string> | undefined {
  const index = entry(indexes, section, () => {
    const built = new Map<string, Set<string>>();
    for (const language of Object.values(LANGUAGES)) {
      for (const [key, words] of Object.entries(language[section])) {
        for (const spelling of words.flatMap(spellings)) entry(built, spelling, () => new Set()).add(key);
      }
    }
    return built;
  });
  return index.get(fold(text));
}

/** Whether the text is this word in any language. */
export function isWord(text: string, word: Word): boolean {
  return keysOf("words", text)?.has(word) ?? false;
}

/** Whether the text is this word of a grading worksheet in any language. */
export function worksheetWord(text: string, word: WorksheetWord): boolean {
  return keysOf("worksheet", text)?.has(word) ?? false;
}

/** The key in `units` of a translated unit. Null too if languages disagree on it. */
export function durationUnit(text: string): string | null {
  return only([...(keysOf("units", text) ?? [])]) ?? null;
}

/** Moodle's internal name for a translated activity type: "resource" for "Datei". */
export function moduleType(text: string): string | null {
  const [type] = keysOf("modules", text) ?? [];
  return type ?? null;
}

/** The key in `events` of a translated event name. */
export function eventKey(text: string): string | null {
  const [key] = keysOf("events", text) ?? [];
  return key ?? null;
}

/** An activity type in English: "File" for "resource". */
export function typeLabel(type: string): string {
  const others: Record<string, string> = { lti: "External tool", h5pactivity: "H5P", hvp: "H5P" };
  return LANGUAGES.en!.modules[type]?.[0] ?? others[type] ?? type.charAt(0).toUpperCase() + type.slice(1);
}

/** An activity type's label, in Moodle's words for another language where we have them. */
export function typeLabelIn(language: ReportLanguage, label: string): string {
  const words = LANGUAGES[language === "pt" ? "pt_br" : language]?.modules;
  return (language === "en" ? null : words?.[moduleType(label) ?? ""]?.[0]) ?? label;
}
