import type { AttendanceNotices } from "./notices/attendance.ts";
import type { CommandNotices } from "./notices/commands.ts";
import type { CourseNotices } from "./notices/course.ts";
import type { DigestNotices } from "./notices/digest.ts";
import type { FileNotices } from "./notices/files.ts";
import type { MarkNotices } from "./notices/marks.ts";
import type { OutputNotices } from "./notices/output.ts";
import type { PeopleNotices } from "./notices/people.ts";
import type { SheetNotices } from "./notices/sheets.ts";

/**
 * Every warning and inference, with the figures that its sentence needs. An id is the notice's stable code, and
 * after a slash, which case of it this is. Times are ISO text. Any other text outside `codes` is a user's.
 */
export type Figures = AttendanceNotices &
  FileNotices &
  MarkNotices &
  SheetNotices &
  PeopleNotices &
  CourseNotices &
  OutputNotices &
  DigestNotices &
  CommandNotices;
export type NoticeId = keyof Figures;

/** Something that a run noticed, before it is put into words. */
export type Finding = { [Id in NoticeId]: { id: Id; figures: Figures[Id] } }[NoticeId];

/** A finding as it is published. Codes are stable; ids, figures and wording are not. */
export type Notice = Finding & { code: string; message: string };

/** Warnings need attention, and inferences are choices that a setting can override. */
export interface Findings {
  readonly warnings: readonly Finding[];
  readonly inferences: readonly Finding[];
}

export const codeOf = ({ id }: Finding): string => id.replace(/\/.*/, "");

/** Collects the findings of one step of a run. */
export class Notices implements Findings {
  readonly warnings: Finding[] = [];
  readonly inferences: Finding[] = [];

  warn<Id extends NoticeId>(id: Id, figures: Figures[Id]): void {
    this.warnings.push({ id, figures } as Finding);
  }

  infer<Id extends NoticeId>(id: Id, figures: Figures[Id]): void {
    this.inferences.push({ id, figures } as Finding);
  }
}

export function joinFindings(...steps: Findings[]): Findings {
  return {
    warnings: steps.flatMap(({ warnings }) => warnings),
    inferences: steps.flatMap(({ inferences }) => inferences),
  };
}
