import type { Messages } from "./catalogue.ts";
import type { Figures, Notation } from "./figures.ts";

/** A template for each plural category of a language. "other" stands in for any that is left out. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** The part of a catalogue that a page hands to its script, as JSON. */
export type PageWords = Pick<Messages, "language" | "terms" | "charts" | "browser"> & { notation: Notation };

/** What a chart needs, which both a catalogue and a page's script can give. */
export type ChartWords = Pick<Messages, "terms" | "charts"> & { format: Figures };

export function pageWords({ language, terms, charts, browser, format }: Messages): PageWords {
  return { language, terms, charts, browser, notation: format.notation };
}
