import type { Coded, Personal, Some } from "./parts.ts";

export type DateEvidence = "setting" | "values" | "name" | "log" | "rows" | "language";

export type LogFilter = "person" | "group" | "activity" | "events";

/** Notices about reading the files, and checking them against each other. */
export interface FileNotices {
  "date-order": { file: string } & Coded<{ order: "dmy" | "mdy" | "ymd"; evidence: DateEvidence }>;
  "date-order/swapped": { file: string };
  "date-order/year-first": { file: string };
  "date-order/no-year": { file: string };
  "course-title": { title: string };
  "other-course": { file: string; course: string };
  "other-course/perhaps": { file: string; course: string };
  "other-course/year": { file: string };
  "other-course/only-gradebook": { file: string };
  "filtered-log": { file: string };
  "filtered-log/only": { file: string } & Coded<{ filter: LogFilter }>;
  "filtered-log/no-staff": { file: string };
  "unread-file": { file: string } & Personal;
  "unread-file/zip": { file: string };
  "unread-file/unfinished": { file: string };
  "unmatched-ignore": { file: string };
  "not-utf8": { file: string };
  "unread-forum": { file: string } & Personal;
  "unreadable-rows": { file: string; lines: number[] } & Some;
  "late-log": { from: string };
  "log-gap": { from: string; to: string };
  "shifted-report": { file: string; hoursBehind: number };
  "timezone/proved": { file: string } & Coded<{ zone: string }>;
  "timezone/utc": { file: string };
}
