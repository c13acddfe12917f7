import { count, leaders } from "../core/collections.ts";
import { ClassheatError } from "../core/error.ts";
import { REPORT_LANGUAGES } from "../core/languages.ts";
import { quoted, spacedWords } from "../core/text.ts";
import type { Student } from "../course/course.ts";
import { type Messages, messagesIn } from "../messages/catalogue.ts";
import { type OwnPart, ownParts, textOf } from "../messages/own-drafts.ts";
import { type Scrub, sparing } from "../privacy/scrub.ts";
import type { Drafting } from "../render/report/drafts.ts";
import { draftsLines } from "../sources/drafts-file.ts";
import type { Loaded } from "./load.ts";
import { scrubberOf } from "./named.ts";

/** Reads and checks a file of the teacher's own words. */
export const readDraftsFile = (path: string): OwnPart[] => ownParts(path, draftsLines(path));

/** Refuses a student's full name or email, as in a message pasted from last week. A student may be a tutor, and sign. */
function checkNamesNobody(parts: OwnPart[], students: readonly Student[]): void {
  const lines = parts.flatMap(({ part, lines }) => (part === "signature" ? [] : lines));
  if (!lines.length) return;
  const names = students
    .flatMap(({ name, email }) => [name, email ?? ""])
    .map((name) => ({ name, words: spacedWords(name) }))
    .filter(({ words }) => words.trim().includes(" "));
  for (const { place, text } of lines) {
    const line = spacedWords(text);
    const found = names.find(({ words }) => line.includes(words));
    if (found)
      throw new ClassheatError(
        `${place}: ${quoted(found.name)} is a student, and this text goes to others too. Write {name} or {first_name} instead.`,
      );
  }
}

const isUsualIn = ({ drafts }: Messages, own: OwnPart): boolean =>
  textOf(own) === drafts.templates[own.part].trim().normalize("NFC");

/**
 * The parts that the teacher has changed, so that a file left as `init` wrote it changes nothing. If there are any,
 * those that are unchanged show which language the file is in.
 */
function changesIn(parts: OwnPart[], catalogues: Messages[]): { changed: OwnPart[]; writtenIn?: Messages } {
  const changed = parts.filter((own) => !catalogues.some((messages) => isUsualIn(messages, own)));
  if (!changed.length || changed.length === parts.length) return { changed };
  const [writtenIn] = leaders(catalogues, (messages) => count(parts, (own) => isUsualIn(messages, own)));
  return { changed, writtenIn };
}

/** The words of a course's drafts: the teacher's own, over a batch's, over the catalogue's. */
export async function draftWords(loaded: Loaded, students: readonly Student[]): Promise<Omit<Drafting, "isTermOver">> {
  const { draftsLang } = loaded.settings;
  const paths = loaded.draftsFiles();
  const catalogues: Messages[] = [];
  if (paths.length) for (const language of REPORT_LANGUAGES) catalogues.push(await messagesIn(language));
  const files = paths.map((path) => changesIn(readDraftsFile(path), catalogues));
  const changed = files.flatMap((file) => file.changed);
  checkNamesNobody(changed, students);
  const ofFile = files.findLast(({ writtenIn }) => writtenIn)?.writtenIn;
  let scrub: Scrub | undefined;
  return {
    messages: draftsLang ? await messagesIn(draftsLang) : (ofFile ?? (await messagesIn(loaded.language))),
    own: Object.fromEntries(changed.map((own) => [own.part, textOf(own)])),
    titleFor(label, title) {
      scrub ??= scrubberOf(loaded);
      return sparing([label], scrub)(title);
    },
  };
}
