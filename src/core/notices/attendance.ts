import type { Personal, Some } from "./parts.ts";

/** Notices about registers of attendance. */
export interface AttendanceNotices {
  "old-record/attendance": { file: string; madeAt: string; logTo: string };
  "unread-attendance/unrecorded": { file: string } & Personal;
  "unread-attendance/undated": { file: string } & Personal;
  "old-record/register": { last: string } & Personal;
  "two-marks/attendance": Personal;
  "unread-attendance/beside-marks": { file: string };
  "unread-attendance/direction": { file: string };
  "unread-attendance/hidden": { file: string };
  "unread-attendance/layout": { file: string };
  "unread-attendance/may-be-marks": { file: string };
  "unread-attendance/nobody-present": { file: string };
  "unread-attendance/optional": { file: string };
  "unread-attendance/signs": { file: string; line: number } & Some;
  "two-marks/registers": { file: string } & Personal;
  "unread-attendance/part-of-class": { count: number } & Personal;
  "unread-attendance/blanks": { file: string } & Personal;
}
