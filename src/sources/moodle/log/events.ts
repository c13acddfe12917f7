import type { Span } from "../../../core/time.ts";

/** What a log row records. The comments say what its `object` holds. */
export const Kind = {
  other: 0,
  moduleViewed: 1,
  /** The chapter's id. */
  chapterViewed: 2,
  /** The page's id. */
  lessonPageViewed: 3,
  /** The course's id. */
  courseViewed: 4,
  attemptStarted: 5,
  attemptSubmitted: 6,
  attemptAbandoned: 7,
  workSubmitted: 8,
  workMarked: 9,
  enrolled: 10,
  unenrolled: 11,
  enrolmentUpdated: 12,
  /** The role's id. */
  roleAssigned: 13,
  loggedInAs: 14,
  moduleCreated: 15,
  moduleDeleted: 16,
  gradesExported: 17,
  /** The page's id, for this and the next. */
  wikiPageWritten: 18,
  wikiPageViewed: 19,
  /** The discussion's id, for this and the next. */
  forumPosted: 20,
  discussionViewed: 21,
  /** An extension or override. For one given to a group, the group's id. */
  moreTime: 22,
  /** The group's id, for this and the next. */
  groupJoined: 23,
  groupLeft: 24,
  /** The submission's id, for this and the next, which both take back a hand-in. */
  workRemoved: 25,
  workReverted: 26,
  /** A student's view of their own submission, which the level "Participating" leaves out. */
  statusViewed: 27,
  /** An override is deleted. For a group's, the group's id. */
  moreTimeEnded: 28,
  courseCompleted: 29,
  moduleUpdated: 30,
  maximumChanged: 31,
  /** A quiz attempt is marked again, or by hand. */
  regraded: 32,
  /** The attempt's id. */
  attemptDeleted: 33,
  /** Any mark reaches the gradebook. The Moodle id of whose it is, since it is filed under whoever gave it. */
  graded: 34,
} as const;
export type Kind = (typeof Kind)[keyof typeof Kind];

/** Whether the site may log an event under someone else's name, with the student's id. */
export const mayBeBySite = (kind: number): boolean =>
  kind === Kind.attemptSubmitted || kind === Kind.attemptAbandoned || kind === Kind.courseCompleted;

/** Who caused an event, relative to the person it is filed under. */
export const By = { self: 0, other: 1, loggedInAs: 2 } as const;

/** A log's rows as parallel columns. -1 means none. */
export interface Events {
  time: Uint32Array;
  /** Index into the log's accounts: the actor, or for enrolments, roles and marking, the person affected. */
  account: Int32Array;
  kind: Uint8Array;
  by: Uint8Array;
  /** Index into the log's modules. */
  module: Int32Array;
  object: Int32Array;
}

export const EVENT_COLUMNS = ["time", "account", "kind", "by", "module", "object"] as const;

/** "sure" signs are never shown by students. "likely" ones count unless the account also acts as a student. */
export type StaffSign = "sure" | "likely";

export interface Account {
  id: number | null;
  /** Its name in each download. Empty if the log has no names. */
  names: string[];
  /** Its user name, email or ID number, where a column for one was added to the log. */
  handles?: string[];
  /** Whether it is the actor of any row. */
  acted: boolean;
  sign: StaffSign | null;
}

/** An activity or resource of the course. */
export interface Module {
  id: number | null;
  /** Moodle's internal name, such as "resource" or "quiz". */
  type: string | null;
  /** Its name in each download, the newest first. */
  names: string[];
}

export interface Log {
  /** In order of time. */
  events: Events;
  accounts: Account[];
  modules: Module[];
  /** The period that each download covers. */
  spans: Span[];
  hasSeconds: boolean;
}

export function allocate(length: number): Events {
  return {
    time: new Uint32Array(length),
    account: new Int32Array(length),
    kind: new Uint8Array(length),
    by: new Uint8Array(length),
    module: new Int32Array(length),
    object: new Int32Array(length),
  };
}

/** A view of some of the rows, sharing their memory. */
export function slice(events: Events, from: number, to?: number): Events {
  return Object.fromEntries(
    EVENT_COLUMNS.map((column) => [column, events[column].subarray(from, to)]),
  ) as unknown as Events;
}

/** The rows of some kinds, in order. It is quick for rare kinds. */
export function rowsOfKind({ kind }: Events, ...wanted: number[]): number[] {
  const rows: number[] = [];
  for (const one of wanted)
    for (let row = kind.indexOf(one); row >= 0; row = kind.indexOf(one, row + 1)) rows.push(row);
  return wanted.length > 1 ? [...Int32Array.from(rows).sort()] : rows;
}

export function copyOf(events: Events): Events {
  const copy = allocate(events.time.length);
  for (const column of EVENT_COLUMNS) copy[column].set(events[column]);
  return copy;
}

/** Puts events in order of time, in place. Rows of one second keep the order in which they happened. */
export function sortByTime(events: Events): void {
  const { time } = events;
  let descents = 0;
  for (let row = 1; row < time.length; row++) descents += Math.sign(time[row - 1]! - time[row]!);
  if (descents > 0) for (const column of EVENT_COLUMNS) events[column].reverse();

  // Usually only the hour when clocks go back is out of place, so only the disordered stretch is sorted.
  let [from, to] = [time.length, 0];
  for (let row = 0, latest = 0; row < time.length; row++) {
    if (time[row]! < latest) to = row + 1;
    else latest = time[row]!;
  }
  for (let row = to - 1, earliest = Infinity; row >= 0; row--) {
    if (time[row]! > earliest) from = row;
    else earliest = time[row]!;
  }
  if (from >= to) return;
  const order = Uint32Array.from({ length: to - from }, (_, index) => index + from).sort(
    (a, b) => time[a]! - time[b]! || a - b,
  );
  for (const column of EVENT_COLUMNS) {
    const values = events[column];
    const before = values.slice(from, to);
    for (let index = 0; index < order.length; index++) values[from + index] = before[order[index]! - from]!;
  }
}

/** Whether an event is a view of a module or of a Book's chapter. */
export const isView = (kind: number): boolean => kind === Kind.moduleViewed || kind === Kind.chapterViewed;

/** The activity types whose views are clicks, unless the settings choose others. */
export const MATERIAL_TYPES: readonly string[] = [
  "resource",
  "page",
  "url",
  "folder",
  "book",
  "lesson",
  "scorm",
  "imscp",
];
