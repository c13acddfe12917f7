import type { Finding } from "../core/notices.ts";
import type { Relief } from "../course/course.ts";
import type { AssessmentFacts } from "../course/facts/assessment-facts.ts";
import type { FactSource } from "../course/facts/fact.ts";
import type { WorkState } from "../course/snapshot/coursework.ts";
import type { Status } from "../course/snapshot/marks.ts";
import type { Slot } from "../settings/settings.ts";
import type { FileAccount, Skipped } from "../sources/kind.ts";
import type { Presence } from "../sources/register.ts";
import type { Caveat } from "./contacts/caveats.ts";
import type { Explanation } from "./contacts/explanation.ts";
import type { Grounds, ReasonCode } from "./contacts/rules.ts";
import type { QuestionResult } from "./questions.ts";
import type { StudyTime } from "./study-time.ts";

// A report as data, with no sentences: `messages/worded.ts` adds those to make result.json.
// Times are `YYYY-MM-DDTHH:mm:ss` on the exports' wall clock, and numbers are not rounded.

export type { FileAccount, Grounds, Presence, ReasonCode, Status, WorkState };
export type Quadrant = "QI" | "QII" | "QIII" | "QIV";
export const QUADRANTS: readonly Quadrant[] = ["QI", "QII", "QIII", "QIV"];

export interface Three<T = number | null> {
  clicks: T;
  score: T;
  joint: T;
}

export interface Cell {
  student: string;
  status: Status;
  clicks: number | null;
  /** On the quiz's own scale. */
  score: number | null;
  clicksDeviation: number | null;
  scoreDeviation: number | null;
  quadrant: Quadrant | null;
  /** One answer or one click would change the quadrant. */
  nearBoundary: boolean;
  t2: Three | null;
  p: Three | null;
}

export interface Spread {
  mean: number | null;
  median: number | null;
  sd: number | null;
  /** The mean or the median, whichever divides the quadrants. */
  centre: number | null;
}

/** Why some of a column's figures could not be computed. */
export type Gap =
  "nobody" | "one-student" | "too-few" | "same-scores" | "same-clicks" | "too-few-for-joint" | "collinear";

export interface QuizColumn {
  name: string;
  /** The term column is "final" where it uses one quiz's score. */
  kind: "quiz" | "term" | "final";
  windowStart: string | null;
  windowEnd: string;
  selfPaced: boolean;
  maximum: number | null;
  /** No file states the maximum, so it is the highest score seen. */
  maximumInferred: boolean;
  /** How many students have both a score and known clicks. The figures below are theirs. */
  placed: number;
  clicks: Spread;
  score: Spread;
  correlation: { r: number; p: number } | null;
  quadrants: Record<Quadrant, number>;
  gaps: Gap[];
  /** One for each student, in the order of `students`. */
  cells: Cell[];
}

/** The heat-map paper's warning signs. */
export type Sign = "never-qi" | "left-qi" | "low-run" | "many-absences";

/** A student who would be on the list but for the teacher's word, and the kinds of it that they have. */
export interface Relieved {
  student: string;
  by: Relief[];
}

export interface ContactNote {
  /** When they were contacted, if the record says. */
  date: string | null;
  text: string;
  /** The first day of an excuse that has yet to start. */
  excusedFrom: string | null;
  excusedUntil: string | null;
  /** Their first visit since, or null if they have not been back. */
  cameBack: string | null;
  /** The log stops by the day of the contact, so it cannot tell whether they have been back. */
  tooRecent: boolean;
  /** For a student with a reason for contact, what is written on their rows in mark sheets and registers. */
  remarks?: string[];
}

/** Wiki edits and forum posts, and views of wiki pages and discussions. */
export interface Participation {
  written: number;
  read: number;
}

export interface StudentResult {
  key: string;
  name: string;
  /** The name, with an email or id if a classmate shares it. */
  label: string;
  firstName: string | null;
  email: string | null;
  moodleId: number | null;
  groups: string[];
  active: boolean;
  linked: boolean;
  /** From 0 to 1; higher is more concern. Null for someone inactive. */
  risk: number | null;
  lastSeen: string | null;
  clicks: number | null;
  /** Days with any event of their own, in the last 28. */
  activeDays: number | null;
  /** The mean of their scores, from 0 to 100. */
  meanPercent: number | null;
  quadrants: Record<Quadrant, number>;
  absences: number;
  signs: Sign[];
  /** One for each of `activity.weeks`. */
  weeklyClicks: number[] | null;
  /** Over the whole log, and in the last 28 days. Null for a student who is not linked to the log. */
  studyTime: { soFar: StudyTime; lately: StudyTime } | null;
  participation: Participation | null;
  explanation: Explanation;
  /** How often each mark is in the register. Null if there is none. */
  attendance: Record<Presence, number> | null;
  /** The classes at which they were marked, in order. */
  classes: { time: string; mark: Presence }[];
  /** The latest entry in the teacher's record of contacts. */
  note: ContactNote | null;
}

/** Whether a listed student is still to be written to, has been and shows no sign yet, or has been back since. */
export const STAGES = ["to-write", "written", "back"] as const;
export type Stage = (typeof STAGES)[number];

/** A student's place on the contact list. */
export interface Listed {
  student: string;
  reasons: Grounds[];
  /** Against the list of a week earlier. */
  change: "new" | "continuing";
  stage: Stage;
}

