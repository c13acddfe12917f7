import { groupBy } from "../core/collections.ts";
import type { Time } from "../core/time.ts";
import type { PersonRef } from "./people.ts";

export type GradingMethod = "highest" | "average" | "first" | "last";

/** What Moodle holds on one student's part in one activity. A field is absent where the file does not say. */
export interface WorkRecord {
  person: PersonRef;
  state?: "none" | "draft" | "submitted";
  /** When it was handed in, or the draft was last saved. */
  modified?: Time;
  /** The deadline that binds them, after any override or extension. */
  due?: Time;
  /** Moodle does not call the work late, or overdue. It matters where the file gives no deadline. */
  inTime?: boolean;
  /** On the activity's own scale. The nth word of a scale, from 0, is n. */
  score?: number;
  /** The teacher has excluded this grade, or excused the student. */
  excluded?: boolean;
}

/** One place in a quiz. Where students draw a question at random, it has no name. */
export interface QuestionName {
  name: string | null;
  random: boolean;
}

/** A deadline of its own for one group. */
export interface GroupOverride {
  groupId: number | null;
  group: string | null;
  due: Time;
}

/** What Moodle holds on one activity or resource. A field is absent where the file does not say. */
export interface ActivityRecord {
  /** The course module id, as in the log. */
  moduleId: number | null;
  /** Moodle's internal name, such as "assign". */
  type: string | null;
  name: string;
  /** When it was added to the course. Beside the log's row for that, it shows the site's time zone. */
  created?: Time;
  /** False if it, or its section, is hidden from students. */
  visible?: boolean;
  /** The only groups that it is open to. */
  groups?: string[];
  /** It is restricted in some other way, so that not everyone may be able to open it. */
  restricted?: boolean;
  /** An assignment's due date, or when a quiz closes. */
  due?: Time;
  maximum?: number;
  /** The lowest passing score, on the same scale. */
  pass?: number;
  /** Its marks are the words of a scale, lowest first. Then `maximum` is one less than their number. */
  scale?: string[];
  method?: GradingMethod;
  /** One member hands in for a team. */
  team?: boolean;
  /** An assignment that takes no submissions in Moodle. */
  offline?: boolean;
  overrides?: GroupOverride[];
  /** For a Book or Lesson, the ids of its chapters or pages, in order. */
  pages?: number[];
  /** For a quiz, its questions in order, less any that only describe, so that the nth is "Q. n" in its reports. */
  questions?: QuestionName[];
  work?: WorkRecord[];
}

/** What Moodle holds on one participant. */
export interface EnrolmentRecord {
  /** `id` is their Moodle id. */
  person: PersonRef;
  /** Moodle's short names where they are known, such as "student" and "editingteacher", and otherwise as shown. */
  roles: string[];
  student: boolean;
  suspended: boolean;
  from?: Time;
  to?: Time;
  groups?: string[];
}

/** Moodle's own record, from a backup, a grading worksheet, a completion report or what `pull` saved. */
export interface CourseRecord {
  file: string;
  /** When it was made, if that is known. */
  madeAt: Time | null;
  /** Its times are Unix times, and not the wall clock of the other files. */
  unix: boolean;
  /** For a file with Unix times: `madeAt` on the wall clock, to the minute, where its name gives that. */
  madeAtLocally?: Time;
  courseId?: number;
  shortName?: string;
  /** In the order of the course page, where the file has that. */
  activities: ActivityRecord[];
  enrolments?: EnrolmentRecord[];
}

/** The deadline that most of an activity's rows share, which may be the class's or one group's. */
export const usualDeadline = ({ due, work = [] }: ActivityRecord): Time | undefined =>
  due ?? [...groupBy(work, (one) => one.due ?? null)].find(([, rows]) => rows.length > work.length / 2)?.[0];
