import { DAY, HOUR, WEEK } from "../../core/time.ts";

// Every number behind the contact list. docs/method.md states each. Scores are shares of the maximum,
// and a gap is the class mean less the student's own.

/** How much of the class must have been in before one student's absence means anything. */
export const CLASS_IN = {
  /** In one real mid-term lull, 186 of 312 students opened no material for a week, and this left 32. */
  most: 0.8,
  /** Where many never come or have stopped, `most` is never reached, so after `waitForMost` this share will do. */
  half: 0.5,
  waitForMost: 2 * WEEK,
};

export const NEVER_SEEN = {
  /** Counted from when half of those seen had first come. */
  after: 2 * DAY,
  /** For someone who enrolled late, or was excused. */
  afterTimeOff: WEEK,
};

export const SILENT = {
  after: WEEK,
  /** Few clicks with good scores is no trouble, until the silence has lasted this long. */
  afterIfDoingWell: 2 * WEEK,
  /** A shorter silence than this is weak: on real courses it ran at about chance, unless the ranking agreed. */
  strongAfter: 2 * WEEK,
  /** Doing well is a recent mean of this, or of the class's. */
  goodScore: 0.8,
};

/** The class is away, and silence stops counting, once its median student has not been in for this long. */
export const CLASS_AWAY_AFTER = WEEK;

export const HOLIDAY = {
  /** A day is quiet with at most this share of the students that its weekday brought over `usualWeeks`. */
  quiet: 1 / 3,
  usualWeeks: 4,
  /** A day that usually brings no more than this many students, or this share of them, cannot start a holiday. */
  fewStudents: 2,
  fewShare: 1 / 10,
  shortest: 2 * DAY,
  /** Fewer than this share of the class came in any week of it. */
  came: 0.5,
};

/** Recent scores are a student's last `scores` among the last `quizzes`. */
export const RECENT = { scores: 3, quizzes: 4 };

/** A score that this share of a quiz's takers have says nothing of any of them, as when the quiz was too easy. */
export const SHARED_SCORE = 0.9;
/** Nor does a `good` score in a quiz with a class mean of `mean`, which is `above` that of the middle one of the rest. */
export const EASY = { good: 0.8, mean: 0.85, above: 0.15 };

export const MISSED = {
  /** This many of the last `ofLast` quizzes. */
  several: 2,
  ofLast: 3,
  /** A quiz that this share of the class took was plainly meant for everyone. */
  clearTurnout: 0.75,
  /** With fewer marks than this share, a sheet's blanks may be a choice of tasks, or a group that no file shows. */
  onPaper: 2 / 3,
  /** One missed quiz is a reason for a student who averages below this, and below the class. */
  weakScore: 0.6,
  /** One missed quiz stops counting this long after it ended. */
  oneLasts: 3 * WEEK,
};

export const COURSEWORK = {
  /** The latest assignment is enough by itself, and otherwise this many of the last `ofLast`. */
  several: 2,
  ofLast: 3,
  /** An assignment was meant for everyone if this share handed it in. With no known deadline, `MISSED.clearTurnout`. */
  turnout: 0.5,
  /** With no known deadline, one gap among this many assignments or more is weak. */
  routine: 3,
};

export const LATE = { by: DAY, several: 2, ofLast: 3 };

/** So many of the last `RECENT.scores` must be below their pass marks, if the latest is a quiz. */
export const FAILED_QUIZZES = 2;

export const ABSENT = {
  run: 3,
  /** Or this many of the last `ofLast`, the latest among them. */
  most: 4,
  ofLast: 5,
  /** They must fall on this many days. */
  days: 2,
  /** The latest must be within this much class time. */
  lasts: 3 * WEEK,
  /** A class that fewer came to may have been cancelled, or left half marked. */
  leastTurnout: 0.25,
  /** Someone who is excused from this many of the latest classes is on leave. */
  leave: 2,
  /** They have recovered after this many classes running. */
  backFor: 2,
};

/** Where no file gives a maximum. A highest score at one of Moodle's defaults is full marks. */
export const MAXIMA = { moodle: [10, 100], round: [10, 20, 50, 100] };

export const LOW = { score: 0.5, gap: 0.2 };
export const LOW_FROM_ONE_SCORE = { score: 0.4, gap: 0.3 };

export const FALLING = {
  /** The last `scores` are set against at least `earlier` before them. */
  scores: 2,
  earlier: 2,
  drop: 0.2,
  gap: 0.15,
  gapGrowth: 0.3,
  gapGrowthInEach: 0.15,
};

export const QIII_RUN = {
  length: 3,
  score: 0.6,
  gap: 0.15,
  /** The run is current if they sat one of this many latest quizzes. */
  satOneOf: 2,
};

/** A student listed for scores has caught up once their latest is within this of the class's. */
export const CAUGHT_UP_GAP = 0.1;

/** The ranking counts active days over this period. Someone new is taken to have had at least `shortest` of it. */
export const ACTIVE_DAYS = { period: 4 * WEEK, shortest: WEEK };

/** Lateness is counted up to this, which is also what work not done counts as. */
export const MOST_LATENESS = 2 * WEEK;
/** Where the middle half of the class finishes within this, they sat it together, and to take longer is no lateness. */
export const ONE_SITTING = 2 * HOUR;

/**
 * How much each rank weighs in the risk. With no scores, lateness stands in for them and weighs as much as activity.
 * Beside scores, at that weight it cost 0.01 of AUC on OULAD.
 */
export const WEIGHTS = { meanScore: 3, latestScore: 2, activeDays: 2, lateness: 1 };

/** The ranking agrees with a weak reason for this riskiest share of the class. */
export const RISKIEST = 0.2;
/** Nobody in this riskiest share is called recovered. In the demo, those who were came back on the list most often. */
export const STILL_AT_RISK = 1 / 3;

export const RARELY_IN = {
  /** At most this share of the active days of the class's median student, who has at least `usualDays`. */
  share: 0.5,
  usualDays: 4,
  /** The class must have been in session this long in those four weeks. */
  after: 2 * WEEK,
};

/** Below these, the list carries a caveat. */
export const THIN = { quizzes: 3, log: 2 * WEEK, students: 8 };

/** A student who is still listed this many days after a contact is to be written to again. */
export const CONTACT_LASTS_DAYS = 14;

/** An excuse is warned of if it runs for over `length`, or for over `pastTerm` after the term ends. */
export const LONG_EXCUSE = { length: 26 * WEEK, pastTerm: 8 * WEEK };
