import { fold } from "../core/text.ts";
import type { PersonRef } from "../sources/people.ts";
import { PLACEHOLDERS } from "./ordinary-words.ts";

/** A shorter id would be taken for the number of a quiz or a week. */
const SHORTEST_ID = 4;
const YEAR = /^(19|20)\d\d$/;

const WRITTEN_OUT: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", ß: "ss", å: "aa", æ: "ae", ø: "oe", œ: "oe" };
/** Letters that folding leaves as they are, since their stroke is no accent. */
const UNSTROKED: Record<string, string> = { ß: "ss", æ: "ae", ø: "o", ł: "l", đ: "d" };

/** A text as it is, and as it is typed on a keyboard that lacks its letters: Müller and mueller. */
export function spellings(text: string): string[] {
  const lower = text.normalize("NFC").toLowerCase();
  const typed = [WRITTEN_OUT, UNSTROKED].map((table) => lower.replace(/[^ -~]/g, (one) => table[one] ?? one));
  return [...new Set([lower, ...typed])];
}

/** The ways of writing some people, each folded, so that spaces, case and accents do not matter. */
export interface NameForms {
  /** One word of a name. */
  parts: Set<string>;
  /** Two words of a name or all of them, an id, or the start of an email. */
  wholes: Set<string>;
  /** One word of a name, with the initials of others. */
  shortened: Set<string>;
  initials: Set<string>;
}

function addName(forms: NameForms, name: string): void {
  const words = (name.match(/[\p{L}\p{M}]+/gu) ?? []).map(fold);
  const letters = words.map((word) => word.charAt(0));
  for (const [place, word] of words.entries()) {
    const isPlaceholder = PLACEHOLDERS.has(word);
    if (word.length < 2 || isPlaceholder) continue;
    forms.parts.add(word);
    const others = words.toSpliced(place, 1);
    for (const other of others) forms.wholes.add(word + other).add(other + word);
    const initials = letters.toSpliced(place, 1);
    for (const one of [...initials, initials.join("")]) forms.shortened.add(one + word).add(word + one);
  }
  if (words.length < 2) return;
  forms.wholes.add(fold(name));
  for (const last of letters.slice(1)) forms.initials.add(letters[0] + last);
  forms.initials.add(letters.join(""));
}

const mailboxOf = (email: string): string => email.replace(/@.*/s, "");
const isTelling = (id: string): boolean => id.length >= SHORTEST_ID && !YEAR.test(id) && !PLACEHOLDERS.has(id);

export function nameForms(people: readonly Partial<PersonRef>[]): NameForms {
  const forms: NameForms = { parts: new Set(), wholes: new Set(), shortened: new Set(), initials: new Set() };
  for (const name of new Set(people.flatMap(({ name }) => name ?? [])))
    for (const spelling of spellings(name)) addName(forms, spelling);
  const handles = new Set<string | null | undefined>();
  for (const { name, id, idNumber, email } of people) {
    const mailbox = email && mailboxOf(email);
    // An address such as ana.ruiz@ may be all that is known of a name.
    if (!name && mailbox) addName(forms, mailbox);
    handles.add(name).add(id).add(idNumber).add(mailbox);
  }
  for (const text of handles) if (text && isTelling(fold(text))) forms.wholes.add(fold(text));
  for (const part of forms.parts) {
    forms.wholes.delete(part);
    forms.shortened.delete(part);
  }
  return forms;
}
