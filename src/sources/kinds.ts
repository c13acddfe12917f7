import type { InputKind } from "./kind.ts";
import { forumKind } from "./moodle/forum-export.ts";
import { gradebookKind } from "./moodle/gradebook.ts";
import { logKind } from "./moodle/log/kind.ts";
import { participantsKind } from "./moodle/participants.ts";
import { quizKind } from "./moodle/quiz-report.ts";
import type { PersonRef } from "./people.ts";
import { contactedKind } from "./sheets/contacted.ts";
import { sheetKind } from "./sheets/score-sheet.ts";

/** Every kind of input. A table is offered to each in this order, and belongs to the first that takes it. */
export const KINDS = {
  logs: logKind,
  forums: forumKind,
  reports: quizKind,
  gradebooks: gradebookKind,
  contacted: contactedKind,
  sheets: sheetKind,
  participants: participantsKind,
};

type Kinds = typeof KINDS;

/** Everything that was read, by kind. Each list runs from the oldest file to the newest. */
export type Sources = { readonly [Name in keyof Kinds]: readonly Parameters<Kinds[Name]["account"]>[0][] };

/** The kinds, for code that treats them all alike. */
export const EVERY_KIND = Object.entries(KINDS) as [keyof Kinds, InputKind<object>][];

/** Everyone whom any file names. */
export function peopleIn(sources: Sources): Partial<PersonRef>[] {
  return EVERY_KIND.flatMap(([name, kind]) => sources[name].flatMap((file) => kind.people(file)));
}
