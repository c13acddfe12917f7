import { DAY, HOUR, WEEK } from "../../core/time.ts";

// The numbers that decide when a quiz has ended and who has missed it. docs/method.md states each.

/** A quiz is open until this share of the active students has finished it. */
export const OPEN_UNTIL = 0.5;
/** It ends on the day by which this share of its takers had finished once. On OULAD, 84% land within 3 days of the due date. */
export const ENDS_AT = 0.8;

export const SELF_PACED = {
  /** First finishes spread over more than `spread`, from this share of takers to `ENDS_AT`. */
  from: 0.1,
  spread: 3 * DAY,
  /** Or the window would be shorter than this. */
  shortestWindow: 36 * HOUR,
  /** Clicks then count for this long before each student's own first finish. */
  window: WEEK,
};

/** Clicks are unknown if the logs cover less of the window than this. */
export const LEAST_COVERAGE = 0.5;

/** Someone enrolled less than this before a quiz's end, and more than this after the log began, had no fair chance. */
export const FAIR_NOTICE = 2 * DAY;

/** An excuse with no start covers this many days, up to and with its last. */
export const EXCUSE_WITH_NO_START_DAYS = 7;

/** Someone enrolled `after` this long from when this share of the class was may have come after work that has no date. */
export const LATE_JOINER = { share: 0.5, after: WEEK };

/** A group of this many, none of whom has touched a quiz that others have taken, was not set it. */
export const WHOLE_GROUP = 5;
/** So was a group of `fewest`, if they were all about and this share of the rest has done it. */
export const SMALL_GROUP = { fewest: 3, restDone: 0.85 };

/** Where an assignment's deadline is not known, nobody has missed it until this long after most had handed it in. */
export const UNKNOWN_DEADLINE = 3 * DAY;

/** More time that a group was given has run out `after` this long from when this share of it had finished, or the lower once none has for a `quiet` while. */
export const GROUP_DONE = { share: 0.75, after: 3 * DAY, shareIfQuiet: 0.5, quiet: WEEK };

export const GRACE = {
  /** A quiz is still being taken if this share of the class, and `fewest` students, finished it in the last day. */
  rush: 0.1,
  fewest: 2,
  /** It never had a rush if no day saw this share of its takers. */
  busiestDay: 1 / 5,
  /** Or if no six days, which cannot take in two weekly classes, saw this share. */
  busiestWeek: 2 / 5,
  /** A group has not sat it if at most this share of its members has. */
  groupSat: 1 / 10,
  /** The share of the class that makes a section, and not a few latecomers. */
  section: 0.15,
  /** A student sits late by habit if, over `habitQuizzes`, they usually finish `habitLag` after this share of takers. */
  habitAfter: 0.25,
  habitLag: 12 * HOUR,
  habitQuizzes: 4,
  /** Sections are waited for this long after the quiz's end. */
  lasts: WEEK,
};
