import type { Personal } from "./parts.ts";

/** Notices about tutors, and about who gets no digest. */
export interface DigestNotices {
  "no-digest/anonymised": object;
  "no-digest/stale": object;
  "no-digest/nobody": object;
  "no-digest/in-doubt": Personal;
  "no-digest/no-address": Personal;
  "older-tutors": { file: string; newer: string };
  "unmatched-rows/tutors": { file: string; lines: number[] };
  "unmatched-recipient": Personal;
}
