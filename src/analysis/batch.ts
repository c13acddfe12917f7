import { count } from "../core/collections.ts";
import type { ReportLanguage } from "../core/languages.ts";
import type { Notice } from "../core/notices.ts";
import type { Ids } from "./join-people.ts";
import type { Grounds, Listed, ReportData } from "./result.ts";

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

/** How one student stands in one course. It names nobody else, so it may go to their adviser. */
export interface Enrolment {
  /** As in `courses`. It may hold anyone's name, so it is not for an adviser's eyes. */
  folder: string;
  /** The course's name, with classmates' names blanked. */
  course: string;
  /** This is from the course's last good report. */
  stale: boolean;
  /** Their key in the course's own report. */
  student: string;
  active: boolean;
  excused: boolean;
  listed: boolean;
  change: Listed["change"] | null;
  reasons: (Grounds & { text: string })[];
  /** Whether their rows in the log are known. If so, a null `lastSeen` means never. */
  linked: boolean;
  lastSeen: string | null;
  lastContact: string | null;
}

export interface Person {
  /** Unique in the batch. */
  key: string;
  name: string;
  email: string | null;
  ids: Ids;
  /** The keys of their advisers. */
  advisers: string[];
  /** Those in which they are listed come first. */
  courses: Enrolment[];
}

export interface Adviser {
  /** Unique in the batch, and safe as a file's name. */
  key: string;
  name: string;
  email: string | null;
  /** The keys of their students, in the order of `people`. */
  students: string[];
}

/** Each student across a batch's courses. */
export interface People {
  /** Whether students and advisers are under pseudonyms. */
  anonymised: boolean;
  /** Those listed in the most courses come first. */
  people: Person[];
  /** Null where there is no advisers table. */
  advisers: Adviser[] | null;
  /** The folders of courses that are not among `people`, since only one of the course and the batch is anonymised. */
  leftOut: string[];
}

export const timesListed = ({ courses }: Pick<Person, "courses">): number => count(courses, ({ listed }) => listed);

export interface Batch extends People {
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
