import type { Grounds, ReasonCode } from "../contacts/rules.ts";

/** The class at the end of one week of term, by what was known then. */
export interface WeekFigures {
  /** The week of term, from 1. */
  week: number;
  /** The Sunday at whose end the list was made. */
  asOf: string;
  /** How many were enrolled. */
  students: number;
  /** Of those whom the log can speak for: how many came, and on how many days in all. Null if the log lacks a day or more. */
  activity: { students: number; seen: number; days: number } | null;
  /** Quizzes and assignments due so far, over all students. `behind` students lack some; nobody was set over `mostSet`. */
  work: { set: number; done: number; behind: number; mostSet: number };
  /** The mean, from 0 to 1, of each student's mean score so far. */
  scores: { students: number; mean: number | null };
}

export interface ReviewWeek extends WeekFigures {
  /** The keys of those on that day's list, past `--top` too, most urgent first. */
  listed: string[];
  /** The reasons of each of them, in the same order. */
  reasons: Grounds[][];
}

/** What one student did around a day. */
export interface Sequel {
  /** Days on Moodle in the fortnight before that day, and in the one after. */
  daysBefore: number;
  daysAfter: number;
  /** They finished a quiz or handed in work in the fortnight after. */
  handedIn: boolean;
  /** On the first Sunday replayed once the fortnight was over. */
  standing: "listed" | "off the list" | "left";
}

/** What some students did, each counted once. Days are totals over them all, and the rest count students. */
export interface GroupSequel {
  students: number;
  daysBefore: number;
  daysAfter: number;
  wereIn: number;
  cameIn: number;
  handedIn: number;
  offList: number;
}

/** Why nothing can be said of what followed a contact. */
export type NoSequel = "undated" | "too-early" | "too-recent" | "excused" | "not-in-log";

export interface FollowedContact {
  student: string;
  date: string | null;
  /** Whether they were on the latest Sunday's list. */
  wasListed: boolean;
  sequel: Sequel | NoSequel;
  /** The same days for the others on that list, who had not been contacted by the end of them. */
  others: GroupSequel | null;
}

export interface FollowUp {
  /** Each at their first contact made while listed. */
  contacted: GroupSequel;
  /** On the same lists, each at the first of them. */
  notContacted: GroupSequel;
  /** The rest of those contacted, each at their first contact. */
  contactedUnlisted: GroupSequel;
  /** Students none of whose contacts has a sequel. */
  notFollowed: number;
}

/** One run of a course. */
export interface Run<Week> {
  course: string;
  /** The Monday of week 1. */
  from: string;
  /** How many whole weeks of term there are. `weeks` has fewer if the course is long. */
  length: number;
  weeks: Week[];
}

export interface OtherWeek extends WeekFigures {
  listedCount: number;
}

export interface ReviewData extends Run<ReviewWeek> {
  schemaVersion: 1;
  /** The last day that the files speak for. */
  asOf: string;
  /** Everyone who was enrolled on one of the Sundays, or contacted. */
  students: { key: string; name: string }[];
  contacts: FollowedContact[];
  followUp: FollowUp;
  against: Run<OtherWeek> | null;
}

export const CONCERNS = ["away", "work", "scores"] as const;
export type ConcernKind = (typeof CONCERNS)[number];

/** The broad kind of each reason. Most reasons are too rare in one week to be counted alone. */
export const KIND_OF: Record<ReasonCode, ConcernKind> = {
  "never-seen": "away",
  silent: "away",
  "rarely-in": "away",
  absent: "away",
  "not-handed-in": "work",
  "draft-only": "work",
  "missed-quizzes": "work",
  "often-late": "work",
  "low-scores": "scores",
  "reading-low-scores": "scores",
  "falling-scores": "scores",
  "qiii-run": "scores",
  "below-pass": "scores",
};
