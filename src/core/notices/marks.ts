import type { Personal } from "./parts.ts";

/** Notices about telling which columns hold marks. */
export interface MarkNotices {
  "not-a-student": { file: string; lines: number[] };
  "odd-score/above-maximum": { file: string; line: number; score: number; maximum: number } & Personal;
  "odd-score/far-above": { file: string; line: number; score: number; next: number } & Personal;
  "odd-score/percentage": { file: string; lines: number[] } & Personal;
  "rows-above-header": { file: string; count: number };
  "unread-column/no-evidence": { file: string } & Personal;
  "unread-column/not-a-mark": { file: string } & Personal;
  "unread-column/one-may-be-best": { file: string } & Personal;
  "unread-column/total": { file: string } & Personal;
  "unread-column/words": { file: string } & Personal;
  "unused-sheet/contacts": { file: string };
  "unused-sheet/extensions": { file: string };
  "unused-sheet/hidden": { file: string };
  "unused-sheet/list": { file: string };
  "unused-sheet/layout": { file: string };
  "unused-sheet/nameless": { file: string; lines: number[] };
  "unused-sheet/two-names": { file: string } & Personal;
  "unused-sheet/worksheet": { file: string };
  "unused-sheet": { file: string };
}
