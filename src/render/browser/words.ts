import { figuresIn, filled } from "../../messages/figures.ts";
import type { PageWords, Plural } from "../../messages/page-words.ts";
import { byId } from "./elements.ts";

const given: PageWords = JSON.parse(byId("words")?.textContent ?? "");

/** The words of the page's own language, which it carries as data. */
export const words = { ...given, format: figuresIn(given.notation) };

const rules = new Intl.PluralRules(words.language);

/** The form of a message that suits `count`, filled in. */
export function counted(forms: Plural, count: number, values: Record<string, string> = {}): string {
  return filled(forms[rules.select(count)] ?? forms.other, { ...values, count: words.format.number(count) });
}