export interface OpenQuiz {
  name: string;
  finished: number;
  /** Whether anyone has worked on it in the last week. An optional quiz stays open after they stop. */
  current: boolean;
  inProgress: string[];
  notStarted: string[];
  scores: { student: string; score: number }[];
}

/** One student's part in one assignment, by their own deadline. */
export interface WorkCell {
  student: string;
  /** "unknown" is also for work that is `done`, where no file says whether in time. */
  state: WorkState;
  done: boolean;
  /** Their own deadline, if it is known. */
  due: string | null;
  /** They were given more time, and no file says how much. */
  moreTime: boolean;
  handedIn: string | null;
  /** They have saved a draft. */
  begun: boolean;
  /** On the assignment's own scale. */
  score: number | null;
}

export interface Assignment {
  name: string;
  /** The class's deadline, or if `dueSource` is "inferred", what the work handed in suggests. */
  due: string | null;
  dueSource: FactSource | null;
  team: boolean;
  /** Null unless a file or the settings state it. */
  maximum: number | null;
  /** One for each student, in the order of `students`. */
  cells: WorkCell[];
}

/** A quiz or assignment that is due for some students in the week after the report's date. */
export interface DueSoon {
  name: string;
  assignment: boolean;
  /** The deadline of these students. Those with another have an entry of their own. */
  due: string;
  notStarted: string[];
  begun: string[];
}

/** What the report takes to be true of one assessment, and on whose word. */
export interface KnownFacts {
  name: string;
  facts: { name: keyof AssessmentFacts; value: string | number | boolean; source: FactSource }[];
  /** How many students have a deadline of their own, and how many have more time with no date. */
  ownDeadlines: number;
  moreTime: number;
}

/** Which side of the class a student is on, and which of the two figures is unusual alone, or else only together. */
export interface Unusual {
  clicks: "many" | "few";
  score: "high" | "low";
  in: ("clicks" | "score" | "joint")[];
}

export interface StandingOut {
  student: string;
  /** Null for someone listed only by the paper's rule. */
  unusual: Unusual | null;
  /** The paper's rule for its Table I: never in QI, and in QIII for the term. */
  neverQiAndLow: boolean;
}

export interface Material {
  name: string;
  type: string;
  moduleId: number | null;
  clicks: number;
  /** The share of the class who opened it. */
  reach: number;
  /** Most of the class has not opened it, though they have had time. */
  skipped: boolean;
  /** The quiz in whose window it was mostly first opened. */
  quiz: string | null;
  /** The share of that quiz's takers who opened it first. */
  reachBeforeQuiz: number | null;
  /** Mean percentages in that quiz. Null unless both sides have five students. */
  openedMean: number | null;
  notOpenedMean: number | null;
}

export interface Activity {
  /** The Monday of each week of term. */
  weeks: string[];
  /** For each week: the median student's clicks, and how many students were seen. */
  medianClicks: (number | null)[];
  studentsSeen: number[];
  /** The weekly counts at which the colour of a cell steps up. */
  thresholds: number[];
  days: { date: string; inClass: number; atHome: number }[];
  /** Clicks by weekday, Monday first, then by hour. */
  byHour: number[][];
  timetable: Slot[];
  /** Views of activity types that do not count as clicks. */
  otherViews: { type: string; label: string; views: number }[];
}

/** Why some of the log's rows are not clicks. */
export type LeftOut =
  | "unreadable"
  | "repeated"
  | "before-from"
  | "after-as-of"
  | "system"
  | "staff"
  | "logged-in-as"
  | "excluded"
  | "others"
  | "book-opening"
  | "other-events";

/** What became of the logs' rows, and of the people in the files. */
export interface Tally {
  rowsRead: number;
  /** The readable rows, with those that two downloads share counted once. */
  events: number;
  clicks: number;
  leftOut: { code: LeftOut; rows: number }[];
  people: { students: number; matched: number; neverSeen: number; unmatched: number; staff: number; others: number };
}

/** What was read, and what became of it. */
export interface Reading {
  files: FileAccount[];
  skipped: Skipped[];
  tally: Tally | null;
  facts: KnownFacts[];
  inferences: readonly Finding[];
}

export interface ReportData {
  schemaVersion: 1;
  course: {
    name: string;
    asOf: string;
    logFrom: string;
    logTo: string;
    centre: "mean" | "median";
    alpha: number;
    top: number;
    materials: string[];
    anonymised: boolean;
  };
  students: StudentResult[];
  /** Students' keys, from most weeks in QIII to fewest. */
  heatMapOrder: string[];
  /** Ended quizzes that have scores, in order of their end. */
  quizzes: QuizColumn[];
  term: QuizColumn | null;
  openQuizzes: OpenQuiz[];
  /** Each marked question of the quizzes that are no longer open, with the latest quiz last. */
  questions: QuestionResult[];
  /** Every assignment that students can see, in order of deadline. */
  coursework: Assignment[];
  dueSoon: DueSoon[];
  outliers: StandingOut[];
  /** The first `top` of those with a reason for contact, most urgent first. */
  contacts: Listed[];
  /** The rest of them. */
  moreContacts: Listed[];
  recovered: string[];
  excused: string[];
  relieved: Relieved[];
  limits: Caveat[];
  materials: Material[];
  activity: Activity;
  account: Reading;
  warnings: readonly Finding[];
}
