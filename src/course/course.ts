import type { Span, Time } from "../core/time.ts";
import type { Settings } from "../settings/settings.ts";
import type { Log } from "../sources/moodle/log/events.ts";
import type { CourseRecord } from "../sources/record.ts";
import type { Presence } from "../sources/register.ts";
import type { Remark } from "../sources/sheets/row-remarks.ts";
import type { Paper } from "./assessments/papers.ts";
import type { ClickIndex } from "./clicks.ts";
import type { AssessmentFacts } from "./facts/assessment-facts.ts";
import type { Fact } from "./facts/fact.ts";
import type { Tutor } from "./people/tutors.ts";

export { By, Kind } from "../sources/moodle/log/events.ts";
export { typeLabel } from "../sources/moodle/vocabulary.ts";

export interface Student {
  /** Their email, or in files that give none, "u" and their Moodle id, or else their name. Unique in the course. */
  key: string;
  name: string;
  /** The name, with an email or id if a classmate shares it. */
  label: string;
  firstName: string | null;
  /** Other forms of the name in the files. */
  aliases: string[];
  email: string | null;
  moodleId: number | null;
  idNumber: string | null;
  groups: string[];
  /** Those that the log shows them leaving. */
  formerGroups?: string[];
  /** The ids of their groups, where only the log tells of any. */
  groupIds?: number[];
  /** Whether their rows in the log are known. Someone who is not linked has no click counts at all. */
  linked: boolean;
  /** Only a typed row names them, and it fits nobody in a log with real names. It may be a label or a nickname. */
  onlyTyped?: boolean;
  /** The student, by index, who seems to be the same person under an account that they no longer use. */
  formerAccount?: number;
  /** When they were enrolled, if that is known. */
  joined: Fact<Time> | null;
  /** When Moodle logged that they had completed the course. */
  completed?: Time;
  /** When they were unenrolled or suspended. */
  away: Fact<Span>[];
  /** When their enrolment was edited, which is all that the log shows of a suspension. */
  enrolmentEdits: Time[];
  /** From the teacher's record of contacts, in order of date. */
  notes: Note[];
  /** From their rows in the teacher's tables and the gradebook. */
  remarks?: (Remark & { file: string })[];
}

export interface Note {
  /** When they were contacted, if the record says. */
  date: Time | null;
  text: string;
  /** Absent or null where the record gives no first day. */
  excusedFrom?: Time | null;
  excusedUntil: Time | null;
  /** Where it is written, if its words tell of an absence that it does not excuse. */
  hint?: { file: string; line: number; column?: string };
}

export interface Attended {
  time: Time;
  mark: Presence;
  /** The register that says so. */
  file: string;
  /** The share of those expected at that class who came. */
  turnout: number;
  /** It was marked as an absence, which a remark excuses. */
  byRemark?: boolean;
}

export interface Try {
  started: Time | null;
  /** Null if it is unfinished, or its time is unknown. */
  finished: Time | null;
  done: boolean;
  grade: number | null;
  /** Nothing shows the work being handed in. It has a mark, and `finished` is only roughly when. */
  assumed?: boolean;
}

/** All that is known of one student's work on one assessment. */
export interface Work {
  tries: Try[];
  /** The final grade in a gradebook or score sheet, or why there is none. */
  recorded: number | "blank" | "unmarked" | "excused" | null;
  /** When the grade was given, where that is not the moment of finishing. */
  marked: Time | null;
  /** Their own deadline, where it is not the class's. */
  deadline?: Fact<Time>;
  /** They were given more time, and no file says how much. `shared` were given it together, and `until` it was taken back. */
  moreTime?: { from: Time; until?: Time; shared: number[] };
  /** Moodle's record did not call it late or overdue, up to this moment. */
  inTimeUntil?: Time;
  /** The latest moment at which Moodle's record had no submission from them, or only a draft. */
  notInAt?: Time;
  /** Up to when Moodle's record vouches for `recorded`. */
  recordedBy?: Time;
  /** It is meant for other students. */
  notTheirs?: boolean;
  /** A team-mate may have handed it in, though nothing shows who their team is. */
  perhapsByTeam?: boolean;
  /** What the teacher's words have changed, and how it stood without them. */
  relieved?: { by: Relief[]; before: Partial<Work> };
}

