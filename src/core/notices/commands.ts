import type { BatchNotices } from "./batch.ts";
import type { Personal, Some } from "./parts.ts";

type NoFigures = Record<string, never>;

/** Notices of `pull`, `batch` and the research commands, which speak English only. */
export interface CommandNotices extends BatchNotices {
  "not-downloaded": { cause: string };
  "not-downloaded/facts": { cause: string };
  "not-downloaded/no-course": NoFigures;
  "not-downloaded/unlisted": { file: string };
  "edited-download": { file: string };
  "shrunken-download/columns": { file: string; columns: number; fresh: number };
  "shrunken-download": { file: string; rows: number; fresh: number };

  "matrices-skipped": { people: number; limit: number; oneIn: number };
  "staff-unknown": NoFigures;
  "no-description": { rows: number };
  "unused-setting/network": NoFigures;

  meetings: { count: number };
  "page-order": { title: string; order: number[] };
  "series-replaced": NoFigures;
  teacher: Personal;
  "teacher-inferred": Personal;
  "unused-setting/order": { order: number[] };

  "material-skipped/few-series": { title: string; few: number; labels: number; least: number };
  "material-skipped/one-label": { title: string };
  "meetings-split": { title: string; meetingsKnown: boolean };

  "learners-split/given": { file: string };
  "learners-split/random": NoFigures;
  "no-windows": { file: string };
  "one-class-fold": { folds: string[] };
  "unmatched-rows/labels": Some;
  "unread-column/features": { file: string; titles: string[] };
}
