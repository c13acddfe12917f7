import type { Personal } from "./parts.ts";

/** Notices about the columns of a hand-made sheet that look like marks and do not count. */
export interface SheetNotices {
  "unread-column/dates": { file: string } & Personal;
  "unread-column/extra": { file: string } & Personal;
  "unread-column/long-ago": { file: string } & Personal;
}
