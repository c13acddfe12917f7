import type { Personal, Some } from "./parts.ts";

/** Notices about the columns of a hand-made sheet that do not count, in whole or in part. */
export interface SheetNotices {
  "dated-ahead": { file: string; date: string; asOf: string } & Personal;
  "still-to-mark/zeros": { file: string } & Some;
  "still-to-mark": { file: string } & Some;
  "unread-column/added": { file: string } & Personal;
  "unread-column/dates": { file: string } & Personal;
  "unread-column/extra": { file: string } & Personal;
  "unread-column/scales": { file: string } & Personal;
  "unread-column/long-ago": { file: string } & Personal;
  "unread-column/other-run": { file: string } & Personal;
  "date-order/slip": { file: string; typed: string; meant: string };
}
