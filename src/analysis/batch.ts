import type { ReportLanguage } from "../core/languages.ts";
import type { Notice } from "../core/notices.ts";
import type { ReportData } from "./result.ts";

/** What a batch's index says of a report. It names nobody. */
export interface CourseFigures {
  name: string;
  /** Absent from the figures of a report that does not state it, which is in English. */
  language?: ReportLanguage;
  logTo: string;
  students: number;
  logRows: number;
  flagged: number;
  newlyFlagged: number;
}

export interface BatchCourse {
  /** The name of its folder, among the reports. It is the course's own, or a code if that could give someone away. */
  folder: string;
  /** Whether its report and `folder` are fit to be seen without names. */
  anonymised: boolean;
  /** "stale" failed but keeps its last good report, and "failed" has none. */
  status: "ok" | "stale" | "failed";
  error: string | null;
  figures: CourseFigures | null;
  warnings: Notice[];
}

export interface Batch {
  schemaVersion: 1;
  language: ReportLanguage;
  courses: BatchCourse[];
  warnings: Notice[];
}

export function figuresOf(report: ReportData & Pick<CourseFigures, "language">): CourseFigures {
  const { course, language, students, contacts, moreContacts, account } = report;
  const flagged = [...contacts, ...moreContacts];
  return {
    name: course.name,
    language,
    logTo: course.logTo,
    students: students.filter(({ active }) => active).length,
    logRows: account.tally!.events,
    flagged: flagged.length,
    newlyFlagged: flagged.filter(({ change }) => change === "new").length,
  };
}
