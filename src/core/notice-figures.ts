/** Names or cell values, which `--anonymise` leaves out. */
export interface Personal {
  personal?: string[];
}

/** How many people or rows a notice is about, and who they are. */
export interface Some extends Personal {
  count: number;
}

/** Setting names and the like, which are the product's words and not a user's. */
export interface Coded<Codes> {
  codes: Codes;
}

type NoFigures = Record<string, never>;

export type DateEvidence = "setting" | "values" | "name" | "log" | "rows" | "language";

/**
 * Every warning and inference, with the figures that its sentence needs. An id is the notice's stable code, and
 * after a slash, which case of it this is. Times are ISO text. Any other text outside `codes` is a user's.
 */
export interface NoticeFigures {
  // Reading a file
  "date-order": { file: string } & Coded<{ order: "dmy" | "mdy" | "ymd"; evidence: DateEvidence }>;
  "date-order/swapped": { file: string };
  "not-a-student": { file: string; lines: number[] };
  "not-utf8": { file: string };
  "odd-score/above-maximum": { file: string; line: number; score: number; maximum: number } & Personal;
  "odd-score/far-above": { file: string; line: number; score: number; next: number } & Personal;
  "rows-above-header": { file: string; count: number };
  "unread-column": { file: string } & Personal;
  "unread-forum": { file: string } & Personal;
  "unreadable-rows": { file: string; lines: number[] } & Some;
  "unused-sheet": { file: string };

  // Joining the files
  "log-gap": { from: string; to: string };
  "older-copy": { file: string; newer: string };
  "older-copy/differs": { file: string; newer: string; title: string; count: number };
  "partial-gradebook": { file: string; count: number };
  "shifted-report": { file: string; hoursBehind: number };
  "timezone/proved": { file: string } & Coded<{ zone: string }>;
  "timezone/utc": { file: string };
  "unrelated-sheet": { file: string };

  // People
  "ambiguous-rows": { file: string } & Some;
  inactive: Some;
  "not-in-scores/no-gradebook": Some;
  "not-in-scores/suspended": Some;
  "only-in-sheet": Some;
  staff: Some;
  "student-role": { role: number; bySubmissions: boolean };
  unlinked: Some;
  "unmatched-rows/record": {
    file: string;
    count: number;
    personal?: { who: string; line: number; several: boolean }[];
  };
  "unmatched-rows/sheet": { file: string } & Some;

  // Settings
  "unused-setting/assessments": { kind: string };
  "unused-setting/links": Personal;
  "unused-setting/people": Coded<{ setting: string }> & Personal;
  "unused-setting/quizzes": { personal?: { typed: string; nearest: string[] } };

  // Assessments
  assessments: { titles: string[] };
  "final-not-ended": { title: string };
  "no-scores": { titles: string[] };
  open: { titles: string[] };
  quiz: { title: string; files: string[]; end: string | null; selfPaced: boolean; maximum: number | null };
  "quiz/maxima": { titles: string[] };
  "scores-missing": { title: string; count: number };
  undated: { titles: string[] };
  "window-not-covered": { title: string; coverage: number; clicksKnown: boolean };

  // The log's age
  "shrunken-log": { events: number; before: number };
  "stale-log/before-last-report": { logTo: string; before: string };
  "stale-log/before-report": { logTo: string };
  "stale-log/before-scores": { logTo: string; scoresTo: string };
  "stale-log/unchanged": { logTo: string };
  timetable: { slots: { weekday: number; from: number; to: number }[] };
}

/** The same, for `pull` and the research commands, which speak English only. */
export interface CommandNoticeFigures {
  "not-downloaded": { cause: string };
  "shrunken-download": { file: string; rows: number; fresh: number };

  "matrices-skipped": { people: number; limit: number; oneIn: number };
  "staff-unknown": NoFigures;

  meetings: { count: number };
  "page-order": { title: string; order: number[] };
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
