import type { Coded, Personal, Some } from "./parts.ts";

/** Notices about who is in the class. */
export interface PeopleNotices {
  "partial-gradebook": { file: string } & Some;
  "partial-log": { file: string; count: number };
  "partial-log/attempts": { file: string } & Some;
  "partial-log/marks": Personal;
  "enrolled-since": { file: string; count: number };
  "earlier-run": { from: string; count: number };
  "changed-email": Some;
  "date-in-note": { file: string; lines: number[]; personal?: string[] };
  "date-in-note/remark": { file: string; lines: number[]; personal?: string[] };
  "date-in-note/colour": { file: string };
  "odd-excuse/no-start": { days: number; personal?: string[] };
  "odd-excuse/long": { personal?: string[] };
  "other-courses-rows": { file: string; lines: number[] };
  "other-courses-rows/named": { file: string; lines: number[] };
  "unmatched-rows/batch": { file: string; lines: number[] };
  "unmatched-rows/long-ago": { file: string; lines: number[] };
  "unrelated-sheet": { file: string };
  "ambiguous-rows": { file: string } & Some;
  inactive: Some;
  "inactive/unexplained": { file: string } & Some;
  "inactive/second-account": Personal;
  "not-in-scores/no-gradebook": Some;
  "not-in-scores/suspended": Some;
  "only-in-sheet": Some;
  staff: Some;
  "student-role": { role: number; bySubmissions: boolean };
  unlinked: Some;
  "unlinked/by-marks": Personal;
  "unmatched-rows/record": {
    file: string;
    count: number;
    personal?: { who: string; line: number; several: boolean }[];
  };
  "unmatched-rows/sheet": { file: string } & Some;
  "unused-setting/links": Personal;
  "unused-setting/people": Coded<{ setting: string }> & Personal;
  "odd-excuse/no-later": { file: string; lines: number[]; personal?: string[] };
  "odd-excuse/no-end": { file: string; lines: number[] };
}
