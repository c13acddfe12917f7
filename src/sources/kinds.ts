import { registerKind } from "./attendance/kind.ts";
import type { InputKind } from "./kind.ts";
import { backupKind } from "./moodle/backup/kind.ts";
import { completionKind } from "./moodle/completion.ts";
import { forumKind } from "./moodle/forum-export.ts";
import { gradebookKind } from "./moodle/gradebook.ts";
import { logKind } from "./moodle/log/kind.ts";
import { participantsKind } from "./moodle/participants.ts";
import { pulledKind } from "./moodle/pulled.ts";
import { quizKind } from "./moodle/quiz-report.ts";
import { statisticsKind } from "./moodle/quiz-statistics.ts";
import { worksheetKind } from "./moodle/worksheet.ts";
import type { PersonRef } from "./people.ts";
import type { CourseRecord } from "./record.ts";
import type { Register } from "./register.ts";
import { bookingsKind } from "./sheets/bookings.ts";
import { contactedKind } from "./sheets/contacted.ts";
import { extensionsKind } from "./sheets/extensions.ts";
import { namedListKind } from "./sheets/named-lists.ts";
import { remarkTableKind } from "./sheets/remark-table.ts";
import { sheetKind } from "./sheets/score-sheet.ts";
import { tutorsKind } from "./sheets/tutors.ts";

/** Every kind of input. A table is offered to each in this order, and belongs to the first that takes it. */
export const KINDS = {
  logs: logKind,
  forums: forumKind,
  backups: backupKind,
  pulled: pulledKind,
  tutors: tutorsKind,
  worksheets: worksheetKind,
  completions: completionKind,
  registers: registerKind,
  statistics: statisticsKind,
  reports: quizKind,
  gradebooks: gradebookKind,
  extensions: extensionsKind,
  bookings: bookingsKind,
  lists: namedListKind,
  contacted: contactedKind,
  sheets: sheetKind,
  participants: participantsKind,
  remarks: remarkTableKind,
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

export function recordsIn(sources: Sources): CourseRecord[] {
  return EVERY_KIND.flatMap(([name, kind]) => sources[name].flatMap((file) => kind.record?.(file) ?? []));
}

export function registersIn(sources: Sources): Register[] {
  return EVERY_KIND.flatMap(([name, kind]) => sources[name].flatMap((file) => kind.register?.(file) ?? []));
}