/** The kinds of the teacher's word, or of other work done instead, that can keep a student off the list. */
export type Relief = "alternative" | "departure" | "excuse" | "extension" | "remark";

/** Changes a student's work on the teacher's word, and keeps what it was. */
export function relieve(work: Work, cause: Relief, change: Partial<Work>): void {
  const { by = [], before } = work.relieved ?? {};
  const replaced = Object.fromEntries(Object.keys(change).map((field) => [field, work[field as keyof Work]]));
  Object.assign(work, change, { relieved: { by: [...by, cause], before: { ...replaced, ...before } } });
}

/** A quiz, assignment or other graded item. */
export interface Assessment {
  name: string;
  type: string | null;
  module: number | null;
  /** "sheet" for work that the teacher marks in a table of their own. */
  origin?: "moodle" | "sheet";
  /** For a sheet's own test, what its table is called. */
  table?: string;
  /** The files that hold its scores. Empty if only the log knows of it. */
  files: string[];
  /** Whether it is a column of the heat map. `--final` may pick one that is not. */
  chosen: boolean;
  /** Whether it is evidence for the contact list. Every column of the heat map is. */
  counts: boolean;
  /** Its title says that nobody has to do it, so neither its marks nor its blanks are held against anyone. */
  isPractice?: boolean;
  /** Its marks are words that say only whether it was passed. */
  isPassOrFail?: boolean;
  /** From then on it is nobody's to do. */
  deletedAt?: Time;
  facts: AssessmentFacts;
  /** From when students are known to have been able to see it. */
  seenAt: Time;
  /** From when the recorded grades are known to have existed. */
  recordedAt: Time;

  /** By student. Null where the files say nothing of them, which is not absence. */
  work: (Work | null)[];
  /** Finish times of other people who took it, for each of them. They help to date it. */
  others: Time[][];
  /** Its questions, where a report has marks for them. There are several where each group has its own copy. */
  papers?: Paper[];
}

/** One course, with every file joined. Nothing in it depends on the date of the report. */
export interface Course {
  readonly name: string;
  /** For naming its folder. */
  readonly shortName: string;
  readonly settings: Readonly<Settings>;
  readonly log: Log;
  /** From the first row of the log to the last. */
  readonly span: Span;
  /** Periods between downloads that no log covers. */
  readonly gaps: readonly Span[];
  /** The other files show the class at work before the log begins. */
  readonly startsLate: boolean;
  readonly students: readonly Readonly<Student>[];
  /** From the teacher's table of tutors. */
  readonly tutors?: readonly Tutor[];
  /** By account: the student's index, or one of `NotStudent`. */
  readonly studentOf: Int32Array;
  /** By module: whether opening it is a click. */
  readonly isMaterial: readonly boolean[];
  readonly materialTypes: string[];
  readonly index: ClickIndex;
  readonly assessments: readonly Readonly<Assessment>[];
  /** By student: the classes at which their attendance was marked, in order. Null if there is no register. */
  readonly attendance: readonly Attended[][] | null;
  /** Moodle's own records, on the log's clock, the newest first. */
  readonly records: readonly CourseRecord[];
  /** Rows dropped before the log was built, by reason. */
  readonly dropped: { repeated: number; early: number };
  /** When the newest gradebook was downloaded, or the end of the log if there is none. */
  readonly newestDownload: Time;
  /** Turns a Unix time into the course's wall clock, as well as is known. */
  readonly fromUnix: (unix: number) => Time;
}

export const NotStudent = { staff: -1, excluded: -2, other: -3 } as const;

export function isActive(student: Student, time: Time): boolean {
  return !student.away.some(({ value: { from, to } }) => from <= time && time <= to);
}

/** Someone whose enrolment is not on record has always been there. */
export const hasJoined = ({ joined }: Student, time: Time): boolean => (joined?.value ?? 0) <= time;

/** The deadline that binds one student: their own, or else the class's. */
export const deadlineOf = ({ facts }: Assessment, work: Work | null): Fact<Time> | null =>
  work?.deadline ?? facts.deadline;

export function moduleName({ log }: Pick<Course, "log">, index: number): string {
  const { names, id, type } = log.modules[index]!;
  return names[0] ?? `Unnamed ${type ?? "activity"}${id === null ? "" : ` ${id}`}`;
}

export const isAssignment = ({ type }: Assessment): boolean => type === "assign";
